#include "audio/synthesizer.hpp"
#include "bindings/c/handles.hpp"

struct TalusMixer {
  talus::Synthesizer synthesizer;
  talus::Ambience ambience{};
};

namespace talus::c_api {

static_assert(TALUS_SOUND_PING == static_cast<int>(Voice::kPing) &&
              TALUS_SOUND_KNOCK == static_cast<int>(Voice::kKnock) &&
              TALUS_SOUND_KICK == static_cast<int>(Voice::kKick) && TALUS_SOUND_CYMBAL + 1 == kVoiceCount);
static_assert(TALUS_AMBIENCE_FIRE == static_cast<int>(Bed::kFire) && TALUS_AMBIENCE_KINDS == kBedCount);

void collect_sounds(TalusWorld& world) {
  const Heard heard = world.listener.hear_struck(world.engine, true);
  const auto add = [&](const Sound& sound) {
    if (world.sounds.size() == TALUS_MAX_EVENTS) return;
    world.sounds.push_back({world.engine.tick() - 1,
                            static_cast<int32_t>(sound.voice),
                            public_vector(sound.place),
                            sound.hertz,
                            sound.gain,
                            {}});
  };
  for (const Note& note : heard.notes) add(note.sound);
  for (const Sound& sound : heard.effects) add(sound);
}

}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

const TalusSound* talus_world_sounds(const TalusWorld* world, int32_t* count) {
  *count = static_cast<int32_t>(world->sounds.size());
  return world->sounds.data();
}

bool talus_world_ambience(const TalusWorld* world, const TalusRectangle* area, TalusAmbience* ambience,
                          TalusError* error) {
  return guarded(error, [&] {
    const World& engine = engine_of(world);
    const auto tallies = CellSurvey::tally(engine, engine_area(area).clipped_to(engine.bounds()));
    for (std::size_t bed = 0; bed < kBedCount; ++bed) {
      const CellSurvey::Tally& tally = tallies[bed];
      const Vector2 middle = tally.cells > 0 ? tally.places * (1 / tally.cells) + Vector2{0.5F, 0.5F} : Vector2{};
      given(ambience, "the ambience")[bed] = {tally.cells, tally.level_as(bed), public_vector(middle)};
    }
  });
}

TalusMixer* talus_mixer_create(int32_t rate, TalusError* error) {
  return guarded(error, [&] {
    require_range("the rate", rate, 8000, 192'000);
    return new TalusMixer{Synthesizer(rate)};
  });
}

void talus_mixer_destroy(TalusMixer* mixer) { delete mixer; }

bool talus_mixer_play(TalusMixer* mixer, int32_t kind, float hertz, float gain, float pan, TalusError* error) {
  return guarded(error, [&] {
    require_range("a sound's kind", kind, 0, kVoiceCount - 1);
    require_range("hertz", hertz, 1, 20'000);
    require_range("gain", gain, 0, 1);
    require_range("pan", pan, -1, 1);
    given(mixer, "the mixer")->synthesizer.start({static_cast<Voice>(kind), hertz, gain, pan});
  });
}

bool talus_mixer_set_ambience(TalusMixer* mixer, int32_t kind, float level, float pan, TalusError* error) {
  return guarded(error, [&] {
    require_range("the kind of ambience", kind, 0, TALUS_AMBIENCE_KINDS - 1);
    require_range("level", level, 0, 1);
    require_range("pan", pan, -1, 1);
    given(mixer, "the mixer")->ambience[static_cast<Bed>(kind)] = {level, pan};
    mixer->synthesizer.set_ambience(mixer->ambience);
  });
}

void talus_mixer_render(TalusMixer* mixer, float* samples, size_t frames) {
  mixer->synthesizer.render(samples, frames);
}
