#include "io/text/sign_text.hpp"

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

}  // namespace talus
