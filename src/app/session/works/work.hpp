// A work is a world that the player has changed. docs/saving.md says when one is kept, and how.
#pragma once

#include <ctime>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/file_io.hpp"
#include "render/cpu/picture.hpp"

namespace talus {

// What a list shows of a work, and what it needs besides its world in order to go on.
struct Work {
  std::string id{};
  std::time_t written = 0;
  bool in_use = false;  // some run is at work on it
  // The rest is its label.
  std::string title = "Untitled";
  std::string scenario{};
  std::filesystem::path overlay{};
  bool among_particles = false;
  bool paused = false;
  bool capturing = false;
  bool binned = false;

  bool operator==(const Work&) const = default;
};

// As JSON; with a `base`, only what differs from that.
[[nodiscard]] std::string write_label(const Work& work, const Work* base = nullptr);
// A world is worth having even if its label is not, so what cannot be read takes its default.
[[nodiscard]] Work read_label(std::string id, std::time_t written, std::string_view label);

// The whole world, in the middle of a picture of a card's size.
[[nodiscard]] Picture work_picture(const World& world);

// A work at one moment. It shares nothing with the world in play, so any thread may write it.
struct WorkCopy {
  Work work;
  Picture picture;
  std::string capture;                               // as write_notes() gives it
  std::function<void(const ByteSink&)> write_world;  // as a .talus file
  std::shared_ptr<const WorldState> state{};         // what that writes; null if it has been packed already
};

// Where works outlast a run: a folder, or a browser's storage. Other runs may share it.
class WorkStore {
 public:
  virtual ~WorkStore() = default;

  // In any order, with those that are still to be written.
  [[nodiscard]] virtual std::vector<Work> list() = 0;
  // In place of the work of that id, if there is one. The store holds the copy until it has managed to write it.
  virtual void keep(WorkCopy copy) = 0;
  // These may throw std::runtime_error. They do nothing for a work that is not there.
  virtual void relabel(const Work& work) = 0;
  virtual void erase(const Work& work) = 0;
};

}  // namespace talus
