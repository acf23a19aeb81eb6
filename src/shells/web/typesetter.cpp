// The page's render/type/typesetter.hpp. The browser has the page's font and the system's, and joins up any script.
#include "render/type/typesetter.hpp"

#include <string>

// In web/library/typesetter.js. Returns the line's width in pixels. With a height it also draws it, as draw_line()
// does.
extern "C" float talus_set_line(const char* line, float x, float y, float em, std::uint8_t* ink, int width, int height);

namespace talus {

float line_width(std::string_view line) {
  constexpr float kEm = 64;
  return talus_set_line(std::string(line).c_str(), 0, 0, kEm, nullptr, 0, 0) / kEm;
}

void draw_line(std::string_view line, const Pen& pen, int width, std::span<std::uint8_t> ink) {
  talus_set_line(std::string(line).c_str(), pen.x, pen.y, pen.em, ink.data(), width,
                 static_cast<int>(ink.size()) / width);
}

}  // namespace talus
