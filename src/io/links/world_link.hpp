// A whole world in the fragment of a link. docs/file-formats.md gives the bytes, and the reasons for them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/world/world_state.hpp"
#include "io/files/problem.hpp"
#include "io/links/link_text.hpp"

namespace talus {

inline constexpr std::string_view kWorldFragment = "#world=";

// In characters after kWorldFragment. The first leaves room for an address within 8 KB.
inline constexpr std::size_t kShortLink = 8000;
inline constexpr std::size_t kLongestLink = 1'000'000;
inline constexpr int kMostLinkCells = 4096 * 2304;

// How a linked world is to be shown.
struct LinkLabel {
  std::string title{};
  bool paused = false;
  bool among_particles = false;

  bool operator==(const LinkLabel&) const = default;
};

struct WorldLink {
  std::string fragment;  // from kWorldFragment on; empty if the world is too large for a link
  // What the link holds, if that is not the very world given: where random shades would make it longer than
  // kShortLink, they are dealt afresh. Nothing else differs, but for any motion that was left out.
  std::optional<WorldState> reshaded{};
};

// The speeds of liquids and the state of the air are most of a moving world's link.
enum class LinkMotion : std::uint8_t { kKept, kLeftOut };

[[nodiscard]] WorldLink link_to(const WorldState& state, const LinkLabel& label, LinkMotion motion = LinkMotion::kKept);

struct LinkedWorld {
  WorldState state;
  LinkLabel label;  // its title is safe to print, and not empty
};

// From what follows kWorldFragment, or from the parts of that. Throws Refused, naming `file`, as read_world() does.
[[nodiscard]] LinkedWorld read_linked_world(std::string_view text, const std::string& file, Problems& problems);
[[nodiscard]] LinkedWorld read_linked_world(const links::LinkParts& parts, const std::string& file, Problems& problems);

}  // namespace talus
