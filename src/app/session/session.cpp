// What goes on by itself: settings, watching and autosave. session_files.cpp has what the player asks for.
#include "app/session/session.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <utility>

#include "app/session/attempt.hpp"
#include "io/text/text.hpp"
#include "io/worlds/world_file.hpp"
#include "video/clip.hpp"

namespace talus {
namespace {

constexpr const char* kAutosaveFailed = "Your work is not being autosaved";

// A large world is autosaved less often: after this many times what the last save took.
constexpr int kRestBetweenAutosaves = 20;

constexpr std::array<std::pair<const char*, bool ViewOptions::*>, 6> kToggles{
    {{"light", &ViewOptions::light},
     {"bloom", &ViewOptions::bloom},
     {"tone_mapping", &ViewOptions::tone_mapping},
     {"vignette", &ViewOptions::vignette},
     {"chunks", &ViewOptions::chunks},
     {"timings", &ViewOptions::timings}}};

ControllerOptions titled(ControllerOptions options, const std::string& title) {
  if (!title.empty()) options.title = title;
  return options;
}

}  // namespace

Session::Session(World world, SessionOptions options)
    : folders_(std::move(options.folders)),
      controller_(std::move(world), titled(std::move(options.controller), options.title)),
      materials_(controller_, options.materials),
      errands_(controller_, options.in_background),
      folder_(folders_.state.empty() ? folders_.state : folders_.state / "autosave"),
      shells_store_(std::move(options.store)),
      works_(controller_, materials_, shells_store_ ? *shells_store_ : folder_),
      crashed_work_(folder_.crashed()) {
  if (!options.file.empty()) world_files_.note_opened(controller_.mark(), options.file);
  if (options.linked) materials_.count_as_the_worlds();
  if (!options.problems.empty()) controller_.notify({"Opened with problems", std::move(options.problems)});
  if (!folders_.config.empty()) {
    Problems problems;
    settings_ = load_settings(folders_.config / kSettingsFile, problems);
    if (!problems.empty()) controller_.notify({"Some settings could not be read", std::move(problems)});
  }
  if (!folders_.state.empty()) materials_.shelf().keep_in(folders_.state / "materials");
  apply_settings();
  start_sound(options.sound);
  settings_tried_ = settings_written_ = settings_;
}

Session::~Session() {
  export_.reset();
  if (!errands_.finish()) std::fprintf(stderr, "talus: a file was not saved\n");
  finish_captures();
  keep_settings();
  if (!autosave_now()) std::fprintf(stderr, "talus: your work was not autosaved: %s\n", autosave_failure_.c_str());
}

bool Session::update(Clock::time_point now) {
  static_cast<void>(materials_.overlay());  // so that the library meets each table before the next is made of it
  bool news = follow_export();
  news = errands_.follow() || news;
  news = follow_captures(false) || news;
  if (now < next_poll_) return news;
  next_poll_ = now + kPollInterval * 4 / 5;  // a shell that wakes a little early must not miss its turn
  news = materials_.poll() || news;
  news = !keep_settings() || news;
  return keep_work(now) || news;
}

bool Session::autosave_now() {
  folder_.outcome(true);
  works_.keep();
  folder_.start();
  report_autosave(folder_.outcome(true).value_or(WorkFolder::Outcome{}).failure);
  return autosave_failure_.empty();
}

bool Session::open_work(const Work& work) {
  if (work.id == works_.id_in_play()) return true;
  const std::string failed = Works::not_opened(work);
  return attempt(controller_, failed, [&] {
    const auto read = [this, work, input = std::shared_ptr(folder_.world_of(work)),
                       capture = folder_.capture_of(work)] {
      Problems problems;
      const auto state = std::make_shared<WorldState>(read_world(*input, work.title, problems));
      return
          [this, work, capture, state, problems] { return works_.resume(work, std::move(*state), problems, capture); };
    };
    return errands_.run({"Opening " + work.title, failed, read, true});
  });
}

void Session::answer_crash(bool restore) {
  const std::optional<Work> work = std::exchange(crashed_work_, std::nullopt);
  if (!work) return;
  folder_.settle(*work);
  if (restore) open_work(*work);
}

void Session::apply_settings() {
  ViewOptions& look = controller_.look();
  for (const auto& [name, member] : kToggles)
    look.*member = settings_.toggles.emplace(name, look.*member).first->second;
  look.bloom_strength = static_cast<float>(settings_.bloom_percent) / 100;
  Hotbar::Names hotbar = controller_.hotbar().names();
  std::copy_n(settings_.hotbar.begin(), std::min(settings_.hotbar.size(), hotbar.size()), hotbar.begin());
  controller_.hotbar().set_names(hotbar);
  settings_.hotbar.assign(hotbar.begin(), hotbar.end());
}

// A failure is told once for each change.
bool Session::keep_settings() {
  const ViewOptions& look = controller_.look();
  for (const auto& [name, member] : kToggles) settings_.toggles[name] = look.*member;
  settings_.bloom_percent = static_cast<int>(std::lround(look.bloom_strength * 100));
  note_sound_settings();
  const Hotbar::Names& hotbar = controller_.hotbar().names();
  settings_.hotbar.assign(hotbar.begin(), hotbar.end());

  if (folders_.config.empty() || settings_ == std::exchange(settings_tried_, settings_)) return true;
  return attempt(controller_, "The settings could not be saved", [&] {
    const std::filesystem::path copy = change_settings(folders_.config / kSettingsFile, settings_written_, settings_);
    settings_written_ = settings_;
    if (!copy.empty())
      controller_.notify({"The old text of the settings is in " + printable(copy.filename().string())});
    return true;
  });
}

// Returns whether there is news. A work that has been left does not wait its turn, unless the disk is failing.
bool Session::keep_work(Clock::time_point now) {
  if (const auto outcome = folder_.outcome(false)) {
    next_autosave_ = std::max(next_autosave_, now + outcome->took * kRestBetweenAutosaves);
    return report_autosave(outcome->failure);
  }
  const bool due = now >= next_autosave_ && !folder_.busy();
  if (due) works_.keep();
  if (!folder_.behind() || (!due && !autosave_failure_.empty())) return false;
  if (due) next_autosave_ = now + kAutosaveInterval;
  folder_.start();
  return false;
}

// A spell of failures gives one notice, which the next success takes back. Returns whether either happened.
bool Session::report_autosave(const std::string& failure) {
  if (std::exchange(autosave_failure_, failure).empty() == failure.empty()) return false;
  if (failure.empty()) {
    controller_.notices().withdraw(kAutosaveFailed);
  } else {
    controller_.notify({kAutosaveFailed, {{Severity::kRejectFile, "", "", failure}}});
  }
  return true;
}

}  // namespace talus
