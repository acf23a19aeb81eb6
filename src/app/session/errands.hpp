#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include "app/input/controller.hpp"

namespace talus {

// The slow part of opening or writing a file, and what is then left to do.
struct Errand {
  using Ending = std::function<bool()>;  // runs on the controller's thread, and says whether all went well

  std::string doing;             // "Saving castle.talus"
  std::string failed;            // the headline for whatever either part throws
  std::function<Ending()> work;  // may run on any thread, so it holds its own copy of all that it reads
  bool loads = false;            // its ending replaces the world
};

// For an errand to read. Null if there is no memory for it.
[[nodiscard]] std::shared_ptr<const WorldState> copy_if_room(const WorldState& state);

// Runs errands in the order that they were given: each at once, or else one at a time on another thread.
class Errands {
 public:
  static constexpr std::chrono::milliseconds kUnnoticed{150};

  Errands(Controller& controller, bool in_background) : controller_(controller), in_background_(in_background) {}

  [[nodiscard]] bool in_background() const { return in_background_; }
  // Returns false if it has already failed.
  bool run(Errand errand);
  // What has been under way for long enough to be worth telling.
  [[nodiscard]] std::optional<std::string> slow_one() const;

  // While something is at work on the present world, one that would replace it waits.
  void hold_loads(bool held) { loads_held_ = held; }
  // Ends those whose work is done. Returns whether any has ended, or is still at work.
  bool follow();
  // Waits for all that write, and drops those that load. Returns whether none failed.
  bool finish();

 private:
  void start_next();
  bool end_first();

  Controller& controller_;
  bool in_background_;
  bool loads_held_ = false;
  std::deque<Errand> waiting_;
  std::future<Errand::Ending> first_;  // valid while any is waiting
  std::chrono::steady_clock::time_point started_;
};

}  // namespace talus
