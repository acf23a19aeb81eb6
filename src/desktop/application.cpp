#include "desktop/application.hpp"

#include <SDL.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "desktop/panels.hpp"

namespace talus {
namespace {

// Stepping stops for the frame after a while, so that the interface answers however slow the world is. Where drawing
// itself is slow, stepping may take a third of the frame.
constexpr std::chrono::milliseconds kLeastStepBudget(14);
constexpr std::chrono::milliseconds kMostStepBudget(60);
// Paces the frames where the driver does not wait for the screen.
constexpr std::chrono::milliseconds kShortestFrame(4);
// Dear ImGui takes this many frames to act on an event and settle its layout.
constexpr int kSettlingFrames = 4;

Size size_of(const World& world) { return {world.grid().width(), world.grid().height()}; }

}  // namespace

Application::Application(World world, WindowOptions options)
    : controller_(std::move(world), {.now = [] { return Clock::now().time_since_epoch(); }}),
      load_materials_(std::move(options.reload_materials)),
      title_(std::move(options.title)),
      window_(title_.empty() ? "Talus" : title_ + " - Talus", Layout::window_for(size_of(controller_.world()))),
      imgui_(ImGui::CreateContext(), ImGui::DestroyContext) {
  ImGui::GetIO().IniFilename = nullptr;
  if (!options.problems.empty()) controller_.notify({"Opened with problems", std::move(options.problems)});
}

bool Application::update() {
  if (!take_events()) return false;
  const Clock::time_point now = Clock::now();
  const Clock::duration elapsed = now - std::exchange(frame_start_, now);
  const auto budget = std::clamp<Clock::duration>(elapsed / 3, kLeastStepBudget, kMostStepBudget);
  controller_.advance(elapsed, [&] { return Clock::now() < now + budget; });

  for (const Action request : controller_.take_requests()) {
    if (request == Action::kReloadMaterials && load_materials_) reload_materials();
  }

  draw_interface(elapsed);  // before the world, which its buttons may change
  draw_world();
  return true;
}

void Application::reload_materials() {
  Problems problems;
  std::shared_ptr<const MaterialTable> materials;
  try {
    materials = load_materials_(problems);
  } catch (const Refused& refused) {
    problems.push_back(refused.problem());
  }
  if (materials) controller_.apply(SetMaterials{materials});
  controller_.notify({materials ? "Materials reloaded" : "The materials were not reloaded", std::move(problems)});
}

void Application::present() {
  window_.presenter().show();
  std::this_thread::sleep_until(frame_start_ + kShortestFrame);
}

bool Application::take_events() {
  if (quiet_frames_ >= kSettlingFrames && (controller_.idle() || window_.minimized())) {
    SDL_WaitEvent(nullptr);
    frame_start_ = Clock::now();  // time asleep is not owed to the world
  }
  quiet_frames_ = std::min(quiet_frames_ + 1, kSettlingFrames);
  SDL_Event event;
  while (SDL_PollEvent(&event) != 0) {
    if (event.type == SDL_QUIT) return false;
    input_.handle(event, layout_);
    quiet_frames_ = 0;
  }
  return true;
}

void Application::draw_interface(Clock::duration elapsed) {
  ImGuiIO& io = ImGui::GetIO();
  if (theme_.scale != window_.interface_scale()) {
    ui::use_scale(window_.interface_scale());
    window_.presenter().upload_fonts(*io.Fonts);
  }
  const Size pixels = window_.pixels();
  io.DisplaySize = ImVec2(pixels.width, pixels.height);
  io.DeltaTime = std::max(1e-4F, std::chrono::duration<float>(elapsed).count());
  input_.feed_interface();
  layout_ = Layout::of(pixels, size_of(controller_.world()), theme_.scale);
  controller_.camera().set_canvas(layout_.canvas);
  layout_.viewport = controller_.camera().viewport();

  ImGui::NewFrame();
  const Panel panel{controller_, theme_, layout_};
  draw_top_bar(panel, title_);
  draw_palette(panel);
  layout_.notice = draw_notice(panel);
  if (const auto cell = input_.brush_cell(layout_)) draw_brush_outline(panel, *cell);
  ImGui::Render();
}

void Application::draw_world() {
  window_.presenter().draw(controller_.world(), {layout_.canvas, layout_.viewport}, ImGui::GetDrawData());
}

}  // namespace talus
