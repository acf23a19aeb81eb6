// Which materials of a set are its overlay's, and how the core makes way for them.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/materials/material.hpp"

namespace talus {

// Whether an overlay would hold it: it has replaced or amended a core material, or is neither in the core nor spare.
// A spare material lies outside the core when it has joined a world that was saved without it.
[[nodiscard]] bool is_custom(const MaterialSet& set, const std::string& name);
[[nodiscard]] std::vector<Material> custom_materials(const MaterialSet& set);

// The core material as it was before it was amended; null if it is not amended.
[[nodiscard]] const Material* unamended(const MaterialSet& set, const std::string& name);
// The set with each amended material as it was before.
[[nodiscard]] MaterialSet without_amendments(MaterialSet set);
// Changes the material of that name. If that is the core's own, the change is recorded as an amendment.
void amend_material(MaterialSet& set, Material material);

// Whether it is a spare material that the overlay has left alone.
[[nodiscard]] bool is_spare(const MaterialSet& set, const Material& material);

// What a spare material is called while an overlay's material has its name.
[[nodiscard]] std::string name_aside(const std::string& name);
// The reverse, which leaves any other name as it is.
[[nodiscard]] std::string name_not_aside(const std::string& name);
// The spare material of this name, whether either has stepped aside or not; null if there is none.
[[nodiscard]] const Material* find_spare(const MaterialSet& set, const std::string& name);
// Renames a spare material so, and returns the new name. All that named it follow.
std::string step_aside(MaterialSet& set, const std::string& name);

// The spare materials that step aside, or back, between the two sets: their new names by their old.
[[nodiscard]] std::map<std::string, std::string> spare_renames(const MaterialSet& before, const MaterialSet& next);

// Declares a tag as the overlay's, if need be in place of one of its tags that nothing uses. False if there is no room.
bool add_overlay_tag(MaterialSet& set, const std::string& name);

// Brings the set within the limit, as far as it can, by leaving out the last of the spare materials that the overlay
// does not need; those in `wanted` go only after all others. Returns the cause for a warning, or nothing if all stay.
std::string make_room(MaterialSet& set, const std::vector<std::string>& wanted = {});

}  // namespace talus
