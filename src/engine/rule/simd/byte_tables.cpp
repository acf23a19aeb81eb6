#include "engine/rule/simd/byte_tables.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "engine/grid/row_scan.hpp"

namespace talus::tuned {
namespace {

// What a world can come to hold.
struct Prospect {
  MaterialBits materials;
  bool warm = false;
  Agency agency = 0;

  // The neighbours on which a reaction could have an effect there.
  [[nodiscard]] MaterialBits targets_of(const CompiledReaction& reaction) const {
    MaterialBits targets;
    if (!reaction.transforms || (reaction.wanted_grain != 0 && (agency & kGivesCurrent) == 0)) return targets;
    if (!warm && (reaction.least_heat > 0 || reaction.most_heat < 0)) return targets;
    for (std::size_t id = 0; id < targets.size(); ++id) targets[id] = reaction.chance[id] > 0;
    return targets & materials;
  }

  [[nodiscard]] bool feels_heat(const Behaviour& behaviour) const {
    return std::any_of(behaviour.reactions.begin(), behaviour.reactions.end(),
                       [this](const CompiledReaction& one) { return one.feels_heat() && targets_of(one).any(); });
  }

  void add(const Lottery& lottery) {
    for (const Lottery::Outcome& outcome : lottery.outcomes) materials.set(outcome.material);
  }

  void add_products(const Behaviour& behaviour) {
    agency |= behaviour.agency;
    if (behaviour.ageing_chance > 0) add(behaviour.on_death);
    if (warm) add(behaviour.thermal.cooled);
    if (warm) add(behaviour.thermal.heated);
    for (const CompiledReaction& reaction : behaviour.reactions) {
      if (targets_of(reaction).none()) continue;
      add(reaction.self);
      add(reaction.target);
    }
  }

  bool operator==(const Prospect&) const = default;
};

// The materials, and all that the rule can ever turn them into.
Prospect closure(const MaterialTable& materials, const MaterialBits& present, bool warm) {
  Prospect reached{present, warm};
  reached.materials.set(kAir);
  for (Prospect before; before != reached;) {
    before = reached;
    for (int id = 0; id < materials.count(); ++id) {
      if (reached.materials[id]) reached.add_products(materials[static_cast<MaterialId>(id)]);
    }
  }
  return reached;
}

bool can_make_heat(const MaterialTable& materials, const MaterialBits& present) {
  const MaterialBits reached = closure(materials, present, false).materials;
  for (int id = 0; id < materials.count(); ++id) {
    const Thermal& thermal = materials[static_cast<MaterialId>(id)].thermal;
    if (reached[id] && (thermal.active() || thermal.initial != 0)) return true;
  }
  return false;
}

// One bit of the reaction filter: each of the seekers is taken to react with each of the targets.
struct Channel {
  MaterialBits seekers;
  MaterialBits targets;

  // How often the bit will match. Cells mostly touch air and their own kind, so those pairs weigh most.
  [[nodiscard]] std::size_t cost() const {
    return seekers.count() * targets.count() +
           64 * ((seekers & targets).count() + (targets[kAir] ? seekers.count() : 0));
  }
  [[nodiscard]] Channel with(const Channel& other) const { return {seekers | other.seekers, targets | other.targets}; }
};

std::vector<Channel> reaction_channels(const MaterialTable& materials, const Prospect& prospect) {
  constexpr std::size_t kBits = 8;
  constexpr std::size_t kMostCompared = 24;  // bounds the search for a file with thousands of reactions
  std::vector<Channel> channels;
  const auto merge_down_to = [&channels](std::size_t most) {
    while (channels.size() > most) {
      std::size_t keep = 0;
      std::size_t drop = 1;
      const auto growth = [&](std::size_t first, std::size_t second) {
        return static_cast<std::ptrdiff_t>(channels[first].with(channels[second]).cost()) -
               static_cast<std::ptrdiff_t>(channels[first].cost() + channels[second].cost());
      };
      for (std::size_t second = 1; second < channels.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
          if (growth(first, second) >= growth(keep, drop)) continue;
          keep = first;
          drop = second;
        }
      }
      channels[keep] = channels[keep].with(channels[drop]);
      channels.erase(channels.begin() + static_cast<std::ptrdiff_t>(drop));
    }
  };

