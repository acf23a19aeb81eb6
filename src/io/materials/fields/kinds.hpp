// What a field of a material file is declared with: a kind, which says how it is read and written, and a key.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>

#include "engine/grid/cell.hpp"

namespace talus::fields {

template <class Owner>
using Of = std::type_identity<Owner>;

struct Key {
  std::string_view name;
  std::string_view help;
  bool required = false;  // unless its object is inherited
};

inline constexpr bool kRequired = true;

// A member of any of these kinds may be a std::optional.
struct Flag {};
struct Number {
  int least;
  int most;
};
struct Decimal {  // a default below the range stands for one that is left out
  double least;
  double most;
};
struct Rgb {};

struct Line {};       // one line of text
struct Direction {};  // 1 or -1
template <std::size_t kCount>
struct Choice {
  std::array<std::string_view, kCount> names;  // in the enumeration's order
};
struct Bits {                             // any of four names
  std::array<std::string_view, 4> names;  // from the lowest bit
};
struct Group {};                   // an object with fields of its own
struct List {};                    // a list of such objects
struct Intensities {};             // a percentage for each of some tags
struct Target {};                  // the name of a material or a tag, as target_type says
struct Outcome {};                 // a material's name; empty is written as kNoTransition
struct Tag {                       // a tag's name, or empty
  std::string_view none = "None";  // what that means, in an editor's words
};
struct MaterialName {  // or empty
  std::string_view none;
};
template <class Kind>
struct Several {  // a list of values of one kind; a lone one needs no brackets
  Kind each;
  std::size_t most = 255;
};

inline constexpr Number kByte{0, 255};
inline constexpr Number kPercent{0, 100};
inline constexpr Number kRate{1, 100};
inline constexpr Number kDegrees{kColdest, kHottest};
inline constexpr Decimal kFinePercent{0, 100};
inline constexpr Bits kSides{{"up", "down", "left", "right"}};
inline constexpr Several<MaterialName> kMaterialNames{};

}  // namespace talus::fields
