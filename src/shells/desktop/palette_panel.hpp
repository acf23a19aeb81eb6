#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/input/palette_groups.hpp"
#include "shells/desktop/material_card_view.hpp"
#include "shells/desktop/panels.hpp"

namespace talus {

// The left rail: the materials, their search, their cards, the buttons that edit them, and the live counts.
class PalettePanel {
 public:
  void focus_search() { wants_focus_ = true; }
  void draw(const Panel& panel);

 private:
  void draw_search(const Panel& panel, float width);
  void draw_shortcuts(const std::vector<PaletteGroup>& groups, const ui::Box& room);
  void draw_groups(const Panel& panel, const std::vector<PaletteGroup>& groups);

  std::string search_;
  bool wants_focus_ = false;
  MaterialId shown_ = kAir;  // the selection that was last scrolled into sight
  std::vector<bool> groups_in_sight_;
  std::optional<std::size_t> wanted_group_;  // to scroll to
  MaterialCardView pointed_card_;
  MaterialCardView pinned_card_;
  bool card_is_pinned_ = false;
};

}  // namespace talus
