#include "shells/web/chores.hpp"

#include <utility>

#include "app/session/attempt.hpp"
#include "app/session/errands.hpp"
#include "shells/web/jobs.hpp"

namespace talus::web {

void Chores::add(Chore chore) {
  if (waiting_.empty()) started_ = Clock::now();
  waiting_.push_back(std::move(chore));
}

Chore::Step Chores::job(std::shared_ptr<std::string> parcel, bool quick) {
  return [this, parcel = std::move(parcel), to_send = !quick]() mutable {
    if (std::exchange(to_send, false)) {
      away_ = parcel;
      return true;
    }
    if (!std::exchange(answered_, false)) *parcel = do_job(*parcel);
    check_answer(*parcel);
    return false;
  };
}

bool Chores::ready() const {
  if (waiting_.empty() || away_) return false;
  const Chore& first = waiting_.front();
  return step_ < first.steps.size() || !first.loads || !loads_held_;
}

bool Chores::work_until(Clock::time_point deadline) {
  bool any_ended = false;
  while (ready() && Clock::now() < deadline) {
    Chore& first = waiting_.front();
    const bool goes_on = attempt(controller_, first.failed, [&] {
      if (step_ == first.steps.size()) {
        first.ending();
        return false;
      }
      if (!first.steps[step_]()) ++step_;
      return true;
    });
    if (goes_on) continue;
    waiting_.pop_front();
    step_ = 0;
    started_ = Clock::now();
    any_ended = true;
  }
  return any_ended;
}

std::optional<std::string> Chores::slow_one() const {
  if (waiting_.empty() || Clock::now() < started_ + Errands::kUnnoticed) return std::nullopt;
  return waiting_.front().doing;
}

const std::string* Chores::take_order() { return away_ && !std::exchange(ordered_, true) ? away_.get() : nullptr; }

void Chores::take_answer(std::optional<std::string> answer) {
  if (!away_) return;
  answered_ = answer.has_value();
  if (answer) *away_ = std::move(*answer);
  away_.reset();
  ordered_ = false;
}

}  // namespace talus::web
