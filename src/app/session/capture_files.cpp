#include "app/session/capture_files.hpp"

#include <fmt/format.h>

#include <sstream>
#include <string>
#include <system_error>

#include "io/files/file_io.hpp"
#include "platform/files.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

void release_if_empty(const fs::path& path) {
  std::error_code ignored;
  if (fs::file_size(path, ignored) == 0) fs::remove(path, ignored);
}

}  // namespace

fs::path write_capture(const Score& score, const fs::path& folder, std::int64_t unix_seconds) {
  for (int clashes = 0;; ++clashes) {
    std::string stem = "talus-capture-" + std::to_string(unix_seconds);
    if (clashes > 0) stem.append("-").append(std::to_string(clashes));
    fs::path midi = folder / (stem + ".mid");
    const fs::path wave = folder / (stem + ".wav");
    if (!claim_file(midi)) continue;
    if (!claim_file(wave)) {
      release_if_empty(midi);
      continue;
    }
    try {
      stream_to_file(midi, [&](const ByteSink& sink) { write_midi(score, sink); });
      stream_to_file(wave, [&](const ByteSink& sink) { write_wave(score, sink); });
    } catch (...) {
      release_if_empty(midi);
      release_if_empty(wave);
      throw;
    }
    return midi;
  }
}

std::string write_notes(const Score& score) {
  std::string text = fmt::format("{} {}\n", score.tempo, score.seconds);
  for (const auto& [time, note] : score.notes) {
    const Sound& sound = note.sound;
    text += fmt::format("{} {} {} {} {} {} {} {}\n", time, static_cast<int>(sound.voice), sound.hertz, sound.gain,
                        sound.pan, note.key, note.channel, note.velocity);
  }
  return text;
}

Score read_notes(std::string_view text) {
  const auto within = [](auto value, auto least, auto most) { return value >= least && value <= most; };
  std::istringstream input{std::string(text)};
  Score score;
  if (!(input >> score.tempo >> score.seconds) || !within(score.tempo, 1, 1000) || score.seconds < 0) return {};
  double time = 0;
  int voice = 0;
  Note note;
  Sound& sound = note.sound;
  while (input >> time >> voice >> sound.hertz >> sound.gain >> sound.pan >> note.key >> note.channel >>
         note.velocity) {
    const bool is_note = within(time, score.notes.empty() ? 0 : score.notes.back().time, score.seconds) &&
                         within(voice, 0, kVoiceCount - 1) && within(sound.hertz, 1, 100'000) &&
                         within(sound.gain, 0, 1) && within(sound.pan, -1, 1) && within(note.key, 0, 127) &&
                         within(note.channel, 1, 16) && within(note.velocity, 0, 127);
    if (!is_note) break;
    sound.voice = static_cast<Voice>(voice);
    score.notes.push_back({time, note});
  }
  return score;
}

}  // namespace talus
