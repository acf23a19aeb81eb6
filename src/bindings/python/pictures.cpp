// A world as an array of pixels, and such an array as a PNG file.
#include "bindings/python/pictures.hpp"

#include <cstring>

#include "bindings/python/shared_world.hpp"
#include "render/cpu/png.hpp"

namespace talus::python {
namespace {

NewArray<std::uint8_t> draw_world(SharedWorld& shared, Pair origin, WholePair size, float scale, float glow,
                                  int flags) {
  TalusViewDef definition = talus_default_view_def();
  definition.origin = {origin[0], origin[1]};
  definition.width = size[0];
  definition.height = size[1];
  definition.scale = scale;
  definition.glow = glow;
  definition.flags = flags;
  Picture picture;
  shared.use([&](const TalusWorld* world) {
    const std::unique_ptr<TalusView, void (*)(TalusView*)> view(attempt(talus_view_create), talus_view_destroy);
    const TalusPicture* drawn =
        attempt([&](TalusError* error) { return talus_view_draw(view.get(), world, &definition, error); });
    picture = {drawn->width, drawn->height, {}};
    const std::size_t count = static_cast<std::size_t>(drawn->width) * drawn->height;
    picture.rgb.resize(3 * count);
    for (std::size_t index = 0; index < count; ++index) std::memcpy(&picture.rgb[3 * index], drawn->pixels + index, 3);
  });
  return pixels_of(std::move(picture));
}

nb::bytes png_of(const GivenArray<const std::uint8_t, 3>& pixels) {
  std::string bytes;
  {
    const WithoutGil released;
    bytes = encode_png(Picture{static_cast<int>(pixels.shape(1)),
                               static_cast<int>(pixels.shape(0)),
                               {pixels.data(), pixels.data() + pixels.size()}});
  }
  return nb::bytes(bytes.data(), bytes.size());
}

}  // namespace

NewArray<std::uint8_t> pixels_of(Picture picture) {
  return array_of(std::move(picture.rgb),
                  {static_cast<std::size_t>(picture.height), static_cast<std::size_t>(picture.width), 3});
}

void bind_pictures(nb::module_& module) {
  world_class().def("draw", draw_world);
  module.def("encode_png", png_of);
}

}  // namespace talus::python
