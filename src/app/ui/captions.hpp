// What the panels of every shell say.
#pragma once

#include <array>
#include <string>

#include "app/input/controller.hpp"
#include "app/ui/frame_meter.hpp"

namespace talus {

// For a notice. A file's folder would only push the cause out of sight.
[[nodiscard]] std::string sentence_of(Problem problem);
[[nodiscard]] std::string cell_text(const CellReadout& cell);  // "Lava · 1200 °C"
[[nodiscard]] std::string past_text(const History& history);   // for a player who has gone back in time
[[nodiscard]] std::string frame_rate_text(const Controller& controller, const FrameMeter& meter);

[[nodiscard]] PictureOptions picture_options_of(const Controller& controller);

struct SizePreset {
  const char* name;
  int width;
  int height;
};

// The sizes that are offered for a new world. The last is the canvas's.
[[nodiscard]] std::array<SizePreset, 8> size_presets(const Rectangle& canvas);
[[nodiscard]] bool is_world_size(int width, int height);
// What a world of this size takes, or why there can be none.
[[nodiscard]] std::string cost_text(int width, int height);

}  // namespace talus
