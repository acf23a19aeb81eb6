// One line of text as pixels, in the bold of the interface. The page has its own, in shells/web/typesetter.cpp, which
// asks the browser. Any thread may call these.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace talus {

// In ems.
[[nodiscard]] float line_width(std::string_view line);

// Where a line starts on its baseline, and its em, in pixels.
struct Pen {
  float x = 0;
  float y = 0;
  float em = 0;
};

// Raises each pixel of `ink`, which has rows of `width`, to the share of it that the letters cover.
void draw_line(std::string_view line, const Pen& pen, int width, std::span<std::uint8_t> ink);

// A font file that lasts as long as the program, and the index of a font in it. It is empty if there is none.
struct LentFont {
  std::string_view file;
  int index = 0;
};

// For the characters that Talus's own font lacks, which are otherwise drawn as boxes. Call it before any of the others.
void borrow_fonts_from(LentFont (*lender)(char32_t character));

}  // namespace talus
