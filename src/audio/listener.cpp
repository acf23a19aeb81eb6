#include "audio/listener.hpp"

#include <algorithm>
#include <cmath>

#include "audio/notes.hpp"
#include "audio/part_notes.hpp"
#include "engine/limits.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/world/world.hpp"

namespace talus {
namespace {

constexpr float kSoftestHit = 40;
constexpr float kHardestHit = 800;
constexpr float kLowestPing = 300;
constexpr float kHighestPing = 1500;
constexpr int kPingPitches = 16;
constexpr float kFewChimes = 3;
constexpr float kFewParts = 6;
constexpr float kPartsWidth = 0.6F;  // of the stereo field, so that a beat does not lurch from ear to ear
constexpr float kRumbleHertz = 40;
constexpr int kTicksBetweenAmbiences = 8;

float force_of(float energy) { return std::min(energy / kHardestHit, 1.0F); }
float gain_of(float energy) { return 0.3F + 0.7F * force_of(energy); }
float pan_of(Vector2 place, const World& world) { return 2 * place.x / static_cast<float>(world.bounds().width()) - 1; }

// Of so many even steps, the one that a blow reaches.
int step_of(float energy, int steps) { return static_cast<int>(std::lround(force_of(energy) * (steps - 1))); }

}  // namespace

void Listener::Crowd::thin() { ringing = std::max(0.0F, ringing * (1 - 8.0F / kTicksPerSecond) - 1e-4F); }

float Listener::Crowd::join(float few) { return 1 / std::sqrt(1 + std::max(0.0F, ringing++ - few) / 3); }

Heard Listener::hear(const World& world, bool sandbox, bool audible) {
  Heard heard = hear_struck(world, sandbox, audible);
  const bool surveys = sandbox && audible;
  if (surveys) survey_.read(world);
  if (!surveys || world.tick() % kTicksBetweenAmbiences == 0) {
    const Ambience ambience = surveys ? survey_.ambience() : Ambience{};
    if (ambience != ambience_) heard.ambience = ambience_ = ambience;
  }
  return heard;
}

Heard Listener::hear_struck(const World& world, bool sandbox, bool audible) {
  static const ParticleEvents none{};
  const ParticleEvents& events = world.events().tick + 1 == world.tick() ? world.events() : none;
  const ParticleSettings& settings = world.particles()->settings;
  chimes_.thin();
  pings_.thin();
  Heard heard;
  hear_parts(world, heard);
  for (const ChimeEvent& chime : settings.wall_chimes ? events.chimes : none.chimes) {
    const int key = key_of(chime.note, settings.scale, settings.root);
    const float gain = gain_of(chime.energy);
    heard.notes.push_back(
        {note_sound(settings.chime_timbre, key, gain * chimes_.join(kFewChimes), pan_of(chime.position, world)),
         chime.midi_note.value_or(key), chime.midi_channel, static_cast<int>(std::lround(127 * gain))});
    heard.notes.back().sound.place = chime.position;
  }
  hear_pings(world, events, heard);
  if (events.explosion) {
    heard.effects.push_back({Voice::kRumble, kRumbleHertz, 1, pan_of(*events.explosion, world) / 2, *events.explosion});
  }

  if (sandbox && world.body_events().tick + 1 == world.tick()) {
    bodies_.hear(world.body_events().impacts, world.materials(), world.bounds().width(), heard.notes);
  }
  if (sandbox && audible) hear_sandbox(world, events, heard);
  return heard;
}

void Listener::hear_parts(const World& world, Heard& heard) {
  parts_.thin();
  const CircuitEvents& events = world.circuit_events();
  if (events.tick + 1 != world.tick()) return;
  for (const NoteEvent& event : events.notes) {
    const PartNote& part = world.materials().definition(event.material).electric.note;
    Note& note = heard.notes.emplace_back(note_of(event, part, world.particles()->settings, events.tick));
    note.sound.place = event.position;
    note.sound.gain *= parts_.join(kFewParts);
    if (note.sound.voice != Voice::kKick) note.sound.pan = kPartsWidth * pan_of(event.position, world);
  }
}

void Listener::hear_pings(const World& world, const ParticleEvents& events, Heard& heard) {
  const std::optional<CollisionEvent>& collision = events.hardest_collision;
  if (collision && collision->energy >= (hardest_ ? hardest_->energy : kSoftestHit)) hardest_ = collision;
  if (world.tick() % 2 != 0 || !hardest_) return;

  const ParticleSettings& settings = world.particles()->settings;
  const auto [place, energy] = *hardest_;
  hardest_.reset();
  if (settings.ping_volume == 0) return;
  const float hertz =
      settings.music ? hertz_of(key_of(step_of(energy, kHighestNote + 1), settings.scale, settings.root))
                     : kLowestPing + (kHighestPing - kLowestPing) * step_of(energy, kPingPitches) / (kPingPitches - 1);
  const float gain = gain_of(energy) * static_cast<float>(settings.ping_volume) / 100 * pings_.join(0);
  heard.effects.push_back({Voice::kPing, hertz, gain, pan_of(place, world), place});
}

void Listener::hear_sandbox(const World& world, const ParticleEvents& events, Heard& heard) {
  ticks_until_blast_ = std::max(0, ticks_until_blast_ - 1);
  ticks_until_impact_ = std::max(0, ticks_until_impact_ - 1);

  if (!events.blasts.empty() && !events.explosion && ticks_until_blast_ == 0) {
    const BlastEvent& blast = *std::max_element(events.blasts.begin(), events.blasts.end(),
                                                [](const auto& a, const auto& b) { return a.radius < b.radius; });
    const float size = std::min(blast.radius / 40, 1.0F);
    heard.effects.push_back({Voice::kRumble, kRumbleHertz * (1.6F - 0.6F * size), 0.15F + 0.5F * size,
                             pan_of(blast.position, world), blast.position});
    ticks_until_blast_ = kTicksPerSecond / 6;
  }

  const std::optional<ImpactEvent>& impact = events.hardest_impact;
  if (!impact || impact->energy < 2 * kSoftestHit || ticks_until_impact_ > 0) return;
  const float force = force_of(impact->energy);
  const bool wet = world.materials()[impact->material].fluid;
  heard.effects.push_back({wet ? Voice::kPlop : Voice::kThud, (wet ? 900.0F : 170.0F) * (1 - force / 2),
                           0.05F + 0.3F * force, pan_of(impact->position, world), impact->position});
  ticks_until_impact_ = kTicksPerSecond / 12;
}

}  // namespace talus
