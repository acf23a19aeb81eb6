#include "shells/desktop/system_fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <stb/stb_truetype.h>

#include <exception>
#include <map>
#include <mutex>
#include <optional>

#include "io/files/file_io.hpp"
#include "render/type/typesetter.hpp"

namespace talus {
namespace {

constexpr std::size_t kLargestFontFile = std::size_t{64} << 20;

// Untrimmed, as a font that cannot be drawn must not hide the next.
FcFontSet* sort_system_fonts() {
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> plain(
      FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy);
  FcConfigSubstitute(nullptr, plain.get(), FcMatchPattern);
  FcDefaultSubstitute(plain.get());
  FcResult result{};
  return FcFontSort(nullptr, plain.get(), FcFalse, nullptr, &result);
}

std::optional<SystemFont> load_system_font(const FcPattern* pattern) {
  SystemFont font;
  FcChar8* path = nullptr;
  if (FcPatternGetString(pattern, FC_FILE, 0, &path) != FcResultMatch) return std::nullopt;
  FcPatternGetInteger(pattern, FC_INDEX, 0, &font.index);
  font.index &= 0xffff;  // the rest numbers the styles of a variable font
  try {
    font.file = read_file(reinterpret_cast<const char*>(path), kLargestFontFile);
  } catch (const std::exception&) {
    return std::nullopt;
  }
  if (ems_in_a_line(font.file, font.index) == 0) return std::nullopt;
  return font;
}

}  // namespace

struct SystemFonts::Parts {
  std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> sorted{sort_system_fonts(), FcFontSetDestroy};
  std::map<int, std::optional<SystemFont>> loaded;
};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

const SystemFont* SystemFonts::font_with(char32_t character) {
  if (!parts_) parts_ = std::make_unique<Parts>();
  for (int place = 0; parts_->sorted && place < parts_->sorted->nfont; ++place) {
    const FcPattern* pattern = parts_->sorted->fonts[place];
    FcCharSet* characters = nullptr;
    if (FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) != FcResultMatch) continue;
    if (FcCharSetHasChar(characters, character) == FcFalse) continue;
    const auto [entry, is_new] = parts_->loaded.try_emplace(place);
    std::optional<SystemFont>& font = entry->second;
    if (is_new) font = load_system_font(pattern);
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
