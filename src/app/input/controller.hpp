#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/input/actions.hpp"
#include "app/input/camera.hpp"
#include "app/input/notices.hpp"
#include "app/input/particles/particle_display.hpp"
#include "app/input/particles/particle_tools.hpp"
#include "app/input/pointer.hpp"
#include "app/input/readouts.hpp"
#include "app/input/stage_timer.hpp"
#include "app/input/time_move.hpp"
#include "app/input/toolbox.hpp"
#include "app/input/view_options.hpp"
#include "app/input/world_loader.hpp"
#include "engine/history/history.hpp"
#include "io/scenes/catalog.hpp"
#include "platform/memory.hpp"

namespace talus {

struct ParticleOption;
struct Preset;
class SoundDesk;

struct ControllerOptions {
  std::string title{};     // of the first world
  std::string scenario{};  // the name of the scenario that made it, if one did
  std::filesystem::path scenario_folder = user_scenario_folder();
  HistoryOptions history{};
  TimeSource now{};  // without it there are no timings, and notices never expire
  std::function<std::uint64_t()> free_memory = system_free_memory;  // asked before a new world is made
};

// About the most bytes that playing in a world of this size takes.
[[nodiscard]] std::uint64_t memory_for(int width, int height, const HistoryOptions& history);

// What a player's input means. It owns the world; a shell only reports input and draws what it finds here.
//
// Each frame, a shell calls camera().set_canvas(), reports input, calls advance(), acts on take_requests(), and draws.
class Controller {
 public:
  static constexpr Frame kFarStep = 50;
  static constexpr std::chrono::seconds kPointerRest{2};

  explicit Controller(World world, ControllerOptions options = {});
  Controller(const Controller&) = delete;
  Controller& operator=(const Controller&) = delete;
  ~Controller();

  // Keys and actions. A shell reports no keys while a text field or a dialog has them.

  // Returns whether the key means anything. `repeat` marks those that a held key sends after its first.
  bool press_key(Key key, bool repeat = false);
  // A shell reports every release, whoever had the press.
  void release_key(Key key);
  // Does nothing unless can(action).
  void perform(Action action);
  [[nodiscard]] bool can(Action action) const;
  // Whether a toggle is on, or a tool is the present one.
  [[nodiscard]] bool is_on(Action action) const;
  // The actions performed since the last call that need a file, a dialog or the shell.
  [[nodiscard]] std::vector<Action> take_requests();
  [[nodiscard]] bool has_requests() const { return !requests_.empty(); }

  // The pointer, in the window's pixels. A shell reports presses and the wheel only over the canvas, and moves there
  // too or wherever dragging() has led; otherwise it calls leave().

  void press(Button button, Position position, Modifiers modifiers = {});
  void move(Position position, Modifiers modifiers = {});
  void release(Button button);
  void turn_wheel(Wheel wheel);
  void leave();       // ignored during a drag
  void lose_focus();  // ends any drag or held key, whose release may never come
  [[nodiscard]] bool dragging() const { return pointer_.dragging() || particles_.dragging(); }
  [[nodiscard]] Preview preview() const;

  // Time.

  // Runs the ticks that `elapsed` makes due, while `has_time` allows but at least one, and returns how many. Time
  // stands still in a world at rest.
  int advance(TickClock::Duration elapsed, const std::function<bool()>& has_time);
  [[nodiscard]] bool paused() const { return paused_; }
  void set_paused(bool paused);  // to go on from the past forks the timeline
  void scrub_to(Frame frame);    // pauses
  // Drops what lies after the present frame, as anything does that changes a world in its past.
  void fork();
  [[nodiscard]] bool in_past() const { return history_.position() < history_.last(); }
  // Whether nothing can change until the next input, so that a shell may sleep: for at most sleep_limit(), if any.
  [[nodiscard]] bool idle() const;
  [[nodiscard]] std::optional<TickClock::Duration> sleep_limit() const;
  // The moment to draw, from the tick before (0) to this one (1).
  [[nodiscard]] float between() const { return idle() ? 1 : between_; }
  // The factor by which an explosion slows the clock just now.
  [[nodiscard]] double bullet_time() const;

