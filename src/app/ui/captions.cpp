#include "app/ui/captions.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "app/input/heat_facts.hpp"
#include "app/ui/figures.hpp"

namespace talus {

std::string sentence_of(Problem problem) {
  problem.file = std::filesystem::path(problem.file).filename().string();
  const std::string line = to_string(problem);
  return problem.severity == Severity::kRejectMaterial ? line : line.substr(line.find(": ") + 2);
}

std::string cell_text(const CellReadout& cell) {
  std::string text = cell.name;
  if (cell.body) {
    const auto& [mass, speed] = *cell.body;
    text += " body · mass " + (mass < 10 ? with_decimals(mass, 1) : with_commas(std::lround(mass))) + " · " +
            (speed ? std::to_string(*speed) + " cells/s" : "at rest");
  }
  for (const std::string& state : cell.states) text += " · " + state;
  if (cell.speed) text += " · " + std::to_string(*cell.speed) + " cells/s";
  if (cell.air) {
    const auto [speed, hundredths] = *cell.air;
    text += " · " + std::to_string(speed) + " cells/s · " + (hundredths < 0 ? "−" : "+") +
            with_decimals(std::abs(hundredths) / 100.0, 2) + " atm";
  }
  if (cell.degrees) text += " · " + as_degrees(*cell.degrees);
  if (cell.life) text += " · life " + std::to_string(*cell.life);
  return text;
}

std::string past_text(const History& history) {
  const double seconds = static_cast<double>(history.last() - history.position()) / kTicksPerSecond;
  return with_decimals(seconds, seconds < 0.1 ? 3 : 1) + " s ago. Play or paint to start a new future from here.";
}

std::string frame_rate_text(const Controller& controller, const FrameMeter& meter) {
  if (controller.idle()) return controller.paused() ? "Paused" : "At rest";
  const double rate = meter.frames_per_second();
  return rate > 0 ? with_decimals(rate, 0) + " fps" : "";
}

PictureOptions picture_options_of(const Controller& controller) {
  const auto& look = controller.look();
  return {.bloom = look.bloom,
          .bloom_strength = look.bloom_strength,
          .tone_mapping = look.tone_mapping,
          .vignette = look.vignette,
          .heat_view = look.heat_view,
          .flow_view = look.flow_view,
          .pressure_view = look.pressure_view,
          .light = look.light};
}

std::array<SizePreset, 8> size_presets(const Rectangle& canvas) {
  return {{{"Pocket", 320, 180},
           {"Small", 640, 360},
           {"Standard", kDefaultWidth, kDefaultHeight},
           {"Large", 2560, 1440},
           {"Vast", 7680, 4320},
           {"Square", 640, 640},
           {"Tall", 720, 2160},
           {"This window", canvas.width(), canvas.height()}}};
}

bool is_world_size(int width, int height) {
  return std::min(width, height) >= 1 && std::max(width, height) <= kMaxSide;
}

std::string cost_text(int width, int height) {
  if (!is_world_size(width, height)) return "Each side must be from 1 to " + with_commas(kMaxSide) + " cells.";
  return with_commas(std::int64_t{width} * height) + " cells. It needs about " +
         as_memory(memory_for(width, height, {})) + " of memory once its history is full.";
}

}  // namespace talus
