#include "shells/desktop/application.hpp"

#include <SDL.h>

#include <algorithm>
#include <exception>
#include <iostream>
#include <stdexcept>
#include <utility>

#include "app/session/links/link_request.hpp"
#include "app/ui/figures.hpp"
#include "audio/sound_desk.hpp"
#include "engine/particles/particle_state.hpp"
#include "shells/desktop/glyphs.hpp"
#include "shells/desktop/preferences.hpp"

#ifdef TALUS_HAS_GPU
#include "engine/rule/gpu/gpu.hpp"
#endif

namespace talus {
namespace {

// Stepping stops for the frame after a while, so that the interface answers however slow the world is. Where drawing
// itself is slow, stepping may take a third of the frame.
constexpr std::chrono::milliseconds kLeastStepBudget(13);
constexpr std::chrono::milliseconds kMostStepBudget(60);
constexpr std::chrono::milliseconds kSettlingTime(450);
constexpr int kSettlingFrames = 4;

SessionOptions for_window(SessionOptions options) {
  options.controller.now = [] { return std::chrono::steady_clock::now().time_since_epoch(); };
  options.in_background = true;
  return options;
}

}  // namespace

Application::Application(World world, WindowOptions options)
    : session_(std::move(world), for_window(std::move(options.session))),
      window_("Talus", first_window_size(session_), options.drawing),
      imgui_(ImGui::CreateContext(), ImGui::DestroyContext),
      puzzle_(session_, options.puzzle.config_file),
      dialogs_(session_, window_.presenter(), options.particles.presets_file),
      sound_(controller_, options.midi_port) {
  ImGui::GetIO().IniFilename = nullptr;
  restore_preferences(session_, window_);
  start_particles(options.particles);
  if (options.paused) controller_.set_paused(true);
  if (options.puzzle.opening) {
    controller_.set_mode(Mode::kPuzzle);
    options.puzzle.opening(puzzle_.session());
  }
#ifdef TALUS_HAS_GPU
  controller_.offer_gpu([this] {
    if (window_.drawing() == Drawing::kOpenGl) return open_gpu_in_current_context();
    // Under Wayland SDL has a context even so. A second would take its place, and the window would freeze.
    if (SDL_GL_GetCurrentContext() != nullptr) throw std::runtime_error("this desktop allows no GPU beside --cpu");
    return open_headless_gpu();
  });
#endif
  controller_.use_gpu(options.gpu);
  stay_awake();
}

// The world outlives the window, and so must leave its context.
Application::~Application() {
  try {
    controller_.offer_gpu(nullptr);
  } catch (const std::exception& error) {
    std::cerr << "error: the world could not leave the GPU: " << error.what() << '\n';
  }
}

void Application::start_particles(const ParticleStartup& startup) {
  controller_.particle_display().performance = startup.perf;
  if (startup.verbose) next_report_ = Clock::now() + std::chrono::seconds(1);
  if (!startup.workspace) return;
  controller_.set_mode(Mode::kParticles);
  controller_.particle_display().panel = startup.panel;
  if (!startup.full_screen) return;
  window_.set_full_screen(true);
  controller_.notify({"Tab opens the panel, F1 lists the keys, and Esc leaves full screen"});
}

bool Application::update() {
  const Clock::time_point last_start = frame_start_;
  if (sleepy_) sleep();
  take_events();
  if (dialogs_.may_quit()) return false;
  fit_interface();
  for (const Action action : input_.deliver()) dialogs_.close(action);
  meter_.charge(FramePart::kPanels);

  const Clock::time_point now = Clock::now();
  const Clock::duration elapsed = now - std::exchange(frame_start_, now);
  const auto budget = std::clamp<Clock::duration>(elapsed / 3, kLeastStepBudget, kMostStepBudget);
  const bool was_idle = controller_.idle();
  controller_.advance(dialogs_.holds_time() ? Clock::duration{} : elapsed, [&] { return Clock::now() < now + budget; });
  puzzle_.advance(elapsed);
  if (dialogs_.holds_time()) controller_.sound().rest();
  sound_.send_midi();
  meter_.charge(FramePart::kTicks);

  if (session_.update() || controller_.idle() != was_idle) frames_owed_ = kSettlingFrames;
  perform_requests();
  draw_interface(now - last_start);  // before the world, which its buttons may change
  keep_preferences(session_, window_);
  meter_.charge(FramePart::kPanels);
  draw_world();
  meter_.charge(FramePart::kDrawing);
  return true;
}

void Application::present() {
  window_.presenter().show();
  sleepy_ = may_sleep();
  outline_.write(controller_, window_, unsettled_frames_ == 0, sleepy_);
  meter_.charge(FramePart::kWaiting);
  report_frame_rate();
}

void Application::report_frame_rate() {
  if (Clock::now() < next_report_) return;
  next_report_ = Clock::now() + std::chrono::seconds(1);
  std::cout << "FPS: " << with_decimals(meter_.frames_per_second(), 1)
            << ", particles: " << controller_.world().particles()->particles.size() << '\n'
            << std::flush;
}

bool Application::may_sleep() const {
  if (dialogs_.may_quit() || input_.waiting() || frames_owed_ > 0) return false;
  const bool still = (controller_.idle() && puzzle_.idle()) || dialogs_.holds_time();
  // A musician may put the window away while it plays to a DAW.
  const bool performing = controller_.is_on(Action::kToggleMidi) || controller_.is_on(Action::kToggleCapture);
  return (window_.minimized() && !performing) || (still && !dialogs_.animated() && Clock::now() >= awake_until_);
}

void Application::sleep() {
  using std::chrono::milliseconds;
  controller_.sound().rest();
  sound_.send_midi();
  for (bool due = false; !due;) {
    milliseconds wait = Session::kPollInterval;
    if (const auto limit = controller_.sleep_limit(); limit && *limit <= wait) {
      wait = std::max(milliseconds(1), std::chrono::ceil<milliseconds>(*limit));
      due = true;
    }
    if (SDL_WaitEventTimeout(nullptr, static_cast<int>(wait.count())) != 0) break;
    if (session_.update() || puzzle_.watch_config()) frames_owed_ = kSettlingFrames;
    // The time to hide the pointer may have come during a slow frame.
    due = due || frames_owed_ > 0 || dialogs_.waiting() || controller_.pointer_hidden() != pointer_was_hidden_;
  }
  frame_start_ = Clock::now();  // time asleep is not owed to the world
  meter_.resume();
}

void Application::stay_awake() {
  frames_owed_ = unsettled_frames_ = kSettlingFrames;
  awake_until_ = Clock::now() + kSettlingTime;
}

void Application::take_events() {
  frames_owed_ = std::max(0, frames_owed_ - 1);
  unsettled_frames_ = std::max(0, unsettled_frames_ - 1);
  SDL_Event event;
  while (SDL_PollEvent(&event) != 0) {
    if (event.type == SDL_QUIT) {
      dialogs_.perform(Action::kQuit);
    } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
      const std::unique_ptr<char, void (*)(void*)> dropped(event.drop.file, SDL_free);
      const bool opens = is_link(dropped.get()) || (event.type == SDL_DROPFILE && !puzzle_.open(dropped.get()));
      if (opens) dialogs_.open_dropped(dropped.get());
    } else {
      input_.add(event);
    }
    stay_awake();
  }
  if (input_.waiting()) stay_awake();
}

