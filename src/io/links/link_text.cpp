#include "io/links/link_text.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <new>

#include "io/files/gzip.hpp"
#include "io/links/bit_coder.hpp"
#include "io/links/fields.hpp"
#include "io/links/world_link.hpp"

namespace talus::links {
namespace {

constexpr char kLinkVersion = 1;
constexpr std::string_view kBase64Url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr const char* kDamagedLink = "the link is damaged; ask for it again, or for the file";

// It ends in A, since programs that find links in a message leave out a - or a _ at the end.
std::string to_base64(std::string bytes) {
  bytes.resize(bytes.size() / 3 * 3 + 3);
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const auto byte = [&](int index) { return static_cast<std::uint8_t>(bytes[at + index]); };
    for (const int shift : {18, 12, 6, 0}) text += kBase64Url[(byte(0) << 16 | byte(1) << 8 | byte(2)) >> shift & 63];
  }
  return text;
}

// Up to the first character that has no place in it.
std::string from_base64(std::string_view text) {
  std::string bytes;
  std::uint32_t bits = 0;
  int count = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (std::string_view(" \t\r\n").find(text[at]) != std::string_view::npos) continue;
    if (text.substr(at, 3) == "%20") {  // what an address bar makes of a line break
      at += 2;
      continue;
    }
    const std::size_t digit = kBase64Url.find(text[at]);
    if (digit == std::string_view::npos) break;
    bits = bits << 6 | digit;
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

const Bytef* zlib_bytes(std::string_view bytes) { return reinterpret_cast<const Bytef*>(bytes.data()); }

std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, zlib_bytes(bytes), bytes.size(), Z_BEST_COMPRESSION) !=
      Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return packed;
}

std::string inflated(std::string_view packed, uLongf size) {
  if (size > kLargestOutline) throw TooLarge();
  if (size / kMostGzipExpansion > packed.size()) throw std::invalid_argument(kDamagedLink);
  std::string bytes(size, '\0');
  if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size, zlib_bytes(packed), packed.size()) != Z_OK ||
      size != bytes.size()) {
    throw std::invalid_argument(kDamagedLink);
  }
  return bytes;
}

}  // namespace

std::uint32_t checksum_of(std::string_view bytes) { return crc32_z(0, zlib_bytes(bytes), bytes.size()); }

std::string text_of(const LinkParts& parts) {
  const std::string body = number_field(parts.outline.size()) + text_field(deflated(parts.outline)) + parts.planes;
  return to_base64(kLinkVersion + number_field(checksum_of(body)) + text_field(body));
}

LinkParts parts_of(std::string_view text) {
  if (text.size() > 2 * kLongestLink) throw TooLarge();
  const std::string bytes = from_base64(text);
  FieldReader link{bytes};
  if (link.byte() != kLinkVersion) throw std::invalid_argument("the link is damaged, or needs a newer Talus");
  const std::uint32_t checksum = link.number();
  FieldReader body{link.text()};
  if (checksum_of(body.rest) != checksum) throw std::invalid_argument(kDamagedLink);
  const std::uint32_t size = body.number();
  const std::string_view outline = body.text();
  return {inflated(outline, size), std::string(body.rest)};
}

}  // namespace talus::links
