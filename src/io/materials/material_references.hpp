// The names by which a set's materials refer to each other and to its tags, and changes that keep those sound.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/materials/material.hpp"

namespace talus {

// By its exact name; null if there is none.
[[nodiscard]] const Material* find_material(const std::vector<Material>& materials, const std::string& name);
[[nodiscard]] bool holds(const std::vector<std::string>& names, const std::string& name);

[[nodiscard]] std::vector<std::string> names_in(const std::vector<Material>& materials);
[[nodiscard]] std::vector<std::string> names_in(const MaterialSet& set);

// `stem`, with a number after it if any spelling of it is taken.
[[nodiscard]] std::string unused_name(const MaterialSet& set, const std::string& stem);

// The materials, and the tags, that it names, with repeats.
[[nodiscard]] std::vector<std::string> references_of(Material material);
[[nodiscard]] std::vector<std::string> tags_named_by(Material material);
// The other materials that name it.
[[nodiscard]] std::vector<std::string> users_of(const MaterialSet& set, const std::string& name);

void for_each_reference(Material& material, const std::function<void(std::string& name)>& visit);
void rename_references(Material& material, const std::string& from, const std::string& to);
void rename_tag(Material& material, const std::string& from, const std::string& to);
// The material, and all that name it.
void rename_material(MaterialSet& set, const std::string& from, const std::string& to);

// Takes out whatever names a material or tag that the set lacks. A death leaves Air instead, another outcome leaves
// the cell as it is, and a reaction with no target or nothing left to do goes. Returns whether anything changed.
bool mend_references(Material& material, const MaterialSet& set);

// Removes materials, and mends their users.
void remove_materials(MaterialSet& set, const std::vector<std::string>& names);

// For a message: `"A", "B" and "C"`, cut short if there are many.
[[nodiscard]] std::string listed(const std::vector<std::string>& names);

}  // namespace talus
