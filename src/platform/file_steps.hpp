// What files.hpp does in the same way on every system. Only its implementations include this.
#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

#include "platform/descriptor.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace talus::file_steps {

using Producer = std::function<void(const ByteSink&)>;

inline constexpr std::size_t kBlock = 1 << 16;

[[nodiscard]] inline std::filesystem::path folder_of(const std::filesystem::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

// One that is unlikely to be taken, and differs each time.
[[nodiscard]] inline std::string temporary_name() {
  static std::atomic<unsigned> serial{0};
  return ".talus-" + std::to_string(process_number()) + "-" + std::to_string(serial++) + ".tmp";
}

// Small pieces are gathered, so that each costs no system call.
inline void write_all(const Descriptor& file, const Producer& produce) {
  std::string gathered;
  produce([&](std::string_view bytes) {
    if (gathered.size() + bytes.size() < kBlock) {
      gathered += bytes;
      return;
    }
    file.write(gathered);
    gathered.clear();
    file.write(bytes);
  });
  file.write(gathered);
}

// Takes every replacement through each step before any takes the next, and all of them back if one fails.
template <typename Replacement>
void put_all_in_place(const std::vector<std::unique_ptr<Replacement>>& all) {
  const auto each = [&](void (Replacement::*step)()) {
    for (const auto& replacement : all) {
      try {
        std::invoke(step, *replacement);
      } catch (const std::system_error& error) {
        for (const auto& other : all) other->take_back();
        throw std::filesystem::filesystem_error("cannot be replaced", replacement->given(), error.code());
      }
    }
  };
  each(&Replacement::close);
  if (all.size() > 1) each(&Replacement::keep_spare);
  each(&Replacement::put_in_place);
}

}  // namespace talus::file_steps
