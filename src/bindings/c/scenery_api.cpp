#include <algorithm>

#include "bindings/c/handles.hpp"
#include "engine/grid/tint.hpp"
#include "io/text/text.hpp"

namespace talus::c_api {
namespace {

static_assert(TALUS_MAX_SIGNS == kMostSigns && TALUS_MAX_SIGN_TEXT == Sign::kLongestText &&
              TALUS_MAX_SIGN_SIZE == Sign::kLargest);
static_assert(TALUS_EDGES_OPEN == static_cast<int>(Edge::kOpen) && TALUS_EDGES_LOOP == static_cast<int>(Edge::kLoop));

Sign engine_sign(const TalusSign& sign) {
  if (std::any_of(std::begin(sign.reserved), std::end(sign.reserved), [](int32_t value) { return value != 0; })) {
    reject("a sign's reserved members must be 0");
  }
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
  return guarded(error, [&] {
    Fixtures fixtures = engine_of(world).fixtures();
    require_range("the count of signs", count, 0, TALUS_MAX_SIGNS);
    fixtures.signs.clear();
    for (int32_t index = 0; index < count; ++index) {
      fixtures.signs.push_back(engine_sign(given(signs, "the list of signs")[index]));
    }
    world->engine.apply(SetFixtures{std::move(fixtures)});
  });
}

int32_t talus_world_signs(const TalusWorld* world, TalusSign* signs, int32_t capacity) {
  const std::vector<Sign>& all = world->engine.fixtures().signs;
  const auto count = static_cast<int32_t>(all.size());
  std::transform(all.begin(), all.begin() + std::clamp(capacity, 0, count), signs, [](const Sign& sign) {
    return TalusSign{{sign.x, sign.y}, sign.text.c_str(), sign.size, {}};
  });
  return count;
}

bool talus_world_set_edges(TalusWorld* world, TalusEdges edges, TalusError* error) {
  return guarded(error, [&] {
    Fixtures fixtures = engine_of(world).fixtures();
    fixtures.edges = {engine_edge(edges.left), engine_edge(edges.top), engine_edge(edges.right),
                      engine_edge(edges.bottom)};
    world->engine.apply(SetFixtures{std::move(fixtures)});
  });
}

TalusEdges talus_world_edges(const TalusWorld* world) {
  const auto [left, top, right, bottom] = world->engine.fixtures().edges;
  return {static_cast<int32_t>(left), static_cast<int32_t>(top), static_cast<int32_t>(right),
          static_cast<int32_t>(bottom)};
}
