#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/ui/palette/material_card.hpp"
#include "shells/desktop/panels.hpp"

namespace talus {

// Draws the card of one material at a time, and writes it anew only when that or the table changes.
class MaterialCardView {
 public:
  // For the last item, once the pointer has rested on it. It lies beside the rail, and takes no clicks.
  void draw_tooltip(const Panel& panel, MaterialId id, const std::string& key);
  // That of the chosen material, over the world, with names that can be picked. Returns false once it is closed.
  bool draw_pinned(const Panel& panel);

 private:
  // Returns whether it is another card now.
  bool follow(const Panel& panel, MaterialId id);

  std::shared_ptr<const MaterialTable> table_;
  MaterialId id_ = kAir;
  std::vector<CardSection> sections_;
  bool shortened_ = false;
};

}  // namespace talus
