// The sections of a .talus file that hold planes, through a SheetCoder.
#pragma once

#include <cstdint>
#include <string>

#include "io/links/shades.hpp"
#include "io/links/sheet_coder.hpp"

namespace talus::links {

struct WorldHead {
  int width = 0;
  int height = 0;
  std::uint64_t seed = 0;
  std::uint64_t tick = 0;
  Shading shading;
};

// Each call writes a section's bytes, or reads into them. Those have their full size either way.
class PlaneCoder {
 public:
  // The head must outlive it.
  PlaneCoder(BitCoder& coder, const WorldHead& head)
      : reading_(coder.reading()), sheets_(coder), head_(head), materials_(head.width, head.height) {}

  // Its materials guide all that follows.
  void code_grid(std::string& section);
  // An even count of planes is taken as pairs: the low and the high bytes of numbers. Of an odd count, as of a tint's
  // three, each guides the next.
  void code_planes(std::string& section, int count);

 private:
  // Where the values of a sheet lie among the rows of a section.
  struct Place {
    int first_plane = 0;
    int planes = 1;
    int section_planes = 1;
  };

  [[nodiscard]] Sheet blank() const { return {head_.width, head_.height}; }
  [[nodiscard]] Sheet take(const std::string& section, Place place) const;
  void put(const Sheet& sheet, std::string& section, Place place) const;
  void code_grain(Sheet& grain);
  [[nodiscard]] Sheet dealers_of(const Sheet& grain) const;

  bool reading_;
  SheetCoder sheets_;
  const WorldHead& head_;
  Sheet materials_;
};

}  // namespace talus::links
