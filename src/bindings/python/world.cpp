// Making, stepping, reading and saving a world.
#include <algorithm>

#include "bindings/python/shared_world.hpp"

namespace talus::python {
namespace {

template <typename Record>
void keep(const Record* (*latest)(const TalusWorld*, std::int32_t*), const TalusWorld* world,
          std::vector<Record>& kept) {
  std::int32_t count = 0;
  const Record* first = latest(world, &count);
  kept.insert(kept.end(), first, first + std::min<std::size_t>(count, TALUS_MAX_EVENTS - kept.size()));
}

SharedWorld* create_world(int width, int height, std::uint64_t seed, const std::optional<std::string>& scenario,
                          const OwnedSource* file, const TalusMaterials* materials, int threads) {
  const WithoutGil released;
  TalusWorldDef definition = threaded_definition(threads);
  definition.width = width;
  definition.height = height;
  definition.seed = seed;
  definition.materials = materials;
  if (scenario) definition.scenario = scenario->c_str();
  if (file != nullptr) definition.source = file->source();
  OwnedWorld world(attempt([&](TalusError* error) { return talus_world_create(&definition, error); }));
  return new SharedWorld(std::move(world));
}

SharedWorld* copy_world(SharedWorld& shared, std::optional<std::uint64_t> seed, int threads) {
  return shared.use([&](const TalusWorld* world) {
    WorldState state = world->engine.state();
    state.seed = seed.value_or(state.seed);
    return new SharedWorld(world_in_state(std::move(state), threads));
  });
}

// An array with a value for each cell, from fill(world, values).
template <typename Value>
NewArray<Value> plane_of(SharedWorld& shared, void (*fill)(const TalusWorld*, Value*)) {
  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<Value> values;
  shared.use([&](const TalusWorld* world) {
    width = talus_world_width(world);
    height = talus_world_height(world);
    values.resize(width * height);
    fill(world, values.data());
  });
  return array_of(std::move(values), {height, width});
}

void copy_temperatures(const TalusWorld* world, float* degrees) {
  const TalusRectangle all{0, 0, talus_world_width(world), talus_world_height(world)};
  attempt([&](TalusError* error) { return talus_world_temperatures(world, &all, degrees, error); });
}

template <typename Record>
auto listing(std::int32_t (*list)(const TalusWorld*, Record*, std::int32_t)) {
  return [list](SharedWorld& shared) {
    return bytes_of(shared.use([&](const TalusWorld* world) {
      std::vector<Record> records(list(world, nullptr, 0));
      list(world, records.data(), static_cast<std::int32_t>(records.size()));
      return records;
    }));
  };
}

nb::bytes file_bytes(SharedWorld& world, int format) {
  std::string bytes;
  TalusWrite* append = [](void* kept, const void* more, std::size_t count) {
    static_cast<std::string*>(kept)->append(static_cast<const char*>(more), count);
    return true;
  };
  world.call(talus_world_write, format, append, &bytes);
  return nb::bytes(bytes.data(), bytes.size());
}

void bind_questions(nb::class_<SharedWorld> world) {
  world.def("width", question(talus_world_width))
      .def("height", question(talus_world_height))
      .def("tick", question(talus_world_tick))
      .def("at_rest", question(talus_world_at_rest))
      .def("revision", question(talus_world_revision))
      .def("wind", question(talus_world_wind))
      .def("body_at", question<int, int>(talus_world_body_at))
      .def("is_live", question<int, int>(talus_world_is_live))
      .def("census", question(+[](const TalusWorld* one) { return census(one->engine.state()); }))
      .def("seed", question(+[](const TalusWorld* one) { return one->engine.state().seed; }))
      .def("warnings", question(+[](const TalusWorld* one) { return std::string(talus_world_warnings(one)); }))
      .def("materials", question(+[](const TalusWorld* one) { return *talus_world_materials(one); }))
      .def("count", command<const OwnedShape*, const TalusFilter*>(talus_world_count), nb::arg().none(), nb::arg())
      .def("cells", [](SharedWorld& shared) { return plane_of(shared, copy_cells); })
      .def("temperatures", [](SharedWorld& shared) { return plane_of(shared, copy_temperatures); })
      .def("bodies", listing(talus_world_bodies))
      .def("joints", listing(talus_world_joints))
      .def("particles", listing(talus_world_particles))
      .def("grains", listing(talus_world_grains))
      .def("events", [](const SharedWorld& shared) { return bytes_of(shared.last_step.events); })
      .def("impacts", [](const SharedWorld& shared) { return bytes_of(shared.last_step.impacts); })
      .def("notes", [](const SharedWorld& shared) { return bytes_of(shared.last_step.notes); })
      .def("edges", question(+[](const TalusWorld* one) {
             const TalusEdges edges = talus_world_edges(one);
             return std::array{edges.left, edges.top, edges.right, edges.bottom};
           }))
      .def("cell", question<int, int>(+[](const TalusWorld* one, int x, int y) {
             const TalusCell cell = talus_world_cell(one, x, y);
             const TalusVector velocity = talus_world_velocity(one, x, y);
             return std::tuple(cell.material, cell.life, cell.temperature, velocity.x, velocity.y);
           }))
      .def("air", question<int, int>(+[](const TalusWorld* one, int x, int y) {
             const TalusAir air = talus_world_air(one, x, y);
             return std::array{air.velocity.x, air.velocity.y, air.pressure, air.temperature, air.spent};
           }))
      .def("hash",
           [](SharedWorld& shared) {
             std::uint64_t hash = 0;
             shared.call(talus_world_hash, &hash);
             return hash;
           })
      .def("option",
           [](SharedWorld& shared, const char* name) {
             double value = 0;
             shared.call(talus_world_option, name, &value);
             return value;
           })
      .def("cast_ray", [](SharedWorld& shared, Pair from, Pair to, const TalusFilter& filter) -> nb::object {
        TalusHit hit{};
        const bool met = shared.use([&](const TalusWorld* one) {
          return talus_world_cast_ray(one, from[0], from[1], to[0], to[1], &filter, &hit);
        });
        if (!met) return nb::none();
        return nb::make_tuple(hit.material, hit.cell.x, hit.cell.y, hit.fraction, hit.normal.x, hit.normal.y);
      });
}

}  // namespace

TalusWorldDef threaded_definition(int threads) {
  TalusWorldDef definition = talus_default_world_def();
  definition.threads = threads_allowed(threads);
  if (definition.threads > 1) definition.run_jobs = run_on_team;
  return definition;
}

OwnedWorld world_in_state(WorldState state, int threads) {
  const StandardArithmetic arithmetic;
  StepOptions options;
  options.executor = c_api::executor_for(threaded_definition(threads));
  return std::make_unique<TalusWorld>(World(std::move(state), std::move(options)));
}

void copy_cells(const TalusWorld* world, std::uint8_t* cells) {
  const Grid& grid = world->engine.grid();
  for (int y = 0; y < grid.height(); ++y) cells = std::copy_n(grid.material_row(y), grid.width(), cells);
}

void SharedWorld::step(std::int64_t ticks) {
  Happenings seen;
  while (true) {
    use([&](TalusWorld* world) {
      for (const TimeSlice slice; ticks > 0 && !slice.over(); --ticks) {
        attempt([&](TalusError* error) { return talus_world_step(world, 1, error); });
        keep(talus_world_events, world, seen.events);
        keep(talus_world_impacts, world, seen.impacts);
        keep(talus_world_notes, world, seen.notes);
      }
    });
    last_step = seen;
    if (ticks <= 0) return;
    heed_signals();
  }
}

void bind_world(nb::module_& module) {
  const nb::class_<TalusSnapshot> snapshot(module, "Snapshot");
  nb::class_<SharedWorld>(module, "World")
      .def_static("create", create_world, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none(),
                  nb::arg().none(), nb::arg())
      .def("copy", copy_world, nb::arg().none(), nb::arg())
      .def("step", &SharedWorld::step)
      .def("snapshot", command(talus_world_snapshot))
      .def("restore",
           [](SharedWorld& world, const TalusSnapshot* earlier) {
             world.call(talus_world_restore, earlier);
             world.last_step = {};
           })
      .def("write", file_bytes)
      .def("save", [](SharedWorld& world, int format, const nb::bytes& path) {
        world.call(talus_world_save, format, path.c_str());
      });
  bind_questions(world_class());
}

}  // namespace talus::python
