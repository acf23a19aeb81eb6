#include "app/session/folders.hpp"

#include <cctype>
#include <string_view>
#include <system_error>

#include "io/text/text.hpp"
#include "platform/paths.hpp"
#include "platform/user_folders.hpp"

namespace talus {

namespace fs = std::filesystem;

Folders Folders::from_environment() {
  const fs::path config = user_config_folder();
  const fs::path state = user_state_folder();
  const fs::path pictures = user_pictures_folder();
  std::error_code ignored;
  return {config.empty() ? config : config / "talus", state.empty() ? state : state / "talus",
          fs::is_directory(pictures, ignored) ? pictures / "Talus" : fs::path()};
}

fs::path unused_path(const fs::path& folder, const std::string& stem, const std::string& ending) {
  fs::path path = folder / (stem + ending);
  std::error_code ignored;
  for (int number = 2; fs::exists(fs::symlink_status(path, ignored)); ++number) {
    path = folder / (stem + "-").append(std::to_string(number)).append(ending);
  }
  return path;
}

std::string stem_for(const std::string& title) {
  constexpr std::size_t kLongest = 60;
  std::string words = fold_name(title);
  for (const std::string_view ending : {".talus", ".json", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"}) {
    if (words.ends_with(ending)) words.resize(words.size() - ending.size());
  }
  std::string stem;
  for (const char character : words) {
    const auto byte = static_cast<unsigned char>(character);
    if (stem.size() >= kLongest && (byte & 0xC0) != 0x80) break;  // never within a character
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      stem += character;
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  if (is_device_name(stem)) return "talus-" + stem;
  return stem.empty() ? "talus" : stem;
}

}  // namespace talus
