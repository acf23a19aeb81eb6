#include "io/images/inert_materials.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>

#include "render/cpu/machine_parts.hpp"

namespace talus {
namespace {

constexpr float kFartherThanAnyColor = 10;
constexpr int kMostSecondThoughts = 200;  // bounds the time, whatever the materials

// A picture has no source of current.
bool acts_on(const Behaviour& behaviour, int neighbour) {
  return std::any_of(behaviour.reactions.begin(), behaviour.reactions.end(), [&](const CompiledReaction& reaction) {
    return reaction.transforms && reaction.wanted_grain == 0 && reaction.chance[neighbour] != 0;
  });
}

// It has a blast, or sets itself off at a touch. Mere fuel waits for a fire to take it.
bool explodes(const MaterialTable& materials, const Behaviour& behaviour) {
  for (const CompiledReaction& reaction : behaviour.reactions) {
    for (const Lottery::Outcome& outcome : reaction.self.outcomes) {
      if (!outcome.stays && materials[outcome.material].thermal.output > 0) return true;
    }
  }
  return behaviour.blast != 0;
}

// Where all is at room temperature and nothing gives or takes heat, no heat ever flows.
bool lasts_alone(const MaterialTable& materials, MaterialId id) {
  const Behaviour& own = materials[id];
  if (own.roams() || is_machine_part(materials.definition(id))) return false;
  return own.ageing_chance == 0 && own.thermal.initial == 0 && !own.thermal.active() && !acts_on(own, kAir) &&
         !acts_on(own, id) && !(own.falls && own.heading < 0) && !explodes(materials, own);
}

// Says how badly a set of materials would draw a picture.
class Mismatch {
 public:
  Mismatch(const MaterialTable& materials, const MaterialBits& candidates, const ColorCensus& colors)
      : shares_(colors.shares()), distances_(materials.count()) {
    std::vector<ColorPlace> wanted;
    wanted.reserve(shares_.size());
    for (const ColorCensus::Share& share : shares_) wanted.emplace_back(share.color);
    for (int id = 0; id < materials.count(); ++id) {
      if (!candidates[id]) continue;
      std::vector<float>& distances = distances_[id];
      distances.assign(wanted.size(), kFartherThanAnyColor);
      for (const Likeness& likeness : likenesses_of(materials, static_cast<MaterialId>(id))) {
        const ColorPlace place(likeness.color);
        for (std::size_t i = 0; i < wanted.size(); ++i)
          distances[i] = std::min(distances[i], place.apart_from(wanted[i]));
      }
    }
  }

  [[nodiscard]] double of(const MaterialBits& set) const {
    std::vector<float> least(shares_.size(), kFartherThanAnyColor);
    for (std::size_t id = 0; id < distances_.size(); ++id) {
      if (!set[id]) continue;
      for (std::size_t i = 0; i < least.size(); ++i) least[i] = std::min(least[i], distances_[id][i]);
    }
    double sum = 0;
    for (std::size_t i = 0; i < least.size(); ++i) sum += shares_[i].weight * least[i];
    return sum;
  }

 private:
  std::vector<ColorCensus::Share> shares_;
  std::vector<std::vector<float>> distances_;  // from each material to each share's colour
};

// Searches for the set without rivals that draws a picture best. Either the material with the most rivals goes, or
// they all do; and since no set draws better for being smaller, most branches end early.
class InertSearch {
 public:
  InertSearch(const MaterialTable& materials, const MaterialBits& candidates, const ColorCensus& colors)
      : mismatch_(materials, candidates, colors), rivals_(materials.count()) {
    for (int one = 0; one < materials.count(); ++one) {
      for (int other = 0; other < materials.count(); ++other) {
        if (!acts_on(materials[static_cast<MaterialId>(one)], other)) continue;
        rivals_[one].set(other);
        rivals_[other].set(one);
      }
    }
    search(rated(candidates));
  }

  [[nodiscard]] MaterialBits best() const { return best_->set; }

 private:
  struct Rated {
    MaterialBits set;
    double mismatch;
  };

  [[nodiscard]] Rated rated(const MaterialBits& set) const { return {set, mismatch_.of(set)}; }

  void search(const Rated& from) {
    if (best_ && (from.mismatch >= best_->mismatch || ++second_thoughts_ > kMostSecondThoughts)) return;
    const auto rivals_left = [&](std::size_t id) { return from.set[id] ? (rivals_[id] & from.set).count() : 0; };
    std::size_t worst = 0;
    for (std::size_t id = 0; id < rivals_.size(); ++id) worst = rivals_left(id) > rivals_left(worst) ? id : worst;
    if (rivals_left(worst) == 0) {
      best_ = from;
      return;
    }
    Rated first = rated(MaterialBits(from.set).reset(worst));
    Rated second = rated(from.set & ~rivals_[worst]);
    if (second.mismatch < first.mismatch) std::swap(first, second);
    search(first);
    search(second);
  }

  Mismatch mismatch_;
  std::vector<MaterialBits> rivals_;
  std::optional<Rated> best_;
  int second_thoughts_ = 0;
};

}  // namespace

std::vector<ColorCensus::Share> ColorCensus::shares() const {
  std::vector<Share> all;
  for (const Bin& bin : bins_) {
    const auto mean = [&](int channel) { return static_cast<std::uint8_t>(bin[channel] / bin[3]); };
    if (bin[3] > 0) all.push_back({{mean(0), mean(1), mean(2)}, std::sqrt(static_cast<double>(bin[3]))});
  }
  return all;
}

std::vector<Likeness> inert_likenesses(const MaterialTable& materials, const ColorCensus& colors, bool with_air) {
  MaterialBits set;
  for (int index = 1; index < materials.count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    set[id] = !materials.definition(id).spare && lasts_alone(materials, id);
  }
  set[kAir] = with_air || set.none();
  set = InertSearch(materials, set, colors).best();
  std::vector<Likeness> all;
  for (int id = 0; id < materials.count(); ++id) {
    if (!set[id]) continue;
    const std::vector<Likeness> own = likenesses_of(materials, static_cast<MaterialId>(id));
    all.insert(all.end(), own.begin(), own.end());
  }
  return all;
}

}  // namespace talus
