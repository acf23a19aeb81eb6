// Windows's own header, and what every use of it needs. Its macros are many, so no other layer may see it.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "platform/descriptor.hpp"

namespace talus::win32 {

// What is not valid becomes U+FFFD.
[[nodiscard]] std::wstring wide(std::string_view utf8);
[[nodiscard]] std::string narrow(std::wstring_view utf16);

// It compares equal to the std::errc that means the same, and its message fits in a sentence.
[[nodiscard]] std::error_code error_of(DWORD code);
// Throws the std::system_error of the call that has just been made, unless it succeeded.
void check(bool succeeded);

struct CloseIt {
  void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseIt>;

[[nodiscard]] Descriptor descriptor_of(Handle handle);
[[nodiscard]] HANDLE handle_of(const Descriptor& descriptor);

// The path in the form that has no limit of 260 characters.
[[nodiscard]] std::wstring long_form(const std::filesystem::path& path);

inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// As CreateFileW, but null if it fails. GetLastError() then says why.
[[nodiscard]] Handle open(const std::filesystem::path& path, DWORD access, DWORD disposition = OPEN_EXISTING,
                          DWORD flags = FILE_ATTRIBUTE_NORMAL, DWORD sharing = kShareAll);

// Repeats a call for up to two seconds while it finds a file in use, as virus scanners and indexers keep each for a
// moment. Returns whether it succeeded; GetLastError() says why not.
[[nodiscard]] bool patiently(const std::function<bool()>& call);
[[nodiscard]] Handle open_patiently(const std::filesystem::path& path, DWORD access, DWORD disposition = OPEN_EXISTING);

// Those whose names match the last part of the path, with its * and ?, in order.
[[nodiscard]] std::vector<std::filesystem::path> files_like(const std::filesystem::path& pattern);

// That of the running program.
[[nodiscard]] std::filesystem::path own_folder();
[[nodiscard]] std::filesystem::path documents_folder();

[[nodiscard]] bool is_console(HANDLE handle);

// The text of one of the many functions that fill a buffer, and return the size needed if it is too small.
template <typename Fill>
[[nodiscard]] std::wstring text_from(const Fill& fill) {
  std::wstring text(MAX_PATH, L'\0');
  while (true) {
    const DWORD length = fill(text.data(), static_cast<DWORD>(text.size()));
    if (length < text.size()) return text.substr(0, length);
    text.resize(std::size_t{2} * length);
  }
}

}  // namespace talus::win32
