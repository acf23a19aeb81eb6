#include "platform/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>

#include "platform/paths.hpp"

namespace talus::win32 {
namespace {

class Errors final : public std::error_category {
 public:
  [[nodiscard]] const char* name() const noexcept override { return "windows"; }

  [[nodiscard]] std::string message(int code) const override {
    switch (code) {
      case ERROR_SHARING_VIOLATION:
      case ERROR_LOCK_VIOLATION:
        return "another program has it open";
      case ERROR_INVALID_NAME:
        return R"(Windows allows none of < > : " | ? * in a name)";
      case ERROR_BAD_DEVICE:
        return "Windows keeps this name for a device";
      default:
        break;
    }
    std::array<wchar_t, 512> text{};
    ::FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
                     nullptr, code, 0, text.data(), text.size(), nullptr);
    std::string words = narrow(text.data());
    words.erase(words.find_last_not_of(". \r\n") + 1);
    return words.empty() ? "error " + std::to_string(code) + " of Windows" : words;
  }

  [[nodiscard]] std::error_condition default_error_condition(int code) const noexcept override {
    switch (code) {
      case ERROR_FILE_NOT_FOUND:
      case ERROR_PATH_NOT_FOUND:
      case ERROR_INVALID_DRIVE:
        return std::errc::no_such_file_or_directory;
      case ERROR_DISK_FULL:
      case ERROR_HANDLE_DISK_FULL:
        return std::errc::no_space_on_device;
      case ERROR_ACCESS_DENIED:
        return std::errc::permission_denied;
      default:
        return {code, *this};
    }
  }
};

}  // namespace

std::wstring wide(std::string_view utf8) {
  std::wstring text(utf8.size(), L'\0');
  const int size = static_cast<int>(utf8.size());
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is given the size
  text.resize(::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, text.data(), size));
  return text;
}

std::string narrow(std::wstring_view utf16) {
  std::string text(3 * utf16.size(), '\0');
  const int size = static_cast<int>(utf16.size());
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is given the size
  text.resize(::WideCharToMultiByte(CP_UTF8, 0, utf16.data(), size, text.data(), 3 * size, nullptr, nullptr));
  return text;
}

std::error_code error_of(DWORD code) {
  static const Errors errors;
  return {static_cast<int>(code), errors};
}

void check(bool succeeded) {
  if (succeeded) return;
  const DWORD code = ::GetLastError();  // before anything is allocated
  throw std::system_error(error_of(code));
}

Descriptor descriptor_of(Handle handle) {
  check(handle != nullptr);
  Descriptor descriptor(::_open_osfhandle(reinterpret_cast<std::intptr_t>(handle.get()), _O_NOINHERIT));
  std::ignore = handle.release();
  return descriptor;
}

HANDLE handle_of(const Descriptor& descriptor) {
  return reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor.number()));  // NOLINT(performance-no-int-to-ptr)
}

std::wstring long_form(const std::filesystem::path& path) {
  std::wstring whole = whole_path(path).native();
  if (whole.empty() || whole.starts_with(LR"(\\?\)") || whole.starts_with(LR"(\\.\)")) return whole;
  return whole.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + whole.substr(1) : LR"(\\?\)" + whole;
}

Handle open(const std::filesystem::path& path, DWORD access, DWORD disposition, DWORD flags, DWORD sharing) {
  HANDLE file = ::CreateFileW(long_form(path).c_str(), access, sharing, nullptr, disposition, flags, nullptr);
  return Handle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

bool patiently(const std::function<bool()>& call) {
  constexpr DWORD kLongestPause = 1024;  // milliseconds
  for (DWORD pause = 1; !call(); pause *= 2) {
    if (::GetLastError() != ERROR_SHARING_VIOLATION || pause > kLongestPause) return false;
    ::Sleep(pause);
  }
  return true;
}

Handle open_patiently(const std::filesystem::path& path, DWORD access, DWORD disposition) {
  Handle file;
  std::ignore = patiently([&] { return (file = open(path, access, disposition)) != nullptr; });
  return file;
}

std::vector<std::filesystem::path> files_like(const std::filesystem::path& pattern) {
  std::vector<std::filesystem::path> paths;
  WIN32_FIND_DATAW found{};
  HANDLE search = ::FindFirstFileW(long_form(pattern).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return paths;
  const std::unique_ptr<void, decltype(&::FindClose)> owner(search, ::FindClose);
  for (bool more = true; more; more = ::FindNextFileW(search, &found) != FALSE) {
    if ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) continue;
    paths.push_back(std::filesystem::path(pattern).replace_filename(found.cFileName));
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::filesystem::path own_folder() {
  const std::filesystem::path program =
      text_from([](wchar_t* text, DWORD size) { return ::GetModuleFileNameW(nullptr, text, size); });
  return program.parent_path();
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle, &mode) != FALSE;
}

}  // namespace talus::win32
