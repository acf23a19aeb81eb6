#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "bindings/c/lists.hpp"
#include "engine/particles/events.hpp"
#include "engine/particles/options.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/files/streams.hpp"
#include "io/presets/preset_file.hpp"
#include "io/text/text.hpp"

namespace talus::c_api {
namespace {

const ParticleOption& option_named(const char* name) {
  std::vector<std::string> names;
  for (const ParticleOption& option : particle_options()) names.emplace_back(option.name);
  const auto index = find_name(given(name, "the name"), names);
  if (!index) reject("there is no option " + quote(name) + did_you_mean(name, names));
  return particle_options()[*index];
}

void set_option(World& world, const ParticleOption& option, double value) {
  if (!option.accepts(value)) reject(fmt::format("{} must be {}, not {}", option.name, option.expectation(), value));
  ParticleSettings settings = world.state().particles->settings;
  option.set(settings, value);
  world.apply(SetParticleSettings{settings});
}

Preset preset_from(const char* name, const TalusSource* source) {
  if (source != nullptr) {
    const Input input(source);
    return read_preset(all_bytes(*input.stream, input.name, kMaxPresetFileBytes), input.name, name ? name : "");
  }
  if (const Preset* preset = find_built_in_preset(given(name, "the name"))) return *preset;
  std::vector<std::string> names;
  for (const Preset& preset : built_in_presets()) names.push_back(preset.name);
  reject("there is no preset " + quote(name) + did_you_mean(name, names));
}

std::optional<int> engine_note(int note) { return note == TALUS_NO_NOTE ? std::nullopt : std::optional(note); }

TalusParticle public_particle(const Particles& all, std::size_t index) {
  const Color color = all.traits[index].color;
  return {public_vector(all.position(index)),
          public_vector(all.velocity(index)),
          all.radius[index],
          all.traits[index].id,
          {color.red, color.green, color.blue, 255},
          TALUS_AIR};
}

template <typename Put, typename Item>
std::int64_t put_item(World& world, const Item& item, std::vector<Item> ParticleScene::*list, const char* kind) {
  const ParticleState& state = *world.state().particles;
  const std::vector<Item>& items = state.scene.*list;
  if (item.id != 0 && std::none_of(items.begin(), items.end(), [&](const Item& old) { return old.id == item.id; })) {
    reject(fmt::format("there is no {} with the id {}", kind, item.id));
  }
  const ItemId id = item.id != 0 ? item.id : state.next_item;
  world.apply(Put{item});
  return id;
}

}  // namespace

void collect_events(const World& world, std::vector<TalusEvent>& events) {
  const ParticleEvents& last = world.events();
  if (last.tick + 1 != world.tick()) return;
  const auto add = [&](int kind, Vector2 position, float speed = 0) -> TalusEvent& {
    return events.emplace_back(TalusEvent{last.tick, kind, public_vector(position), speed, 0, 0, 0, 0, 0, {}});
  };
  if (const auto& hardest = last.hardest_collision) {
    add(TALUS_EVENT_COLLISION, hardest->position, hardest->energy).count = last.collisions;
  }
  for (const ChimeEvent& chime : last.chimes) {
    TalusEvent& event = add(TALUS_EVENT_CHIME, chime.position, chime.energy);
    event.wall = chime.wall;
    event.note = chime.note;
  }
  if (const auto& hardest = last.hardest_impact) {
    add(TALUS_EVENT_IMPACT, hardest->position, hardest->energy).material = hardest->material;
  }
  for (const BlastEvent& blast : last.blasts) {
    TalusEvent& event = add(TALUS_EVENT_BLAST, blast.position);
    event.radius = blast.radius;
    event.count = blast.thrown;
  }
  if (last.explosion) add(TALUS_EVENT_RING, *last.explosion);
  if (events.size() > TALUS_MAX_EVENTS) events.resize(TALUS_MAX_EVENTS);
}

}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

bool talus_world_set_option(TalusWorld* world, const char* name, double value, TalusError* error) {
  return guarded(error, [&] { set_option(engine_of(world), option_named(name), value); });
}

bool talus_world_set_choice(TalusWorld* world, const char* name, const char* word, TalusError* error) {
  return guarded(error, [&] {
    const ParticleOption& option = option_named(name);
    const auto index = find_name(given(word, "the word"), {option.choices.begin(), option.choices.end()});
    if (!index) reject(fmt::format("{} must be {}, not {}", option.name, option.expectation(), quote(word)));
    set_option(engine_of(world), option, static_cast<double>(*index));
  });
}

bool talus_world_option(const TalusWorld* world, const char* name, double* value, TalusError* error) {
  return guarded(error, [&] {
    *given(value, "the value") = option_named(name).get(engine_of(world).state().particles->settings);
  });
}

bool talus_world_start_preset(TalusWorld* world, const char* name, const TalusSource* source, TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    const Preset preset = preset_from(name, source);
    engine.apply(start_of(preset, engine.grid().width(), engine.grid().height()));
    world->warnings = lines_of(preset.problems);
  });
}

const char* talus_preset_name(int32_t index) {
  return guarded(nullptr, [&] {
    const std::vector<Preset>& all = built_in_presets();
    return static_cast<std::size_t>(index) < all.size() ? all[index].name.c_str() : nullptr;
  });
}

