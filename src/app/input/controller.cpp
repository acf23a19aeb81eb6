#include "app/input/controller.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>
#include <utility>

#include "app/input/particles/frame_log.hpp"
#include "audio/sound_desk.hpp"

namespace talus {
namespace {

constexpr const char* kScenarioWarning = "There is a problem with a scenario";

World with_timing(World world) {
  world.set_step_options(counting_dispatches(StageTimer::hooked(world.step_options())));
  return world;
}

std::string in_megabytes(std::uint64_t bytes) { return std::to_string(bytes >> 20) + " MB"; }

}  // namespace

// The planes, twice over because a load or a seek builds a world beside the present one, and the history.
std::uint64_t memory_for(int width, int height, const HistoryOptions& history) {
  const std::uint64_t cells = static_cast<std::uint64_t>(width + 2 * Grid::kBorderColumns) * height;
  return 2 * cells * Grid::kPlanes + history.budget;
}

Controller::Controller(World world, ControllerOptions options)
    : options_(std::move(options)),
      history_(with_timing(std::move(world)), options_.history),
      loader_(history_, options_.title, options_.scenario, options_.scenario_folder),
      hotbar_(history_.world().materials()),
      timer_(options_.now),
      sound_(std::make_unique<SoundDesk>()) {
  follow_world();
}

Controller::~Controller() = default;

void Controller::press(Button button, Position position, Modifiers modifiers) {
  attempt([&] {
    if (mode_ == Mode::kParticles) return press_among_particles(button, position, modifiers);
    // The materials come along first, so that to undo the stroke does not take them away.
    const bool behind = rewind_ && rewind_->latest->set() != world().materials().set();
    if (behind && tools_.edits_at(button)) fork();
    tools_.set_paused(paused_);
    pointer_.press(button, position, modifiers);
    const bool stirs = button == Button::kLeft && tools_.tool() == Tool::kStir && preview().brush;
    if (stirs && !world().materials().any_inertia()) explain("There is nothing to stir: no liquid here has inertia");
  });
}

void Controller::move(Position position, Modifiers modifiers) {
  if (position != pointer_.position()) pointer_used_at_ = now();
  attempt([&] {
    pointer_.move(position, modifiers);
    if (mode_ == Mode::kParticles) point_particles(modifiers);
  });
}

void Controller::release(Button button) {
  attempt([&] {
    pointer_.release(mode_ == Mode::kParticles ? Button::kMiddle : button);  // there any button may be panning
    particles_.release(button);
  });
}

void Controller::turn_wheel(Wheel wheel) {
  if (mode_ == Mode::kParticles && !wheel.modifiers.shift) wheel.modifiers.control = true;  // it has no brush to size
  attempt([&] { pointer_.turn_wheel(wheel); });
}

void Controller::leave() {
  if (!dragging()) pointer_.leave();
}

void Controller::lose_focus() {
  pointer_.interrupt();
  particles_.interrupt();
  pointer_used_at_.reset();
}

const char* Controller::work_in_hand() const {
  if (dragging() || particles_.holding()) return "drag";
  if (mode_ != Mode::kSand) return nullptr;
  return tools_.clipboard().carried() ? "paste" : tools_.clipboard().selection() ? "selection" : nullptr;
}

void Controller::interrupt() {
  tools_.interrupt();
  particles_.interrupt();
}

Preview Controller::preview() const {
  if (mode_ != Mode::kSand) return {};
  Preview preview = tools_.preview(pointer_.panning() ? std::nullopt : pointer_.cell());
  if (tools_.mirrors()) preview.mirrors = tools_.aids().mirror_lines(world().bounds());
  if (tools_.snaps())
    preview.grid =
        tools_.aids().grid_lines(camera_.visible_cells().clipped_to(world().bounds()), tools_.fixtures().scale());
  return preview;
}

std::optional<CellReadout> Controller::cell_under_pointer() const {
  const std::optional<Point> cell = pointer_.cell();
  return cell ? read_cell(world(), *cell) : std::nullopt;
}

// Rest is looked for after each tick and not each frame, so that time stops at the same tick at any frame rate.
int Controller::advance(TickClock::Duration elapsed, const std::function<bool()>& has_time) {
  notices_.expire(now());
  tools_.set_scale(camera_.viewport().scale);
  int ticks = 0;
  const double scale = bullet_time();
  pass_time(elapsed, clock_.achieved_speed() * scale);
  const auto tick = [&] {
    step(clock_.speed() * scale);
    return !idle() && has_time();
  };
  if (scale < 1) {
    elapsed = std::chrono::duration_cast<TickClock::Duration>(std::min(elapsed, TickClock::kLongestFrame) * scale);
  }
  if (!idle() && !attempt([&] { ticks = clock_.advance(elapsed, tick); })) paused_ = true;
  if (idle()) {
    clock_.rest();
    sound_->rest();
  }
  sound_->end_frame();
  // What is drawn never goes back, as it would just after a pause.
  between_ = idle() ? 1 : std::max(clock_.fraction(), ticks > 0 ? 0 : between_);
  return ticks;
}

// A shell that has slept, as it does while paused, leaves that time out of `elapsed`. A hand has moved through it.
void Controller::pass_time(TickClock::Duration elapsed, double speed) {
  if (options_.now) {
    const TickClock::Duration present = now();
    elapsed = present - std::exchange(advanced_at_, present);
  }
  if (tools_.dragging()) attempt([&] { tools_.pass_time(std::chrono::duration<double>(elapsed).count(), speed); });
}

void Controller::step(double speed) {
  fork();
  tools_.pour();
  particles_.pour();
  if (look_.timings) {
    timer_.measure([this] { history_.step(); });
  } else {
    history_.step();
  }
  sound_->hear(world(), speed);
}

void Controller::set_paused(bool paused) {
  paused_ = paused;
  if (!paused) fork();
}

void Controller::fork() {
  history_.fork();
  follow_rewind();
}

void Controller::scrub_to(Frame frame) {
  interrupt();
  paused_ = true;
  if (on_leaving_) on_leaving_();
  if (!rewind_) rewind_ = {TimeMove::Kind::kRewound, world().material_table(), world().material_table()};
  attempt([&] { history_.seek(frame); });
}

bool Controller::idle() const {
  return paused_ || mode_ == Mode::kPuzzle || (!tools_.pouring() && !particles_.pouring() && world().at_rest());
}

std::optional<TickClock::Duration> Controller::sleep_limit() const {
  const auto notice = notices_.time_left(now());
  const auto pointer = time_until_pointer_hides();
  if (!pointer || *pointer <= TickClock::Duration::zero()) return notice;
  return std::min(*pointer, notice.value_or(*pointer));
}

bool Controller::apply(const Command& command) {
  interrupt();
  history_.begin_edit();
  return amend(command);
}

bool Controller::amend(const Command& command) {
  const auto* change = std::get_if<SetMaterials>(&command);
  if (change == nullptr) return attempt([&] { history_.apply(command); });
  return attempt([&] {
    loader_.set_materials(*change);
    hotbar_.follow(change->renamed);
  });
}

// As with a stroke, the materials of a rewound world come along first.
bool Controller::amend_fixtures(const std::function<void()>& change) {
  return attempt([&] {
    fork();
    change();
  });
}

bool Controller::carry(const SetMaterials& change) {
  return attempt([&] { loader_.carry(change); });
}

void Controller::take_back() {
  edit([&] { history_.undo(); });
}

bool Controller::load(WorldState state, std::string title) {
  return edit([&] { loader_.load(std::move(state), std::move(title)); });
}

bool Controller::retouch(WorldState state) {
  TALUS_ASSERT(state.materials == world().material_table());
  return edit([&] { history_.load(std::move(state)); });
}

bool Controller::sweep(const std::vector<Command>& commands) {
  return edit([&] { loader_.sweep(commands); });
}

bool Controller::load_scenario(std::string_view name) {
  return open_scenario([&] { return loader_.load_scenario(name); });
}

bool Controller::open_scenario(const std::function<Problems()>& open) {
  return edit([&] {
    Problems problems = open();
    notices_.withdraw(kScenarioWarning);
    if (!problems.empty()) notify({kScenarioWarning, std::move(problems)});
  });
}

bool Controller::has_memory_for(Size size) {
  const auto [width, height] = size;
  if (!options_.free_memory || std::min(width, height) < 1 || std::max(width, height) > kMaxSide) return true;
  const std::uint64_t needed = memory_for(width, height, options_.history) - history_.bytes();
  const std::uint64_t available = options_.free_memory();
  if (needed <= available) return true;
  notify({"A world of " + std::to_string(width) + " × " + std::to_string(height) + " needs about " +
              in_megabytes(needed) + " of memory, and only " + in_megabytes(available) + " is free",
          {},
          NoticeSeverity::kError});
  return false;
}

bool Controller::new_world(int width, int height) {
  if (!has_memory_for({width, height})) return false;
  return edit([&] {
    WorldState state{world().material_table(), Grid(width, height), world().state_within({}).seed};
    state.fixtures.sky = {Backdrop::kHills, 10 * 60};
    loader_.load(std::move(state), "Untitled");
  });
}

void Controller::offer_gpu(std::function<std::shared_ptr<Accelerator>()> open) {
  open_gpu_ = std::move(open);
  StepOptions stepping = world().step_options();
  if (!stepping.accelerator) return;
  if (stepping.backend == Backend::kGpu) stepping.backend = Backend::kCpu;
  stepping.accelerator = nullptr;
  history_.set_step_options(std::move(stepping));
}

void Controller::use_gpu(bool wanted) {
  if (wanted == on_gpu()) return;
  StepOptions stepping = world().step_options();
  stepping.backend = wanted ? Backend::kGpu : Backend::kCpu;
  stepping.on_fallback = [this](const std::string& reason) {
    notify({"The world runs on the CPU, as " + reason, {}, NoticeSeverity::kWarning});
  };
  try {
    if (wanted && !open_gpu_) throw std::runtime_error("this Talus has no GPU back end");
    if (wanted && !stepping.accelerator) stepping.accelerator = open_gpu_();
  } catch (const std::runtime_error& error) {
    return stepping.on_fallback(error.what());
  }
  attempt([&] { history_.set_step_options(std::move(stepping)); });
}

void Controller::select(MaterialId material) {
  if (material >= world().materials().count()) return;
  hotbar_.select(world().materials().definition(material).name);
  tools_.resume_painting();
}

void Controller::assign_digit(int digit, MaterialId material) {
  if (material < world().materials().count()) hotbar_.assign(digit, world().materials().definition(material).name);
}

bool Controller::attempt(const std::function<void()>& change) {
  std::optional<Notice> failure;
  try {
    change();
  } catch (const Refused& refused) {
    failure = {"That could not be opened", {refused.problem()}, NoticeSeverity::kError};
  } catch (const std::invalid_argument& error) {
    failure = {std::string("That cannot be done: ") + error.what(), {}, NoticeSeverity::kError};
  } catch (const std::bad_alloc&) {
    failure = {"There is not enough memory for that. Try a smaller world", {}, NoticeSeverity::kError};
  }
  follow_world();
  if (!failure) return true;
  interrupt();
  notify(std::move(*failure));
  return false;
}

bool Controller::edit(const std::function<void()>& change) {
  interrupt();
  if (tools_.clipboard().lifted()) tools_.clipboard().drop();
  history_.begin_edit();
  sound_->rest();
  if (on_leaving_) on_leaving_();
  return attempt(change);
}

void Controller::follow_world() {
  loader_.follow();
  sound_->follow(world());
  const Rectangle bounds = world().bounds();
  camera_.set_world_size(bounds.width(), bounds.height());
  Clipboard& clipboard = tools_.clipboard();
  if (clipboard.selection()) clipboard.select(*clipboard.selection(), bounds);
  follow_rewind();
}

void Controller::follow_rewind() {
  if (!rewind_) return;
  if (in_past()) {
    if (std::exchange(rewind_->past, world().material_table()) != world().material_table()) on_time_move_(*rewind_);
    return;
  }
  const TimeMove move = *std::exchange(rewind_, std::nullopt);
  if (move.past != move.latest) on_time_move_({TimeMove::Kind::kResumed, move.latest, move.past});
}

}  // namespace talus
