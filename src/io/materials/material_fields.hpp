// Each field of a material file, declared once, here or in fields/: its member, its kind and range, its key and its
// help. Its default is the member's initial value. The reader, the writer, the JSON Schema and the editor follow.
//
// for_each_field(Of<Movement>{}, visit) calls visit(member_pointer, kind, key) for each field, in the file's order.
#pragma once

#include "io/materials/fields/life.hpp"
#include "io/materials/fields/machines.hpp"
#include "io/materials/fields/matter.hpp"

namespace talus::fields {

inline constexpr Key kName{"name", "The name by which reactions, canvases and scenes refer to it.", kRequired};
inline constexpr Key kColorMin{"color_min", R"(The first shade, as "#rrggbb" or [red, green, blue].)"};
inline constexpr Key kColorMax{"color_max", "The last shade."};
inline constexpr Key kRamp{"ramp", "The colours that the shades pass through, between the first and the last."};
inline constexpr Key kMovement{"movement", "How it moves. Without this it is fixed."};
inline constexpr Key kReactions{"reactions", "Tried in order against the four neighbours."};
inline constexpr Key kAnchor{"anchor", "It stays still beside a cell that has this tag."};
inline constexpr Key kStrength{"strength", "What a solid withstands. With 0 it never breaks or comes loose."};
inline constexpr Key kMass{"mass",
                           "In g/cm³, for floating and pushing. Without this, density / 30, or 1 if that is 0."};
inline constexpr Key kDebris{"debris", "What a solid with a strength breaks into. Without this, grains of itself."};
inline constexpr Key kGas{
    "gas", "The cells' worth of gas that it gives off as it boils or burns, and takes back as it condenses."};
inline constexpr Key kSmothered{
    "smothered", "What a hot cell becomes when the air around it is spent. Without this it needs no air."};

// The keys that say what an entry starts from.
inline constexpr Key kLike{"like", "It starts from the fields of this material. Its reactions are added."};
inline constexpr Key kAmend{"amend", "Lay these fields over the material of this name. Its reactions are added."};
inline constexpr Key kWithout{"without", R"(With like or amend: fields not to keep, such as "heat.above".)"};

// The keys of the file itself.
inline constexpr Key kSchema{"$schema", "Where an editor finds this schema."};
inline constexpr Key kTags{"tags", "The tags that materials may carry. An overlay adds these to the core's."};
inline constexpr Key kMaterials{"materials", "The materials, in the palette's order. Air is built in.", kRequired};
inline constexpr Key kInclude{"include",
                              "In a core file: further files of tags and materials, by their paths from it."};
inline constexpr Key kFirst{"first", "In a core file: the materials that come before all others, in order."};

// And those of a snapshot only.
inline constexpr std::string_view kCoreCount = "core_count";
inline constexpr std::string_view kReplaced = "replaced";
inline constexpr std::string_view kAmended = "amended";
inline constexpr std::string_view kOverlayTags = "overlay_tags";

template <class Visit>
void for_each_field(Of<Material> /*owner*/, const Visit& visit) {
  visit(&Material::name, Line{}, kName);
  visit(&Material::group, Line{}, Key{"group", "The palette's heading for it."});
  visit(&Material::description, Line{}, Key{"description", "One line for tooltips and lists."});
  visit(&Material::synonyms, Several<Line>{}, Key{"synonyms", "Other words by which a search finds it."});
  visit(&Material::replaceable, Flag{}, Key{"replaceable", "An overlay may define this core material anew."});
  visit(&Material::spare, Flag{}, Key{"spare", "This core material gives up its name or its room to an overlay."});
  visit(&Material::color_min, Rgb{}, kColorMin);
  visit(&Material::color_max, Rgb{}, kColorMax);
  visit(&Material::ramp, Several<Rgb>{{}, kLongestRamp}, kRamp);
  visit(&Material::steps, Number{1, 255}, Key{"steps", "The number of shades. With 1, every cell is color_min."});
  visit(&Material::interpolate_color, Flag{},
        Key{"interpolate_color", "Fade from color_max when new to color_min at death, instead."});
  visit(&Material::emission, kByte, Key{"emission", "How brightly it glows."});
  visit(
      &Material::opacity, kPercent,
      Key{"opacity", "How much it hides what is behind it. Without this, a liquid is 80, a gas 60 and the rest 100."});
  visit(&Material::pattern,
        Choice<9>{{"none", "bricks", "blocks", "planks", "grain", "strata", "cobbles", "mottled", "plates"}},
        Key{"pattern", "How its shades are laid out where it is painted."});
  visit(&Material::pattern_size, Number{kFinestPattern, kCoarsestPattern},
        Key{"pattern_size", "The height of one course, plank or stone, in cells."});
  visit(&Material::movement, Group{}, kMovement);
  visit(&Material::mass, Decimal{kLeastMass, kMostMass}, kMass);
  visit(&Material::strength, kByte, kStrength);
  visit(&Material::debris, MaterialName{"Grains of itself"}, kDebris);
  visit(&Material::bounce, kPercent,
        Key{"bounce", "The percentage of its speed that a body of it keeps as it strikes."});
  visit(&Material::lifespan, Group{}, Key{"lifespan", "How it ages. Without this it lives for ever."});
  visit(&Material::heat, Group{}, Key{"heat", "How it takes heat. Without this it only warms and cools."});
  visit(&Material::blast, kByte,
        Key{"blast", "The radius of its blast, when it turns into something with a heat output."});
  visit(&Material::gas, kByte, kGas);
  visit(&Material::smothered, MaterialName{"It needs no air"}, kSmothered);
  visit(&Material::tags, Intensities{},
        Key{"tags", "For each tag, the percent chance a tick that a reaction with that tag fires on it."});
  visit(&Material::anchor, Tag{}, kAnchor);
  visit(&Material::reactions, List{}, kReactions);
  visit(&Material::electric, Group{}, Key{"electric", "Its part in a circuit. Without this it insulates."});
  visit(&Material::passes, Group{}, Key{"passes", "What gets through this solid, as through a filter or a pump."});
  visit(&Material::clones, kPercent,
        Key{"clones", "The percent chance a tick that it makes, in the Air beside it, what first touched it."});
  visit(&Material::creature, Group{}, Key{"creature", "How it moves by itself, eats, breeds and dies."});
  visit(&Material::growth, Group{}, Key{"growth", "How it grows and branches, as the tip of a tree or a bolt."});
}

}  // namespace talus::fields
