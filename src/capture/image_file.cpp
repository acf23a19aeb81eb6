#include "capture/image_file.hpp"

#include <stb/stb_image.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <string_view>

#include "capture/image_import.hpp"
#include "engine/limits.hpp"
#include "formats/file_io.hpp"
#include "formats/gzip.hpp"
#include "formats/problem.hpp"
#include "formats/streams.hpp"

namespace talus {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kMostImageBytes = 512 * kMegabyte;
constexpr std::string_view kPngMagic = "\x89PNG\r\n\x1a\n";
constexpr std::string_view kJpegMagic = "\xff\xd8\xff";

// 0 if the bytes end too soon.
std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t count, bool big_endian = true) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < count && offset + count <= bytes.size(); ++i) {
    value = value << 8 | static_cast<std::uint8_t>(bytes[offset + (big_endian ? i : count - 1 - i)]);
  }
  return value;
}

// Cameras store a photograph as the sensor saw it, and say in an Exif tag, from 1 to 8, how to turn it.
std::uint32_t orientation_of(std::string_view bytes) {
  constexpr std::uint32_t kOrientationTag = 0x112;
  if (!bytes.starts_with(kJpegMagic)) return 1;
  for (std::size_t at = 2; number_at(bytes, at, 2) >= 0xffe0 && number_at(bytes, at + 2, 2) >= 2;
       at += 2 + number_at(bytes, at + 2, 2)) {
    const std::string_view segment = bytes.substr(at + 4, number_at(bytes, at + 2, 2) - 2);
    if (!segment.starts_with("Exif\0\0"sv)) continue;
    const std::string_view tiff = segment.substr(6);
    const bool big = tiff.starts_with("MM");
    const std::size_t table = number_at(tiff, 4, 4, big);
    for (std::size_t entry = 0; entry < number_at(tiff, table, 2, big); ++entry) {
      const std::size_t tag = table + 2 + 12 * entry;
      const std::uint32_t value = number_at(tiff, tag + 8, 2, big);
      if (number_at(tiff, tag, 2, big) == kOrientationTag && value >= 1 && value <= 8) return value;
    }
  }
  return 1;
}

Plane<Pixel> upright(const stbi_uc* rgba, int width, int height, std::uint32_t orientation) {
  const bool swapped = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Plane<Pixel> pixels({0, 0, swapped ? height : width, swapped ? width : height});
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column, rgba += 4) {
      const int x = from_right ? width - 1 - column : column;
      const int y = from_bottom ? height - 1 - row : row;
      *(swapped ? pixels.at(y, x) : pixels.at(x, y)) = {rgba[0], rgba[1], rgba[2], rgba[3]};
    }
  }
  return pixels;
}

void check_size(std::int64_t width, std::int64_t height, const std::string& file) {
  const std::string size = "the picture is " + std::to_string(width) + " x " + std::to_string(height) + ", which ";
  if (width > kMaxSide || height > kMaxSide) {
    throw Refused(file, "", size + "passes the limit of " + std::to_string(kMaxSide) + " pixels a side");
  }
  if (width * height > kMostImagePixels) {
    throw Refused(file, "", size + "passes the limit of " + std::to_string(kMostImagePixels) + " pixels");
  }
}

// stb_image would unpack all that a PNG holds, however few pixels it declares.
bool unpacks_within_its_size(std::string_view png) {
  constexpr std::array<std::size_t, 7> kChannels{1, 0, 3, 1, 2, 0, 4};  // by colour type
  constexpr std::size_t kSlackPerRow = 4;                               // filter bytes and padding, in all passes
  constexpr std::size_t kSlack = kMegabyte;
  std::string packed;
  for (std::size_t at = kPngMagic.size(); at + 12 <= png.size();) {
    const std::string_view content = png.substr(at + 8, number_at(png, at, 4));
    if (png.substr(at + 4, 4) == "IDAT") packed += content;
    at += 12 + content.size();
  }
  const std::size_t bits = number_at(png, 24, 1) * kChannels.at(number_at(png, 25, 1));
  const std::size_t size = (number_at(png, 16, 4) * bits / 8 + kSlackPerRow) * number_at(png, 20, 4) + kSlack;
  if (packed.size() < size / kMostGzipExpansion) return true;
  std::string unpacked(size, '\0');
  return stbi_zlib_decode_buffer(unpacked.data(), static_cast<int>(size), packed.data(),
                                 static_cast<int>(packed.size())) >= 0;
}

}  // namespace

bool is_image(std::istream& input) {
  const std::string start = first_bytes(input, 10);
  return start.starts_with(kPngMagic) || start.starts_with(kJpegMagic) || start.starts_with("GIF87a") ||
         start.starts_with("GIF89a") || (start.starts_with("BM") && start.find('\0') != std::string::npos);
}

Plane<Pixel> read_image(std::istream& input, const std::string& file) {
  if (!is_image(input)) throw Refused(file, "", "this is not a PNG, JPEG, GIF or BMP picture");
  const std::string bytes = all_bytes(input, file, kMostImageBytes);
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int size = static_cast<int>(bytes.size());
  const auto damaged = [&] { return Refused(file, "", "the picture is damaged, or of a kind that cannot be read"); };

  // stb_image gives no size for a PNG that it finds too large.
  const bool is_png = bytes.starts_with(kPngMagic);
  if (is_png) {
    if (bytes.find("IHDR") != 12) throw damaged();
    check_size(number_at(bytes, 16, 4), number_at(bytes, 20, 4), file);
  }
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0 || width <= 0 || height == 0) throw damaged();
  const std::int64_t rows = std::abs(std::int64_t{height});  // a BMP may count them from the top
  check_size(width, rows, file);
  // It would read a BMP that was cut short as if the rest were black.
  if (bytes.starts_with("BM") && number_at(bytes, 2, 4, false) > bytes.size()) throw damaged();
  if (is_png && !unpacks_within_its_size(bytes)) throw damaged();

  const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(stbi_load_from_memory(data, size, &width, &height, nullptr, 4),
                                                       stbi_image_free);
  if (!rgba || width <= 0 || height <= 0) throw damaged();
  return upright(rgba.get(), width, height, orientation_of(bytes));
}

}  // namespace talus