int64_t talus_world_launch(TalusWorld* world, const TalusParticleDef* def, TalusError* error) {
  return guarded(error, [&]() -> int64_t {
    const TalusParticleDef particle = accepted(def);
    engine_of(world).apply(Launch{engine_vector(particle.position), engine_vector(particle.velocity), particle.radius,
                                  engine_note(particle.note)});
    return world->engine.state().particles->particles.traits.back().id;
  });
}

bool talus_world_burst(TalusWorld* world, float x, float y, int32_t count, TalusError* error) {
  return guarded(error, [&] { engine_of(world).apply(Burst{{x, y}, count}); });
}

bool talus_world_populate(TalusWorld* world, int32_t count, TalusError* error) {
  return guarded(error, [&] { engine_of(world).apply(Populate{count}); });
}

int32_t talus_world_particles(const TalusWorld* world, TalusParticle* particles, int32_t capacity) {
  const Particles& all = world->engine.state().particles->particles;
  const auto count = static_cast<int32_t>(all.size());
  for (int index = 0; index < std::min(count, capacity); ++index) particles[index] = public_particle(all, index);
  return count;
}

bool talus_world_particle(const TalusWorld* world, uint32_t id, TalusParticle* particle) {
  const Particles& all = world->engine.particles()->particles;
  const std::optional<std::size_t> index = all.find(id);
  if (index && particle != nullptr) *particle = public_particle(all, *index);
  return index.has_value();
}

bool talus_world_set_particle(TalusWorld* world, const TalusParticle* particle, TalusError* error) {
  return guarded(error, [&] {
    const TalusColor color = given(particle, "the particle")->color;
    engine_of(world).apply(ChangeParticle{particle->id,
                                          engine_vector(particle->position),
                                          engine_vector(particle->velocity),
                                          particle->radius,
                                          {color.red, color.green, color.blue}});
  });
}

bool talus_world_remove_particle(TalusWorld* world, uint32_t id, TalusError* error) {
  return guarded(error, [&] { engine_of(world).apply(RemoveParticle{id}); });
}

int32_t talus_world_grains(const TalusWorld* world, TalusParticle* grains, int32_t capacity) {
  const std::vector<FlyingGrain>& all = world->engine.state().particles->grains;
  const auto count = static_cast<int32_t>(all.size());
  for (int index = 0; index < std::min(count, capacity); ++index) {
    const FlyingGrain& grain = all[index];
    grains[index] = {public_vector(grain.position),
                     public_vector(grain.velocity),
                     0.5F,
                     0,
                     mean_color(world->engine.materials().definition(grain.cell.material)),
                     grain.cell.material};
  }
  return count;
}

int64_t talus_world_put_wall(TalusWorld* world, const TalusWallDef* def, TalusError* error) {
  return guarded(error, [&] {
    const TalusWallDef definition = accepted(def);
    require_range("reserved", definition.reserved, 0, 0);
    require_range("a wall's count of points", static_cast<double>(definition.point_count), 2, kMaxWallSegments + 1);
    Wall wall{.points = std::vector<Vector2>(definition.point_count),
              .note = engine_note(definition.note),
              .silent = definition.silent != 0,
              .gate = definition.gate,
              .pass_note = engine_note(definition.pass_note),
              .id = definition.id};
    std::transform(given(definition.points, "the list of points"), definition.points + definition.point_count,
                   wall.points.begin(), engine_vector);
    return put_item<PutWall>(engine_of(world), wall, &ParticleScene::walls, "wall");
  });
}

int64_t talus_world_put_well(TalusWorld* world, const TalusWellDef* def, TalusError* error) {
  return guarded(error, [&] {
    const TalusWellDef definition = accepted(def);
    const Well well{engine_vector(definition.position), definition.repels != 0, definition.id};
    return put_item<PutWell>(engine_of(world), well, &ParticleScene::wells, "well");
  });
}

int64_t talus_world_put_emitter(TalusWorld* world, const TalusEmitterDef* def, TalusError* error) {
  return guarded(error, [&] {
    const TalusEmitterDef definition = accepted(def);
    require_range("reserved", definition.reserved, 0, 0);
    const Emitter emitter{.position = engine_vector(definition.position),
                          .angle = definition.angle,
                          .rate = definition.rate,
                          .cap = definition.cap,
                          .note = engine_note(definition.note),
                          .id = definition.id};
    return put_item<PutEmitter>(engine_of(world), emitter, &ParticleScene::emitters, "emitter");
  });
}

bool talus_world_remove_item(TalusWorld* world, uint32_t id, TalusError* error) {
  return guarded(error, [&] { engine_of(world).apply(RemoveItem{id}); });
}

bool talus_world_remove_all(TalusWorld* world, int32_t kinds, TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    require_range("kinds", kinds, 0, 2 * TALUS_ALL_PARTICLES - 1);
    if ((kinds & TALUS_ALL_WALLS) != 0) engine.apply(RemoveAll{RemoveAll::Kind::kWalls});
    if ((kinds & TALUS_ALL_WELLS) != 0) engine.apply(RemoveAll{RemoveAll::Kind::kWells});
    if ((kinds & TALUS_ALL_EMITTERS) != 0) engine.apply(RemoveAll{RemoveAll::Kind::kEmitters});
    if ((kinds & TALUS_ALL_PARTICLES) != 0) engine.apply(RemoveAll{RemoveAll::Kind::kParticles});
  });
}

const TalusEvent* talus_world_events(const TalusWorld* world, int32_t* count) {
  *count = static_cast<int32_t>(world->events.size());
  return world->events.data();
}
