#include "engine/particles/options.hpp"

#include <cmath>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "engine/particles/particles.hpp"

namespace talus {
namespace {

template <auto Member>
ParticleOption option_for(ParticleOption::Group group, std::string_view name, std::string_view label,
                          std::string_view help, ParticleOption::Range range = {},
                          std::vector<std::string_view> choices = {}) {
  using Value = std::remove_reference_t<decltype(ParticleSettings{}.*Member)>;
  using Kind = ParticleOption::Kind;
  constexpr Kind kKind = std::is_same_v<Value, bool>  ? Kind::kFlag
                         : std::is_enum_v<Value>      ? Kind::kChoice
                         : std::is_same_v<Value, int> ? Kind::kInteger
                                                      : Kind::kNumber;
  if (kKind == Kind::kChoice) range.most = static_cast<double>(choices.size() - 1);
  const auto get = [](const ParticleSettings& settings) { return static_cast<double>(settings.*Member); };
  const auto set = [](ParticleSettings& settings, double value) {
    using Number = std::conditional_t<kKind == Kind::kNumber, double, int>;
    settings.*Member = static_cast<Value>(static_cast<Number>(value));
  };
  return {name, label, help, group, kKind, range, std::move(choices), get, set};
}

std::vector<ParticleOption> list_particle_options() {
  using Settings = ParticleSettings;
  constexpr auto kPhysics = ParticleOption::Group::kPhysics;
  constexpr auto kStart = ParticleOption::Group::kStart;
  constexpr auto kRhythm = ParticleOption::Group::kRhythm;
  constexpr auto kLook = ParticleOption::Group::kLook;
  constexpr auto kSound = ParticleOption::Group::kSound;
  return {
      option_for<&Settings::gravity>(kPhysics, "gravity", "Gravity", "The pull on particles; below 0 it is upwards.",
                                     {-1000, 1000, 10, "%"}),
      option_for<&Settings::wall_elasticity>(kPhysics, "wall-elasticity", "Wall elasticity",
                                             "The share of its speed that a particle keeps when it strikes a wall.",
                                             {0, 1.5, 0.05}),
      option_for<&Settings::particle_elasticity>(kPhysics, "particle-elasticity", "Particle elasticity",
                                                 "The share of their closing speed with which two particles part.",
                                                 {0, 1.5, 0.05}),
      option_for<&Settings::matter>(kPhysics, "matter", "Matter",
                                    "Gentle contacts fuse particles, and hard ones split them."),
      option_for<&Settings::flow>(kPhysics, "flow", "Flow", "Drifting currents carry the particles along."),
      option_for<&Settings::self_gravity>(kPhysics, "self-gravity", "Self-gravity",
                                          "Particles attract each other by their mass."),
      option_for<&Settings::spawn_mode>(kPhysics, "spawn-mode", "Spawn", "Where each collision makes a new particle.",
                                        {}, {"center", "collision", "off"}),
      option_for<&Settings::explosion_threshold>(kPhysics, "explosion-threshold", "Explosion threshold",
                                                 "More births than this in a second set off an explosion.",
                                                 {0, 1000, 5, "/s", "off"}),
      option_for<&Settings::bullet_time>(kPhysics, "bullet-time", "Bullet time",
                                         "Time slows down when an explosion starts."),
      option_for<&Settings::min_particles>(kStart, "min-particles", "Base population",
                                           "How many particles a start makes and an explosion leaves.",
                                           {2, 100, 1, "", "automatic"}),
      option_for<&Settings::particles>(kStart, "particles", "Large population",
                                       "A base population of any size, in place of min-particles.",
                                       {1, kMaxParticles, 100, "", "off"}),
      option_for<&Settings::particle_size>(kStart, "particle-size", "Particle size", "The radius of a new particle.",
                                           {0.5, 10, 0.5, "px"}),
      option_for<&Settings::initial_speed>(kStart, "initial-speed", "Initial speed",
                                           "The top speed of a new particle; the slowest have half of it.",
                                           {10, 2000, 10, "px/s"}),
      option_for<&Settings::wells>(kStart, "wells", "Wells",
                                   "How many attracting wells a start pins around the centre.", {0, 16}),
      option_for<&Settings::bpm>(
          kRhythm, "bpm", "Tempo",
          "Clocks keep this tempo, and emitters and the notes of machines wait for its next tick.",
          {30, 300, 5, "bpm", "off"}),
      option_for<&Settings::beat_div>(kRhythm, "beat-div", "Beat division", "How many ticks a beat has.",
                                      {1, 8, 1, "", "", true}),
      option_for<&Settings::color_mode>(kLook, "color-mode", "Colour",
                                        "Whether a particle has its own colour, or that of its speed.", {},
                                        {"solid", "velocity"}),
      option_for<&Settings::trails>(kLook, "trails", "Trails", "Particles leave fading trails."),
      option_for<&Settings::kaleidoscope>(kLook, "kaleidoscope", "Kaleidoscope",
                                          "Mirrors the top left quarter into the other three."),
      option_for<&Settings::mute>(kSound, "mute", "Mute", "Starts with the speakers silent; MIDI and captures go on."),
      option_for<&Settings::music>(kSound, "music", "Tuned pings", "Collisions sound on the scale."),
      option_for<&Settings::wall_chimes>(kSound, "wall-chimes", "Wall chimes",
                                         "A wall plays its note when it is struck."),
      option_for<&Settings::ping_volume>(kSound, "ping-volume", "Ping volume", "How loud collisions are.",
                                         {0, 100, 10, "%"}),
      option_for<&Settings::chime_timbre>(kSound, "chime-timbre", "Timbre",
                                          "The voice that walls and the chimes of machines play with.", {},
                                          {"chime", "marimba", "pluck", "drum", "bell"}),
      option_for<&Settings::scale>(
          kSound, "music-scale", "Scale", "The scale that walls, machines and musical pings play.", {},
          {"pentatonic", "minor-pentatonic", "major", "minor", "dorian", "blues", "hirajoshi", "whole-tone"}),
      option_for<&Settings::root>(
          kSound, "music-root", "Root", "The lowest note of the scale.", {},
          {"c", "c-sharp", "d", "d-sharp", "e", "f", "f-sharp", "g", "g-sharp", "a", "a-sharp", "b"}),
      option_for<&Settings::recycle>(kRhythm, "recycle", "Recycle",
                                     "At its cap an emitter takes back its oldest particle, and so keeps the beat."),
      option_for<&Settings::start_empty>(kStart, "start-empty", "Start empty",
                                         "A start makes no particles, and leaves that to the emitters."),
  };
}

// Without the locale's help, for the bounds of a range: none has more than one decimal.
std::string bound_text(double bound) {
  const int tenths = static_cast<int>(std::abs(bound) * 10);
  std::string text(bound < 0 ? 1 : 0, '-');
  text += std::to_string(tenths / 10);
  if (tenths % 10 != 0) text += {'.', static_cast<char>('0' + tenths % 10)};
  return text;
}

std::string alternatives_text(const std::vector<std::string>& words) {
  std::string text = words.front();
  for (std::size_t index = 1; index < words.size(); ++index) {
    text += index + 1 < words.size() ? ", " : " or ";
    text += words[index];
  }
  return text;
}

}  // namespace

bool ParticleOption::accepts(double value) const {
  if (value == 0 && !range.zero.empty()) return true;
  if (!(value >= range.least && value <= range.most)) return false;
  if (kind == Kind::kNumber) return true;
  const int whole = static_cast<int>(value);
  return whole == value && (!range.power_of_two || (whole & (whole - 1)) == 0);
}

std::string ParticleOption::expectation() const {
  if (kind == Kind::kFlag) return "true or false";
  if (kind == Kind::kChoice) return alternatives_text({choices.begin(), choices.end()});
  if (range.power_of_two) {
    std::vector<std::string> powers;
    for (int power = static_cast<int>(range.least); power <= range.most; power *= 2)
      powers.push_back(std::to_string(power));
    return alternatives_text(powers);
  }
  std::string text = kind == Kind::kInteger ? "a whole number" : "a number";
  text += " from " + bound_text(range.least) + " to " + bound_text(range.most);
  if (!range.zero.empty() && range.least > 0) text += ", or 0 for " + std::string(range.zero);
  return text;
}

const std::vector<ParticleOption>& particle_options() {
  static const std::vector<ParticleOption> options = list_particle_options();
  return options;
}

const ParticleOption* find_particle_option(std::string_view name) {
  for (const ParticleOption& option : particle_options()) {
    if (option.name == name) return &option;
  }
  return nullptr;
}

void check_settings(const ParticleSettings& settings) {
  for (const ParticleOption& option : particle_options()) {
    if (option.accepts(option.get(settings))) continue;
    throw std::invalid_argument(std::string(option.name) + " must be " + option.expectation());
  }
}

}  // namespace talus
