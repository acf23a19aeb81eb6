#include <algorithm>
#include <atomic>
#include <exception>
#include <new>
#include <system_error>
#include <thread>
#include <utility>

#include "io/text/text.hpp"
#include "video/clip.hpp"

namespace talus {

struct ClipExport::Parts {
  std::filesystem::path path;
  std::atomic<State> state = State::kRunning;
  std::atomic<float> progress = 0;
  std::atomic<bool> cancelled = false;
  std::string failure;  // the thread's alone until the state changes
  std::thread thread;

  ~Parts() {
    cancelled = true;
    if (thread.joinable()) thread.join();
  }

  State write(Replay& replay, Frame end, const ClipOptions& options) {
    while (replay.catch_up()) {
      if (cancelled) return State::kCancelled;
    }
    const Frame start = replay.frame();
    ClipWriter writer(path, replay.world(), end - start, options);
    const auto play_to = [&](Frame goal) {
      for (Frame frame = replay.frame(); frame < goal && !cancelled;) {
        replay.advance_to(++frame);
        writer.hear(replay.world());
      }
    };
    while (const std::optional<std::int64_t> tick = writer.next_tick()) {
      play_to(start + *tick);
      if (cancelled) return State::kCancelled;
      writer.add(replay.world());
      progress = static_cast<float>(*tick) / static_cast<float>(std::max<Frame>(1, end - start));
    }
    play_to(end);
    if (cancelled) return State::kCancelled;
    writer.finish();
    progress = 1;
    return State::kWritten;
  }

  void run(Replay replay, Frame end, const ClipOptions& options) {
    try {
      state = write(replay, end, options);
      return;
    } catch (const std::bad_alloc&) {
      failure = printable(path.string()) + ": cannot be written: there is not enough memory";
    } catch (const std::exception& error) {
      failure = error.what();
    }
    state = State::kFailed;
  }
};

ClipExport::ClipExport(Replay replay, Frame end, std::filesystem::path path, const ClipOptions& options)
    : parts_(std::make_unique<Parts>()) {
  parts_->path = std::move(path);
  try {
    parts_->thread = std::thread(&Parts::run, parts_.get(), std::move(replay), end, options);
  } catch (const std::system_error&) {
    parts_->failure =
        printable(parts_->path.string()) + ": cannot be written: the system will not start another thread";
    parts_->state = State::kFailed;
  }
}

ClipExport::ClipExport(ClipExport&&) noexcept = default;
ClipExport& ClipExport::operator=(ClipExport&&) noexcept = default;
ClipExport::~ClipExport() = default;

const std::filesystem::path& ClipExport::path() const { return parts_->path; }
ClipExport::State ClipExport::state() const { return parts_->state; }
float ClipExport::progress() const { return parts_->progress; }
std::string ClipExport::failure() const { return state() == State::kFailed ? parts_->failure : ""; }

void ClipExport::cancel() { parts_->cancelled = true; }

void ClipExport::wait() {
  if (parts_->thread.joinable()) parts_->thread.join();
}

}  // namespace talus
