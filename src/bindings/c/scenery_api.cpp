#include "bindings/c/lists.hpp"
#include "engine/grid/tint.hpp"
#include "io/text/text.hpp"

namespace talus::c_api {
namespace {

static_assert(TALUS_MAX_SIGNS == kMostSigns && TALUS_MAX_SIGN_TEXT == Sign::kLongestText &&
              TALUS_MAX_SIGN_SIZE == Sign::kLargest);
static_assert(TALUS_EDGES_OPEN == static_cast<int>(Edge::kOpen) && TALUS_EDGES_LOOP == static_cast<int>(Edge::kLoop));

Sign engine_sign(const TalusSign& sign) {
  if (!is_utf8(given(sign.text, "a sign's text"))) reject("a sign's text must be UTF-8");
  return {sign.at.x, sign.at.y, sign.text, sign.size};
}

Edge engine_edge(int32_t edge) {
  require_range("an edge", edge, TALUS_EDGES_WALL, TALUS_EDGES_LOOP);
  return static_cast<Edge>(edge);
}

}  // namespace
}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

bool talus_world_recolor(TalusWorld* world, const TalusShape* shape, const TalusColor* color, const TalusFilter* filter,
                         TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    Recolor recolor{engine_shape(*given(shape, "the shape")),
                    color != nullptr ? tint_of({color->red, color->green, color->blue}) : Tint{}};
    if (filter == nullptr) return engine.apply(recolor);
    for (int id = kAir + 1; id < engine.materials().count(); ++id) {
      recolor.only = static_cast<MaterialId>(id);
      if (talus_filter_has(filter, id)) engine.apply(recolor);
    }
  });
}

TalusColor talus_world_tint(const TalusWorld* world, int32_t x, int32_t y) {
  const Cell cell = world->engine.bounds().contains(x, y) ? world->engine.grid().at(x, y) : Cell{};
  return cell.tinted() ? TalusColor{cell.tint[0], cell.tint[1], cell.tint[2], 255} : TalusColor{};
}

bool talus_world_set_signs(TalusWorld* world, const TalusSign* signs, int32_t count, TalusError* error) {
  return edit_fixtures(world, error, [&](Fixtures& fixtures) {
    fixtures.signs = engine_list("sign", signs, count, TALUS_MAX_SIGNS, engine_sign);
  });
}

int32_t talus_world_signs(const TalusWorld* world, TalusSign* signs, int32_t capacity) {
  return listed(world->engine.fixtures().signs, signs, capacity, [](const Sign& sign) {
    return TalusSign{{sign.x, sign.y}, sign.text.c_str(), sign.size, {}};
  });
}

bool talus_world_set_edges(TalusWorld* world, TalusEdges edges, TalusError* error) {
  return edit_fixtures(world, error, [&](Fixtures& fixtures) {
    fixtures.edges = {engine_edge(edges.left), engine_edge(edges.top), engine_edge(edges.right),
                      engine_edge(edges.bottom)};
  });
}

TalusEdges talus_world_edges(const TalusWorld* world) {
  const auto [left, top, right, bottom] = world->engine.fixtures().edges;
  return {static_cast<int32_t>(left), static_cast<int32_t>(top), static_cast<int32_t>(right),
          static_cast<int32_t>(bottom)};
}