  // Edits, each one step to undo. One that is refused, or that memory does not allow, returns false and posts a notice.

  bool apply(const Command& command);
  void begin_edit() { history_.begin_edit(); }     // the next amendment is a step of its own
  bool amend(const Command& command);              // as part of the step before it
  bool load(WorldState state, std::string title);  // Reset comes back to it
  bool retouch(WorldState state);                  // the same world still, and so with the same materials
  bool load_scenario(std::string_view name);       // at the size to start with
  bool new_world(int width, int height);           // empty, with the present materials
  // The same world with other bounds, which are given in its present cells.
  bool resize_world(const Rectangle& frame);
  void place();  // the paste, or the lifted selection
  // An amendment that is made through tools().fixtures().
  bool amend_fixtures(const std::function<void()>& change);
  // Of the scenarios and presets to come, in place of the present world's.
  void set_start_size(Size size) { loader_.set_start_size(size); }

  // Floats a piece under the pointer, or else in the middle of the view.
  void offer_piece(std::shared_ptr<const Piece> piece, Clipboard::Preparation prepare = {});
  void set_transform(const Transform& transform);  // of the paste or the selection

  // It is called just before the world may give way to another, or to its own past, so that it can be kept.
  void on_leaving(std::function<void()> keep) { on_leaving_ = std::move(keep); }
  // It is called when a move in time has changed the materials, and may answer with carry(): an amendment that does not
  // count as the player's.
  void on_time_move(std::function<void(const TimeMove&)> follow) { on_time_move_ = std::move(follow); }
  bool carry(const SetMaterials& change);
  // An undo that on_time_move() is not told of, for an edit that the player has discarded.
  void take_back();

  // The back end. A shell that may have a GPU offers a way to open it, which is tried when one is first wanted and
  // throws std::runtime_error with the reason. Null withdraws the offer, and drops all that is on the GPU.

  void offer_gpu(std::function<std::shared_ptr<Accelerator>()> open);
  void use_gpu(bool wanted);  // if it cannot, it posts a notice and stays with the CPU
  [[nodiscard]] bool on_gpu() const { return world().remote_stepper() != nullptr; }

  // The workspaces, and that of the particles.

  [[nodiscard]] Mode mode() const { return mode_; }
  void set_mode(Mode mode);
  // An amendment. Returns false for a value that the option does not accept.
  bool set_option(const ParticleOption& option, double value);
  // An edit, which begins another world: with the present cells, or else empty and of the preset's size if it has one.
  bool start_preset(const Preset& preset, bool keep_cells = false);
  [[nodiscard]] ParticlePreview particle_preview() const;
  // Whether the pointer has rested among the particles for kPointerRest, and holds nothing.
  [[nodiscard]] bool pointer_hidden() const;
  [[nodiscard]] ParticleTools& particles() { return particles_; }
  [[nodiscard]] const ParticleTools& particles() const { return particles_; }
  [[nodiscard]] ParticleDisplay& particle_display() { return display_; }

  // The material to paint with. These do nothing if the world lacks it.

  [[nodiscard]] MaterialId material() const { return hotbar_.selected(world().materials()); }
  void select(MaterialId material);
  void assign_digit(int digit, MaterialId material);

  // What there is to show.

  [[nodiscard]] const World& world() const { return history_.world(); }
  [[nodiscard]] const History& history() const { return history_; }
  // These three follow undo and scrubbing. The scenario's name is empty for any other world.
  [[nodiscard]] const std::string& title() const { return loader_.title(); }
  [[nodiscard]] const std::string& scenario() const { return loader_.scenario(); }
  [[nodiscard]] const WorldMark& mark() const { return loader_.mark(); }
  void set_title(std::string title) { loader_.set_title(std::move(title)); }
  [[nodiscard]] std::optional<CellReadout> cell_under_pointer() const;
  [[nodiscard]] const Counts& counts() const { return counts_.of(world()); }
  // Measured only while look().timings is on.
  [[nodiscard]] const StageTimer::Timings& timings() const { return timer_.timings(); }
  void notify(Notice notice) { notices_.post(std::move(notice), now()); }

