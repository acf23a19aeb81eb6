// The dialogs that make a link and follow one.
#pragma once

#include <functional>
#include <string>

#include "app/session/links/sharing.hpp"
#include "app/ui/forms/questions.hpp"

namespace talus {

struct LinkHost {
  std::string page;  // the address that links start with. The window has none, and asks for the one in the settings
  std::function<void(const std::string& link)> copy;
  std::function<void(LinkMotion, LinkTaker)> pack{};    // in place of pack_link()
  std::function<void(const std::string& link)> send{};  // to the system's share sheet, if there is one
};

// For the world as it is, or for the scenario or preset that it started as.
[[nodiscard]] Question share_question(Session& session, LinkHost host);
// For the puzzle, which has only a query.
[[nodiscard]] Question share_query_question(Session& session, LinkHost host, std::string query);

[[nodiscard]] Question follow_link_question(std::function<void(const std::string& link)> follow);

}  // namespace talus
