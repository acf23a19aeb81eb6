// The one file that knows the JSON library.
#include <algorithm>
#include <cstring>
#include <iterator>
#include <nlohmann/json.hpp>

#include "formats/json.hpp"
#include "formats/problem.hpp"
#include "formats/text.hpp"

namespace talus {
namespace {

constexpr std::size_t kMaxJsonBytes = 0x7fffffff;  // positions and lines are kept in 32 bits
constexpr std::string_view kWhiteSpace = " \t\r\n";
constexpr std::string_view kNoBreakSpace = "\xc2\xa0";

// The length of the string or comment that the text starts with, or 1.
std::size_t token_length(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find_first_of("\r\n"), text.size());
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size()) + 2;
  if (text[0] != '"') return 1;
  std::size_t at = 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return at + 1;
}

// Overwrites, outside strings, what people write and the library refuses: a comma after the last item, and the no-break
// spaces of text pasted from a page. A NUL, where the library would quietly stop reading, becomes an error.
void smooth(std::string& text) {
  char previous = ',';
  char* loose_comma = nullptr;
  for (std::size_t at = 0; at < text.size(); at += token_length(std::string_view(text).substr(at))) {
    if (std::string_view(text).substr(at).starts_with(kNoBreakSpace)) text[at] = text[at + 1] = ' ';
    if (text[at] == '\0') text[at] = '\1';
    const char next = text[at];
    if (next == ' ' || next == '\t' || next == '\r' || next == '\n' || next == '/') continue;
    if (loose_comma != nullptr && (next == ']' || next == '}')) *loose_comma = ' ';
    loose_comma = next == ',' && previous != '[' && previous != '{' && previous != ',' ? &text[at] : nullptr;
    previous = next;
  }
}

// Feeds the library, and notes the last character it has read: its events carry no position.
struct TrackedIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** last_read;

  const char& operator*() const { return *at; }
  TrackedIterator& operator++() {
    *last_read = at++;
    return *this;
  }
  bool operator==(const TrackedIterator& other) const { return at == other.at; }
};

// The library's message without its code and position, or plainer words for the usual slips.
std::string explain(std::string_view message, std::string_view token) {
  const auto says = [&](std::string_view words) { return message.find(words) != std::string_view::npos; };
  if (message.starts_with("[json.exception.out_of_range")) return "the number " + quote(token) + " is too large";
  message = message.substr(0, message.find("; last read"));
  if (says("end of input; expected")) return "the text ends too soon; is it cut short, or a bracket missing?";
  if (says("invalid literal")) {
    return "expected a number, true, false, null, a bracket or text in straight double quotes";
  }
  if (says("U+000A") || says("U+000D")) return "the text in quotes is not closed on its line";
  if (says("expected '}'")) return "expected a comma or '}' before this";
  if (says("expected ']'")) return "expected a comma or ']' before this";
  if (says("expected string literal")) return "expected a key in double quotes";
  if (says("expected end of input")) return "there is more text after the last bracket";
  const std::size_t dash = message.find(" - ");
  return std::string(dash == std::string_view::npos ? message : message.substr(dash + 3));
}

}  // namespace

// Receives the library's events.
class JsonDocument::Builder {
 public:
  Builder(JsonDocument& document, const std::string& text, const std::string& file)
      : document_(document), text_(text), file_(file), last_read_(text.data()) {}

  void run() {
    const TrackedIterator first{text_.data(), &last_read_};
    const TrackedIterator last{text_.data() + text_.size(), &last_read_};
    nlohmann::json::sax_parse(first, last, this, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
  }

  bool null() { return add(Kind::kNull, 0); }
  bool boolean(bool value) { return add(Kind::kBoolean, value ? 1 : 0); }
  bool number_unsigned(std::uint64_t value) { return add(Kind::kUnsigned, value); }
  bool number_integer(std::int64_t value) { return add(Kind::kNegative, static_cast<std::uint64_t>(value)); }
  bool number_float(double value, const std::string& /*text*/) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return add(Kind::kReal, bits);
  }
  bool string(const std::string& value) { return add_text(Kind::kString, value); }
  bool key(const std::string& value) { return add_text(Kind::kKey, value); }
  static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }  // text holds none
  bool start_object(std::size_t /*size*/) { return open(Kind::kObject); }
  bool start_array(std::size_t /*size*/) { return open(Kind::kArray); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t /*position*/, const std::string& token, const std::exception& error) {
    refuse("this is not valid JSON: " + explain(error.what(), token));
  }

 private:
  // Counts lines and columns up to a position that only moves on.
  struct Cursor {
    std::size_t at = 0;
    std::uint32_t line = 1;
    std::uint32_t column = 1;

    void advance(const std::string& text, std::size_t to) {
      for (; at < to; ++at) {
        if ((text[at] & 0xc0) != 0x80) ++column;
        if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
          ++line;
          column = 1;
        }
      }
    }
  };

  static constexpr std::uint64_t kSizeUnit = std::uint64_t{1} << 32;  // a span's size is its upper half

  void catch_up() { cursor_.advance(text_, static_cast<std::size_t>(last_read_ - text_.data())); }

  [[noreturn]] void refuse(const std::string& cause) {
    catch_up();
    throw Refused(file_, "line " + std::to_string(cursor_.line) + ", column " + std::to_string(cursor_.column), cause);
  }

  bool add(Kind kind, std::uint64_t content) {
    if (document_.nodes_.size() == kMaxJsonValues) {
      refuse("the file passes the limit of " + std::to_string(kMaxJsonValues) + " keys and values");
    }
    catch_up();
    if (kind != Kind::kKey && !open_.empty()) document_.nodes_[open_.back()].content += kSizeUnit;
    document_.nodes_.push_back({content, cursor_.line, kind});
    return true;
  }

  bool add_text(Kind kind, const std::string& value) {
    const std::uint64_t span = value.size() * kSizeUnit + document_.strings_.size();
    document_.strings_ += value;
    return add(kind, span);
  }

  bool open(Kind kind) {
    if (open_.size() == kMaxJsonDepth) {
      refuse("the nesting passes the limit of " + std::to_string(kMaxJsonDepth) + " levels");
    }
    add(kind, 0);
    open_.push_back(document_.nodes_.size() - 1);
    return true;
  }

  bool close() {
    document_.nodes_[open_.back()].content += document_.nodes_.size();
    open_.pop_back();
    return true;
  }

  JsonDocument& document_;
  const std::string& text_;
  const std::string& file_;
  const char* last_read_;
  Cursor cursor_;
  std::vector<std::size_t> open_;  // the containers not yet closed
};

JsonDocument::JsonDocument(std::string_view bytes, const std::string& file) {
  std::string text = to_utf8(bytes);
  if (text.size() > kMaxJsonBytes) throw Refused(file, "", "the text passes the limit of 2 GB");
  if (text.find_first_not_of(kWhiteSpace) == std::string::npos) throw Refused(file, "", "the file is empty");
  smooth(text);
  Builder(*this, text, file).run();
}

std::string json_string(std::string_view text) {
  // printable() writes JSON's own escapes, for the control characters that the library lets through.
  return printable(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace talus
