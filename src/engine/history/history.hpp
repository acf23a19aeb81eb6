#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "engine/limits.hpp"
#include "engine/world/world.hpp"

namespace talus {

// A count of the ticks that a history has seen. Unlike a world's tick, it does not jump at a load or an undo.
using Frame = std::int64_t;

struct HistoryOptions {
  std::size_t budget = std::size_t{256} << 20;  // bytes; 0 keeps no past
  Frame reach = 10 * 60 * kTicksPerSecond;      // this much is thinned before any of it is forgotten
};

class Keyframe;

// A stretch of history that plays in a world of its own, and so on any thread.
class Replay {
 public:
  Replay(Replay&& other) noexcept;
  Replay& operator=(Replay&& other) noexcept;
  ~Replay();

  [[nodiscard]] const World& world() const;
  [[nodiscard]] Frame frame() const;

  // Takes one that was made early a tick towards its start. Returns false if it was there already.
  bool catch_up();
  // Goes on to a later frame, but not past the stretch's end.
  void advance_to(Frame frame);

 private:
  friend class History;
  struct Parts;
  explicit Replay(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

// A world and its past, kept as keyframes and the commands between them.
//
// The world can be taken to any frame from first() to last(), where it is exactly as it was when it first got there;
// at last() it also has the edits made since. To step, apply, load, undo or redo from an earlier frame forks the
// timeline: what lay after that frame is dropped.
class History {
 public:
  explicit History(World world, HistoryOptions options = {});
  History(History&& other) noexcept;
  History& operator=(History&& other) noexcept;
  ~History();

  // The same object for as long as the history lives.
  [[nodiscard]] const World& world() const;
  void set_step_options(StepOptions options);

  void step();

  // The commands and loads from here to the next call are undone as one. A command that changes nothing is not
  // recorded, and does not fork the timeline.
  void begin_edit();
  void apply(const Command& command);
  void load(WorldState state);

  // Undo brings back the world as it was just before the last edit, its tick included, and redo the world as it was
  // just before that undo. Both are events on the timeline, which keeps all that came before them.
  [[nodiscard]] bool can_undo() const;
  [[nodiscard]] bool can_redo() const;
  void undo();
  void redo();

  // How many commands, loads, undos and redos there have been, and how many of them forks have dropped. Neither falls.
  [[nodiscard]] std::int64_t edit_count() const;
  [[nodiscard]] std::int64_t dropped_edit_count() const;

  [[nodiscard]] Frame first() const;
  [[nodiscard]] Frame last() const;
  [[nodiscard]] Frame position() const;
  void seek(Frame frame);  // pulled in to first() and last()

  // Drops what lies after position().
  void fork();

  // Starts at `from`; both ends are pulled in to first() and last().
  [[nodiscard]] Replay replay(Frame from, Frame to, StepOptions options = {}) const;
  // The same, but it stands at the keyframe before `from`, and runs no tick until it is told to catch up.
  [[nodiscard]] Replay early_replay(Frame from, Frame to, StepOptions options = {}) const;

  // The present world, packed and charged to the budget for as long as it is held. Null if there is no room.
  [[nodiscard]] std::shared_ptr<const Keyframe> keep_aside();

  // Never above the budget. A world too large for even one keyframe has no past: first() is last().
  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] std::size_t keyframe_count() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace talus
