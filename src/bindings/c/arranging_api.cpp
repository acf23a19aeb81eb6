#include <algorithm>
#include <utility>

#include "arranging/resized_world.hpp"
#include "arranging/transformed_piece.hpp"
#include "bindings/c/handles.hpp"
#include "engine/limits.hpp"

namespace talus::c_api {
namespace {

Transform transform_of(const TalusPlaceDef& definition) {
  require_range("percent", definition.percent, Transform::kSteps.front(), Transform::kSteps.back());
  require_range("flags", definition.flags, 0, 2 * TALUS_PLACE_MOVE - 1);
  Transform transform{.percent = definition.percent};
  if ((definition.flags & TALUS_PLACE_FLIP_ACROSS) != 0) transform = transform.flipped_across();
  if ((definition.flags & TALUS_PLACE_FLIP_DOWN) != 0) transform = transform.flipped_down();
  return transform.turned(definition.degrees % 360);
}

}  // namespace
}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

bool talus_world_place(TalusWorld* world, const TalusPlaceDef* def, TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    const TalusPlaceDef definition = accepted(def);
    require_range("reserved", definition.reserved, 0, 0);
    const Transform transform = transform_of(definition);
    const bool moves = (definition.flags & TALUS_PLACE_MOVE) != 0;
    if (moves && definition.from != world) reject("only an area of the same world can be moved");
    const World& from = engine_of(definition.from);
    const Rectangle area = engine_area(&definition.area);
    if (area.empty() || area.clipped_to(from.bounds()) != area) reject("the area must lie within its world");
    const Piece original = piece_of(from.state(), area);
    if (!can_transform(*original.clipping, transform)) reject("the area would become too large");

    const TransformedPiece result = transformed(original, transform);
    const Point corner{
        std::clamp(definition.center.x, -kMaxCoordinate, kMaxCoordinate) - result.piece.clipping->width / 2,
        std::clamp(definition.center.y, -kMaxCoordinate, kMaxCoordinate) - result.piece.clipping->height / 2};
    edit_whole_or_not(engine, result.piece.is_limited(), [&](World& target) {
      if (moves) {
        for (const Command& command : commands_to_remove(target, area)) target.apply(command);
      }
      for (const Command& command : commands_to_place(target, result.piece, corner)) target.apply(command);
    });
    world->warnings.clear();
    for (const std::string& caution : result.cautions) world->warnings += caution + '\n';
  });
}

bool talus_world_resize(TalusWorld* world, const TalusRectangle* frame, TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    ResizedWorld next = resized(engine.state(), engine_area(frame));
    replace_state(*world, std::move(next.state));
    for (const BodyCommand& body : next.bodies) engine.apply(body);
  });
}
