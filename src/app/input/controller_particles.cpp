// What the controller does in the Particles workspace, and to change workspace.
#include <algorithm>
#include <cmath>
#include <utility>

#include "app/input/controller.hpp"
#include "app/input/particles/dial.hpp"
#include "app/input/particles/option_keys.hpp"
#include "audio/sound_desk.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/presets/preset.hpp"
#include "io/text/text.hpp"

namespace talus {
namespace {

// Along one axis, where the kaleidoscope takes the pixel at `at` from.
float folded(float at, float world_start, float world_length, int canvas_start, int canvas_end) {
  const float ends =
      std::max<float>(world_start, canvas_start) + std::min<float>(world_start + world_length, canvas_end);
  return std::min(at, ends - at);
}

}  // namespace

void Controller::set_mode(Mode mode) {
  if (std::exchange(mode_, mode) == mode) return;
  lose_focus();
  tools_.clipboard().drop();
  if (mode == Mode::kSand && world().particles()->settings.kaleidoscope) {
    notify({"The kaleidoscope shows only the top left quarter. The Particles workspace turns it off"});
  }
}

bool Controller::set_option(const ParticleOption& option, double value) {
  ParticleSettings settings = world().particles()->settings;
  if (!option.accepts(value)) return false;
  if (settings.bpm > 0) last_tempo_ = settings.bpm;
  option.set(settings, value);
  return amend(SetParticleSettings{settings});
}

bool Controller::start_preset(const Preset& preset, bool keep_cells) {
  const StartupOptions& own = preset.startup;
  const bool sized = own.width && own.height && !keep_cells;
  const Size size = sized ? Size{*own.width, *own.height} : loader_.start_size();
  if (sized && !has_memory_for(size)) return false;
  return edit([&] {
    const WorldState& present = keep_cells ? world().state() : world().state_within({});
    World next(keep_cells
                   ? present
                   : WorldState{present.materials, Grid(size.width, size.height), own.seed.value_or(present.seed)});
    next.apply(start_of(preset, next.bounds().width(), next.bounds().height()));
    const std::string title = preset.name.empty() ? "Particles" : printable(preset.name);
    loader_.load(next.state(), keep_cells ? title + " with sand" : title);
    if (!preset.problems.empty()) notify({"There is a problem with a preset", preset.problems});
  });
}

double Controller::bullet_time() const { return time_scale(*world().particles(), world().tick(), clock_.speed()); }

ParticlePreview Controller::particle_preview() const {
  return mode_ == Mode::kParticles ? particles_.preview(pointer_.position().has_value()) : ParticlePreview{};
}

std::optional<TickClock::Duration> Controller::time_until_pointer_hides() const {
  if (mode_ != Mode::kParticles || !pointer_used_at_ || !pointer_.position() || dragging() || particles_.pulling()) {
    return std::nullopt;
  }
  return *pointer_used_at_ + kPointerRest - now();
}

bool Controller::pointer_hidden() const {
  const auto left = time_until_pointer_hides();
  return left && *left <= TickClock::Duration::zero();
}

// Under the kaleidoscope, the pointer stands for the place that is shown under it.
void Controller::point_particles(Modifiers modifiers) {
  if (!pointer_.position()) return;
  Position at = *pointer_.position();
  const Viewport view = camera_.viewport();
  if (world().particles()->settings.kaleidoscope) {
    const Rectangle& canvas = camera_.canvas();
    at = {folded(at.x, view.origin.x, view.scale * world().bounds().width(), canvas.left, canvas.right),
          folded(at.y, view.origin.y, view.scale * world().bounds().height(), canvas.top, canvas.bottom)};
  }
  particles_.point({(at.x - view.origin.x) / view.scale, (at.y - view.origin.y) / view.scale},
                   ParticleTools::kReachInPixels / view.scale, modifiers.shift);
}

void Controller::press_among_particles(Button button, Position position, Modifiers modifiers) {
  move(position, modifiers);
  pointer_used_at_ = now();
  if (modifiers.control) {
    pointer_.press(Button::kMiddle, position, modifiers);
  } else {
    particles_.press(button);
  }
}

void Controller::release_key(Key key) {
  attempt([&] { particles_.release_key(normalized(key).character); });
}

void Controller::step_option(Action action) {
  const OptionKey& key =
      *std::find_if(kOptionKeys.begin(), kOptionKeys.end(), [action](const auto& one) { return one.action == action; });
  const ParticleOption& option = *find_particle_option(key.option);
  const double before = option.get(world().particles()->settings);
  const double tempo = before > 0 ? 0 : last_tempo_;
  const double value = action == Action::kToggleQuantize ? tempo : stepped(option, before, key.steps);
  if (!repeating_) begin_edit();
  if (set_option(option, value)) notify({std::string(option.label) + ": " + reading_of(option, value)});
}

void Controller::nudge_speed(int steps) {
  constexpr double kStep = 0.05;
  clock_.set_speed(clock_.speed() + steps * kStep);
  notify({"Speed: " + reading_of({.step = kStep, .unit = "×"}, clock_.speed())});
}

bool Controller::has_any(RemoveAll::Kind kind) const {
  const ParticleState& state = *world().particles();
  if (kind == RemoveAll::Kind::kParticles) return !state.particles.empty();
  if (kind == RemoveAll::Kind::kWalls) return !state.scene.walls.empty();
  return kind == RemoveAll::Kind::kWells ? !state.scene.wells.empty() : !state.scene.emitters.empty();
}

void Controller::remove_all(RemoveAll::Kind kind) {
  const bool done = kind == RemoveAll::Kind::kParticles ? apply(RemoveAll{kind}) : sweep({RemoveAll{kind}});
  if (done) notify({"Removed. " + keys_of(Action::kUndo) + " undoes it"});
}

void Controller::restart_particles() {
  sound_->rest();
  world().particles()->scene == world().particles()->home ? apply(ResetParticles{}) : sweep({ResetParticles{}});
}

}  // namespace talus
