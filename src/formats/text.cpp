// Encodings and characters. Matching names is in text_names.cpp.
#include "formats/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace talus {
namespace {

constexpr char32_t kReplacement = 0xfffd;
constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

// Bytes 0x80 to 0x9f of Windows-1252. The rest of it is the start of Unicode.
constexpr std::array<char16_t, 32> kWindows1252{0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021,
                                                0x02c6, 0x2030, 0x0160, 0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd,
                                                0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
                                                0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};

bool within(char32_t code, char32_t first, char32_t last) { return code >= first && code <= last; }
bool is_character(char32_t code) { return code <= 0x10ffff && !within(code, 0xd800, 0xdfff); }

bool is_control(char32_t code) {
  return code < 0x20 || within(code, 0x7f, 0x9f) || within(code, 0x2028, 0x202e) || within(code, 0x2066, 0x2069);
}

bool is_space(char32_t code) {
  return code == ' ' || code == 0xa0 || within(code, 0x2000, 0x200b) || code == 0x202f || code == 0x3000 ||
         code == 0xfeff;
}

char32_t lower_case(char32_t code) {
  if (within(code, 'A', 'Z') || (within(code, 0xc0, 0xde) && code != 0xd7)) return code + 0x20;
  if (within(code, 0x391, 0x3ab) || within(code, 0x410, 0x42f)) return code + 0x20;
  if (within(code, 0x400, 0x40f)) return code + 0x50;
  if (within(code, 0x100, 0x12f) || within(code, 0x14a, 0x177)) return code | 1;
  if (within(code, 0x139, 0x148) || within(code, 0x179, 0x17e)) return code + (code & 1);
  return code;
}

void append(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int trailing = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  text += static_cast<char>((0xff80U >> trailing) | (code >> (6 * trailing)));
  for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3f));
}

// Removes and returns the first character of 8-bit text, which is not empty.
char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<std::uint8_t>(text[0]);
  text.remove_prefix(1);
  if (lead < 0x80) return lead;

  constexpr std::array<char32_t, 4> kLeast{0, 0x80, 0x800, 0x10000};
  const std::size_t trailing = 1 + static_cast<std::size_t>(lead >= 0xe0) + static_cast<std::size_t>(lead >= 0xf0);
  bool valid = within(lead, 0xc2, 0xf4) && text.size() >= trailing;
  char32_t code = lead & (0x3fU >> trailing);
  for (std::size_t i = 0; valid && i < trailing; ++i) {
    const auto byte = static_cast<std::uint8_t>(text[i]);
    valid = within(byte, 0x80, 0xbf);
    code = (code << 6) | (byte & 0x3fU);
  }
  if (!valid || code < kLeast[trailing] || !is_character(code)) return lead < 0xa0 ? kWindows1252[lead - 0x80] : lead;
  text.remove_prefix(trailing);
  return code;
}

struct WideEncoding {
  std::size_t width;  // bytes in a unit
  bool big_endian;

  [[nodiscard]] char32_t unit(std::string_view bytes, std::size_t at) const {
    char32_t code = 0;
    for (std::size_t i = 0; i < width; ++i) {
      code = (code << 8) | static_cast<std::uint8_t>(bytes[at + (big_endian ? i : width - 1 - i)]);
    }
    return code;
  }

  [[nodiscard]] bool starts(std::string_view bytes) const {
    return bytes.size() >= width && (unit(bytes, 0) == 0xfeff || within(unit(bytes, 0), 1, 0xff));
  }

  [[nodiscard]] std::string decode(std::string_view bytes) const {
    std::string text;
    for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
      char32_t code = unit(bytes, at);
      if (within(code, 0xd800, 0xdbff) && at + 2 * width <= bytes.size() &&
          within(unit(bytes, at + width), 0xdc00, 0xdfff)) {
        at += width;
        code = 0x10000 + ((code - 0xd800) << 10) + (unit(bytes, at) - 0xdc00);
      }
      append(text, is_character(code) ? code : kReplacement);
    }
    if (bytes.size() % width != 0) append(text, kReplacement);
    return text;
  }
};

std::string decode(std::string_view bytes) {
  for (const WideEncoding encoding : {WideEncoding{4, false}, {4, true}, {2, false}, {2, true}}) {
    if (encoding.starts(bytes)) return encoding.decode(bytes);
  }
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const auto is_beyond_ascii = [](char byte) { return (byte & 0x80) != 0; };
    const std::size_t ascii = std::find_if(bytes.begin(), bytes.end(), is_beyond_ascii) - bytes.begin();
    text += bytes.substr(0, ascii);
    bytes.remove_prefix(ascii);
    if (!bytes.empty()) append(text, take_character(bytes));
  }
  return text;
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  std::string text = decode(bytes);
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return text;
}

std::string printable(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string safe;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (is_control(code)) {
      safe += "\\u";
      for (const int shift : {12, 8, 4, 0}) safe += kDigits[(code >> shift) & 15];
    } else {
      append(safe, code);
    }
  }
  return safe;
}

std::string quote(std::string_view text) {
  constexpr int kMostQuoted = 60;
  std::string_view rest = text;
  for (int i = 0; i < kMostQuoted && !rest.empty(); ++i) take_character(rest);
  return '"' + printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "\"" : "...\"");
}

std::string tidy(std::string_view text) {
  std::string line;
  bool gap = false;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    const bool blank = is_space(code) || is_control(code);
    if (!blank && gap && !line.empty()) line += ' ';
    if (!blank) append(line, code);
    gap = blank;
  }
  return line;
}

std::string fold_name(std::string_view name) {
  std::string folded;
  while (!name.empty()) {
    const char32_t code = take_character(name);
    append(folded, code == '_' || code == '-' ? U' ' : lower_case(code));
  }
  return tidy(folded);
}

}  // namespace talus
