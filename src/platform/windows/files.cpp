#include "platform/files.hpp"

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>

#include "platform/file_steps.hpp"
#include "platform/paths.hpp"
#include "platform/windows/win32.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

using file_steps::folder_of;
using file_steps::Producer;
using win32::Handle;
using win32::long_form;

DWORD attributes_of(const fs::path& path) { return ::GetFileAttributesW(long_form(path).c_str()); }

bool has_attribute(const fs::path& path, DWORD attribute) {
  const DWORD all = attributes_of(path);
  return all != INVALID_FILE_ATTRIBUTES && (all & attribute) != 0;
}

// Such as NUL, or \\.\pipe\name.
bool is_device(const fs::path& path) {
  const std::wstring whole = whole_path(path).native();
  return whole.starts_with(LR"(\\.\)") && !whole.substr(5).starts_with(LR"(:\)");
}

// Windows would send "nul.png" nowhere, and hide "a:b.png" inside a file named "a".
std::error_code fault_in_name(const fs::path& path) {
  const std::string name = win32::narrow(path.filename().native());
  if (is_device_name(name) && (path.has_extension() || !is_device(path))) return win32::error_of(ERROR_BAD_DEVICE);
  if (name.find_first_of("<>:\"|?*") != std::string::npos) return win32::error_of(ERROR_INVALID_NAME);
  return {};
}

// What would stop a file from being replaced, short of its folder's permissions.
std::error_code fault_in_target(const fs::path& path) {
  if (const std::error_code fault = fault_in_name(path)) return fault;
  if (is_device(path)) return {};
  if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) return std::make_error_code(std::errc::is_a_directory);
  if (has_attribute(path, FILE_ATTRIBUTE_READONLY)) return std::make_error_code(std::errc::permission_denied);
  return {};
}

std::optional<BY_HANDLE_FILE_INFORMATION> information_on(const fs::path& path) {
  if (is_device(path)) return std::nullopt;
  const Handle file = win32::open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  BY_HANDLE_FILE_INFORMATION information{};
  if (!file || ::GetFileInformationByHandle(file.get(), &information) == FALSE) return std::nullopt;
  return information;
}

std::uint64_t from_halves(DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; }

// With every link followed and every name as it is on the disk. Empty if there is no such file or folder.
std::wstring final_name_of(const fs::path& path) {
  const Handle file = win32::open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (!file) return {};
  return win32::text_from(
      [&](wchar_t* text, DWORD size) { return ::GetFinalPathNameByHandleW(file.get(), text, size, 0); });
}

fs::path follow_link(const fs::path& path) {
  const std::wstring target = has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT) ? final_name_of(path) : L"";
  return target.empty() ? whole_path(path) : fs::path(target);
}

// Has Windows delete a file when its handle closes, as it does if the program is killed; or takes that back.
bool set_doomed(HANDLE file, bool doomed) {
  FILE_DISPOSITION_INFO fate{static_cast<BOOLEAN>(doomed)};
  return ::SetFileInformationByHandle(file, FileDispositionInfo, &fate, sizeof fate) != FALSE;
}

// Unlike MoveFileExW, this replaces a file whose readers allow it to be deleted. It needs NTFS.
bool rename_under_readers(const fs::path& from, const std::wstring& to) {
  constexpr auto kRenameWithFlags = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);  // FileRenameInfoEx
  constexpr DWORD kReplaceAsPosixDoes = 3;
  const Handle file = win32::open(from, DELETE, OPEN_EXISTING, FILE_FLAG_WRITE_THROUGH);
  struct Head {  // of a FILE_RENAME_INFO, as only newer headers declare it
    DWORD flags;
    HANDLE folder;
    DWORD name_bytes;
  };
  const Head head{kReplaceAsPosixDoes, nullptr, static_cast<DWORD>(to.size() * sizeof(wchar_t))};
  std::string bytes(reinterpret_cast<const char*>(&head), offsetof(FILE_RENAME_INFO, FileName));
  bytes.append(reinterpret_cast<const char*>(to.c_str()), head.name_bytes + sizeof(wchar_t));
  return file && ::SetFileInformationByHandle(file.get(), kRenameWithFlags, bytes.data(),
                                              static_cast<DWORD>(bytes.size())) != FALSE;
}

