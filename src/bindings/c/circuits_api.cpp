#include "bindings/c/handles.hpp"
#include "engine/circuits/events.hpp"

namespace talus::c_api {
namespace {

static_assert(TALUS_VOICE_WORLD == static_cast<int>(NoteVoice::kWorld) &&
              TALUS_VOICE_BELL == static_cast<int>(NoteVoice::kBell));

ElectricRole role_at(const World& world, int x, int y) {
  return world.bounds().contains(x, y) ? world.materials()[world.grid().at(x, y).material].role : ElectricRole::kNone;
}

}  // namespace

void collect_notes(const World& world, std::vector<TalusNote>& notes) {
  const CircuitEvents& last = world.circuit_events();
  if (last.tick + 1 != world.tick()) return;
  for (const NoteEvent& event : last.notes) {
    if (notes.size() == TALUS_MAX_EVENTS) return;
    const PartNote& part = world.materials().definition(event.material).electric.note;
    notes.push_back({last.tick,
                     public_vector(event.position),
                     event.material,
                     static_cast<int32_t>(part.voice),
                     event.degree,
                     event.midi_key,
                     part.midi_channel,
                     {}});
  }
}

}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

bool talus_world_flip(TalusWorld* world, int32_t x, int32_t y, TalusError* error) {
  return guarded(error, [&] { engine_of(world).apply(Flip{{x, y}}); });
}

bool talus_world_is_live(const TalusWorld* world, int32_t x, int32_t y) {
  return role_at(world->engine, x, y) != ElectricRole::kNone && (world->engine.grid().at(x, y).grain & kLive) != 0;
}

bool talus_world_is_closed(const TalusWorld* world, int32_t x, int32_t y) {
  return role_at(world->engine, x, y) == ElectricRole::kSwitch && (world->engine.grid().at(x, y).grain & kClosed) != 0;
}

const TalusNote* talus_world_notes(const TalusWorld* world, int32_t* count) {
  *count = static_cast<int32_t>(world->notes.size());
  return world->notes.data();
}
