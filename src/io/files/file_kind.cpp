#include "io/files/file_kind.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>

#include "io/files/gzip.hpp"
#include "io/files/problem.hpp"
#include "io/files/streams.hpp"
#include "io/text/json.hpp"
#include "io/text/json_tokens.hpp"
#include "io/text/text.hpp"
#include "io/text/toml.hpp"

namespace talus {
namespace {

constexpr std::size_t kLargestToml = 32 * kMegabyte;

// Every JSON file of Talus's is an object, and no TOML file starts as one.
bool starts_json_object(std::istream& input, const std::string& file) {
  bool is_object = false;
  try {
    walk_json(input, file, [&](const JsonToken& token) {
      is_object = token.type == JsonToken::Type::kObject;
      return false;
    });
  } catch (const Refused&) {
    return false;
  }
  return is_object;
}

FileKind kind_of_json(std::istream& input, const std::string& file, const std::string& name) {
  std::optional<FileKind> kind;
  if (name == "settings.json") kind = FileKind::kSettings;
  std::size_t values = 0;
  walk_json(input, file, [&](const JsonToken& token) {
    if (token.type != JsonToken::Type::kEnd && ++values > kMaxJsonValues) return false;
    if (token.type != JsonToken::Type::kKey || token.depth != 1) return true;
    const std::string key = fold_name(token.text);
    if (!kind && (key == "theme" || key == "hotbar" || key == "toggles")) kind = FileKind::kSettings;
    if (key == "materials" || key == "tags" || key == "include") kind = FileKind::kMaterials;
    if (key == "runs" || key == "palette") kind = FileKind::kCanvas;
    if (key == "shapes") kind = FileKind::kScene;
    return kind != FileKind::kCanvas && kind != FileKind::kScene;  // a scene may hold materials of its own
  });
  if (kind) return *kind;
  throw Refused(file, "", R"(expected an object with "runs" (a canvas), "shapes" (a scene) or "materials")");
}

FileKind kind_of_toml(std::istream& input, const std::string& file, const std::string& name) {
  const std::vector<Toml> tables = parse_toml(all_bytes(input, file, kLargestToml), file).items;
  const auto has = [&](const char* heading) {
    return std::any_of(tables.begin(), tables.end(), [&](const Toml& table) { return table.key == heading; });
  };
  if (has(kPuzzleReplayHeading)) return FileKind::kPuzzleReplay;
  if (has(kPuzzleSettingsHeading) || name == "puzzle.toml") return FileKind::kPuzzleSettings;
  if (tables.empty()) throw Refused(file, "", "the file is empty");
  return FileKind::kPresets;
}

}  // namespace

FileKind any_kind_of(std::istream& input, const std::string& file) {
  if (first_bytes(input, kGzipMagic.size()) == kGzipMagic) return FileKind::kWorld;
  const std::string name = fold_name(std::filesystem::path(file).filename().string());
  if (starts_json_object(input, file)) return kind_of_json(input, file, name);
  try {
    return kind_of_toml(input, file, name);
  } catch (const Refused& fault) {  // the ending tells whose complaint will help
    if (name.ends_with(".json")) return kind_of_json(input, file, name);
    if (name.ends_with(".toml") || size_of(input) == 0) throw;
    const Problem& problem = fault.problem();
    throw Refused(
        file, "",
        "this is neither a .talus world, a preset file in TOML, nor a canvas, scene or material file in JSON" +
            (problem.place.empty() ? "" : " (" + problem.place + ": " + problem.cause + ")"));
  }
}

FileKind kind_of(std::istream& input, const std::string& file) {
  const FileKind kind = any_kind_of(input, file);
  if (kind == FileKind::kSettings) throw Refused(file, "", "this file holds the window's settings, and no world");
  if (kind == FileKind::kPuzzleSettings || kind == FileKind::kPuzzleReplay) {
    throw Refused(file, "", R"(this file belongs to the puzzle; see "talus puzzle --help")");
  }
  return kind;
}

}  // namespace talus
