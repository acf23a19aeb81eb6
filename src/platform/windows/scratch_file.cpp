// Another program cannot open a file that is to vanish when closed. So a scratch file has a name, among the temporary
// files, and each new one clears away those that a kill has left. One that is in use cannot be deleted.
#include "platform/scratch_file.hpp"

#include <string>

#include "platform/file_steps.hpp"
#include "platform/windows/win32.hpp"

namespace talus {

ScratchFile::ScratchFile(const std::filesystem::path& folder) : folder_(folder) {
  if (const std::error_code denied = write_permission(folder / file_steps::temporary_name())) {
    throw std::system_error(denied);
  }
  const std::filesystem::path temporary =
      win32::text_from([](wchar_t* text, DWORD size) { return ::GetTempPathW(size, text); });
  for (const std::filesystem::path& left : win32::files_like(temporary / ".talus-*.tmp.scratch")) {
    ::DeleteFileW(win32::long_form(left).c_str());
  }
  name_ = temporary / (file_steps::temporary_name() + ".scratch");
  descriptor_ = win32::descriptor_of(win32::open(name_, GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
                                                 FILE_ATTRIBUTE_TEMPORARY, FILE_SHARE_READ | FILE_SHARE_WRITE));
}

ScratchFile::~ScratchFile() {
  descriptor_ = {};
  ::DeleteFileW(win32::long_form(name_).c_str());
}

std::string ScratchFile::name_for_child(int /*descriptor*/) const { return name_.string(); }

bool ScratchFile::child_can_reopen() { return true; }

void ScratchFile::read(const ByteSink& sink) const {
  // A handle of its own leaves the writer's place as it is.
  const win32::Handle file = win32::open(name_, GENERIC_READ);
  win32::check(file != nullptr);
  std::string block(std::size_t{1} << 18, '\0');
  while (true) {
    DWORD count = 0;
    win32::check(::ReadFile(file.get(), block.data(), static_cast<DWORD>(block.size()), &count, nullptr) != FALSE);
    if (count == 0) return;
    sink({block.data(), count});
  }
}

}  // namespace talus
