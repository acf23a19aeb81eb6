#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/session/works/work.hpp"
#include "io/worlds/world_slices.hpp"
#include "shells/web/data.hpp"

namespace talus::web {

// A ListedWork of web/src/protocol.ts.
[[nodiscard]] Work work_from(const Arguments& listed);

// The module's side of the browser's storage: the list as the page last gave it, and the changes that the page has yet
// to take.
class PageStore final : public WorkStore {
 public:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] std::vector<Work> list() override;
  void keep(WorkCopy copy) override;
  void relabel(const Work& work) override;
  void erase(const Work& work) override;

  void forget_list() { listed_.clear(); }
  void add_to_list(const Work& work) { listed_[work.id] = work; }
  // A world is packed a little in each frame. With the last one done, this gives the time that they all took.
  std::optional<Clock::duration> pack_until(Clock::time_point deadline);
  [[nodiscard]] bool packing() const;
  // Null if there is none, or if a world is still being packed and there is no hurry. Its bytes last until the next.
  [[nodiscard]] Data take_change(bool hurry);

 private:
  struct Change {
    Work work;
    std::optional<WorkCopy> copy;
    bool erased = false;
    std::shared_ptr<std::string> packed{};
    std::shared_ptr<WorldWriter> writer{};  // of copy->state, into `packed`

    [[nodiscard]] bool packing() const { return copy && copy->state; }
    void pack_on();
  };

  [[nodiscard]] Data describe(const WorkCopy& copy);

  std::map<std::string, Work> listed_;
  std::map<std::string, Change> changes_;
  Clock::duration packing_time_{};
  std::string world_;
  std::string picture_;
  std::string capture_;
};

}  // namespace talus::web
