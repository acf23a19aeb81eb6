#include "shells/desktop/outline_file.hpp"

#include <filesystem>
#include <fstream>
#include <system_error>

#include "engine/bodies/body_state.hpp"
#include "platform/environment.hpp"
#include "shells/desktop/outline.hpp"
#include "shells/desktop/theme.hpp"

namespace talus {

OutlineFile::OutlineFile() : path_(environment_variable("TALUS_OUTLINE")) {
  if (!path_.empty()) ui::record_outline();
}

void OutlineFile::write(const Controller& controller, const Window& window, bool settled, bool asleep) {
  if (path_.empty()) return;
  const Viewport view = controller.camera().viewport();
  ui::note("frames", std::to_string(++frames_));
  ui::note("settled", settled ? "yes" : "no");
  ui::note("drawing", window.drawing() == Drawing::kCpu ? "cpu" : "opengl");
  ui::note("back end", controller.on_gpu() ? "gpu" : "cpu");
  ui::note("full screen", window.full_screen() ? "yes" : "no");
  ui::note("asleep", asleep ? "yes" : "no");
  ui::note("window", std::to_string(window.pixels().width) + " " + std::to_string(window.pixels().height));
  ui::note("theme", ui::theme().name);
  ui::note("view",
           std::to_string(view.origin.x) + " " + std::to_string(view.origin.y) + " " + std::to_string(view.scale));
  ui::note("last frame", std::to_string(controller.history().last()));
  ui::note("bodies", std::to_string(controller.world().bodies()->bodies.size()));
  ui::note("joints", std::to_string(controller.world().bodies()->joints.size()));
  const Fixtures& fixtures = controller.world().fixtures();
  ui::note("fans", std::to_string(fixtures.fans.size()));
  ui::note("spawners", std::to_string(fixtures.spawners.size()));
  ui::note("currents", std::to_string(fixtures.currents.size()));
  if (controller.idle()) ui::note("hash", std::to_string(hash_of(controller.world().state())));

  // A reader never sees half of it. It is not worth waiting for the disk, as write_file() would.
  const std::filesystem::path draft = path_ + ".new";
  std::ofstream(draft, std::ios::binary) << ui::take_outline();
  std::error_code ignored;
  std::filesystem::rename(draft, path_, ignored);
}

}  // namespace talus
