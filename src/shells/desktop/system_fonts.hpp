#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace talus {

struct SystemFont {
  std::string file;  // its bytes
  int index = 0;     // in a file of several
};

// The installed fonts that Dear ImGui can draw, in the system's order for plain text in the user's language.
class SystemFonts {
 public:
  SystemFonts();
  SystemFonts(const SystemFonts&) = delete;
  SystemFonts& operator=(const SystemFonts&) = delete;
  ~SystemFonts();

  // Null if there is none. The first call looks for the fonts.
  [[nodiscard]] const SystemFont* font_with(char32_t character);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Lets signs use them, in the window and in exports alike.
void lend_system_fonts_to_signs();

// Dear ImGui sizes a font by its line, and two fonts match when their ems do. 0 for a file that it cannot draw.
[[nodiscard]] float ems_in_a_line(std::string_view file, int index);

}  // namespace talus
