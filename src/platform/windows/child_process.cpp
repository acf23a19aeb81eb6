#include "platform/child_process.hpp"

#include <array>
#include <cstddef>
#include <sstream>
#include <utility>

#include "platform/environment.hpp"
#include "platform/windows/win32.hpp"

namespace talus {
namespace {

// As the C library of the other program will take it apart: backslashes count double only before a quotation mark.
std::string as_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char character : word) {
    if (character == '"') text.append(backslashes + 1, '\\');
    backslashes = character == '\\' ? backslashes + 1 : 0;
    text += character;
  }
  return text.append(backslashes, '\\') + '"';
}

// The end to read and the end to write.
std::pair<Descriptor, Descriptor> make_pipe() {
  constexpr DWORD kRoom = 1 << 20;
  HANDLE read = nullptr;
  HANDLE write = nullptr;
  win32::check(::CreatePipe(&read, &write, nullptr, kRoom) != FALSE);
  win32::Handle other(write);
  return {win32::descriptor_of(win32::Handle(read)), win32::descriptor_of(std::move(other))};
}

win32::Handle inheritable(const Descriptor& descriptor) {
  HANDLE copy = nullptr;
  win32::check(::DuplicateHandle(::GetCurrentProcess(), win32::handle_of(descriptor), ::GetCurrentProcess(), &copy, 0,
                                 TRUE, DUPLICATE_SAME_ACCESS) != FALSE);
  return win32::Handle(copy);
}

// It inherits its three streams and nothing else, and has no console to flash up. It waits to be resumed.
PROCESS_INFORMATION create_process(const std::filesystem::path& program, std::wstring line,
                                   std::array<HANDLE, 3> streams) {
  SIZE_T size = 0;
  ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> room(size);
  STARTUPINFOEXW start{};
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];
  start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
  win32::check(::InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size) != FALSE);
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&::DeleteProcThreadAttributeList)> list(
      start.lpAttributeList, ::DeleteProcThreadAttributeList);
  win32::check(::UpdateProcThreadAttribute(list.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &streams, sizeof streams,
                                           nullptr, nullptr) != FALSE);
  PROCESS_INFORMATION process{};
  win32::check(::CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                                EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW | CREATE_SUSPENDED, nullptr, nullptr,
                                &start.StartupInfo, &process) != FALSE);
  return process;
}

}  // namespace

// Only an .exe: a .bat would hand its arguments to a shell.
std::filesystem::path find_program(const std::string& name) {
  std::istringstream folders(win32::own_folder().string() + ';' + environment_variable("PATH"));
  for (std::string folder; std::getline(folders, folder, ';');) {
    std::erase(folder, '"');
    std::filesystem::path program = std::filesystem::path(folder) / (name + ".exe");
    if (!folder.empty() && facts_of_file(program)) return program;
  }
  return {};
}

struct ChildProcess::Process {
  win32::Handle job{::CreateJobObjectW(nullptr, nullptr)};  // ends it, and all that it starts, even if Talus is killed
  win32::Handle itself;
};

ChildProcess::ChildProcess(std::vector<std::string> arguments, const ScratchFile* output, const ScratchFile* errors,
                           const ScratchFile* /*extra*/)
    : process_(std::make_unique<Process>()) {
  const std::filesystem::path program = find_program(arguments.at(0));
  if (program.empty()) throw std::system_error(win32::error_of(ERROR_FILE_NOT_FOUND));
  arguments[0] = program.string();
  std::string line;
  for (const std::string& word : arguments) line.append(line.empty() ? "" : " ").append(as_argument(word));

  auto [its_input, input] = make_pipe();
  auto [printed, its_output] = make_pipe();
  input_ = std::move(input);
  output_ = std::move(printed);
  const Descriptor nowhere = win32::descriptor_of(win32::open("NUL", GENERIC_WRITE));
  const std::array streams{inheritable(its_input), inheritable(output ? output->descriptor() : its_output),
                           inheritable(errors ? errors->descriptor() : nowhere)};

  const PROCESS_INFORMATION started =
      create_process(program, win32::wide(line), {streams[0].get(), streams[1].get(), streams[2].get()});
  process_->itself.reset(started.hProcess);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  ::SetInformationJobObject(process_->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  ::AssignProcessToJobObject(process_->job.get(), started.hProcess);
  ::ResumeThread(win32::Handle(started.hThread).get());
}

ChildProcess::~ChildProcess() {
  if (status_) return;
  ::TerminateProcess(process_->itself.get(), static_cast<UINT>(kKilled));
  reap(true);
}

bool ChildProcess::send(std::string_view bytes) const {
  if (!input_.is_open()) return false;
  try {
    input_.write(bytes);
    return true;
  } catch (const std::system_error&) {
    return false;
  }
}

std::string ChildProcess::receive() const {
  HANDLE pipe = win32::handle_of(output_);
  DWORD count = 0;
  if (::PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) == FALSE || count == 0) return {};
  std::string printed(count, '\0');
  ::ReadFile(pipe, printed.data(), count, &count, nullptr);
  return printed.substr(0, count);
}

std::optional<int> ChildProcess::poll() {
  reap(false);
  return status_;
}

int ChildProcess::wait() {
  input_ = {};
  reap(true);
  return status_.value_or(kKilled);
}

// The status of a crash has its top bit set.
void ChildProcess::reap(bool wait) {
  if (status_ || ::WaitForSingleObject(process_->itself.get(), wait ? INFINITE : 0) == WAIT_TIMEOUT) return;
  DWORD status = 0;
  const bool exited = ::GetExitCodeProcess(process_->itself.get(), &status) != FALSE && status >> 31 == 0;
  status_ = exited ? static_cast<int>(status) : kKilled;
}

}  // namespace talus
