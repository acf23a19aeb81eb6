#include "audio/midi_stream.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace talus {
namespace {

constexpr double kShortestNote = 0.02;  // so that one struck just before a pause still sounds

}  // namespace

void MidiStream::add(const Tick& tick, const std::vector<Note>& notes, bool with_clock) {
  const double begin = std::exchange(song_time_, tick.end);
  const auto first = static_cast<std::ptrdiff_t>(waiting_.size());
  if (with_clock) {
    clock_.run(tick.number, tick.tempo, begin, tick.end, waiting_);
  } else {
    clock_.reset(begin, waiting_);
  }
  for (const Note& note : notes) notes_.strike(tick.end - note.early * (tick.end - begin), note, waiting_);
  notes_.release_due(tick.end, waiting_);
  std::stable_sort(waiting_.begin() + first, waiting_.end(),
                   [](const MidiMessage& a, const MidiMessage& b) { return a.time < b.time; });
}

void MidiStream::rest() {
  clock_.stop(song_time_, waiting_);
  notes_.release_all(song_time_ + kShortestNote, waiting_);
}

void MidiStream::silence() {
  rest();
  clock_.reset(song_time_, waiting_);
  for (std::uint8_t channel = 0; channel < 16; ++channel) {
    waiting_.push_back({song_time_, {static_cast<std::uint8_t>(kMidiControl | channel), kMidiAllNotesOff, 0}});
  }
}

MidiMessages MidiStream::take(double now) {
  pacer_.follow(song_time_, now);
  for (MidiMessage& message : waiting_) {
    message.time = last_taken_ = std::max({pacer_.place(message.time), now, last_taken_});
  }
  return std::exchange(waiting_, {});
}

}  // namespace talus
