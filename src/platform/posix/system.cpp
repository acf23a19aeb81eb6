#include "platform/system.hpp"

#include <unistd.h>

#include <array>
#include <cstdlib>
#include <system_error>

#include "platform/environment.hpp"
#include "platform/paths.hpp"

namespace talus {

long process_number() { return ::getpid(); }

bool errors_go_to_terminal() { return ::isatty(STDERR_FILENO) != 0; }

std::string local_time(std::time_t time, const char* format) {
  std::tm parts{};
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, ::localtime_r(&time, &parts))};
}

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::filesystem::path whole_path(const std::filesystem::path& path) {
  std::error_code unknown;
  std::filesystem::path whole = std::filesystem::absolute(path, unknown);
  return unknown || path.empty() ? path : whole;
}

std::filesystem::path plain_path(const std::filesystem::path& path) { return whole_path(path).lexically_normal(); }

}  // namespace talus
