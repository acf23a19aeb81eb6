#include "render/type/typesetter.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "io/text/sign_text.hpp"
#include "render/type/font.hpp"

namespace talus {
namespace {

LentFont (*font_lender)(char32_t) = nullptr;

std::optional<stbtt_fontinfo> opened(LentFont lent) {
  if (lent.file.empty()) return std::nullopt;
  const auto* bytes = reinterpret_cast<const unsigned char*>(lent.file.data());
  const int start = stbtt_GetFontOffsetForIndex(bytes, lent.index);
  stbtt_fontinfo font{};
  if (start < 0 || stbtt_InitFont(&font, bytes, start) == 0) return std::nullopt;
  return font;
}

// Calls visit(font, glyph, ems from the start) for each character, and returns the width in ems.
template <typename Visit>
float set_line(std::string_view line, const Visit& visit) {
  static const std::optional<stbtt_fontinfo> own = opened({interface_font(Weight::kBold)});
  float along = 0;
  int last = 0;  // the glyph before, if it was of Talus's own font
  for (const char32_t character : drawn_characters(line)) {
    const auto code = static_cast<int>(character);
    std::optional<stbtt_fontinfo> borrowed;
    if (font_lender != nullptr && (!own || stbtt_FindGlyphIndex(&*own, code) == 0))
      borrowed = opened(font_lender(character));
    if (!borrowed && !own) continue;
    const stbtt_fontinfo& font = borrowed ? *borrowed : *own;
    const int glyph = stbtt_FindGlyphIndex(&font, code);
    const float unit = stbtt_ScaleForMappingEmToPixels(&font, 1);
    if (last != 0 && !borrowed) along += unit * static_cast<float>(stbtt_GetGlyphKernAdvance(&font, last, glyph));
    visit(font, glyph, along);
    int advance = 0;
    stbtt_GetGlyphHMetrics(&font, glyph, &advance, nullptr);
    along += unit * static_cast<float>(advance);
    last = borrowed ? 0 : glyph;
  }
  return along;
}

}  // namespace

float line_width(std::string_view line) {
  return set_line(line, [](const stbtt_fontinfo& /*font*/, int /*glyph*/, float /*along*/) {});
}

void draw_line(std::string_view line, const Pen& pen, int width, std::span<std::uint8_t> ink) {
  const int height = static_cast<int>(ink.size()) / width;
  std::vector<std::uint8_t> shape;
  set_line(line, [&](const stbtt_fontinfo& font, int glyph, float along) {
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, pen.em);
    const float x = pen.x + along * pen.em;
    const float shift = x - std::floor(x);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(&font, glyph, scale, scale, shift, 0, &left, &top, &right, &bottom);
    const int across = right - left;
    const int down = bottom - top;
    if (across <= 0 || down <= 0) return;
    shape.assign(static_cast<std::size_t>(across) * down, 0);
    stbtt_MakeGlyphBitmapSubpixel(&font, shape.data(), across, down, across, scale, scale, shift, 0, glyph);
    left += static_cast<int>(std::floor(x));
    top += static_cast<int>(std::lround(pen.y));
    for (int row = std::max(0, -top); row < std::min(down, height - top); ++row) {
      for (int column = std::max(0, -left); column < std::min(across, width - left); ++column) {
        std::uint8_t& pixel = ink[static_cast<std::size_t>(top + row) * width + left + column];
        pixel = std::max(pixel, shape[static_cast<std::size_t>(row) * across + column]);
      }
    }
  });
}

void borrow_fonts_from(LentFont (*lender)(char32_t character)) { font_lender = lender; }

}  // namespace talus
