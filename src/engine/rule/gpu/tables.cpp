#include "engine/rule/gpu/tables.hpp"

#include <array>
#include <cstddef>
#include <span>
#include <utility>

#include "engine/rule/gpu/shader_source.hpp"

namespace talus::gpu {
namespace {

constexpr int kIds = 256;
constexpr std::uint32_t kReactionWords = 6 + kIds / 4;

std::uint32_t four_bytes(std::uint32_t first, std::uint32_t second, std::uint32_t third, std::uint32_t fourth) {
  return first | second << 8 | third << 16 | fourth << 24;
}

// One material, while its properties are written. What has no fixed size goes to the end of the words.
struct Entry {
  MaterialId id;
  const Behaviour& it;
  const tuned::ByteTables& reachable;
  std::vector<std::uint32_t>& words;

  [[nodiscard]] int end() const { return static_cast<int>(words.size()); }

  void append(const tuned::ByteTable& bytes) const {
    for (std::size_t at = 0; at < bytes.size(); at += 4) {
      words.push_back(four_bytes(bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]));
    }
  }

  // A number stands for itself, and a lottery for where it lies: its count of tickets, then each outcome after the
  // ticket that it ends at.
  [[nodiscard]] static int word(std::int64_t number) { return static_cast<int>(number); }
  [[nodiscard]] int word(const Lottery& lottery) const {
    const int start = end();
    words.push_back(lottery.outcomes.empty() ? 0 : lottery.outcomes.back().below);
    for (const auto& [below, material, stays, base, sets, copies] : lottery.outcomes) {
      const std::uint32_t flags = (sets ? 1 : 0) | (copies ? 2 : 0);
      words.insert(words.end(), {below, four_bytes(material, static_cast<std::uint32_t>(base), stays ? 1 : 0, flags)});
    }
    return start;
  }

  // A reaction is its flags and conditions, the lotteries of the cell and of its neighbour, and a byte of chance for
  // each material.
  [[nodiscard]] int reactions() const {
    std::vector<std::pair<int, int>> lotteries;
    for (const CompiledReaction& reaction : it.reactions) {
      const int self = word(reaction.self);
      lotteries.emplace_back(self, word(reaction.target));
    }
    const int start = end();
    for (std::size_t index = 0; index < lotteries.size(); ++index) {
      const CompiledReaction& reaction = it.reactions[index];
      const std::uint32_t flags =
          (reaction.every_neighbour ? 1 : 0) | (reaction.halts ? 2 : 0) | (reaction.transforms ? 4 : 0);
      words.push_back(four_bytes(flags, reaction.sides, reaction.tested_grain, reaction.wanted_grain));
      words.push_back(reaction.least_heat);
      words.push_back(reaction.most_heat);
      words.push_back(reaction.misses);
      words.push_back(lotteries[index].first);
      words.push_back(lotteries[index].second);
      append(reaction.chance);
    }
    return start;
  }

