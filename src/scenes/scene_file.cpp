#include "scenes/scene_file.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>
#include <vector>

#include "engine/limits.hpp"
#include "formats/file_io.hpp"
#include "formats/json_reader.hpp"
#include "formats/text.hpp"

namespace talus {
namespace {

constexpr int kVersion = 1;
constexpr std::size_t kMostPoints = 1000;
constexpr double kMostRoughness = 50;
constexpr std::array<const char*, 4> kFigureKeys{"rectangle", "disc", "line", "polygon"};  // by FigureKind

Place read_pair(const JsonField& field, Place least, Place most) {
  if (!field.expect(JsonType::kArray, "two numbers, [x, y]")) return most;
  std::vector<double> numbers;
  field.for_each_item([&](const JsonField& item) {
    const auto number = numbers.empty() ? item.number(least.x, most.x) : item.number(least.y, most.y);
    numbers.push_back(number.value_or(1));
  });
  if (numbers.size() == 2) return {numbers[0], numbers[1]};
  field.fail("expected two numbers, [x, y], not " + std::to_string(numbers.size()));
  return most;
}

class SceneReader {
 public:
  explicit SceneReader(const MaterialSet& materials) {
    for (const Material& material : materials.materials) materials_.add(material.name);
  }

  Scene read(const JsonField& root) {
    JsonObject fields = root.object();
    const JsonField version = fields["version"];
    if (version.number(0, 1e9).value_or(kVersion) != kVersion) {
      version.fail("this Talus reads only version " + std::to_string(kVersion) + " of the scene format");
      return {};
    }
    fields["$schema"];
    scene_.title = tidy(fields["title"].text().value_or(""));
    scene_.description = tidy(fields["description"].text().value_or(""));
    if (const JsonField extent = fields["extent"]; extent.present()) {
      scene_.extent = read_pair(extent, {1, 1}, {kMaxSide, kMaxSide});
    }
    fields.require("shapes").for_each_item([&](const JsonField& layer) { read_layer(layer.object()); });
    fields.warn_of_unknown_keys();
    return std::move(scene_);
  }

 private:
  void read_layer(JsonObject fields) {
    if (!fields.present()) return;
    SceneLayer& layer = scene_.paint.emplace_back();
    layer.material = read_material(fields.require("material"));
    layer.figure = read_figure(fields);
    layer.coverage = fields["coverage"].integer(0, 100).value_or(100);
    if (fields["over"].choice(overs_, "thing to paint over") == 0) layer.over = PaintOver::kAirOnly;
    fields.warn_of_unknown_keys();
  }

  // A missing material is only a warning, so that a scene still opens under another core file.
  std::string read_material(const JsonField& field) {
    const auto name = field.text();
    if (!name) return {};
    if (const auto index = materials_.find(*name)) return materials_.names()[*index];
    if (missing_.size() <= ProblemLog::kMostListed && missing_.insert(*name).second) {
      field.warn("unknown material " + quote(*name) + ", so its shapes are left out" +
                 did_you_mean(*name, materials_.names()));
    }
    return *name;
  }

  Figure read_figure(JsonObject& fields) const {
    Figure figure;
    int given = 0;
    for (std::size_t kind = 0; kind < kFigureKeys.size(); ++kind) {
      const JsonField field = fields[kFigureKeys[kind]];
      if (!field.present()) continue;
      ++given;
      figure.kind = static_cast<FigureKind>(kind);
      figure.places = read_places(field, figure.kind);
    }
    if (given != 1) fields.field().fail(R"(expected exactly one of "rectangle", "disc", "line" and "polygon")");

    const double longest = std::max(scene_.extent.x, scene_.extent.y);
    if (figure.kind == FigureKind::kDisc) figure.radius = fields.require("radius").number(0, longest).value_or(0);
    if (figure.kind == FigureKind::kLine) figure.radius = fields["radius"].number(0, longest).value_or(0);
    if (figure.kind == FigureKind::kLine || figure.kind == FigureKind::kPolygon) {
      figure.roughness = fields["roughness"].number(0, kMostRoughness).value_or(0);
    }
    return figure;
  }

  // A shape may reach one extent beyond each edge.
  [[nodiscard]] std::vector<Place> read_places(const JsonField& field, FigureKind kind) const {
    const Place least{-scene_.extent.x, -scene_.extent.y};
    const Place most{2 * scene_.extent.x, 2 * scene_.extent.y};
    if (kind == FigureKind::kDisc) return {read_pair(field, least, most)};
    if (!field.expect(JsonType::kArray, "a list of points, [[x, y], ...]")) return {};

    const std::size_t count = field.value().size();
    const std::size_t fewest = kind == FigureKind::kPolygon ? 3 : 2;
    if (kind == FigureKind::kRectangle && count != 2) {
      field.fail("expected two opposite corners, [[x, y], [x, y]]");
      return {};
    }
    if (count < fewest || count > kMostPoints) {
      field.fail("expected from " + std::to_string(fewest) + " to " + std::to_string(kMostPoints) + " points, not " +
                 std::to_string(count));
      return {};
    }
    std::vector<Place> places;
    field.for_each_item([&](const JsonField& point) { places.push_back(read_pair(point, least, most)); });
    return places;
  }

  NameIndex materials_;
  NameIndex overs_{std::vector<std::string>{"air", "everything"}};
  std::set<std::string> missing_;
  Scene scene_;
};

Scene read_logged(std::string_view bytes, const std::string& file, const MaterialSet& materials, ProblemLog& log) {
  const JsonDocument document(bytes, file);
  return SceneReader(materials).read(JsonField(document.root(), log));
}

}  // namespace

LoadedScene read_scene(std::string_view bytes, const std::string& file, const MaterialSet& materials) {
  ProblemLog log(file);
  Scene scene = read_logged(bytes, file, materials, log);
  log.refuse_from();
  return {std::move(scene), log.problems()};
}

LoadedScene load_scene(const std::filesystem::path& path, const MaterialSet& materials) {
  return read_scene(read_file(path, kMaxSceneFileBytes), path.string(), materials);
}

Problems check_scene(std::string_view bytes, const std::string& file, const MaterialSet& materials) {
  ProblemLog log(file);
  read_logged(bytes, file, materials, log);
  return log.problems();
}

}  // namespace talus
