// The player's choices about sound, and the files of a capture.
#include <array>
#include <cstdio>
#include <ctime>
#include <future>
#include <system_error>
#include <utility>

#include "app/session/capture_files.hpp"
#include "app/session/session.hpp"
#include "audio/sound_desk.hpp"
#include "io/text/text.hpp"
#include "platform/paths.hpp"

namespace talus {
namespace {

constexpr std::array<std::pair<const char*, bool SoundPreferences::*>, 3> kSoundToggles{
    {{"mute", &SoundPreferences::muted},
     {"sandbox_sound", &SoundPreferences::sandbox_sound},
     {"midi_clock", &SoundPreferences::midi_clock}}};

}  // namespace

struct Session::SoundWork {
  struct Saving {
    std::shared_ptr<const Score> score;
    std::future<std::filesystem::path> path;
  };

  SoundPreferences noted;
  std::vector<Saving> savings;
};

void Session::start_sound(const SoundOverrides& overrides) {
  SoundPreferences preferences{settings_.volume_percent};
  for (const auto& [name, member] : kSoundToggles) {
    preferences.*member = settings_.toggles.emplace(name, preferences.*member).first->second;
  }
  preferences.muted = overrides.mute.value_or(preferences.muted);
  preferences.sandbox_sound = preferences.sandbox_sound && !overrides.no_sandbox_sound;
  preferences.midi_clock = preferences.midi_clock || overrides.midi_clock;
  controller_.sound().set_preferences(preferences);
  if (overrides.mute && *overrides.mute != controller_.sound().muted()) controller_.sound().toggle_mute();
  sound_ = std::make_shared<SoundWork>();
  sound_->noted = preferences;
  if (overrides.capture) controller_.sound().start_capture(controller_.world());
}

// Only what the player changes is kept, and not what the command line asked for.
void Session::note_sound_settings() {
  const SoundPreferences& now = controller_.sound().preferences();
  settings_.volume_percent = now.volume_percent;
  for (const auto& [name, member] : kSoundToggles) {
    if (now.*member != sound_->noted.*member) settings_.toggles[name] = now.*member;
  }
  sound_->noted = now;
}

void Session::toggle_capture() {
  SoundDesk& desk = controller_.sound();
  if (desk.capture() == nullptr) return desk.start_capture(controller_.world());
  auto score = std::make_shared<const Score>(desk.stop_capture());
  if (score->notes.empty()) return controller_.notify({"No wall or body played a note, so there is nothing to save"});
  const auto save = [score, folder = folders_.exports] { return write_capture(*score, folder, std::time(nullptr)); };
  sound_->savings.push_back({score, std::async(save)});  // on a thread, where there are any
}

// A performance cannot be played again, so one that the current folder will not take goes to the state folder.
bool Session::follow_captures(bool wait) {
  std::vector<SoundWork::Saving>& savings = sound_->savings;
  if (savings.empty()) return false;
  if (!wait && savings.front().path.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) return false;
  SoundWork::Saving saving = std::move(savings.front());
  savings.erase(savings.begin());
  const auto saved = [](const std::filesystem::path& path) {
    return "Saved " + printable(whole_path(path).string()) + " and .wav";
  };

  Notice notice;
  try {
    notice.headline = saved(saving.path.get());
  } catch (const std::exception& error) {
    notice = {"The capture was not saved", {{Severity::kWarning, "", "", error.what()}}, NoticeSeverity::kError};
    try {
      if (!folders_.state.empty()) {
        make_private_folders(folders_.state);
        notice.headline = saved(write_capture(*saving.score, folders_.state, std::time(nullptr))) + " instead";
        notice.severity = NoticeSeverity::kWarning;
      }
    } catch (const std::exception& again) {
      notice.problems.push_back({Severity::kWarning, "", "", again.what()});
    }
  }
  if (wait) {
    for (const Problem& problem : notice.problems) std::fprintf(stderr, "%s\n", to_string(problem).c_str());
    std::fprintf(stderr, "%s\n", notice.headline.c_str());
  }
  controller_.notify(std::move(notice));
  return true;
}

void Session::finish_captures() {
  if (controller_.sound().capture() != nullptr) toggle_capture();
  while (follow_captures(true)) {
  }
}

}  // namespace talus
