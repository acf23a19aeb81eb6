#include <algorithm>
#include <cmath>
#include <optional>

#include "bindings/c/lists.hpp"
#include "engine/limits.hpp"
#include "render/cpu/painter.hpp"
#include "render/cpu/sign_layer.hpp"

struct TalusView {
  std::shared_ptr<const char> world;  // the identity of the one that the painter has followed; null if it has none
  std::optional<talus::Painter> painter;
  talus::SignLayer signs;
  talus::Rectangle shown;
  talus::Plane<talus::Pixel> pixels;
  std::vector<TalusRectangle> changes;
  TalusPicture picture{};
};

namespace talus::c_api {
namespace {

constexpr double kMostScale = 1024;

static_assert(sizeof(Pixel) == sizeof(TalusColor));

Placement checked_placement(const TalusViewDef& definition, const Grid& grid) {
  const double scale = definition.scale;
  require_range("scale", scale, 1 / kMostScale, kMostScale);
  require_range("origin.x", definition.origin.x, -kMaxCoordinate, kMaxCoordinate);
  require_range("origin.y", definition.origin.y, -kMaxCoordinate, kMaxCoordinate);
  const auto side = [&](const char* name, int pixels, int cells) {
    if (pixels == 0) pixels = std::max(1, static_cast<int>(std::lround(cells * scale)));
    require_range(name, pixels, 1, kMaxSide);
    return pixels;
  };
  return {{0, 0, side("the picture's width", definition.width, grid.width()),
           side("the picture's height", definition.height, grid.height())},
          -definition.origin.x * scale,
          -definition.origin.y * scale,
          scale};
}

Clearness checked_clearness(int flags) {
  constexpr int kOpaqueOnly = TALUS_VIEW_HEAT | TALUS_VIEW_FLOW | TALUS_VIEW_PRESSURE | TALUS_VIEW_VIGNETTE;
  if ((flags & (TALUS_VIEW_CLEAR_AIR | TALUS_VIEW_CLEAR_SKY)) == 0) return Clearness::kNone;
  if ((flags & kOpaqueOnly) != 0) reject("a clear picture cannot show heat, flow, pressure or a vignette");
  if ((flags & TALUS_VIEW_CLEAR_SKY) == 0) return Clearness::kAllAir;
  if ((flags & (TALUS_VIEW_CLEAR_AIR | TALUS_VIEW_FLAT_AIR)) != 0) {
    reject("TALUS_VIEW_CLEAR_SKY cannot go with TALUS_VIEW_CLEAR_AIR or TALUS_VIEW_FLAT_AIR");
  }
  return Clearness::kSky;
}

PictureOptions checked_options(const TalusViewDef& definition) {
  require_range("glow", definition.glow, 0, PictureOptions::kMostBloomStrength);
  require_range("between", definition.between, 0, 1);
  require_range("flags", definition.flags, 0, 2 * TALUS_VIEW_SCROLL - 1);
  const int views = definition.flags & (TALUS_VIEW_HEAT | TALUS_VIEW_FLOW | TALUS_VIEW_PRESSURE);
  if ((views & (views - 1)) != 0)
    reject("flags can have only one of TALUS_VIEW_HEAT, TALUS_VIEW_FLOW and TALUS_VIEW_PRESSURE");
  const Clearness clear = checked_clearness(definition.flags);
  const bool flat = (definition.flags & TALUS_VIEW_FLAT_AIR) != 0;
  return {.bloom_strength = definition.glow,
          .dithered_air = !flat,
          .vignette = (definition.flags & TALUS_VIEW_VIGNETTE) != 0,
          .heat_view = (definition.flags & TALUS_VIEW_HEAT) != 0,
          .flow_view = (definition.flags & TALUS_VIEW_FLOW) != 0,
          .pressure_view = (definition.flags & TALUS_VIEW_PRESSURE) != 0,
          .legend = (definition.flags & TALUS_VIEW_LEGEND) != 0,
          .light = !flat || clear != Clearness::kNone,
          .clear = clear,
          .shadows = !flat};
}

void make_opaque(const Rectangle& part, Plane<Pixel>& pixels) {
  for (int y = part.top; y < part.bottom; ++y) {
    std::for_each_n(pixels.at(part.left, y), part.width(), [](Pixel& pixel) { pixel.alpha = 255; });
  }
}

// Adds to the view's changes, and returns how far its pixels have scrolled.
Point redraw(TalusView& view, const World& world, const Placement& placement, const Framing& framing,
             const PictureOptions& options, float between) {
  view.signs.lift(view.pixels);
  const Point scroll = view.painter->scroll(framing, options, view.pixels);
  view.signs.scroll(scroll);
  for (const Rectangle& part : view.painter->paint(world, framing, options, view.pixels, between)) {
    if (options.clear == Clearness::kNone) make_opaque(part, view.pixels);
    view.changes.push_back(public_rectangle(part));
  }
  const SignStage stage = SignStage::of_picture(world.bounds(), placement);
  for (const Rectangle& part : view.signs.lay(world.fixtures().signs, stage, framing.shown, view.pixels)) {
    view.changes.push_back(public_rectangle(part));
  }
  return scroll;
}

// A host scrolls the whole canvas, and so also lacks the pixels that have come in beyond the world.
void add_margins(TalusView& view, Point scroll) {
  const Rectangle& canvas = view.pixels.area();
  for (const Rectangle& entered : parts_beyond(shifted(canvas, scroll).clipped_to(canvas), canvas)) {
    for (const Rectangle& margin : parts_beyond(view.shown, canvas)) {
      if (entered.meets(margin)) view.changes.push_back(public_rectangle(entered.clipped_to(margin)));
    }
  }
}

}  // namespace
}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