  // The parts, for sliders and settings: tools().brush(), clock().set_speed(), look().bloom_strength and so on.

  [[nodiscard]] Toolbox& tools() { return tools_; }
  [[nodiscard]] const Toolbox& tools() const { return tools_; }
  [[nodiscard]] Hotbar& hotbar() { return hotbar_; }
  [[nodiscard]] const Hotbar& hotbar() const { return hotbar_; }
  [[nodiscard]] Camera& camera() { return camera_; }
  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] TickClock& clock() { return clock_; }
  [[nodiscard]] const TickClock& clock() const { return clock_; }
  [[nodiscard]] ViewOptions& look() { return look_; }
  [[nodiscard]] const ViewOptions& look() const { return look_; }
  [[nodiscard]] SoundDesk& sound() { return *sound_; }
  [[nodiscard]] const SoundDesk& sound() const { return *sound_; }
  [[nodiscard]] NoticeBoard& notices() { return notices_; }
  [[nodiscard]] const NoticeBoard& notices() const { return notices_; }

 private:
  friend struct Handlers;

  // In controller_actions.cpp.
  bool copy_selection();
  void delete_selection();
  void paste();
  void undo_or_redo(void (History::*direction)());
  void step_paused(int ticks);
  void nudge_wind(int by);

  // In controller_particles.cpp.
  void step_option(Action action);
  void nudge_speed(int steps);
  [[nodiscard]] bool has_any(RemoveAll::Kind kind) const;
  void remove_all(RemoveAll::Kind kind);
  void restart_particles();
  void point_particles(Modifiers modifiers);
  void press_among_particles(Button button, Position position, Modifiers modifiers);
  [[nodiscard]] std::optional<TickClock::Duration> time_until_pointer_hides() const;

  void explain(std::string reason) { notify({.headline = std::move(reason), .explains = true}); }
  // What the player is in the middle of, in words; null if nothing.
  [[nodiscard]] const char* work_in_hand() const;
  // Ends the drag of either workspace.
  void interrupt();
  // Runs something that may change the world, and tells the player if it fails.
  bool attempt(const std::function<void()>& change);
  // The same for something that may replace it, as a step of its own to undo.
  bool edit(const std::function<void()>& change);
  // An edit that takes away what the player has made wholesale, and so begins another world.
  bool sweep(const std::vector<Command>& commands);
  bool open_scenario(const std::function<Problems()>& open);
  // Posts a notice if not.
  bool has_memory_for(Size size);
  void step(double speed = 1);
  void pass_time(TickClock::Duration elapsed, double speed);
  void follow_world();
  void follow_rewind();
  [[nodiscard]] TickClock::Duration now() const { return options_.now ? options_.now() : TickClock::Duration{}; }

  ControllerOptions options_;
  std::function<std::shared_ptr<Accelerator>()> open_gpu_;
  std::function<void()> on_leaving_;
  std::function<void(const TimeMove&)> on_time_move_ = [](const TimeMove&) {};
  std::optional<TimeMove> rewind_;  // while the world is in its past
  History history_;
  WorldLoader loader_;
  Hotbar hotbar_;
  Toolbox tools_{history_, hotbar_, [this](std::string reason) { explain(std::move(reason)); }};
  Camera camera_;
  Pointer pointer_{tools_, camera_};
  TickClock clock_;
  bool paused_ = false;
  ViewOptions look_;
  NoticeBoard notices_;
  StageTimer timer_;
  std::unique_ptr<SoundDesk> sound_;
  mutable LiveCounts counts_;
  std::vector<Action> requests_;
  float between_ = 1;
  TickClock::Duration advanced_at_{};
  bool repeating_ = false;  // while a held key's action is performed again

  Mode mode_ = Mode::kSand;
  ParticleTools particles_{history_};
  ParticleDisplay display_;
  double last_tempo_ = 120;
  std::optional<TickClock::Duration> pointer_used_at_;
};

}  // namespace talus
