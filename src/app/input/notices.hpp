#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/input/tick_clock.hpp"
#include "io/files/problem.hpp"

namespace talus {

enum class NoticeSeverity : std::uint8_t { kInformation, kWarning, kError };

// Something to tell the player.
struct Notice {
  std::string headline;
  Problems problems{};
  NoticeSeverity severity = NoticeSeverity::kInformation;  // posting raises it to that of the worst problem
  bool explains = false;  // information on why something was not done, and not that it was
};

// Warnings and errors stay until they are dismissed. Information goes by itself, and never pushes them out.
class NoticeBoard {
 public:
  static constexpr std::size_t kMostLasting = 3;  // beyond this, the oldest of the least severe gives way
  static constexpr TickClock::Duration kInformationTime = std::chrono::seconds(3);

  // Oldest first.
  [[nodiscard]] const std::vector<Notice>& all() const { return notices_; }

  // Takes the place of any notice with the same headline, and of any information.
  void post(Notice notice, TickClock::Duration now);
  void dismiss(std::size_t index);
  // Takes back a notice that no longer holds.
  void withdraw(std::string_view headline);
  void withdraw_information();

  void expire(TickClock::Duration now);
  // How long until expire() has something to do.
  [[nodiscard]] std::optional<TickClock::Duration> time_left(TickClock::Duration now) const;

 private:
  std::vector<Notice> notices_;
  TickClock::Duration expiry_{};  // of the information, of which there is at most one piece
};

}  // namespace talus
