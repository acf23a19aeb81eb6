// Does what its first argument says. With none that it knows, it is an ffmpeg that copies its inputs to its output.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "platform/file_lock.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "platform/program.hpp"
#include "platform/scratch_file.hpp"
#include "platform/windows/win32.hpp"

namespace talus {
namespace {

using Words = std::vector<std::string>;

std::string all_input() { return {std::istreambuf_iterator<char>(std::cin), {}}; }

int be_killed_while_writing(const std::filesystem::path& file) {
  const FileLock lock(file.string() + ".lock");
  const ScratchFile scratch(file.parent_path());
  std::cout << scratch.name_for_child(1) << std::flush;
  replace_file(file, [](const ByteSink& sink) {
    sink(std::string(100'000, 'x'));
    ::TerminateProcess(::GetCurrentProcess(), 9);
  });
  return 0;
}

// Ctrl+C goes to a console of its own.
int be_interrupted_while_writing(const std::filesystem::path& file) {
  ::SetConsoleCtrlHandler(nullptr, FALSE);  // whoever started the tests may be ignoring it
  with_signals_held([&](const std::function<void()>& stop_if_signalled) {
    try {
      replace_file(file, [&](const ByteSink& sink) {
        sink(std::string(100'000, 'x'));
        win32::check(::GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0) != FALSE);
        for (int wait = 0; wait < 6000; ++wait, ::Sleep(10)) stop_if_signalled();
      });
    } catch (const std::runtime_error& error) {
      std::cout << error.what() << std::flush;
      throw;
    }
  });
  return 0;
}

// Runs itself on its console, a byte at a time, and prints what that console then shows.
int read_back_from_console(const std::string& text) {
  const win32::Handle screen(::CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                           nullptr, OPEN_EXISTING, 0, nullptr));
  HANDLE pipe = ::GetStdHandle(STD_OUTPUT_HANDLE);
  ::SetStdHandle(STD_OUTPUT_HANDLE, screen.get());
  const int status = run_program(0, nullptr, [&](const Words& /*words*/) {
    for (const char byte : text) std::cout << byte;
    return 0;
  });
  ::SetStdHandle(STD_OUTPUT_HANDLE, pipe);
  std::wstring shown(win32::wide(text).size(), L' ');
  DWORD count = 0;
  ::ReadConsoleOutputCharacterW(screen.get(), shown.data(), static_cast<DWORD>(shown.size()), {}, &count);
  std::cout << win32::narrow(shown);
  return status;
}

int be_ffmpeg(const Words& words) {
  std::ofstream output(std::filesystem::path(words.back()), std::ios::binary);
  const auto input = std::find(words.begin(), words.end(), "-i") + 1;
  if (*input != "pipe:0") output << std::ifstream(std::filesystem::path(*input), std::ios::binary).rdbuf();
  return output << "[" << all_input().size() << " bytes]" << std::flush ? 0 : 1;
}

int stand_in(const Words& words) {
  const std::string& part = words.at(0);
  if (part == "killed") return be_killed_while_writing(words.at(1));
  if (part == "interrupted") return be_interrupted_while_writing(words.at(1));
  if (part == "console") return read_back_from_console(words.at(1));
  if (part != "echo") return be_ffmpeg(words);
  for (const std::string& word : words) std::cout << word << '\n';
  std::cout << all_input();
  return 7;
}

}  // namespace
}  // namespace talus

int main(int argc, char** argv) { return talus::run_program(argc, argv, talus::stand_in); }
