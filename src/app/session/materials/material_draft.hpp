#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/input/controller.hpp"

namespace talus {

// One sitting of the material editor. Change material() freely, then call check(); apply() puts a sound draft into the
// running world. All that one draft applies is a single step to undo.
class MaterialDraft {
 public:
  // A new material: a plain powder, or a copy whose references to its model name the copy.
  [[nodiscard]] static MaterialDraft create(Controller& controller, std::optional<MaterialId> copy_of = std::nullopt);
  // A draft of a core material amends it. That of Air can be read, and never applies.
  [[nodiscard]] static MaterialDraft edit(Controller& controller, MaterialId id);

  [[nodiscard]] Material& material() { return material_; }
  [[nodiscard]] const Material& material() const { return material_; }
  [[nodiscard]] bool is_new() const { return !original_; }
  [[nodiscard]] bool read_only() const { return read_only_; }
  [[nodiscard]] bool amends() const { return amends_; }
  [[nodiscard]] bool changed() const { return material_ != first_; }

  // Judges the draft as a material file would be judged, if it or the world's materials have changed. A new name, once
  // it is usable, is followed by the draft's references to itself. A tag that the world lacks is declared.
  void check();
  // A place is a path such as "reactions[0].target".
  [[nodiscard]] const Problems& problems() const { return problems_; }
  [[nodiscard]] bool sound() const { return !has_errors(problems_); }

  [[nodiscard]] const MaterialSet& world_set() const { return controller_->world().materials().set(); }
  // The world's materials with the last sound draft among them, and its name there.
  [[nodiscard]] const std::shared_ptr<const MaterialTable>& table() const { return table_; }
  [[nodiscard]] const std::string& name_in_table() const { return name_in_table_; }

  // Checks, and gives the world the draft if it is sound. Cells, spawners, the hotbar and other materials follow a new
  // name, and the material is selected.
  bool apply();
  // For when a control has been let go: applies the draft if it has changed, unless it is held back.
  void try_out();
  // A new reaction begins as a guess, which must not be let loose in the world.
  [[nodiscard]] bool held_back() const { return held_back_; }
  // Takes back whatever was applied, and all that it has done to the world. The draft is of no more use.
  void cancel();

 private:
  MaterialDraft(Controller& controller, Material material, bool is_new);

  [[nodiscard]] bool is_in_world() const;
  std::string fit(MaterialSet& set) const;
  [[nodiscard]] std::string fault_in_name(const std::string& name) const;
  [[nodiscard]] MaterialSet set_with(Material material) const;
  bool give(std::shared_ptr<const MaterialTable> table, const std::string& name);

  Controller* controller_;
  Material material_;
  Material first_;
  Material tried_;
  bool held_back_ = false;
  std::optional<Material> original_;  // none if it is new
  bool read_only_ = false;
  bool amends_ = false;
  std::string name_in_world_;  // empty until a new one is applied

  Material checked_;
  std::shared_ptr<const MaterialTable> checked_against_;
  Problems problems_;
  std::shared_ptr<const MaterialTable> table_;
  std::string name_in_table_;

  std::shared_ptr<const MaterialTable> given_;  // the world's table after the last apply()
  int steps_ = 0;                               // to undo: more than one if a reload came between
};

}  // namespace talus
