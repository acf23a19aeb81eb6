#include "platform/user_folders.hpp"

#include "platform/environment.hpp"
#include "platform/windows/win32.hpp"

// These need Windows's own header first.
#include <knownfolders.h>
#include <shlobj.h>

namespace talus {
namespace {

// Wherever the user, or OneDrive, has moved it.
std::filesystem::path known_folder(const KNOWNFOLDERID& which) {
  wchar_t* text = nullptr;
  const HRESULT result = ::SHGetKnownFolderPath(which, KF_FLAG_DONT_VERIFY, nullptr, &text);
  const std::unique_ptr<void, decltype(&::CoTaskMemFree)> owner(text, ::CoTaskMemFree);
  return SUCCEEDED(result) ? text : L"";
}

std::filesystem::path chosen_or_known(const char* variable, const KNOWNFOLDERID& which) {
  const std::filesystem::path chosen = environment_variable(variable);
  return chosen.is_absolute() ? chosen : known_folder(which);
}

}  // namespace

std::filesystem::path win32::documents_folder() { return known_folder(FOLDERID_Documents); }

std::filesystem::path user_home_folder() { return known_folder(FOLDERID_Profile); }

std::filesystem::path user_config_folder() { return chosen_or_known("XDG_CONFIG_HOME", FOLDERID_RoamingAppData); }

std::filesystem::path user_state_folder() { return chosen_or_known("XDG_STATE_HOME", FOLDERID_LocalAppData); }

std::filesystem::path user_pictures_folder() { return known_folder(FOLDERID_Pictures); }

std::vector<std::pair<std::string, std::filesystem::path>> user_places() {
  std::vector<std::pair<std::string, std::filesystem::path>> places{{"Home", user_home_folder()},
                                                                    {"Desktop", known_folder(FOLDERID_Desktop)},
                                                                    {"Documents", win32::documents_folder()},
                                                                    {"Downloads", known_folder(FOLDERID_Downloads)},
                                                                    {"Pictures", user_pictures_folder()}};
  const DWORD drives = ::GetLogicalDrives();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    const std::string name{letter, ':'};
    if ((drives >> (letter - 'A') & 1) != 0) places.emplace_back(name, name + '\\');
  }
  return places;
}

}  // namespace talus
