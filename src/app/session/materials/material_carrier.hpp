#pragma once

#include <string>
#include <utility>
#include <vector>

#include "app/session/materials/material_merge.hpp"
#include "io/text/text.hpp"

namespace talus {

// Brings materials of one set into the next, along with the materials and tags that they need.
class MaterialCarrier {
 public:
  MaterialCarrier(const MaterialMerge& merge, const MaterialSet& from, MaterialSet& next);

  // The next set's material of this name, in any spelling. A spare material is the rival only of itself.
  [[nodiscard]] const Material* rival_of(const Material& material) const;
  // Whether it would take no other's place, or only that of a core material which it may replace or amend.
  [[nodiscard]] bool has_room_for(const Material& material) const;

  // An amendment is made anew to the next set's core material.
  void bring(const Material& material);
  void bring_renamed(Material material);

  // Returns the names of all that was brought. Spare materials make room for it, but for the first `settled` of the
  // next set. Throws Refused if that is not enough.
  std::vector<std::string> finish(std::size_t settled = 0);

  void warn(std::string cause) const;

 private:
  struct Brought {
    Material material;  // with the references that it had in the set that it came from
    bool amends = false;
  };

  void put(Material material);
  void complete(const Brought& brought);
  void bring_tags(Material& material);

  const MaterialMerge& merge_;
  const MaterialSet& from_;
  MaterialSet& next_;
  NameIndex taken_;
  std::vector<Brought> brought_;
};

}  // namespace talus
