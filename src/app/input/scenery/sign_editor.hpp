#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "app/input/fixtures/fixture_editor.hpp"

namespace talus {

// Finds, selects and changes a world's signs. Each change is a SetFixtures, within the present step to undo.
class SignEditor {
 public:
  SignEditor(History& history, const FixtureEditor& fixtures) : history_(history), fixtures_(fixtures) {}

  [[nodiscard]] float scale() const { return fixtures_.scale(); }

  // None once anything else, such as an undo, has changed it.
  [[nodiscard]] std::optional<Sign> selected() const;
  void select_at(Point cell);  // the topmost there, or none
  void deselect() { selection_.reset(); }
  [[nodiscard]] bool is_selected_at(Point cell) const { return selected() && index_at(cell) == selection_->index; }
  [[nodiscard]] int selections() const { return selections_; }  // so far

  // A blank one, as large as the last, which it selects. Outside the world it does nothing.
  void add(Point cell);
  // These two do nothing without a selection. The sign is kept within the world, and its text within the limit.
  void change_selected(Sign sign);
  void remove_selected();

  void show(std::optional<Point> pointer, Preview& preview) const;

 private:
  struct Selection {
    std::size_t index = 0;
    Sign sign;
  };

  [[nodiscard]] const std::vector<Sign>& all() const { return history_.world().fixtures().signs; }
  [[nodiscard]] std::optional<std::size_t> index_at(Point cell) const;
  void select(std::size_t index);

  History& history_;
  const FixtureEditor& fixtures_;
  std::optional<Selection> selection_;
  int selections_ = 0;
  int size_ = 2;
};

}  // namespace talus
