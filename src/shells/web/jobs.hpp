// What a second module does for the page, in a worker. An order and its answer are both bytes, in which a world is a
// .talus file. Both modules are of one build, so these bytes are no format.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/session/opened_file.hpp"
#include "io/links/world_link.hpp"
#include "render/cpu/plane.hpp"
#include "video/clip_options.hpp"

namespace talus::web {

// A file is to be appended to the first. Both are answered with an Arrival.
[[nodiscard]] std::string order_to_read(const std::string& file, const WorldInPlay& present);
[[nodiscard]] std::string order_to_follow(std::string_view link, Size room);

// A world is to be appended to these. Two are answered with a file, and the last with a link's fragment.
[[nodiscard]] std::string order_for_canvas();
[[nodiscard]] std::string order_for_still(const ClipOptions& options, const Plane<Pixel>* trails);
[[nodiscard]] std::string order_for_link(const LinkLabel& label, LinkMotion motion);

[[nodiscard]] std::string do_job(std::string_view order);
// Leaves what the job made, or throws the Refused that it met.
void check_answer(std::string& answer);

struct Arrival {
  std::optional<FileKind> kind = FileKind::kWorld;  // as in OpenedFile
  bool own_materials = true;
  LinkLabel label{};
  Problems problems{};

  // Leaves the world's bytes.
  [[nodiscard]] static Arrival take_from(std::string& answer);
};

// Leaves the bytes of the world with its shades dealt afresh, or none: see WorldLink.
[[nodiscard]] std::string take_fragment(std::string& answer);

}  // namespace talus::web