// Returns once the new name is on the disk.
bool rename_over(const fs::path& from, const fs::path& to) {
  const std::wstring source = long_form(from);
  const std::wstring target = long_form(to);
  return win32::patiently([&] {
    if (::MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
    if (::GetLastError() != ERROR_ACCESS_DENIED) return false;
    if (rename_under_readers(from, target)) return true;
    // A target that is in use is reported as one that is forbidden. If it can be had alone by now, it was in use too.
    if (win32::open(to, DELETE, OPEN_EXISTING, 0, 0)) ::SetLastError(ERROR_SHARING_VIOLATION);
    if (::GetLastError() != ERROR_SHARING_VIOLATION) ::SetLastError(ERROR_ACCESS_DENIED);
    return false;
  });
}

// Not every file system has permissions, and not every user may set them.
void copy_permissions(const std::wstring& from, const std::wstring& to) {
  DWORD size = 0;
  ::GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> permissions(size);
  if (size > 0 &&
      ::GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, permissions.data(), size, &size) != FALSE) {
    ::SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, permissions.data());
  }
}

// A new file in the folder. Its name goes to `name`.
Handle create_temporary(const fs::path& folder, fs::path& name, DWORD flags = FILE_ATTRIBUTE_NORMAL) {
  while (true) {
    name = folder / file_steps::temporary_name();
    Handle file = win32::open(name, GENERIC_WRITE | DELETE, CREATE_NEW, flags);
    if (file || ::GetLastError() != ERROR_FILE_EXISTS) return file;
  }
}

}  // namespace

// A file's new bytes, on their way to its place. It leaves no temporary file behind.
class FileBatch::Replacement {
 public:
  explicit Replacement(const fs::path& given) : given_(given), path_(follow_link(given)), old_(attributes_of(path_)) {
    file_ = win32::descriptor_of(create_temporary(folder_of(path_), temporary_));
    // Some servers take no more bytes for a file that is to be deleted.
    const bool is_local = ::GetDriveTypeW(path_.root_path().c_str()) == DRIVE_FIXED && path_.has_root_name();
    doomed_ = is_local && set_doomed(win32::handle_of(file_), true);
  }
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement() {
    file_ = {};
    if (!temporary_.empty()) ::DeleteFileW(long_form(temporary_).c_str());
    if (!spare_.empty()) ::DeleteFileW(long_form(spare_).c_str());
  }

  [[nodiscard]] const fs::path& given() const { return given_; }

  void write(const Producer& produce) { file_steps::write_all(file_, produce); }

  // Does all that can fail, but for the renaming.
  void close() {
    HANDLE file = win32::handle_of(file_);
    win32::check(!doomed_ || set_doomed(file, false));
    win32::check(::FlushFileBuffers(file) != FALSE || ::GetLastError() == ERROR_INVALID_FUNCTION);
    file_.close();
    if (!existed()) return;
    constexpr DWORD kKept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    ::SetFileAttributesW(long_form(temporary_).c_str(), (old_ & kKept) | FILE_ATTRIBUTE_ARCHIVE);
    copy_permissions(long_form(path_), long_form(temporary_));
  }

  // Copies the old file for take_back(). A hard link could not be deleted while the file had a reader.
  void keep_spare() {
    const fs::path spare = folder_of(path_) / file_steps::temporary_name();
    if (existed() && ::CopyFileW(long_form(path_).c_str(), long_form(spare).c_str(), TRUE) != FALSE) spare_ = spare;
  }

  void put_in_place() {
    win32::check(rename_over(temporary_, path_));
    temporary_.clear();
  }

  void take_back() {
    if (!temporary_.empty()) return;
    if (!existed()) ::DeleteFileW(long_form(path_).c_str());
    if (!spare_.empty()) std::ignore = rename_over(std::exchange(spare_, {}), path_);
  }

 private:
  [[nodiscard]] bool existed() const { return old_ != INVALID_FILE_ATTRIBUTES; }

  fs::path given_;
  fs::path path_;
  DWORD old_;  // its attributes
  Descriptor file_;
  bool doomed_ = false;
  fs::path temporary_;
  fs::path spare_;
};

FileBatch::FileBatch() = default;
FileBatch::~FileBatch() = default;

void FileBatch::add(const fs::path& path, const Producer& produce) {
  if (const std::error_code fault = fault_in_target(path)) throw std::system_error(fault);
  if (is_device(path)) return file_steps::write_all(win32::descriptor_of(win32::open(path, GENERIC_WRITE)), produce);
  auto replacement = std::make_unique<Replacement>(path);
  replacement->write(produce);
  replacements_.push_back(std::move(replacement));
}

