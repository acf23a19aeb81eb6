#include "desktop/sound/midi_output.hpp"

#include <RtMidi.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <stdexcept>
#include <thread>

#include "platform/quiet_errors.hpp"

namespace talus {
namespace {

using MidiSeconds = std::chrono::duration<double>;

constexpr const char* kMidiClient = "Talus";
constexpr const char* kMidiOwnPort = "out";
// JACK takes messages once a period, and drops those that it has not yet passed on when a port closes.
constexpr std::chrono::milliseconds kMidiDrainTime(100);

// RtMidi throws for some failures to open, and only warns of others.
void watch_for_failure(RtMidiOut& out, std::string& failure) {
  const auto keep = [](RtMidiError::Type, const std::string& text, void* kept) {
    *static_cast<std::string*>(kept) = text;
  };
  out.setErrorCallback(keep, &failure);
}

}  // namespace

std::vector<MidiPort> midi_ports() {
  const QuietErrors quiet;
  std::vector<RtMidi::Api> systems;
  RtMidi::getCompiledApi(systems);
  std::vector<MidiPort> ports;
  std::vector<MidiPort> own;
  for (const RtMidi::Api system : systems) {
    try {
      std::string failure;
      RtMidiOut out(system, kMidiClient);
      watch_for_failure(out, failure);
      const std::string suffix = " (" + RtMidi::getApiDisplayName(system) + ")";
      const unsigned count = out.getPortCount();
      if (!failure.empty() || system == RtMidi::RTMIDI_DUMMY) continue;
      for (unsigned index = 0; index < count; ++index) {
        const std::string address = out.getPortName(index);
        if (!address.empty()) ports.push_back({address + suffix, system, address});
      }
      if (system != RtMidi::WINDOWS_MM) own.push_back({"Own port" + suffix, system});
    } catch (const RtMidiError&) {  // NOLINT(bugprone-empty-catch): this system is not running, and has no ports
    }
  }
  ports.insert(ports.end(), own.begin(), own.end());
  return ports;
}

struct MidiOutput::Parts {
  explicit Parts(int system) : out(static_cast<RtMidi::Api>(system), kMidiClient) { watch_for_failure(out, failure); }

  std::string failure;
  RtMidiOut out;
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<MidiMessage> waiting;
  bool closing = false;
  std::thread thread;

  void open(const std::string& address) {
    if (address.empty()) return out.openVirtualPort(kMidiOwnPort);
    for (unsigned index = 0; index < out.getPortCount(); ++index) {
      if (out.getPortName(index) == address) return out.openPort(index, kMidiOwnPort);
    }
    failure = "it is no longer there";
  }

  void run() {
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [this] { return closing || !waiting.empty(); });
      if (waiting.empty()) return;
      const MidiMessage message = waiting.front();
      waiting.pop_front();
      lock.unlock();
      std::this_thread::sleep_for(MidiSeconds(message.time - now()));
      out.sendMessage(message.bytes.data(), message.size);
      lock.lock();
    }
  }
};

MidiOutput::MidiOutput(const MidiPort& port) {
  const QuietErrors quiet;
  try {
    parts_ = std::make_unique<Parts>(port.system);
  } catch (const RtMidiError& error) {
    throw std::runtime_error(error.getMessage());
  }
  parts_->open(port.address);
  if (!parts_->failure.empty()) throw std::runtime_error(parts_->failure);
  parts_->thread = std::thread(&Parts::run, parts_.get());
}

MidiOutput::~MidiOutput() {
  {
    const std::scoped_lock lock(parts_->mutex);
    parts_->closing = true;
  }
  parts_->changed.notify_one();
  parts_->thread.join();
  std::this_thread::sleep_for(kMidiDrainTime);
}

double MidiOutput::now() { return MidiSeconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

void MidiOutput::send(const MidiMessages& messages) {
  if (messages.empty()) return;
  const std::scoped_lock lock(parts_->mutex);
  parts_->waiting.insert(parts_->waiting.end(), messages.begin(), messages.end());
  parts_->changed.notify_one();
}

}  // namespace talus
