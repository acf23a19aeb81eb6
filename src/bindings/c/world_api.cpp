#include <limits>
#include <stdexcept>

#include "bindings/c/handles.hpp"
#include "io/canvases/canvas.hpp"
#include "io/files/file_kind.hpp"
#include "io/materials/material_file.hpp"
#include "io/materials/overlay.hpp"
#include "io/scenes/catalog.hpp"
#include "io/worlds/world_file.hpp"
#include "render/cpu/png.hpp"

namespace talus::c_api {
namespace {

// The empty folder leaves out the user's own scenarios, which are no business of another program.
LoadedScene built_in_scene(const char* name, const MaterialSet& materials) {
  try {
    return load_scenario(name, materials, {});
  } catch (const Refused& unknown) {
    reject(unknown.problem().cause);
  }
}

World first_world(const TalusWorldDef& definition, Problems& problems) {
  const WorldSetup setup{definition.materials != nullptr ? definition.materials->table : shipped_material_table(),
                         definition.width, definition.height, definition.seed};
  const auto from_scene = [&](const LoadedScene& loaded) {
    problems = loaded.problems;
    return make_world(loaded.scene, setup, definition.scenario == nullptr ? &problems : nullptr);
  };
  if (definition.source.path == nullptr && definition.source.bytes == nullptr) {
    if (definition.scenario != nullptr) return from_scene(built_in_scene(definition.scenario, setup.materials->set()));
    return World({setup.materials, Grid(setup.width, setup.height), setup.seed});
  }
  if (definition.scenario != nullptr) reject("give a scenario or a source, not both");

  const Input input(&definition.source);
  std::istream& stream = *input.stream;
  const FileKind kind = kind_of(stream, input.name);
  if (kind == FileKind::kWorld) return World(read_world(stream, input.name, problems, setup.materials));
  if (kind == FileKind::kCanvas) return World(read_canvas(stream, input.name, setup.materials, setup.seed, problems));
  if (kind != FileKind::kScene) throw Refused(input.name, "", "this is not a scene, a canvas or a .talus world");
  return from_scene(read_scene(all_bytes(stream, input.name, kMaxSceneFileBytes), input.name, setup.materials->set()));
}

using Writer = void(const WorldState&, const ByteSink&);

Writer* writer_of(int format) {
  if (format == TALUS_FORMAT_WORLD) return write_world;
  if (format == TALUS_FORMAT_CANVAS) return write_canvas;
  if (format != TALUS_FORMAT_PNG) reject("there is no format " + std::to_string(format));
  return [](const WorldState& state, const ByteSink& sink) { write_png(state, {}, sink); };
}

}  // namespace

void replace_state(TalusWorld& world, WorldState state) {
  Grid spare = world.engine.replace(std::move(state), World::Cells::kKeepMemory);
  if (spare.bounds() != world.engine.bounds() && world.cells_lent.exchange(false)) world.lent_cells = std::move(spare);
  world.materials.table = world.engine.material_table();
}

}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

TalusWorld* talus_world_create(const TalusWorldDef* def, TalusError* error) {
  return guarded(error, [&] {
    const TalusWorldDef definition = accepted(def);
    require_range("reserved", definition.reserved, 0, 0);
    StepOptions stepping;
    stepping.executor = executor_for(definition);
    Problems problems;
    auto world = std::make_unique<TalusWorld>(first_world(definition, problems));
    if (stepping.executor) world->engine.set_step_options(stepping);
    world->warnings = lines_of(problems);
    return world.release();
  });
}

void talus_world_destroy(TalusWorld* world) { delete world; }

const char* talus_scenario_name(int32_t index) {
  return guarded(nullptr, [&] {
    static const std::vector<Scenario> all = scenarios({});
    return static_cast<std::size_t>(index) < all.size() ? all[index].name.c_str() : nullptr;
  });
}

const char* talus_world_warnings(const TalusWorld* world) { return world->warnings.c_str(); }

bool talus_world_step(TalusWorld* world, int32_t ticks, TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    require_range("ticks", ticks, 0, std::numeric_limits<int32_t>::max());
    world->events.clear();
    world->impacts.clear();
    world->notes.clear();
    world->sounds.clear();
    for (int tick = 0; tick < ticks; ++tick) {
      engine.step();
      collect_events(engine, world->events);
      collect_impacts(engine, world->impacts);
      collect_notes(engine, world->notes);
      collect_sounds(*world);
    }
  });
}

int32_t talus_world_width(const TalusWorld* world) { return world->engine.grid().width(); }

int32_t talus_world_height(const TalusWorld* world) { return world->engine.grid().height(); }

uint64_t talus_world_tick(const TalusWorld* world) { return world->engine.tick(); }

bool talus_world_at_rest(const TalusWorld* world) { return world->engine.at_rest(); }

bool talus_world_hash(const TalusWorld* world, uint64_t* hash, TalusError* error) {
  return guarded(error, [&] { *given(hash, "the hash") = hash_of(engine_of(world).state()); });
}

const TalusMaterials* talus_world_materials(const TalusWorld* world) { return &world->materials; }

bool talus_world_set_materials(TalusWorld* world, const TalusMaterials* materials, TalusError* error) {
  return guarded(error, [&] {
    const std::shared_ptr<const MaterialTable>& table = given(materials, "the set of materials")->table;
    World& engine = engine_of(world);
    engine.apply(SetMaterials{table, spare_renames(engine.materials().set(), table->set())});
    world->materials.table = materials->table;
  });
}

bool talus_world_save(const TalusWorld* world, int32_t format, const char* path, TalusError* error) {
  return guarded(error, [&] {
    const WorldState& state = engine_of(world).state();
    Writer* writer = writer_of(format);
    stream_to_file(given(path, "the path"), [&](const ByteSink& sink) { writer(state, sink); });
  });
}

bool talus_world_write(const TalusWorld* world, int32_t format, TalusWrite* write, void* context, TalusError* error) {
  return guarded(error, [&] {
    given(write, "the function to write with");
    writer_of(format)(engine_of(world).state(), [&](std::string_view bytes) {
      if (!write(context, bytes.data(), bytes.size())) throw std::runtime_error("the function to write with failed");
    });
  });
}

TalusSnapshot* talus_world_snapshot(TalusWorld* world, TalusError* error) {
  return guarded(error, [&] {
    const World& engine = engine_of(world);
    auto keyframe = std::make_shared<const Keyframe>(engine, world->last_snapshot.get(), world->last_snapshot_revision,
                                                     [](std::size_t) { return Charge{}; });
    world->last_snapshot = keyframe;
    world->last_snapshot_revision = engine.revision();
    return new TalusSnapshot{std::move(keyframe), world->listener};
  });
}

bool talus_world_restore(TalusWorld* world, const TalusSnapshot* snapshot, TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    const Keyframe& kept = *given(snapshot, "the snapshot")->keyframe;
    if (!kept.rewind(engine, world->last_snapshot.get(), world->last_snapshot_revision))
      replace_state(*world, kept.state());
    world->events.clear();
    world->impacts.clear();
    world->notes.clear();
    world->sounds.clear();
    world->listener = snapshot->listener;
    world->last_snapshot = snapshot->keyframe;
    world->last_snapshot_revision = engine.revision();
  });
}

void talus_snapshot_destroy(TalusSnapshot* snapshot) { delete snapshot; }