  for (int id = 0; id < materials.count(); ++id) {
    if (!prospect.materials[id]) continue;
    for (const CompiledReaction& reaction : materials[static_cast<MaterialId>(id)].reactions) {
      const MaterialBits targets = prospect.targets_of(reaction);
      if (targets.none()) continue;
      auto same =
          std::find_if(channels.begin(), channels.end(), [&](const Channel& it) { return it.targets == targets; });
      if (same == channels.end()) same = channels.insert(same, {{}, targets});
      same->seekers.set(id);
      merge_down_to(kMostCompared);
    }
  }
  merge_down_to(kBits);
  return channels;
}

// Where several reactions apply to one neighbour, the later ones roll afresh, so the first roll rules nothing out.
ByteTable reaction_bounds(const Behaviour& behaviour) {
  ByteTable bounds{};
  for (std::size_t neighbour = 0; neighbour < bounds.size(); ++neighbour) {
    int tries = 0;
    for (const CompiledReaction& reaction : behaviour.reactions) {
      if (reaction.chance[neighbour] == 0) continue;
      ++tries;
      if (reaction.transforms) bounds[neighbour] = tries == 1 ? reaction.chance[neighbour] : 100;
    }
  }
  return bounds;
}

PlaneSet planes_moved_with(const Behaviour& behaviour, bool tinted) {
  return tinted && !behaviour.stands() ? kTintPlanes : 0;
}

std::uint8_t traits_of(const Behaviour& behaviour) {
  const bool down = behaviour.heading > 0;
  std::uint8_t traits = 0;
  if (behaviour.falls && !down) traits |= kRises;
  if (behaviour.cascades && !down) traits |= kClimbs;
  if (behaviour.anchors) traits |= kAnchors;
  if (behaviour.flows) traits |= kFlows;
  if (behaviour.heaps) traits |= kHeaps;
  return traits;
}

}  // namespace

void Stock::meet(const Grid& grid, const Rectangle& cells) {
  planes = grid.planes_in_use(cells, planes | kTintPlanes) & ~kTintPlanes;
  const std::ptrdiff_t next = grid.plane_stride();
  for (int y = cells.top; y < cells.bottom; ++y) {
    const MaterialId* row = grid.material_row(y);
    const std::uint8_t* red = grid.row(Grid::kTintPlane, y);
    for (int left = cells.left; left < cells.right; left += kScanCells) {
      const bool alike = eight_alike(row + left);
      const int right = std::min(left + kScanCells, cells.right);
      for (int x = left; x < (alike ? left + 1 : right); ++x) {
        if (!present[row[x]]) present[row[x]] = true;
      }
      if (!grid.has_tint() || (alike && (row[left] == kAir || tinted[row[left]]))) continue;
      if ((eight_at(red + left) | eight_at(red + left + next) | eight_at(red + left + 2 * next)) == 0) continue;
      for (int x = left; x < right; ++x) {
        if ((red[x] | red[x + next] | red[x + 2 * next]) != 0) tinted[row[x]] = true;
      }
    }
  }
}

ByteTables::ByteTables(const MaterialTable& materials, const Stock& stock)
    : warm((stock.planes & kHeatPlanes) != 0 || can_make_heat(materials, stock.present)),
      planes(stock.planes | (warm ? kHeatPlanes : 0)) {
  const Prospect prospect = closure(materials, stock.present, warm);
  covered = prospect.materials;
  tinted = stock.tinted;
  agency = prospect.agency;
  const std::vector<Channel> channels = reaction_channels(materials, prospect);
  any_reactions = !channels.empty();
  for (int id = 0; id < materials.count(); ++id) {
    if (!covered[id]) continue;
    const Behaviour& behaviour = materials[static_cast<MaterialId>(id)];
    count = id + 1;
    planes |= planes_moved_with(behaviour, tinted[id]);
    any_traits |= traits_of(behaviour);
    any_stickiness |= behaviour.mobility < 100;
    any_pools |= behaviour.pools();
    any_inertia |= behaviour.inertia;
    any_ageing |= behaviour.ageing_chance > 0;
    reaction_bound.resize(count);
    reaction_bound[id] = reaction_bounds(behaviour);
    picky[id] = behaviour.picky ? 1 : 0;
    any_feel_heat |= prospect.feels_heat(behaviour);
    for (std::size_t bit = 0; bit < channels.size(); ++bit) {
      if (channels[bit].seekers[id]) seeks[id] |= 1U << bit;
      if (channels[bit].targets[id]) offers[id] |= 1U << bit;
    }
  }
}

}  // namespace talus::tuned
