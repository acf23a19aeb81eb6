#include "platform/system.hpp"

#include <array>
#include <string>

#include "platform/environment.hpp"
#include "platform/paths.hpp"
#include "platform/windows/win32.hpp"

namespace talus {

long process_number() { return static_cast<long>(::GetCurrentProcessId()); }

bool errors_go_to_terminal() { return win32::is_console(::GetStdHandle(STD_ERROR_HANDLE)); }

std::string local_time(std::time_t time, const char* format) {
  std::tm parts{};
  if (::localtime_s(&parts, &time) != 0) return {};
  // msvcrt.dll has no %e.
  std::string known = format;
  if (const std::size_t day = known.find("%e"); day != std::string::npos) {
    known[day] = parts.tm_mday < 10 ? ' ' : static_cast<char>('0' + parts.tm_mday / 10);
    known[day + 1] = static_cast<char>('0' + parts.tm_mday % 10);
  }
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), known.c_str(), &parts)};
}

std::string environment_variable(const char* name) {
  return win32::narrow(win32::text_from(
      [&](wchar_t* text, DWORD size) { return ::GetEnvironmentVariableW(win32::wide(name).c_str(), text, size); }));
}

std::filesystem::path whole_path(const std::filesystem::path& path) {
  if (path.empty()) return path;
  const std::wstring whole = win32::text_from(
      [&](wchar_t* text, DWORD size) { return ::GetFullPathNameW(path.c_str(), size, text, nullptr); });
  return whole.empty() ? path : std::filesystem::path(whole);
}

std::filesystem::path plain_path(const std::filesystem::path& path) { return whole_path(path); }

}  // namespace talus
