// Windows tells of Ctrl+C, Ctrl+Break and a closed console on a new thread. It ends the program when that returns
// FALSE, and in any case five seconds after the console has closed.
#include "platform/interrupt.hpp"

#include <csignal>
#include <exception>
#include <stdexcept>

#include <atomic>

#include "platform/windows/win32.hpp"

namespace talus {
namespace {

std::atomic<bool> interrupted{false};

BOOL WINAPI hold_event(DWORD event) {
  interrupted = true;
  if (event == CTRL_CLOSE_EVENT) ::Sleep(INFINITE);
  return TRUE;
}

BOOL WINAPI ask_to_end(DWORD event) {
  std::raise(SIGTERM);
  if (event == CTRL_CLOSE_EVENT) ::Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void with_signals_held(const std::function<void(const std::function<void()>&)>& work) {
  ::SetConsoleCtrlHandler(hold_event, TRUE);
  std::exception_ptr failure;
  try {
    work([] {
      if (interrupted) throw std::runtime_error("interrupted");
    });
  } catch (...) {
    failure = std::current_exception();
  }
  ::SetConsoleCtrlHandler(hold_event, FALSE);
  if (interrupted) ::ExitProcess(STATUS_CONTROL_C_EXIT);
  if (failure) std::rethrow_exception(failure);
}

void treat_hangup_as_termination() { ::SetConsoleCtrlHandler(ask_to_end, TRUE); }

void survive_broken_pipes() {}  // such a write only ever fails

}  // namespace talus