void FileBatch::commit() { file_steps::put_all_in_place(std::exchange(replacements_, {})); }

std::optional<std::string> read_at_most(const fs::path& path, std::size_t limit) {
  if (const std::error_code fault = fault_in_name(path)) throw std::system_error(fault);
  if (!is_device(path) && has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) {
    throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  }
  const Handle file = win32::open_patiently(path, GENERIC_READ);
  win32::check(file != nullptr);
  std::string bytes;
  if (LARGE_INTEGER size{};
      ::GetFileType(file.get()) == FILE_TYPE_DISK && ::GetFileSizeEx(file.get(), &size) != FALSE) {
    if (std::cmp_greater(size.QuadPart, limit)) return std::nullopt;
    bytes.reserve(static_cast<std::size_t>(size.QuadPart));
  }
  std::vector<char> block(file_steps::kBlock);
  for (DWORD count = 1; count > 0;) {
    const bool read = ::ReadFile(file.get(), block.data(), file_steps::kBlock, &count, nullptr) != FALSE;
    win32::check(read || ::GetLastError() == ERROR_BROKEN_PIPE || ::GetLastError() == ERROR_HANDLE_EOF);
    bytes.append(block.data(), count);
    if (bytes.size() > limit) return std::nullopt;
  }
  return bytes;
}

bool same_file(const fs::path& first, const fs::path& second) {
  if (is_device(first) || is_device(second) || has_attribute(first, FILE_ATTRIBUTE_DIRECTORY)) return false;
  const auto one = information_on(first);
  const auto other = information_on(second);
  // Not every file system numbers its files, so only those with several names are known by that.
  if (one && other && one->nNumberOfLinks > 1) {
    return one->dwVolumeSerialNumber == other->dwVolumeSerialNumber && one->nFileIndexHigh == other->nFileIndexHigh &&
           one->nFileIndexLow == other->nFileIndexLow;
  }
  const auto name_of = [](const fs::path& path) {
    if (std::wstring name = final_name_of(path); !name.empty()) return name;
    const fs::path whole = whole_path(path);
    const std::wstring folder = final_name_of(folder_of(whole));
    return folder.empty() ? folder : folder + L'\\' + whole.filename().native();
  };
  const std::wstring name = name_of(first);
  return !name.empty() && ::CompareStringOrdinal(name.c_str(), -1, name_of(second).c_str(), -1, TRUE) == CSTR_EQUAL;
}

bool claim_file(const fs::path& path) {
  return win32::open(path, GENERIC_WRITE, CREATE_NEW) || attributes_of(path) == INVALID_FILE_ATTRIBUTES;
}

// All that is under AppData is the user's alone already.
void make_private_folders(const fs::path& folder) {
  const fs::path whole = whole_path(folder);
  if (::CreateDirectoryW(long_form(whole).c_str(), nullptr) != FALSE || ::GetLastError() != ERROR_PATH_NOT_FOUND)
    return;
  if (!whole.has_relative_path()) return;
  make_private_folders(whole.parent_path());
  ::CreateDirectoryW(long_form(whole).c_str(), nullptr);
}

// Only trying tells what a folder's permissions, a server and a ransomware guard allow between them.
std::error_code write_permission(const fs::path& path) {
  if (const std::error_code fault = fault_in_target(path); fault || is_device(path)) return fault;
  fs::path trial;
  const Handle file = create_temporary(folder_of(path), trial, FILE_FLAG_DELETE_ON_CLOSE);
  return file ? std::error_code() : win32::error_of(::GetLastError());
}

std::optional<FileFacts> facts_of_file(const fs::path& path) {
  constexpr std::int64_t kUnitsInSecond = 10'000'000;
  constexpr std::int64_t kSecondsBefore1970 = 11'644'473'600;
  const auto file = information_on(path);
  if (!file || (file->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return std::nullopt;
  const std::uint64_t written = from_halves(file->ftLastWriteTime.dwHighDateTime, file->ftLastWriteTime.dwLowDateTime);
  // The exact time is part of the identity, as FAT reuses a file's number and std::filesystem tells only the second.
  return FileFacts{from_halves(file->nFileIndexHigh, file->nFileIndexLow) ^ written,
                   static_cast<std::int64_t>(from_halves(file->nFileSizeHigh, file->nFileSizeLow)),
                   static_cast<std::int64_t>(written / kUnitsInSecond) - kSecondsBefore1970};
}

}  // namespace talus
