#include "formats/file_kind.hpp"

#include <cctype>
#include <optional>

#include "formats/gzip.hpp"
#include "formats/json.hpp"
#include "formats/json_tokens.hpp"
#include "formats/problem.hpp"
#include "formats/streams.hpp"
#include "formats/text.hpp"

namespace talus {
namespace {

// It starts with a comment, a [name] or a key and its "=". A JSON list of numbers, objects or lists does not.
bool starts_like_toml(const std::string& text) {
  const std::size_t name = text.find_first_not_of("[ \"'");
  if (name == std::string::npos) return false;
  if (text[0] == '[')
    return text[name] == '_' || std::isalpha(static_cast<unsigned char>(text[name])) != 0 || (text[name] & 0x80) != 0;
  const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.- ");
  return text[0] == '#' || (end != std::string::npos && end > 0 && text[end] == '=');
}

}  // namespace

FileKind kind_of(std::istream& input, const std::string& file) {
  const std::string start = first_bytes(input, 256);
  if (start.starts_with(kGzipMagic)) return FileKind::kWorld;
  const std::string text = tidy(to_utf8(start));
  if (starts_like_toml(text) && text.find("[sand-puzzle") != std::string::npos) {
    throw Refused(file, "", R"(this file belongs to the puzzle; see "talus puzzle --help")");
  }
  if (starts_like_toml(text) || (!text.starts_with('{') && fold_name(file).ends_with(".toml")))
    return FileKind::kPresets;
  if (!text.empty() && text[0] != '{' && text[0] != '[' && text[0] != '/') {
    throw Refused(
        file, "",
        "this is neither a .talus world, a preset file in TOML, nor a canvas, scene or material file in JSON");
  }

  // A scene may hold materials of its own, so only the other keys settle the matter at once.
  std::optional<FileKind> kind;
  std::size_t values = 0;
  walk_json(input, file, [&](const JsonToken& token) {
    if (token.type != JsonToken::Type::kEnd && ++values > kMaxJsonValues) return false;
    if (token.type != JsonToken::Type::kKey || token.depth != 1) return true;
    const std::string key = fold_name(token.text);
    if (key == "materials" || key == "tags") kind = FileKind::kMaterials;
    if (key == "runs" || key == "palette") kind = FileKind::kCanvas;
    if (key == "shapes") kind = FileKind::kScene;
    return !kind || kind == FileKind::kMaterials;
  });
  if (kind) return *kind;
  throw Refused(file, "", R"(expected an object with "runs" (a canvas), "shapes" (a scene) or "materials")");
}

}  // namespace talus
