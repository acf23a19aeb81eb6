// The page's render/type/typesetter.hpp. The browser has the page's font and the system's, and joins up any script.
#include "render/type/typesetter.hpp"

#include <emscripten.h>

#include <string>

// Returns the line's width in pixels. With a height it also draws it, as draw_line() does. A worker has no document.
// clang-format off
EM_JS(float, talus_set_line, (const char* line, float x, float y, float em, std::uint8_t* ink, int width, int height), {
  const canvas = Module.typeCanvas ||
      (Module.typeCanvas = typeof document === "object" ? document.createElement("canvas") : new OffscreenCanvas(1, 1));
  if (height > 0) {
    canvas.width = width;
    canvas.height = height;
  }
  const context = canvas.getContext("2d", {willReadFrequently: true});
  const text = UTF8ToString(line);
  context.font = "600 " + em + "px 'Inter Variable', system-ui, sans-serif";
  if (height > 0) {
    context.fillText(text, x, Math.round(y));
    const drawn = context.getImageData(0, 0, width, height).data;
    const pixels = new Uint8Array(wasmMemory.buffer, ink, width * height);
    for (let at = 0; at < pixels.length; ++at) pixels[at] = Math.max(pixels[at], drawn[4 * at + 3]);
  }
  return context.measureText(text).width;
});
// clang-format on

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
