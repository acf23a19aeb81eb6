// The only file that knows toml++, which is slow to compile.
#include "presets/toml.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "formats/problem.hpp"
#include "formats/text.hpp"

namespace talus {
namespace {

[[noreturn]] void refuse_depth(const std::string& file, std::ptrdiff_t line) {
  throw Refused(file, fmt::format("line {}", line), fmt::format("the nesting passes the limit of {}", kMaxTomlDepth));
}

// The index of the last character of the comment or string that starts at `at`, or one beyond the text.
std::size_t end_of_passage(std::string_view text, std::size_t at) {
  const char mark = text[at];
  if (mark == '#') return std::min(text.find('\n', at), text.size()) - 1;
  const std::string triple(3, mark);
  const std::string closer = text.substr(at, 3) == triple ? triple : std::string(1, mark);
  for (at += closer.size(); at < text.size() && text.substr(at, closer.size()) != closer; ++at) {
    if (mark == '"' && text[at] == '\\') ++at;
  }
  if (closer.size() == 1) return at;
  return std::min(text.find_first_not_of(mark, at), text.size()) - 1;  // up to two more quotes belong to the string
}

// Mends what people save and the parser refuses: a lone CR at a line's end, and the no-break spaces of pasted text.
void smooth(std::string& text) {
  for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char next = text[at];
    if (next == '#' || next == '"' || next == '\'') at = end_of_passage(text, at);
    if (next == '\xc2' && text[at + 1] == '\xa0') text[at] = text[at + 1] = ' ';
  }
}

// The parser builds its whole tree, and recurses through it, with no limit on size or on dotted keys.
void check_limits(std::string_view text, const std::string& file) {
  int brackets = 0;
  int dots = 0;
  std::size_t values = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char next = text[at];
    if (next == '#' || next == '"' || next == '\'') at = end_of_passage(text, at);
    if (next == '[' || next == '{') ++brackets;
    if (next == ']' || next == '}') brackets = std::max(0, brackets - 1);
    if (next == '.') ++dots;
    if (next == '=' || next == ',' || next == '\n') dots = 0;
    if (next == '=' || next == ',' || next == '[' || next == '.') ++values;
    if (std::max(brackets, dots) > kMaxTomlDepth) {
      refuse_depth(file, 1 + std::count(text.begin(), text.begin() + at, '\n'));
    }
  }
  if (values > kMaxTomlValues) {
    throw Refused(file, "", fmt::format("the file passes the limit of about {} keys and values", kMaxTomlValues));
  }
}

Toml plain(const toml::node& node, const std::string& file, int depth) {
  const auto line = static_cast<int>(node.source().begin.line);
  if (depth > kMaxTomlDepth) refuse_depth(file, line);
  if (const auto* flag = node.as_boolean()) return {Toml::Type::kBoolean, line, "", flag->get() ? "true" : "false"};
  if (const auto* text = node.as_string()) return {Toml::Type::kString, line, "", text->get()};
  if (const auto* whole = node.as_integer()) {
    return {Toml::Type::kInteger, line, "", std::to_string(whole->get()), static_cast<double>(whole->get())};
  }
  if (const auto* real = node.as_floating_point()) {
    return {Toml::Type::kFloat, line, "", fmt::format("{}", real->get()), real->get()};
  }
  Toml value{Toml::Type::kDate, line};
  if (const toml::array* array = node.as_array()) {
    value.type = Toml::Type::kArray;
    for (const toml::node& item : *array) value.items.push_back(plain(item, file, depth + 1));
  } else if (const toml::table* table = node.as_table()) {
    value.type = Toml::Type::kTable;
    for (const auto& [key, member] : *table) value.items.emplace_back(plain(member, file, depth + 1)).key = key.str();
    std::stable_sort(value.items.begin(), value.items.end(),
                     [](const Toml& a, const Toml& b) { return a.line < b.line; });
  }
  return value;
}

}  // namespace

std::string Toml::describe() const {
  if (type == Type::kString) return "the text " + quote(text);
  if (type == Type::kDate) return "a date or a time";
  if (type == Type::kArray) return "a list";
  if (type == Type::kTable) return "a table";
  const bool looks_whole = text.find_first_not_of("-0123456789") == std::string::npos;
  return type == Type::kFloat && looks_whole ? text + ".0" : text;
}

Toml parse_toml(std::string_view bytes, const std::string& file) {
  std::string text = to_utf8(bytes);
  smooth(text);
  check_limits(text, file);
  try {
    return plain(toml::parse(text), file, 0);
  } catch (const toml::parse_error& error) {
    const toml::source_position& at = error.source().begin;
    throw Refused(file, fmt::format("line {}, column {}", at.line, at.column),
                  "this is not valid TOML. " + std::string(error.description()));
  }
}

}  // namespace talus
