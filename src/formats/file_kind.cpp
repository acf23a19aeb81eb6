#include "formats/file_kind.hpp"

#include <optional>

#include "formats/gzip.hpp"
#include "formats/json_tokens.hpp"
#include "formats/problem.hpp"
#include "formats/streams.hpp"
#include "formats/text.hpp"

namespace talus {

FileKind kind_of(std::istream& input, const std::string& file) {
  const std::string start = first_bytes(input, 256);
  if (start.starts_with(kGzipMagic)) return FileKind::kWorld;
  const std::string text = tidy(to_utf8(start));
  if (!text.empty() && text[0] != '{' && text[0] != '[' && text[0] != '/') {
    throw Refused(file, "", "this is neither a .talus world nor a canvas, scene or material file in JSON");
  }

  // A scene may hold materials of its own, so only the other keys settle the matter at once.
  std::optional<FileKind> kind;
  walk_json(input, file, [&](const JsonToken& token) {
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