  // 0 if it reacts with nothing that the world can hold.
  [[nodiscard]] int reaction_bounds() const {
    if (reachable.seeks[id] == 0) return 0;
    const int start = end();
    append(reachable.reaction_bound[id]);
    return start;
  }
};

struct Flag {
  const char* name;
  bool (*holds)(const Entry&);
};

// The bits of traits_of(), above the density.
constexpr std::array kTraits{
    Flag{"kFluid", [](const Entry& of) { return of.it.fluid; }},
    Flag{"kFalls", [](const Entry& of) { return of.it.falls; }},
    Flag{"kHeadsUp", [](const Entry& of) { return of.it.heading < 0; }},
    Flag{"kFlows", [](const Entry& of) { return of.it.flows; }},
    Flag{"kPools", [](const Entry& of) { return of.it.pools(); }},
    Flag{"kHeaps", [](const Entry& of) { return of.it.heaps; }},
    Flag{"kAnchors", [](const Entry& of) { return of.it.anchors; }},
    Flag{"kAges", [](const Entry& of) { return of.it.ageing_chance > 0; }},
    Flag{"kStartsHeat", [](const Entry& of) { return of.it.thermal.active(); }},
};

// The facts of motion_of(), which the shaders know by their index. See shaders/planes.glsl.
constexpr int kFirstMotionFact = 9;
constexpr std::array kMotionFacts{
    Flag{"kAirFact", [](const Entry& of) { return of.id == kAir; }},
    Flag{"kFluidFact", [](const Entry& of) { return of.it.fluid; }},
    Flag{"kFallsFact", [](const Entry& of) { return of.it.falls; }},
    Flag{"kHeadsUpFact", [](const Entry& of) { return of.it.heading < 0; }},
    Flag{"kCascadesFact", [](const Entry& of) { return of.it.cascades; }},
    Flag{"kAnchorsFact", [](const Entry& of) { return of.it.anchors || of.it.inertia; }},
};

template <std::size_t kCount>
std::uint32_t bits_of(const std::array<Flag, kCount>& flags, const Entry& entry) {
  std::uint32_t bits = 0;
  for (std::size_t bit = 0; bit < kCount; ++bit) bits |= static_cast<std::uint32_t>(flags[bit].holds(entry)) << bit;
  return bits;
}

std::uint32_t motion_of(const Entry& entry) {
  const std::uint32_t density = entry.it.density;
  return four_bytes(density & 127, 127 + entry.it.scatter, density >> 7 | bits_of(kMotionFacts, entry) << 1,
                    127 + 100 - entry.it.mobility);
}

// The first words are a column of 256 for each of these.
struct Property {
  const char* type;
  const char* name;
  int (*value)(const Entry&);
};

// clang-format off
#define TALUS_PROPERTY(type, name, value) Property{#type, #name, [](const Entry& of) { return of.word(value); }}
#define TALUS_BEHAVIOUR(type, name) TALUS_PROPERTY(type, name, of.it.name)
#define TALUS_THERMAL(type, name) TALUS_PROPERTY(type, name, of.it.thermal.name)

constexpr std::array kBehaviourProperties{
    TALUS_PROPERTY(uint, traits, of.it.density | bits_of(kTraits, of) << 8),
    TALUS_PROPERTY(uint, motion, motion_of(of)),
    TALUS_PROPERTY(uint, reactions, of.reactions()), TALUS_PROPERTY(int, reaction_total, of.it.reactions.size()),
    TALUS_PROPERTY(uint, reaction_bounds, of.reaction_bounds()),
    TALUS_BEHAVIOUR(int, heading), TALUS_BEHAVIOUR(bool, fluid), TALUS_BEHAVIOUR(bool, falls),
    TALUS_BEHAVIOUR(bool, anchors), TALUS_BEHAVIOUR(uint, tags), TALUS_BEHAVIOUR(uint, anchor_tag),
    TALUS_BEHAVIOUR(int, mobility), TALUS_BEHAVIOUR(int, roll_reach), TALUS_BEHAVIOUR(int, blast),
    TALUS_BEHAVIOUR(uint, initial_life), TALUS_BEHAVIOUR(uint, ageing_step), TALUS_BEHAVIOUR(int, ageing_chance),
    TALUS_BEHAVIOUR(uint, on_death), TALUS_BEHAVIOUR(bool, inertia), TALUS_BEHAVIOUR(bool, holds),
    TALUS_BEHAVIOUR(int, strength), TALUS_BEHAVIOUR(bool, gaseous), TALUS_BEHAVIOUR(int, gas),
    TALUS_BEHAVIOUR(uint, shades), TALUS_BEHAVIOUR(bool, picky)};

constexpr std::array kThermalProperties{
    TALUS_THERMAL(int, conductivity), TALUS_THERMAL(int, capacity), TALUS_THERMAL(int, lightness),
    TALUS_THERMAL(int, initial), TALUS_THERMAL(int, output), TALUS_THERMAL(int, output_limit),
    TALUS_THERMAL(int, low), TALUS_THERMAL(int, high), TALUS_THERMAL(int, lowest), TALUS_THERMAL(int, highest),
    TALUS_THERMAL(uint, cooled), TALUS_THERMAL(uint, heated),
    TALUS_PROPERTY(int, least_heat, of.it.thermal.bounded(INT16_MIN)),
    TALUS_PROPERTY(int, most_heat, of.it.thermal.bounded(INT16_MAX))};

#undef TALUS_PROPERTY
#undef TALUS_BEHAVIOUR
#undef TALUS_THERMAL
// clang-format on

// A macro for each column from `column` on, and a struct of them all. A compiler drops the loads that are not used.
std::string declare(const std::string& type, const std::string& loader, std::span<const Property> properties,
                    std::size_t column) {
  std::string macros;
  std::string members;
  std::string values;
  for (const Property& property : properties) {
    const std::string name = property.name;
    macros += "#define " + name + "_of(material) " + property.type + "(tables[" + std::to_string(column++ * kIds) +
              "u + uint(material)])\n";
    members += property.type + (" " + name) + "; ";
    values += (values.empty() ? "" : ", ") + name + "_of(material)";
  }
  return macros + "struct " + type + " { " + members + "};\n" + type + " " + loader + "(uint material) { return " +
         type + "(" + values + "); }\n";
}

}  // namespace

std::vector<std::uint32_t> table_words(const MaterialTable& materials, const tuned::ByteTables& reachable) {
  std::vector<Property> properties(kBehaviourProperties.begin(), kBehaviourProperties.end());
  properties.insert(properties.end(), kThermalProperties.begin(), kThermalProperties.end());
  std::vector<std::uint32_t> words(properties.size() * kIds);
  for (std::size_t column = 0; column < properties.size(); ++column) {
    for (int number = 0; number < kIds; ++number) {
      const auto id = static_cast<MaterialId>(number);
      const int value = properties[column].value({id, materials[id], reachable, words});
      words[column * kIds + id] = static_cast<std::uint32_t>(value);
    }
  }
  return words;
}

std::string table_declarations() {
  std::string source =
      "layout(std430, binding = kTablesBinding) restrict readonly buffer Tables { uint tables[]; };\n"
      "#define output heat_output\n" +  // GLSL reserves the word
      constant("kReactionWords", kReactionWords);
  for (std::size_t bit = 0; bit < kTraits.size(); ++bit) source += constant(kTraits[bit].name, 256U << bit);
  for (std::size_t bit = 0; bit < kMotionFacts.size(); ++bit) {
    source += constant(kMotionFacts[bit].name, kFirstMotionFact + static_cast<int>(bit));
  }
  return source + declare("Behaviour", "load_behaviour", kBehaviourProperties, 0) +
         declare("Thermal", "load_thermal", kThermalProperties, kBehaviourProperties.size());
}

}  // namespace talus::gpu
