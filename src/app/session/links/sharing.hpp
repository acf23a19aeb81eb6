// Links to the world in play, and links that take its place.
#pragma once

#include <string>
#include <string_view>

#include "app/session/links/link_request.hpp"

namespace talus {

class Session;

// Where `./dev web` serves the page. Links start with this until the player names a page of their own.
inline constexpr const char* kLocalPage = "http://127.0.0.1:8000/";

// What a link to that page starts with: the address without its query or fragment, or kLocalPage for none.
[[nodiscard]] std::string link_start(std::string_view page);

struct SharedWorld {
  std::string fragment;   // empty if the world is too large for a link
  bool reshaded = false;  // see WorldLink
  bool differs = false;   // the world in play has kept its old shades
};

// If the link deals the shades afresh, the world in play takes them too and so has its hash: unless that would cost the
// player their future or their redo.
[[nodiscard]] SharedWorld share_world(Controller& controller);

// Opens it as a saved world is opened, and keeps it as a new work. If it returns false, a notice has said why.
bool follow_link(Session& session, std::string_view text, const LinkRoom& room);

}  // namespace talus
