// What goes on by itself: settings, watching and autosave. workspace_files.cpp has what the player asks for.
#include "workspace/workspace.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <utility>

#include "capture/clip.hpp"
#include "formats/world_file.hpp"

namespace talus {
namespace {

constexpr const char* kSettingsFile = "settings.json";
constexpr const char* kAutosaveFailed = "Your work is not being autosaved";

// A large world is autosaved less often: after this many times what the last save took.
constexpr int kRestBetweenAutosaves = 20;

constexpr std::array<std::pair<const char*, bool ViewOptions::*>, 5> kToggles{
    {{"bloom", &ViewOptions::bloom},
     {"tone_mapping", &ViewOptions::tone_mapping},
     {"vignette", &ViewOptions::vignette},
     {"chunks", &ViewOptions::chunks},
     {"timings", &ViewOptions::timings}}};

ControllerOptions titled(ControllerOptions options, const std::string& title) {
  if (!title.empty()) options.title = title;
  return options;
}

}  // namespace

Workspace::Workspace(World world, WorkspaceOptions options)
    : folders_(std::move(options.folders)),
      controller_(std::move(world), titled(std::move(options.controller), options.title)),
      materials_(controller_, options.materials),
      autosave_(folders_.state / "autosave"),
      autosaved_revision_(controller_.world().revision()) {
  if (!options.file.empty()) controller_.set_title(title_for(controller_.title(), options.file));
  if (!options.problems.empty()) controller_.notify({"Opened with problems", std::move(options.problems)});
  if (!folders_.config.empty()) {
    Problems problems;
    settings_ = load_settings(folders_.config / kSettingsFile, problems);
    if (!problems.empty()) controller_.notify({"Some settings could not be read", std::move(problems)});
  }
  apply_settings();
  start_sound(options.sound);
  settings_on_file_ = settings_;
  if (!folders_.state.empty()) earlier_work_ = autosave_.survey();
}

Workspace::~Workspace() {
  export_.reset();
  finish_captures();
  keep_settings();
  if (!autosave_now()) std::fprintf(stderr, "talus: your work was not autosaved: %s\n", autosave_failure_.c_str());
}

bool Workspace::update(Clock::time_point now) {
  static_cast<void>(materials_.overlay());  // so that the library meets each table before the next is made of it
  bool news = follow_export();
  news = follow_captures(false) || news;
  if (now < next_poll_) return news;
  next_poll_ = now + kPollInterval * 4 / 5;  // a shell that wakes a little early must not miss its turn
  news = materials_.poll() || news;
  news = !keep_settings() || news;
  return keep_work(now) || news;
}

bool Workspace::autosave_now() {
  if (const auto outcome = autosave_.outcome(true)) report_autosave(outcome->failure);
  if (!has_new_work()) return true;
  autosaved_revision_ = controller_.world().revision();
  report_autosave(autosave_.save_now(controller_.world().state(), label()).failure);
  return autosave_failure_.empty();
}

bool Workspace::recover() {
  if (!earlier_work_) return false;
  return attempt("The earlier work could not be opened", [&] {
    Problems problems;
    WorldState state = load_world(earlier_work_->world, problems);
    if (!materials_.load_world(std::move(state), title_for(earlier_work_->title, {}), &*earlier_work_, problems)) {
      return false;
    }
    controller_.notify({"Restored your work of " + earlier_work_->saved_at, std::move(problems)});
    decline_recovery();
    return true;
  });
}

void Workspace::decline_recovery() {
  if (earlier_work_ && std::exchange(earlier_work_->crashed, false)) Autosave::settle(*earlier_work_);
}

void Workspace::apply_settings() {
  ViewOptions& look = controller_.look();
  for (const auto& [name, member] : kToggles)
    look.*member = settings_.toggles.emplace(name, look.*member).first->second;
  look.bloom_strength = static_cast<float>(settings_.bloom_percent) / 100;
  first_hotbar_ = controller_.hotbar().names();
  std::copy_n(settings_.hotbar.begin(), std::min(settings_.hotbar.size(), first_hotbar_.size()), first_hotbar_.begin());
  controller_.hotbar().set_names(first_hotbar_);
}

// A failure is told once for each change.
bool Workspace::keep_settings() {
  const ViewOptions& look = controller_.look();
  for (const auto& [name, member] : kToggles) settings_.toggles[name] = look.*member;
  settings_.bloom_percent = static_cast<int>(std::lround(look.bloom_strength * 100));
  note_sound_settings();
  const Hotbar::Names& hotbar = controller_.hotbar().names();
  if (hotbar != first_hotbar_ || !settings_.hotbar.empty()) settings_.hotbar.assign(hotbar.begin(), hotbar.end());

  if (folders_.config.empty() || settings_ == settings_on_file_) return true;
  settings_on_file_ = settings_;
  return attempt("The settings could not be saved", [&] {
    save_settings(settings_, folders_.config / kSettingsFile);
    return true;
  });
}

// A run that is only watched is no work, and must not push the last one's aside. A world too large to have a past
// cannot say whether it was edited.
bool Workspace::has_new_work() {
  const History& history = controller_.history();
  edited_ = edited_ || history.can_undo() || history.can_redo() || history.keyframe_count() == 0;
  return edited_ && !folders_.state.empty() &&
         (controller_.world().revision() != autosaved_revision_ || !autosave_failure_.empty() ||
          materials_.overlay() != autosaved_overlay_);
}

WorkLabel Workspace::label() {
  autosaved_overlay_ = materials_.overlay();
  return {controller_.title(), autosaved_overlay_};
}

// Returns whether there is news.
bool Workspace::keep_work(Clock::time_point now) {
  if (const auto outcome = autosave_.outcome(false)) {
    next_autosave_ = std::max(next_autosave_, now + outcome->took * kRestBetweenAutosaves);
    return report_autosave(outcome->failure);
  }
  if (!has_new_work() || autosave_.busy() || now < next_autosave_) return false;
  next_autosave_ = now + kAutosaveInterval;
  autosaved_revision_ = controller_.world().revision();
  try {
    autosave_.start(controller_.world().state(), label());
  } catch (const std::exception&) {  // there is no room for a copy of the world, or for a thread
    return report_autosave(autosave_.save_now(controller_.world().state(), label()).failure);
  }
  return false;
}

// A spell of failures gives one notice, which the next success takes back. Returns whether either happened.
bool Workspace::report_autosave(const std::string& failure) {
  if (std::exchange(autosave_failure_, failure).empty() == failure.empty()) return false;
  if (failure.empty()) {
    controller_.notices().withdraw(kAutosaveFailed);
  } else {
    controller_.notify({kAutosaveFailed, {{Severity::kRejectFile, "", "", failure}}});
  }
  return true;
}

}  // namespace talus
