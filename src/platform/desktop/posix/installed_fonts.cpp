#include "platform/desktop/installed_fonts.hpp"

#include <fontconfig/fontconfig.h>

namespace talus {
namespace {

// Untrimmed, as a font that cannot be drawn must not hide the next.
FcFontSet* sort_system_fonts() {
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> plain(
      FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy);
  FcConfigSubstitute(nullptr, plain.get(), FcMatchPattern);
  FcDefaultSubstitute(plain.get());
  FcResult result{};
  return FcFontSort(nullptr, plain.get(), FcFalse, nullptr, &result);
}

}  // namespace

struct InstalledFonts::List {
  std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> sorted{sort_system_fonts(), FcFontSetDestroy};
};

InstalledFonts::InstalledFonts() : list_(std::make_unique<List>()) {}
InstalledFonts::~InstalledFonts() = default;

int InstalledFonts::count() const { return list_->sorted ? list_->sorted->nfont : 0; }

bool InstalledFonts::has(int font, char32_t character) const {
  FcCharSet* characters = nullptr;
  return FcPatternGetCharSet(list_->sorted->fonts[font], FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, character) != FcFalse;
}

InstalledFonts::Place InstalledFonts::place_of(int font) const {
  const FcPattern* pattern = list_->sorted->fonts[font];
  FcChar8* file = nullptr;
  if (FcPatternGetString(pattern, FC_FILE, 0, &file) != FcResultMatch) return {};
  int index = 0;
  FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
  return {reinterpret_cast<const char*>(file), index & 0xffff};  // the rest numbers the styles of a variable font
}

}  // namespace talus
