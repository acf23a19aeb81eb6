#include "shells/desktop/sound/midi_output.hpp"

#include <RtMidi.h>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <stdexcept>
#include <system_error>
#include <thread>

#include "platform/quiet_errors.hpp"
#include "shells/desktop/sound/midi_sink.hpp"

namespace talus {
namespace {

using MidiSeconds = std::chrono::duration<double>;

// A system that does not answer must not keep Talus from saving and quitting.
constexpr std::chrono::seconds kMidiClosingTime(2);

// RtMidi throws for some failures to open, and only warns of others.
void watch_for_failure(RtMidiOut& out, std::string& failure) {
  const auto keep = [](RtMidiError::Type, const std::string& text, void* kept) {
    *static_cast<std::string*>(kept) = text;
  };
  out.setErrorCallback(keep, &failure);
}

class RtMidiSink final : public MidiSink {
 public:
  explicit RtMidiSink(const MidiPort& port) : out_(static_cast<RtMidi::Api>(port.system), kMidiClient) {
    watch_for_failure(out_, failure_);
    open(port.address);
    if (!failure_.empty()) throw std::runtime_error(failure_);
  }

  void send(const MidiMessage& message) override { out_.sendMessage(message.bytes.data(), message.size); }

 private:
  void open(const std::string& address) {
    if (address.empty()) return out_.openVirtualPort(kMidiOwnPort);
    for (unsigned index = 0; index < out_.getPortCount(); ++index) {
      if (out_.getPortName(index) == address) return out_.openPort(index, kMidiOwnPort);
    }
    failure_ = "it is no longer there";
  }

  std::string failure_;
  RtMidiOut out_;
};

std::unique_ptr<MidiSink> open_sink(const MidiPort& port) {
  const QuietErrors quiet;
#ifdef TALUS_HAS_JACK
  if (port.system == RtMidi::UNIX_JACK) return open_jack_sink(port.address);
#endif
  try {
    return std::make_unique<RtMidiSink>(port);
  } catch (const RtMidiError& error) {
    throw std::runtime_error(error.getMessage());
  }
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
  std::unique_ptr<MidiSink> sink;  // the thread closes it
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<MidiMessage> waiting;
  bool closing = false;
  std::promise<void> closed;

  void run() {
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [this] { return closing || !waiting.empty(); });
      if (waiting.empty()) break;
      const MidiMessage message = waiting.front();
      waiting.pop_front();
      lock.unlock();
      std::this_thread::sleep_for(MidiSeconds(message.time - now()));
      sink->send(message);
      lock.lock();
    }
    lock.unlock();
    sink.reset();
    closed.set_value();
  }
};

MidiOutput::MidiOutput(const MidiPort& port) : parts_(std::make_shared<Parts>()) {
  parts_->sink = open_sink(port);
  try {
    std::thread(&Parts::run, parts_).detach();
  } catch (const std::system_error&) {
    throw std::runtime_error("the system allows Talus no more threads");
  }
}

MidiOutput::~MidiOutput() {
  {
    const std::scoped_lock lock(parts_->mutex);
    parts_->closing = true;
  }
  parts_->changed.notify_one();
  parts_->closed.get_future().wait_for(kMidiClosingTime);
}

const char* MidiOutput::loss() const { return parts_->sink->loss(); }

double MidiOutput::now() { return MidiSeconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

void MidiOutput::send(const MidiMessages& messages) {
  if (messages.empty()) return;
  const std::scoped_lock lock(parts_->mutex);
  parts_->waiting.insert(parts_->waiting.end(), messages.begin(), messages.end());
  parts_->changed.notify_one();
}

}  // namespace talus
