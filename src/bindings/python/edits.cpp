// The commands that change a world.
#include "bindings/python/shared_world.hpp"

namespace talus::python {
namespace {

TalusVector vector_of(Pair pair) { return {pair[0], pair[1]}; }
TalusPoint point_of(WholePair pair) { return {pair[0], pair[1]}; }

void paint_shape(SharedWorld& world, const OwnedShape& shape, int material, const TalusFilter* over, int coverage) {
  TalusPaintDef definition = talus_default_paint_def(shape, material);
  definition.over = over;
  definition.coverage = coverage;
  world.call(talus_world_paint, &definition);
}

void paint_ids(SharedWorld& world, const GivenArray<const std::uint8_t, 2>& ids, int x, int y) {
  const auto side = [&](int axis) { return static_cast<int>(std::min<std::size_t>(ids.shape(axis), INT32_MAX)); };
  const TalusRectangle area{x, y, side(1), side(0)};
  world.call(talus_world_set_cells, &area, ids.data());
}

void tint_shape(SharedWorld& world, const OwnedShape* shape, std::optional<std::array<std::uint8_t, 3>> rgb) {
  const TalusColor color = rgb ? TalusColor{(*rgb)[0], (*rgb)[1], (*rgb)[2], 255} : TalusColor{};
  world.call(talus_world_recolor, shape, rgb ? &color : nullptr, nullptr);
}

void bind_cell_edits(nb::class_<SharedWorld> world) {
  world.def("paint", paint_shape, nb::arg(), nb::arg(), nb::arg().none(), nb::arg())
      .def("set_cells", paint_ids)
      .def("tint", tint_shape, nb::arg(), nb::arg().none())
      .def("fill", command<int, int, int>(talus_world_fill))
      .def("clear", command(talus_world_clear))
      .def("warm", command<const OwnedShape*, int>(talus_world_warm))
      .def("stir", command<const OwnedShape*, float, float>(talus_world_stir))
      .def("blast", command<float, float, int>(talus_world_blast))
      .def("blow", command<const OwnedShape*, float, float>(talus_world_blow))
      .def("pump", command<const OwnedShape*, float>(talus_world_pump))
      .def("set_wind", command<float>(talus_world_set_wind))
      .def("flip", command<int, int>(talus_world_flip))
      .def("set_materials", command<const TalusMaterials*>(talus_world_set_materials))
      .def("set_edges",
           [](SharedWorld& shared, int left, int top, int right, int bottom) {
             shared.call(talus_world_set_edges, TalusEdges{left, top, right, bottom});
           })
      .def("resize", [](SharedWorld& shared, int x, int y, int width, int height) {
        const TalusRectangle frame{x, y, width, height};
        shared.call(talus_world_resize, &frame);
      });
}

int loosen_shape(SharedWorld& world, const OwnedShape& shape, int material, Pair velocity, float spin) {
  TalusLoosenDef definition = talus_default_loosen_def(&shape, 1);
  definition.material = material;
  definition.velocity = vector_of(velocity);
  definition.spin = spin;
  return world.call(talus_world_loosen, &definition);
}

void join_by_hinge(SharedWorld& world, Pair pivot, WholePair first, std::optional<WholePair> second, float speed,
                   float torque) {
  TalusHingeDef definition = talus_default_hinge_def(vector_of(pivot), point_of(first));
  definition.second = point_of(second.value_or(WholePair{}));
  definition.has_second = second ? 1 : 0;
  definition.motor_speed = speed;
  definition.motor_torque = torque;
  world.call(talus_world_add_hinge, &definition);
}

void join_by_rope(SharedWorld& world, WholePair first, WholePair second, float length) {
  TalusRopeDef definition = talus_default_rope_def(point_of(first), point_of(second));
  definition.length = length;
  world.call(talus_world_add_rope, &definition);
}

void bind_body_edits(nb::class_<SharedWorld> world) {
  world.def("loosen", loosen_shape)
      .def("pin", command<const OwnedShape*>(talus_world_pin))
      .def("add_hinge", join_by_hinge, nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg())
      .def("add_rope", join_by_rope)
      .def("remove_joints", command<float, float, float>(talus_world_remove_joints))
      .def("set_body_motion", [](SharedWorld& shared, int id, Pair velocity, float spin) {
        shared.call(talus_world_set_body_motion, id, vector_of(velocity), spin);
      });
}

std::int64_t launch_particle(SharedWorld& world, Pair position, Pair velocity, float radius) {
  TalusParticleDef definition = talus_default_particle_def();
  definition.position = vector_of(position);
  definition.velocity = vector_of(velocity);
  definition.radius = radius;
  return world.call(talus_world_launch, &definition);
}

std::int64_t put_wall(SharedWorld& world, const std::vector<Pair>& pairs) {
  std::vector<TalusVector> points(pairs.size());
  std::transform(pairs.begin(), pairs.end(), points.begin(), vector_of);
  const TalusWallDef definition = talus_default_wall_def(points.data(), points.size());
  return world.call(talus_world_put_wall, &definition);
}

std::int64_t put_well(SharedWorld& world, Pair position, bool repels) {
  TalusWellDef definition = talus_default_well_def();
  definition.position = vector_of(position);
  definition.repels = repels ? 1 : 0;
  return world.call(talus_world_put_well, &definition);
}

std::int64_t put_emitter(SharedWorld& world, Pair position, float angle, float rate, int cap) {
  TalusEmitterDef definition = talus_default_emitter_def();
  definition.position = vector_of(position);
  definition.angle = angle;
  definition.rate = rate;
  definition.cap = cap;
  return world.call(talus_world_put_emitter, &definition);
}

void bind_particle_edits(nb::class_<SharedWorld> world) {
  world.def("launch", launch_particle)
      .def("burst", command<float, float, int>(talus_world_burst))
      .def("populate", command<int>(talus_world_populate))
      .def("add_wall", put_wall)
      .def("add_well", put_well)
      .def("add_emitter", put_emitter)
      .def("remove_item", command<std::uint32_t>(talus_world_remove_item))
      .def("set_option", command<const char*, double>(talus_world_set_option))
      .def("set_choice", command<const char*, const char*>(talus_world_set_choice))
      .def("start_preset",
           [](SharedWorld& shared, const char* name) { shared.call(talus_world_start_preset, name, nullptr); });
}

}  // namespace

void bind_edits(nb::module_& /*module*/) {
  bind_cell_edits(world_class());
  bind_body_edits(world_class());
  bind_particle_edits(world_class());
}

}  // namespace talus::python
