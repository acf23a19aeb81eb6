#include "engine/history/history.hpp"

#include <algorithm>
#include <utility>

#include "engine/history/timeline.hpp"

namespace talus {
namespace {

constexpr Frame kKeyframeGap = kTicksPerSecond / 4;

// A short step back is likely to be followed by more, so it leaves keyframes this close together on its way.
constexpr Frame kShortStep = 64;
constexpr Frame kCloseGap = 8;

}  // namespace

struct Replay::Parts {
  Timeline timeline;
  World world;
  Moment now;
  Moment start;
  Moment end;
};

Replay::Replay(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Replay::Replay(Replay&& other) noexcept = default;
Replay& Replay::operator=(Replay&& other) noexcept = default;
Replay::~Replay() = default;

const World& Replay::world() const { return parts_->world; }
Frame Replay::frame() const { return parts_->now.frame; }

bool Replay::catch_up() {
  auto& [timeline, world, now, start, end] = *parts_;
  if (!(now < start)) return false;
  timeline.play(world, now, now.frame + 1 < start.frame ? timeline.arrival_at(now.frame + 1) : start);
  return true;
}

void Replay::advance_to(Frame frame) {
  auto& [timeline, world, now, start, end] = *parts_;
  if (now < end) timeline.play(world, now, frame < end.frame ? timeline.arrival_at(frame) : end);
}

struct History::Parts {
  World world;
  HistoryOptions options;
  std::shared_ptr<Meter> meter = std::make_shared<Meter>(0);
  Timeline timeline{};
  Moment now{};
  Moment end{};
  bool edit_begun = true;
  std::int64_t edit_count = 0;
  std::int64_t dropped_edit_count = 0;

  // The keyframe last made or restored, and the world's revision then.
  std::weak_ptr<const Keyframe> base{};
  std::uint64_t base_revision = 0;

  // A world that does not fit is tried again less and less often.
  Frame next_keyframe = 0;
  Frame keyframe_gap = kKeyframeGap;

  [[nodiscard]] Moment moment_of(Frame frame) const {
    return timeline.empty() || frame >= end.frame ? end : timeline.arrival_at(frame);
  }

  Charge pay(std::size_t bytes) {
    while (*meter + bytes > options.budget) {
      if (!timeline.shed(now, end.frame, options.reach)) throw OverBudget{};
    }
    return {meter, bytes};
  }

  // Returns false if there is no room.
  bool keep(bool essential) {
    const std::shared_ptr<const Keyframe> shared = base.lock();
    try {
      const auto keyframe = std::make_shared<const Keyframe>(world, shared.get(), base_revision,
                                                             [this](std::size_t bytes) { return pay(bytes); });
      timeline.add({now, keyframe, essential});
      base = keyframe;
      base_revision = world.revision();
      return true;
    } catch (const OverBudget&) {
      return false;
    }
  }

  // The present matters more than the past: if both do not fit, the past goes.
  void keep_present(bool essential) {
    bool kept = keep(essential);
    if (!kept && !timeline.empty()) {
      timeline.drop_all();
      kept = keep(essential);
    }
    keyframe_gap = kept ? kKeyframeGap : keyframe_gap * 2;
    next_keyframe = now.frame + keyframe_gap;
  }

  void fork() {
    if (now == end) return;
    TALUS_ASSERT(now < end);
    dropped_edit_count += end.events - now.events;
    timeline.drop_after(now);
    end = now;
    next_keyframe = timeline.checkpoint_for(now).moment.frame + kKeyframeGap;
    edit_begun = true;
  }

  Role take_role() { return std::exchange(edit_begun, false) ? Role::kStartOfEdit : Role::kPartOfEdit; }

  // Records what has just been done to the world.
  void record(Role role, std::optional<Command> command) {
    TALUS_ASSERT(now == end);
    const bool replaced = !command;
    ++edit_count;
    try {
      if (timeline.empty()) throw OverBudget{};
      Charge charge = pay(2 * sizeof(Event) + (replaced ? 0 : footprint(*command)));
      timeline.add({now.frame, role, std::move(command)}, std::move(charge));
      end = now = {now.frame, timeline.event_count()};
      if (replaced) keep_present(true);
    } catch (const OverBudget&) {
      const bool had_past = !timeline.empty();
      timeline.drop_all();
      if (replaced || had_past) keep_present(true);
    }
  }

  // Starts from the nearest keyframe, unless the world is already nearer.
  void travel(Moment target) {
    const Checkpoint nearest = timeline.checkpoint_for(target);
    if (target < now || (now < nearest.moment && nearest.moment.frame - now.frame > kCloseGap)) {
      if (!nearest.keyframe->rewind(world, base.lock().get(), base_revision)) world.replace(nearest.keyframe->state());
      now = nearest.moment;
      base = nearest.keyframe;
      base_revision = world.revision();
    }
    timeline.play(world, now, target);
    TALUS_ASSERT(now == target);
  }

  void return_to(std::optional<Moment> Timeline::Returns::*which, Role role) {
    const std::optional<Moment> target = timeline.returns_at(now).*which;
    if (!target) return;
    fork();
    travel(*target);
    now = end;
    record(role, std::nullopt);
    edit_begun = true;
  }
};

History::History(World world, HistoryOptions options)
    : parts_(std::make_unique<Parts>(Parts{std::move(world), options})) {
  parts_->keep_present(false);
}

History::History(History&& other) noexcept = default;
History& History::operator=(History&& other) noexcept = default;
History::~History() = default;

const World& History::world() const { return parts_->world; }
void History::set_step_options(StepOptions options) { parts_->world.set_step_options(std::move(options)); }

void History::step() {
  Parts& parts = *parts_;
  parts.fork();
  parts.world.step();
  parts.end.frame = ++parts.now.frame;
  // Ticks at rest replay for nothing, so they need no keyframes.
  const bool changed = parts.timeline.empty() || parts.world.revision() != parts.base_revision;
  if (changed && parts.now.frame >= parts.next_keyframe) parts.keep_present(false);
}

void History::begin_edit() { parts_->edit_begun = true; }

void History::apply(const Command& command) {
  const std::uint64_t before = parts_->world.revision();
  parts_->world.apply(command);
  if (parts_->world.revision() == before) return;
  parts_->fork();
  parts_->record(parts_->take_role(), command);
}

void History::load(WorldState state) {
  parts_->world.replace(std::move(state));
  parts_->fork();
  parts_->record(parts_->take_role(), std::nullopt);
}

bool History::can_undo() const { return parts_->timeline.returns_at(parts_->now).undo.has_value(); }
bool History::can_redo() const { return parts_->timeline.returns_at(parts_->now).redo.has_value(); }
void History::undo() { parts_->return_to(&Timeline::Returns::undo, Role::kUndo); }
void History::redo() { parts_->return_to(&Timeline::Returns::redo, Role::kRedo); }

std::int64_t History::edit_count() const { return parts_->edit_count; }
std::int64_t History::dropped_edit_count() const { return parts_->dropped_edit_count; }

Frame History::first() const {
  return parts_->timeline.empty() ? last() : std::min(parts_->timeline.first_whole_frame(), last());
}
Frame History::last() const { return parts_->end.frame; }
Frame History::position() const { return parts_->now.frame; }

void History::seek(Frame frame) {
  Parts& parts = *parts_;
  frame = std::clamp(frame, first(), last());
  const Moment target = parts.moment_of(frame);
  if (target == parts.now) return;
  if (frame < position() && position() - frame <= kShortStep) {
    const Frame from = std::max(parts.timeline.checkpoint_for(target).moment.frame, frame - kKeyframeGap);
    for (Frame stop = from + kCloseGap; stop <= frame; stop += kCloseGap) {
      parts.travel(parts.moment_of(stop));
      if (!parts.keep(false)) break;
    }
  }
  parts.travel(target);
}

void History::fork() { parts_->fork(); }

Replay History::replay(Frame from, Frame to, StepOptions options) const {
  Replay replay = early_replay(from, to, std::move(options));
  while (replay.catch_up()) {
  }
  return replay;
}

Replay History::early_replay(Frame from, Frame to, StepOptions options) const {
  const Parts& parts = *parts_;
  const Moment start = parts.moment_of(std::clamp(from, first(), last()));
  const Moment end = std::max(start, parts.moment_of(std::clamp(to, first(), last())));
  if (parts.timeline.empty()) {
    return Replay(
        std::make_unique<Replay::Parts>(Replay::Parts{{}, World(world().state(), std::move(options)), end, end, end}));
  }
  const Checkpoint& nearest = parts.timeline.checkpoint_for(start);
  return Replay(std::make_unique<Replay::Parts>(Replay::Parts{parts.timeline.stretch(start, end),
                                                              World(nearest.keyframe->state(), std::move(options)),
                                                              nearest.moment, start, end}));
}

std::shared_ptr<const Keyframe> History::keep_aside() {
  try {
    return std::make_shared<const Keyframe>(world(), nullptr, 0,
                                            [this](std::size_t bytes) { return parts_->pay(bytes); });
  } catch (const OverBudget&) {
    return nullptr;
  }
}

std::size_t History::bytes() const { return *parts_->meter; }
std::size_t History::keyframe_count() const { return parts_->timeline.checkpoint_count(); }

}  // namespace talus
