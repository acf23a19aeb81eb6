// A scrolling grid of pictures to choose from, which fills the rest of a dialog.
#pragma once

#include <functional>
#include <string>

namespace talus::ui {

struct CardGrid {
  int columns = 1;
  float width = 0;  // of a card
};

// It leaves `footer` pixels free below. Put ImGui::SameLine() between the cards of a row.
[[nodiscard]] CardGrid begin_picture_cards(float footer = 0);
void end_picture_cards();

struct PictureCard {
  std::string title;
  std::string help;
  std::string tag;  // at the right of the title
  bool current = false;
};

// Returns whether it was clicked. `image` is called only while the card is in sight, and may give null.
bool picture_card(const PictureCard& card, float width, const std::function<void*()>& image);

}  // namespace talus::ui
