#include "shells/desktop/system_fonts.hpp"

#include <stb/stb_truetype.h>

#include <exception>
#include <map>
#include <mutex>
#include <optional>

#include "io/files/file_io.hpp"
#include "platform/desktop/installed_fonts.hpp"
#include "render/type/typesetter.hpp"

namespace talus {
namespace {

constexpr std::size_t kLargestFontFile = std::size_t{64} << 20;

std::optional<SystemFont> load_system_font(const InstalledFonts::Place& place) {
  SystemFont font{{}, place.index};
  try {
    font.file = read_file(place.file, kLargestFontFile);
  } catch (const std::exception&) {
    return std::nullopt;
  }
  if (ems_in_a_line(font.file, font.index) == 0) return std::nullopt;
  return font;
}

}  // namespace

struct SystemFonts::Parts {
  InstalledFonts installed;
  std::map<int, std::optional<SystemFont>> loaded;
};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

const SystemFont* SystemFonts::font_with(char32_t character) {
  if (!parts_) parts_ = std::make_unique<Parts>();
  for (int place = 0; place < parts_->installed.count(); ++place) {
    if (!parts_->installed.has(place, character)) continue;
    const auto [entry, is_new] = parts_->loaded.try_emplace(place);
    std::optional<SystemFont>& font = entry->second;
    if (is_new) font = load_system_font(parts_->installed.place_of(place));
    if (font) return &*font;
  }
  return nullptr;
}

void lend_system_fonts_to_signs() {
  borrow_fonts_from([](char32_t character) {
    static std::mutex mutex;
    static SystemFonts fonts;
    const std::scoped_lock lock(mutex);
    const SystemFont* font = fonts.font_with(character);
    return font != nullptr ? LentFont{font->file, font->index} : LentFont{};
  });
}

float ems_in_a_line(std::string_view file, int index) {
  constexpr std::size_t kHeaderBytes = 16;
  const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
  const int start = file.size() < kHeaderBytes ? -1 : stbtt_GetFontOffsetForIndex(bytes, index);
  stbtt_fontinfo font{};
  if (start < 0 || stbtt_InitFont(&font, bytes, start) == 0) return 0;
  return stbtt_ScaleForMappingEmToPixels(&font, 1) / stbtt_ScaleForPixelHeight(&font, 1);
}

}  // namespace talus
