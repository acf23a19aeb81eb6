#include "io/text/sign_text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <sstream>

#include "io/text/text.hpp"

namespace talus {

std::vector<std::string> sign_lines(std::string_view text) {
  std::vector<std::string> lines;
  std::istringstream input{std::string(text)};
  for (std::string line; std::getline(input, line);) {
    line = tidy(line);
    if (!line.empty() || !lines.empty()) lines.push_back(line);
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

std::string sign_text(std::string_view text) {
  std::string joined;
  for (const std::string& line : sign_lines(text)) joined += (joined.empty() ? "" : "\n") + line;
  return joined;
}

std::u32string drawn_characters(std::string_view line) {
  constexpr auto kOptions = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE | UTF8PROC_IGNORE);
  std::vector<utf8proc_int32_t> codes(2 * line.size());  // no character decomposes into more than twice its bytes
  utf8proc_ssize_t count = utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(line.data()), std::ssize(line),
                                              codes.data(), std::ssize(codes), kOptions);
  if (count <= 0 || count > std::ssize(codes)) return {};
  count = utf8proc_normalize_utf32(codes.data(), count, kOptions);
  return {codes.begin(), codes.begin() + std::max<utf8proc_ssize_t>(count, 0)};
}

}  // namespace talus
