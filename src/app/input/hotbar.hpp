#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "arranging/renames.hpp"
#include "engine/materials/material_table.hpp"

namespace talus {

// The selected material, and those on the digits. All are kept by name, so they outlast a change of the materials and
// come back with an undo.
class Hotbar {
 public:
  static constexpr int kSlots = 9;
  using Names = std::array<std::string, kSlots>;

  // Holds the first nine materials, and selects the first.
  explicit Hotbar(const MaterialTable& materials);

  // While the selected name is missing, the first digit's material stands in.
  [[nodiscard]] MaterialId selected(const MaterialTable& materials) const;
  void select(std::string name) { selected_ = std::move(name); }

  // For a digit from 1 to kSlots. While its name is missing, the material at that place in the table stands in, unless
  // another digit has it.
  [[nodiscard]] std::optional<MaterialId> at(int digit, const MaterialTable& materials) const;
  [[nodiscard]] std::optional<int> digit_of(MaterialId material, const MaterialTable& materials) const;

  // If another digit has the material, the two change places.
  void assign(int digit, std::string name);

  // New names, by old.
  void follow(const std::map<std::string, std::string>& renamed);
  [[nodiscard]] const Renames& renames() const { return renames_; }

  // For a settings file.
  [[nodiscard]] const Names& names() const { return names_; }
  void set_names(Names names) { names_ = std::move(names); }

 private:
  Names names_;
  std::string selected_;
  Renames renames_;
};

}  // namespace talus
