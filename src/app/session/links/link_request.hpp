// What a link asks for: a world of its own in its fragment, or by its query one that Talus has. docs/sharing.md lists
// the keys.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/input/controller.hpp"
#include "io/links/world_link.hpp"
#include "render/cpu/size.hpp"

namespace talus {

inline constexpr const char* kLinkFile = "link";  // as problems name it
inline constexpr const char* kBadLink = "The link could not be followed";

struct LinkRequest {
  std::optional<std::string> world{};  // it leaves only the tick a say
  std::string scenario{};
  std::optional<std::string> preset{};  // an empty name is the default one
  std::optional<std::string> puzzle{};  // a mode's name; empty for the title screen
  std::string seed{};                   // for the puzzle, any text
  std::optional<int> width{};
  std::optional<int> height{};
  std::optional<int> tick{};  // to run to, and pause at
};

// Throws Refused for a value that makes no sense. Keys that it does not know are left to the host.
[[nodiscard]] LinkRequest link_request(const std::vector<std::pair<std::string, std::string>>& keys);

// Whether a text is meant as a link, sound or not.
[[nodiscard]] bool is_link(std::string_view text);

struct LinkRoom {
  Size size{kDefaultWidth, kDefaultHeight};  // of a scenario or a preset that is given none
  std::uint64_t memory = system_free_memory();
  HistoryOptions history{};
};

struct FirstWorld {
  World world;
  LinkLabel label;
  std::string scenario{};
};

// These throw Refused. The second takes a link as it was pasted; it opens no puzzle, and runs to no tick.
[[nodiscard]] FirstWorld first_world(const LinkRequest& link, const LinkRoom& room, Problems& problems);
[[nodiscard]] FirstWorld first_world_of_text(std::string_view text, const LinkRoom& room, Problems& problems);

// The query that starts the present world anew. It is empty if that is no built-in scenario or preset.
[[nodiscard]] std::string query_for(const Controller& controller);

}  // namespace talus
