// Talus is a console program, so that cmd and PowerShell wait for it and take its output. Started by a click, it has a
// console to itself, which it closes. From Windows 11 24H2 its manifest spares it that console.
#include "platform/program.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <mutex>
#include <streambuf>
#include <tuple>
#include <utility>

#include "platform/files.hpp"
#include "platform/windows/win32.hpp"

// This needs Windows's own header first.
#include <shellapi.h>

namespace talus {
namespace {

// The bytes of UTF-8 text, less those of a last character that is not whole yet.
std::size_t whole_characters_in(std::string_view text) {
  for (std::size_t back = 1; back <= std::min<std::size_t>(3, text.size()); ++back) {
    const auto byte = static_cast<unsigned char>(text[text.size() - back]);
    if (byte < 0x80) break;
    const std::size_t length = byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : 2;
    if (byte >= 0xC0) return length > back ? text.size() - back : text.size();
  }
  return text.size();
}

// Takes over a stream that goes to a console, which needs UTF-16 whatever its code page, or that goes nowhere. It keeps
// the end of what nobody could read.
class ConsoleText final : public std::streambuf {
 public:
  ConsoleText(std::ostream& stream, DWORD which) : stream_(stream), which_(which) {
    HANDLE handle = ::GetStdHandle(which);
    if (win32::is_console(handle) || ::GetFileType(handle) == FILE_TYPE_UNKNOWN) usual_ = stream.rdbuf(this);
  }
  ConsoleText(const ConsoleText&) = delete;
  ConsoleText& operator=(const ConsoleText&) = delete;
  ~ConsoleText() override {
    if (usual_ != nullptr) stream_.rdbuf(usual_);
  }

  [[nodiscard]] const std::wstring& unread() const { return unread_; }

 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    constexpr std::size_t kMostKept = 2000;
    const std::scoped_lock lock(mutex_);
    waiting_.append(bytes, static_cast<std::size_t>(count));
    const std::size_t ready = whole_characters_in(waiting_);
    const std::wstring text = win32::wide(std::string_view(waiting_).substr(0, ready));
    waiting_.erase(0, ready);
    DWORD written = 0;
    if (::WriteConsoleW(::GetStdHandle(which_), text.data(), static_cast<DWORD>(text.size()), &written, nullptr) ==
        FALSE) {
      unread_ += text;
      unread_.erase(0, unread_.size() - std::min(unread_.size(), kMostKept));
    }
    return count;
  }

  int_type overflow(int_type character) override {
    const char byte = traits_type::to_char_type(character);
    if (character != traits_type::eof()) xsputn(&byte, 1);
    return traits_type::not_eof(character);
  }

 private:
  std::ostream& stream_;
  DWORD which_;
  std::streambuf* usual_ = nullptr;
  std::mutex mutex_;
  std::string waiting_;
  std::wstring unread_;
};

// The shells of Windows leave patterns to the program. One that matches nothing stays, as it does in sh.
// /? is how their users ask for help.
std::vector<std::string> given_arguments() {
  int count = 0;
  const std::unique_ptr<wchar_t*[], decltype(&::LocalFree)> words(::CommandLineToArgvW(::GetCommandLineW(), &count),
                                                                  ::LocalFree);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) {
    const std::filesystem::path word = std::wstring_view(words[index]) == L"/?" ? L"--help" : words[index];
    const bool is_pattern = word.filename().native().find_first_of(L"*?") != std::wstring::npos;
    std::vector<std::filesystem::path> matches;
    if (is_pattern) matches = win32::files_like(word);
    if (matches.empty()) matches.push_back(word);
    for (const std::filesystem::path& match : matches) arguments.push_back(win32::narrow(match.native()));
  }
  return arguments;
}

bool shares_console() {
  std::array<DWORD, 2> programs{};
  return ::GetConsoleProcessList(programs.data(), programs.size()) > 1;
}

// Not by a shell, nor by a program that reads its output.
bool started_by_click() {
  HANDLE output = ::GetStdHandle(STD_OUTPUT_HANDLE);
  return !shares_console() && (win32::is_console(output) || ::GetFileType(output) == FILE_TYPE_UNKNOWN);
}

bool window_was_wanted = false;  // a script that fails must never wait for a click

}  // namespace

int run_program(int /*count*/, char** /*words*/, const std::function<int(const std::vector<std::string>&)>& work) {
  ::SetErrorMode(SEM_FAILCRITICALERRORS);  // an empty drive is an error to report, and no cause for a dialog
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (::_fileno(stream) >= 0) ::_setmode(::_fileno(stream), _O_BINARY);
  }
  const ConsoleText out(std::cout, STD_OUTPUT_HANDLE);
  const ConsoleText errors(std::cerr, STD_ERROR_HANDLE);

  const std::vector<std::string> arguments = given_arguments();
  // A click gives only files, if anything. The program's own folder is no place to offer to save in.
  const auto is_file = [](const std::string& word) { return facts_of_file(word).has_value(); };
  if (started_by_click() && std::all_of(arguments.begin(), arguments.end(), is_file)) {
    leave_own_terminal();
    if (arguments.empty()) ::SetCurrentDirectoryW(win32::documents_folder().c_str());
  }

  const int status = work(arguments);
  if (status != 0 && !errors.unread().empty() && window_was_wanted) {
    ::MessageBoxW(nullptr, errors.unread().c_str(), L"Talus", MB_ICONERROR | MB_SETFOREGROUND);
  }
  return status;
}

void leave_own_terminal() {
  if (!started_by_click()) return;
  window_was_wanted = true;
  // A stream must not keep the number of a closed handle, which the next file to be opened could get.
  for (const auto& [which, stream] : {std::pair(STD_OUTPUT_HANDLE, stdout), std::pair(STD_ERROR_HANDLE, stderr)}) {
    if (win32::is_console(::GetStdHandle(which))) std::ignore = std::freopen("NUL", "wb", stream);
  }
  ::FreeConsole();
}

}  // namespace talus
