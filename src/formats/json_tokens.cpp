#include "formats/json_tokens.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>
#include <vector>

#include "formats/file_io.hpp"
#include "formats/json.hpp"
#include "formats/problem.hpp"
#include "formats/streams.hpp"
#include "formats/text.hpp"

namespace talus {
namespace {

using Type = JsonToken::Type;
using Visit = std::function<bool(const JsonToken&)>;

constexpr std::size_t kLargestWideText = 256 * kMegabyte;
constexpr std::size_t kPieceBytes = std::size_t{1} << 16;
constexpr std::size_t kLongestToken = 4 * kMegabyte;

bool walk_tree(Json value, int depth, const Visit& visit) {
  const JsonType type = value.type();
  if (type == JsonType::kNumber) return visit({Type::kNumber, depth, value.number(), {}});
  if (type == JsonType::kString) return visit({Type::kString, depth, 0, value.string()});
  if (type == JsonType::kNull || type == JsonType::kBoolean) return visit({Type::kLiteral, depth, 0, value.describe()});
  if (!visit({type == JsonType::kObject ? Type::kObject : Type::kList, depth, 0, {}})) return false;
  for (const Json item : value) {
    if (type == JsonType::kObject && !visit({Type::kKey, depth + 1, 0, item.key()})) return false;
    if (!walk_tree(item, depth + 1, visit)) return false;
  }
  return visit({Type::kEnd, depth, 0, {}});
}

// Feeds the library a piece at a time, and receives its events.
class Streamer : private std::streambuf {
 public:
  Streamer(std::istream& input, const std::string& file, const Visit& visit)
      : input_(input), file_(file), visit_(visit), piece_(kPieceBytes) {}

  void run() {
    std::istream pieces(this);
    nlohmann::json::sax_parse(pieces, this, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
  }

  bool null() { return text(Type::kLiteral, "null"); }
  bool boolean(bool value) { return text(Type::kLiteral, value ? "true" : "false"); }
  bool number_unsigned(std::uint64_t value) { return number(static_cast<double>(value)); }
  bool number_integer(std::int64_t value) { return number(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) { return number(value); }
  bool string(const std::string& value) { return text(Type::kString, value); }
  bool key(const std::string& value) { return text(Type::kKey, value); }
  static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }  // text holds none
  bool start_object(std::size_t /*size*/) { return open(Type::kObject); }
  bool start_array(std::size_t /*size*/) { return open(Type::kList); }
  bool end_object() { return emit({Type::kEnd, --depth_, 0, {}}); }
  bool end_array() { return end_object(); }

  // The library says "[code] parse error at line 1, column 2: context - cause; last read: text".
  bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& error) {
    std::string_view message = error.what();
    message = message.substr(0, message.find("; last read"));
    const std::size_t line = message.find("line ");
    const std::size_t dash = message.find(" - ");
    if (line > dash || dash == std::string_view::npos) {
      throw Refused(file_, "byte " + std::to_string(position), "this is not valid JSON: a number is too large");
    }
    throw Refused(file_, std::string(message.substr(line, message.find(':') - line)),
                  "this is not valid JSON: " + std::string(message.substr(dash + 3)));
  }

 private:
  // The library holds all that it has read since its last event.
  int_type underflow() override {
    if (++pieces_in_token_ * kPieceBytes > kLongestToken) {
      throw Refused(file_, fmt::format("byte {}", bytes_read_),
                    fmt::format("a text, comment or gap passes the limit of {} MB", kLongestToken / kMegabyte));
    }
    const std::streamsize size = input_.read(piece_.data(), kPieceBytes).gcount();
    bytes_read_ += size;
    setg(piece_.data(), piece_.data(), piece_.data() + size);
    return size == 0 ? traits_type::eof() : traits_type::to_int_type(piece_[0]);
  }

  bool emit(const JsonToken& token) {
    pieces_in_token_ = 0;
    return visit_(token);
  }

  bool number(double value) { return emit({Type::kNumber, depth_, value, {}}); }
  bool text(Type type, std::string_view value) { return emit({type, depth_, 0, value}); }

  bool open(Type type) {
    if (static_cast<std::size_t>(depth_) == kMaxJsonDepth) {
      throw Refused(file_, "", fmt::format("the nesting passes the limit of {} levels", kMaxJsonDepth));
    }
    return emit({type, depth_++, 0, {}});
  }

  std::istream& input_;
  const std::string& file_;
  const Visit& visit_;
  std::vector<char> piece_;
  std::size_t pieces_in_token_ = 0;
  std::int64_t bytes_read_ = 0;
  int depth_ = 0;
};

}  // namespace

bool JsonToken::is_whole(double least, double most) const {
  return type == Type::kNumber && number >= least && number <= most && std::trunc(number) == number;
}

std::string JsonToken::describe() const {
  if (type == Type::kNumber) return fmt::format("{}", number);
  if (type == Type::kString) return "the text " + quote(text);
  if (type == Type::kLiteral) return std::string(text);
  return type == Type::kList ? "a list" : "an object";
}

void walk_json(std::istream& input, const std::string& file, const Visit& visit) {
  const std::uint64_t size = size_of(input);
  if (size <= kLargestJsonTree) {
    walk_tree(JsonDocument(first_bytes(input, size), file).root(), 0, visit);
  } else if (size <= kLargestWideText && first_bytes(input, 4).find('\0') != std::string::npos) {  // UTF-16 or 32
    std::istringstream text(to_utf8(first_bytes(input, size)));
    Streamer(text, file, visit).run();
  } else {
    Streamer(input, file, visit).run();
  }
}

}  // namespace talus
