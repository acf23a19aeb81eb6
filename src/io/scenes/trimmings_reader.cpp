#include "io/scenes/trimmings_reader.hpp"

#include <fmt/format.h>

#include <array>

#include "engine/grid/tint.hpp"
#include "engine/world/edges.hpp"
#include "io/scenes/figure_reader.hpp"
#include "io/text/color_reader.hpp"
#include "io/text/sign_text.hpp"

namespace talus {
namespace {

std::optional<Edge> read_edge(const JsonField& field) {
  static const NameIndex names(std::vector<std::string>(kEdgeNames.begin(), kEdgeNames.end()));
  const std::optional<std::size_t> index = field.choice(names, "kind of edge");
  return index ? std::optional(static_cast<Edge>(*index)) : std::nullopt;
}

}  // namespace

Tint read_tint(const JsonField& field) {
  if (!field.present()) return {};
  Color color;
  read_color(field, color);
  return tint_of(color);
}

std::vector<SceneSign> read_signs(const JsonField& list, Place extent) {
  std::vector<SceneSign> signs;
  if (!list.expect(JsonType::kArray, "a list")) return signs;
  if (list.value().size() > kMostSigns) {
    list.fail(fmt::format("there may be at most {}", kMostSigns));
    return signs;
  }
  list.for_each_item([&](const JsonField& item) {
    JsonObject fields = item.object();
    const JsonField words = fields.require("text");
    const std::optional<std::string> given = words.text();
    SceneSign sign{{}, sign_text(given.value_or("")), fields["size"].integer(1, Sign::kLargest).value_or(1)};
    if (const JsonField at = fields.require("at"); at.present()) sign.place = read_pair(at, {}, extent);
    if (sign.text.size() > Sign::kLongestText) {
      words.fail(fmt::format("it takes {} bytes, and the limit is {}", sign.text.size(), Sign::kLongestText));
    } else if (!sign.text.empty()) {
      signs.push_back(std::move(sign));
    } else if (given) {
      words.warn("it is blank, so the sign is left out");
    }
    fields.warn_of_unknown_keys();
  });
  return signs;
}

Edges read_edges(const JsonField& field) {
  if (field.value().type() == JsonType::kString) {
    const Edge all = read_edge(field).value_or(Edge::kWall);
    return {all, all, all, all};
  }
  if (!field.expect(JsonType::kObject, R"("wall", "open", "loop", or an object such as {"bottom": "open"})")) return {};
  JsonObject fields = field.object();
  Edges edges;
  std::array<std::optional<Edge>, kWorldSides.size()> given;
  for (std::size_t index = 0; index < given.size(); ++index) {
    const WorldSide& side = kWorldSides[index];
    const std::optional<Edge> edge = given[index] = read_edge(fields[side.name]);
    if (!edge) continue;
    const std::size_t opposite = index ^ 2;
    if (given[opposite] && (edge == Edge::kLoop) != (given[opposite] == Edge::kLoop)) {
      fields[side.name].fail(
          fmt::format("the {} and {} edges must both loop, or neither", kWorldSides[opposite].name, side.name));
    }
    edges = with_edge(edges, side, *edge);
  }
  fields.warn_of_unknown_keys();
  return edges;
}

}  // namespace talus
