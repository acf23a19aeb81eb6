// What the window does on another thread, the page does a little in each frame, or has done by a worker.
#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/input/controller.hpp"

namespace talus::web {

struct Chore {
  using Step = std::function<bool()>;  // does a little, and says whether there is more of it

  std::string doing;   // "Saving castle.talus"
  std::string failed;  // the headline for whatever it throws
  std::vector<Step> steps;
  std::function<void()> ending;
  bool loads = false;  // its ending replaces the world
};

// One at a time, in the order that they were given.
class Chores {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Chores(Controller& controller) : controller_(controller) {}

  void add(Chore chore);
  // A step that turns an order of jobs.hpp into what the job makes: in a worker, unless it is `quick`.
  [[nodiscard]] Chore::Step job(std::shared_ptr<std::string> parcel, bool quick);

  // While something is at work on the present world, one that would replace it waits.
  void hold_loads(bool held) { loads_held_ = held; }
  [[nodiscard]] bool empty() const { return waiting_.empty(); }
  // Whether there is anything to do but wait.
  [[nodiscard]] bool ready() const;
  // Returns whether one has ended.
  bool work_until(Clock::time_point deadline);
  // What has been under way for long enough to be worth telling.
  [[nodiscard]] std::optional<std::string> slow_one() const;

  // An order for the page to give to a worker, once. Without an answer, the job is done here after all.
  [[nodiscard]] const std::string* take_order();
  void take_answer(std::optional<std::string> answer);

 private:
  Controller& controller_;
  std::deque<Chore> waiting_;
  std::size_t step_ = 0;
  Clock::time_point started_;
  bool loads_held_ = false;
  std::shared_ptr<std::string> away_;  // the parcel of a job that awaits its answer
  bool ordered_ = false;
  bool answered_ = false;
};

}  // namespace talus::web
