#include "io/scenes/figure_reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "engine/particles/geometry.hpp"

namespace talus {
namespace {

constexpr std::size_t kMostPoints = 1000;
constexpr double kMostRoughness = 50;
constexpr double kLargestPart = 100;
constexpr const char* kPlacementForms = "[x, y], [x, y, size] or [x, y, size, degrees]";
constexpr std::array<const char*, 4> kFigureKeys{"rectangle", "disc", "line", "polygon"};  // by FigureKind

}  // namespace

std::vector<Place> read_places(const JsonField& field, FigureKind kind, Place extent) {
  const Place least{-extent.x, -extent.y};
  const Place most{2 * extent.x, 2 * extent.y};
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

Figure read_figure(JsonObject& fields, Place extent) {
  Figure figure;
  figure.line = fields.field().value().line();
  int given = 0;
  for (std::size_t kind = 0; kind < kFigureKeys.size(); ++kind) {
    const JsonField field = fields[kFigureKeys[kind]];
    if (!field.present()) continue;
    ++given;
    figure.kind = static_cast<FigureKind>(kind);
    figure.places = read_places(field, figure.kind, extent);
  }
  if (given != 1) fields.field().fail(R"(expected exactly one of "rectangle", "disc", "line", "polygon" and "text")");

  const double longest = std::max(extent.x, extent.y);
  if (figure.kind == FigureKind::kDisc) figure.radius = fields.require("radius").number(0, longest).value_or(0);
  if (figure.kind == FigureKind::kLine) figure.radius = fields["radius"].number(0, longest).value_or(0);
  if (figure.kind == FigureKind::kLine || figure.kind == FigureKind::kPolygon) {
    figure.roughness = fields["roughness"].number(0, kMostRoughness).value_or(0);
    const JsonField smooth = fields["smooth"];
    figure.smooth = smooth.flag().value_or(false);
    if (figure.smooth && figure.roughness > 0) smooth.warn(R"(a smooth outline ignores its "roughness")");
  }
  return figure;
}

Figure read_rectangle(const JsonField& field, Place extent) {
  return {.places = read_places(field, FigureKind::kRectangle, extent), .line = field.value().line()};
}

FigurePlacement read_placement(const JsonField& field, Place extent) {
  if (!field.expect(JsonType::kArray, kPlacementForms)) return {};
  std::vector<JsonField> items;
  field.for_each_item([&](const JsonField& item) {
    if (items.size() <= 4) items.push_back(item);
  });
  if (items.size() < 2 || items.size() > 4) {
    field.fail(std::string("expected ") + kPlacementForms);
    return {};
  }
  return {{items[0].number(-extent.x, 2 * extent.x).value_or(0), items[1].number(-extent.y, 2 * extent.y).value_or(0)},
          items.size() > 2 ? items[2].number(-kLargestPart, kLargestPart).value_or(1) : 1,
          items.size() > 3 ? items[3].number(-360, 360).value_or(0) : 0};
}

// Quarter turns are exact, and the rest the same on every machine.
Place turned(Place way, double degrees) {
  if (degrees == 0) return way;
  const auto sine = [](double angle) {
    const double near = physics::sine(static_cast<float>(angle / 360));
    return std::fmod(angle, 90) == 0 ? std::round(near) : near;
  };
  constexpr double kFarthest = 1e100;  // parts within parts can grow without end
  const double x = std::clamp(way.x, -kFarthest, kFarthest);
  const double y = std::clamp(way.y, -kFarthest, kFarthest);
  return {x * sine(degrees + 90) - y * sine(degrees), x * sine(degrees) + y * sine(degrees + 90)};
}

Place placed(Place place, const FigurePlacement& placement) {
  const auto& [origin, size, degrees] = placement;
  const Place way = turned({place.x * size, place.y * std::abs(size)}, degrees);
  return {origin.x + way.x, origin.y + way.y};
}

Figure placed(Figure figure, const FigurePlacement& placement) {
  if (figure.kind == FigureKind::kRectangle && figure.places.size() == 2 && std::fmod(placement.degrees, 90) != 0) {
    const Place one = figure.places[0];
    const Place other = figure.places[1];
    figure.kind = FigureKind::kPolygon;
    figure.places = {one, {other.x, one.y}, other, {one.x, other.y}};
  }
  for (Place& place : figure.places) place = placed(place, placement);
  if (figure.anchor) figure.anchor = placed(*figure.anchor, placement);
  figure.radius *= std::abs(placement.size);
  return figure;
}

}  // namespace talus
