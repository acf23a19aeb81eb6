#include "app/session/works/works.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <random>
#include <tuple>
#include <utility>

#include "app/session/attempt.hpp"
#include "app/session/capture_files.hpp"
#include "app/session/errands.hpp"
#include "audio/sound_desk.hpp"
#include "io/text/text.hpp"
#include "io/worlds/world_file.hpp"
#include "platform/invariant.hpp"
#include "platform/system.hpp"

namespace talus {
namespace {

constexpr const char* kListNotChanged = "Your list of works could not be changed";

// The later sorts last, also of those that two runs make within a second.
std::string new_work_id() {
  static const std::uint32_t run = std::random_device()();
  static std::atomic<unsigned> count = 0;
  const auto now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  return fmt::format("{}{:03}-{:08x}-{:04}", local_time(now / 1000, "%Y-%m-%d-%H%M%S"), now % 1000, run, ++count);
}

// A world that there is no room to copy is packed at once.
WorkCopy copy_of_work(const Work& work, const World& world, std::string capture) {
  WorkCopy copy{work, work_picture(world), std::move(capture), nullptr, copy_if_room(world.state())};
  if (copy.state) {
    copy.write_world = [state = copy.state](const ByteSink& sink) { write_world(*state, sink); };
    return copy;
  }
  std::string bytes;
  write_world(world.state(), [&](std::string_view piece) { bytes += piece; });
  copy.write_world = [bytes = std::move(bytes)](const ByteSink& sink) { sink(bytes); };
  return copy;
}

}  // namespace

Works::Works(Controller& controller, MaterialLibrary& materials, WorkStore& store)
    : controller_(controller), materials_(materials), store_(store) {
  controller_.on_leaving([this] { keep(); });
}

Works::~Works() { controller_.on_leaving(nullptr); }

void Works::keep() {
  if (controller_.in_past()) return;
  attempt(controller_, "Your work could not be kept", [this] {
    keep_anything_new();
    return true;
  });
}

void Works::keep_anything_new() {
  // Going on from the past has dropped edits, which only the versions kept so far still hold.
  if (const std::int64_t dropped = controller_.history().dropped_edit_count(); dropped != dropped_edits_) {
    dropped_edits_ = dropped;
    for (auto& [serial, other] : entries_) other.owns_id = false;
  }

  const World& world = controller_.world();
  const Score* capture = controller_.sound().capture();
  const std::size_t notes = capture == nullptr ? 0 : capture->notes.size();
  Entry& present = entry();
  present.made = present.made || controller_.mark().edits != present.edits || notes > 0;
  Work work = label_in_play(present);
  work.capturing = notes > 0;
  const std::optional<Work> former = present.kept;
  if (present.made && (work != former || world.revision() != present.revision || notes != present.notes)) {
    if (!present.owns_id) work.id = *own_ids_.insert(new_work_id()).first;
    TALUS_ASSERT(own_ids_.contains(work.id) && !controller_.in_past());
    work.written = std::time(nullptr);
    store_.keep(copy_of_work(work, world, work.capturing ? write_notes(*capture) : ""));
    present = {work, true, true, controller_.mark().edits, world.revision(), notes};
    if (former && former->id != work.id) retire(*former);
  }

  const std::string holder = std::exchange(capture_holder_, work.capturing ? work.id : "");
  if (!holder.empty() && holder != capture_holder_) amend(holder, [](Work& old) { old.capturing = false; });
}

// Unless another run is still at it, or has taken it further since it was opened here.
void Works::retire(const Work& version) {
  amend(version.id, [&](Work& stored) {
    if (own_ids_.contains(stored.id) || (!stored.in_use && stored.written == version.written)) stored.binned = true;
  });
}

Work Works::label_in_play(const Entry& entry) const {
  Work work = entry.kept.value_or(Work{});
  work.title = controller_.title();
  work.scenario = controller_.scenario();
  work.overlay = materials_.overlay();
  if (controller_.mode() != Mode::kPuzzle) work.among_particles = controller_.mode() == Mode::kParticles;
  work.paused = controller_.paused();
  work.in_use = work.binned = false;
  return work;
}

std::string Works::id_in_play() const {
  const auto found = entries_.find(controller_.mark().serial);
  return found != entries_.end() && found->second.kept ? found->second.kept->id : "";
}

void Works::adopt(const Work& work, std::string_view capture) {
  // Undo may yet lead back to the world that it was kept from.
  for (auto& [serial, other] : entries_) {
    if (other.kept && other.kept->id == work.id) other.owns_id = other.made = false;
  }
  entry() = {.kept = work, .edits = controller_.mark().edits};
  controller_.set_paused(work.paused);
  controller_.set_mode(work.among_particles ? Mode::kParticles : Mode::kSand);
  if (!work.capturing || controller_.sound().capture() != nullptr) return;
  controller_.sound().resume_capture(read_notes(capture));
  capture_holder_ = work.id;
  controller_.notify({"The capture that was running goes on"});
}

std::string Works::not_opened(const Work& work) { return "“" + work.title + "” could not be opened"; }

bool Works::resume(const Work& work, WorldState state, Problems problems, std::string_view capture) {
  if (!materials_.load_world(std::move(state), work.title, &work.overlay, problems)) return false;
  controller_.notify({"Opened " + work.title, std::move(problems)});
  adopt(work, capture);
  return true;
}

std::vector<Work> Works::list() const {
  std::vector<Work> works = store_.list();
  std::sort(works.begin(), works.end(), [](const Work& one, const Work& other) {
    return std::tie(one.written, one.id) > std::tie(other.written, other.id);
  });
  return works;
}

void Works::rename(const Work& work, std::string_view title) {
  const std::string name = printable(tidy(title));
  if (name.empty()) return;
  if (work.id == id_in_play()) controller_.set_title(name);
  attempt(controller_, kListNotChanged, [&] {
    amend(work.id, [&](Work& kept) { kept.title = name; });
    return true;
  });
}

void Works::set_binned(const Work& work, bool binned) {
  // It stays there until it is changed again.
  for (auto& [serial, other] : entries_) {
    if (binned && other.kept && other.kept->id == work.id) other.made = false;
  }
  attempt(controller_, kListNotChanged, [&] {
    amend(work.id, [&](Work& kept) { kept.binned = binned; });
    return true;
  });
}

// Another run may have taken one out of the bin since the player saw it there.
void Works::empty_bin(const std::vector<Work>& seen) {
  attempt(controller_, kListNotChanged, [&] {
    for (const Work& work : store_.list()) {
      if (work.binned && std::find(seen.begin(), seen.end(), work) != seen.end()) store_.erase(work);
    }
    return true;
  });
}

void Works::amend(const std::string& id, const std::function<void(Work&)>& change) {
  for (Work& work : store_.list()) {
    if (work.id != id) continue;
    const Work before = work;
    change(work);
    if (work != before) store_.relabel(work);
  }
}

}  // namespace talus