void Application::fit_interface() {
  window_.follow_screen();
  const Size pixels = window_.pixels();
  const float scale = Layout::scale_for(pixels, window_.interface_scale());
  if (std::exchange(scale_, scale) != scale) {
    ui::use_scale(scale);
    controller_.tools().fixtures().set_density(scale);
    window_.presenter().upload_fonts(*ImGui::GetIO().Fonts);
  }
  ImGui::GetIO().DisplaySize = ImVec2(pixels.width, pixels.height);
  layout_ = Layout::of(pixels, scale);
  if (controller_.mode() == Mode::kPuzzle) puzzle_.arrange(layout_);
  if (controller_.mode() != Mode::kParticles) return controller_.camera().set_canvas(layout_.canvas);
  const float seconds = std::chrono::duration<float>(Clock::now() - frame_start_).count();
  controller_.camera().set_canvas(particle_screen_.arrange(layout_, controller_, window_.full_screen(), seconds));
  if (particle_screen_.animated()) stay_awake();
}

void Application::perform_requests() {
  for (const Action request : controller_.take_requests()) {
    if (request == Action::kFullScreen) window_.set_full_screen(!window_.full_screen());
    if (request == Action::kSearchMaterials) palette_.focus_search();
    if (request == Action::kCancel) cancel();
    dialogs_.perform(request);
    stay_awake();
  }
}

// With no warning to dismiss, it leaves a full screen that shows no button for that.
void Application::cancel() {
  const std::vector<Notice>& notices = controller_.notices().all();
  const bool warns = std::any_of(notices.begin(), notices.end(),
                                 [](const Notice& notice) { return notice.severity != NoticeSeverity::kInformation; });
  if (!notices.empty()) controller_.notices().dismiss(0);
  if (!warns && controller_.mode() == Mode::kParticles) window_.set_full_screen(false);
}

void Application::draw_interface(Clock::duration elapsed) {
  ImGui::GetIO().DeltaTime = std::max(1e-4F, std::chrono::duration<float>(elapsed).count());
  const std::uint64_t revision = controller_.world().revision();
  const bool was_waiting = dialogs_.waiting();
  ImGui::NewFrame();
  const Panel panel{session_, controller_, layout_, meter_, sound_};
  draw_top_bar(panel);
  draw_workspace(panel);
  hints_.follow();
  draw_notices(panel, hints_);
  dialogs_.draw();
  pointer_was_hidden_ = controller_.pointer_hidden();
  cursors_.update(controller_, input_.on_canvas());
  ImGui::Render();
  if (ui::collect_stand_ins(*ImGui::GetDrawData())) {
    scale_ = 0;  // so the fonts are built again
    stay_awake();
  }

  if (revision != controller_.world().revision() || was_waiting != dialogs_.waiting()) stay_awake();
  if (title_ != controller_.title()) {
    title_ = controller_.title();
    window_.set_title(title_.empty() ? "Talus" : title_ + " - Talus");
  }
}

// By the layout, so a change of workspace shows from the next frame.
void Application::draw_workspace(const Panel& panel) {
  if (layout_.bottom_bar.empty()) return puzzle_.draw(layout_);
  const bool sand = !layout_.rail.empty();
  if (sand) palette_.draw(panel);
  draw_bottom_bar(panel);
  signs_.draw(panel);
  overlay_.draw(panel);
  if (sand) {
    draw_timings(panel);
    draw_tool_options(panel);
  } else {
    particle_screen_.draw(panel);
  }
  draw_scale_legend(panel);
  draw_flow_legend(panel);
}

void Application::draw_world() {
  const auto channel = [](int shift) { return static_cast<std::uint8_t>(ui::theme().backdrop >> shift); };
  const Color backdrop{channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT)};
  const Rectangle canvas =
      layout_.bottom_bar.empty() ? Rectangle{} : controller_.camera().canvas();  // none for the puzzle
  window_.presenter().draw(controller_.world(),
                           {canvas, controller_.camera().viewport(), picture_options_of(controller_), backdrop,
                            controller_.between(), !controller_.idle() && !dialogs_.holds_time()},
                           ImGui::GetDrawData());
}

}  // namespace talus