bool talus_world_set_sky(TalusWorld* world, TalusSky sky, TalusError* error) {
  static_assert(TALUS_BACKDROP_WORKSHOP + 1 == kBackdropNames.size());
  return edit_fixtures(world, error, [&](Fixtures& fixtures) {
    require_range("backdrop", sky.backdrop, 0, TALUS_BACKDROP_WORKSHOP);
    require_range("hour", sky.hour, 0, 24);
    fixtures.sky = {static_cast<Backdrop>(sky.backdrop), Sky::minute_of(sky.hour)};
  });
}

TalusSky talus_world_sky(const TalusWorld* world) {
  const Sky& sky = world->engine.fixtures().sky;
  return {static_cast<int32_t>(sky.backdrop), static_cast<float>(sky.minute) / 60};
}

TalusView* talus_view_create(TalusError* error) {
  return guarded(error, [] { return new TalusView(); });
}

void talus_view_destroy(TalusView* view) { delete view; }

const TalusPicture* talus_view_draw(TalusView* view, const TalusWorld* world, const TalusViewDef* def,
                                    TalusError* error) {
  return guarded(error, [&]() -> const TalusPicture* {
    const World& engine = engine_of(world);
    const TalusViewDef definition = def != nullptr ? accepted(def) : talus_default_view_def();
    const Placement placement = checked_placement(definition, engine.grid());
    const PictureOptions options = checked_options(definition);
    const Framing framing = Framing::of(engine.grid().bounds(), placement, options.glows());
    const Rectangle& canvas = placement.canvas;

    // A draw that fails part way leaves no world, so that the next starts afresh.
    const bool afresh = std::exchange(given(view, "the view")->world, nullptr) != world->identity ||
                        canvas != view->pixels.area() || framing.shown != view->shown;
    if (afresh) {
      view->painter.emplace();
      view->signs = {};
      view->pixels = Plane<Pixel>(canvas);
      view->shown = framing.shown;
    }
    view->changes.clear();
    Point scroll;
    if (!framing.shown.empty()) scroll = redraw(*view, engine, placement, framing, options, definition.between);
    add_margins(*view, scroll);
    if (afresh || (scroll != Point{} && (definition.flags & TALUS_VIEW_SCROLL) == 0)) {
      view->changes = {public_rectangle(afresh ? canvas : framing.shown)};
      scroll = {};
    }
    view->world = world->identity;
    view->picture = {reinterpret_cast<const TalusColor*>(view->pixels.at(0, 0)),
                     canvas.right,
                     canvas.bottom,
                     view->changes.data(),
                     static_cast<int32_t>(view->changes.size()),
                     {scroll.x, scroll.y}};
    return &view->picture;
  });
}
