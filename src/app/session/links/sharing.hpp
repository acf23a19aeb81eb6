// Links to the world in play, and links that take its place.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/session/links/link_request.hpp"

namespace talus {

class Session;

// Where `./dev web` serves the page. Links start with this until the player names a page of their own.
inline constexpr const char* kLocalPage = "http://127.0.0.1:8000/";

// What a link to that page starts with: the address without its query or fragment, or kLocalPage for none.
[[nodiscard]] std::string link_start(std::string_view page);

inline constexpr const char* kPackingLink = "Packing the link";
inline constexpr const char* kOpeningLink = "Opening the link";
inline constexpr const char* kLinkNotMade = "The link could not be made";

// It is called on the controller's thread, or else dropped after a notice.
using LinkTaker = std::function<void(WorldLink)>;

[[nodiscard]] LinkLabel link_label_of(const Controller& controller);
// Of the world as it is now, as an errand.
void pack_link(Session& session, LinkMotion motion, LinkTaker take);

// Gives the world in play the shades that a link to it has dealt afresh, and so that link's hash. Returns false if that
// would cost the player their future or their redo.
bool take_shades(Controller& controller, WorldState reshaded);

// Opens it as a saved world is opened, as an errand, and keeps it as a new work. If it returns false, a notice has said
// why.
bool follow_link(Session& session, std::string_view text, const LinkRoom& room);
// The same for one that has been read elsewhere. Throws what loading it throws.
bool take_linked_world(Session& session, WorldState state, const LinkLabel& label, Problems problems);

}  // namespace talus
