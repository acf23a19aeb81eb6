#include "app/input/scenery/sign_editor.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/input/toolbox.hpp"
#include "io/text/text.hpp"
#include "render/cpu/sign_cards.hpp"

namespace talus {

std::optional<Sign> SignEditor::selected() const {
  if (!selection_ || selection_->index >= all().size() || all()[selection_->index] != selection_->sign)
    return std::nullopt;
  return selection_->sign;
}

std::optional<std::size_t> SignEditor::index_at(Point cell) const {
  thread_local SignWriter writer;  // which spares measuring every text at each move of the pointer
  const auto pixel = [&](float cells) { return static_cast<int>(std::lround(cells * scale())); };
  const Rectangle world = history_.world().bounds();
  const Placement placement{{0, 0, pixel(world.right), pixel(world.bottom)}, 0, 0, scale()};
  std::optional<std::size_t> found;
  for (const SignCard& card : writer.lay_out(all(), {world, placement})) {
    if (card.area.contains(pixel(cell.x + 0.5F), pixel(cell.y + 0.5F))) found = card.index;
  }
  return found;
}

void SignEditor::select(std::size_t index) {
  selection_ = {index, all()[index]};
  ++selections_;
}

void SignEditor::select_at(Point cell) {
  deselect();
  if (const std::optional<std::size_t> index = index_at(cell)) select(*index);
}

void SignEditor::add(Point cell) {
  if (!history_.world().bounds().contains(cell.x, cell.y)) return;
  Fixtures fixtures = history_.world().fixtures();
  fixtures.signs.push_back({cell.x, cell.y, "", size_});
  history_.apply(SetFixtures{std::move(fixtures)});
  select(all().size() - 1);
}

void SignEditor::change_selected(Sign sign) {
  const Rectangle world = history_.world().bounds();
  sign.x = std::clamp(sign.x, 0, world.right - 1);
  sign.y = std::clamp(sign.y, 0, world.bottom - 1);
  sign.text = to_utf8(sign.text);
  sign.text.resize(std::min<std::size_t>(sign.text.size(), Sign::kLongestText));
  while (!is_utf8(sign.text)) sign.text.pop_back();
  if (selected().value_or(sign) == sign) return;
  Fixtures fixtures = history_.world().fixtures();
  fixtures.signs[selection_->index] = sign;
  history_.apply(SetFixtures{std::move(fixtures)});
  size_ = sign.size;
  selection_->sign = std::move(sign);
}

void SignEditor::remove_selected() {
  if (!selected()) return;
  Fixtures fixtures = history_.world().fixtures();
  fixtures.signs.erase(fixtures.signs.begin() + static_cast<std::ptrdiff_t>(selection_->index));
  history_.apply(SetFixtures{std::move(fixtures)});
  deselect();
}

void SignEditor::show(std::optional<Point> pointer, Preview& preview) const {
  preview.grips = pointer && index_at(*pointer);
  if (const std::optional<Sign> sign = selected()) preview.rings.push_back({sign->x + 0.5F, sign->y + 0.5F});
}

}  // namespace talus
