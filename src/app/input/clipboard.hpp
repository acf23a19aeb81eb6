#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "app/input/building/piece_outlines.hpp"
#include "arranging/transformed_piece.hpp"

namespace talus {

// The selected cells, the last copy, and the piece that floats over the world until it is placed. That is either a
// paste, which the pointer carries, or the selection, lifted. Nothing here changes the world.
class Clipboard {
 public:
  // Gets the world ready for a piece, within the same step to undo. If it returns false, the piece is not placed.
  using Preparation = std::function<bool()>;

  // Within the world, and never empty. To change it puts a lifted one back.
  [[nodiscard]] const std::optional<Rectangle>& selection() const { return selection_; }
  void select(const Rectangle& area, const Rectangle& world);
  void deselect() { select({}, {}); }

  // The selection as the world has it now, or else the paste, with its transform. There must be one of them.
  [[nodiscard]] TransformedPiece piece(const World& world) const;
  // Does nothing without a selection.
  void copy(const World& world);
  [[nodiscard]] const std::shared_ptr<const Piece>& copied() const { return copied_; }

  void carry(std::shared_ptr<const Piece> piece, Point centre, Preparation prepare = {});
  // Does nothing without a selection, or if something floats already.
  void lift(const World& world);
  void drop() { floating_.reset(); }
  [[nodiscard]] bool floating() const { return floating_.has_value(); }
  [[nodiscard]] bool lifted() const { return floating_ && selection_; }
  [[nodiscard]] bool carried() const { return floating_ && !selection_; }
  [[nodiscard]] Preparation preparation() const { return floating_ ? floating_->prepare : nullptr; }

  // Each transform starts from the piece as it first was, so that none blurs the next.
  [[nodiscard]] Transform transform() const { return floating_ ? floating_->transform : Transform{}; }
  // Returns false, and changes nothing, if nothing floats or the result would be too large to hold.
  bool set_transform(const Transform& transform);
  // The box in which it floats, or else the selection; empty without either.
  [[nodiscard]] Rectangle destination() const;
  void move_to(Point top_left);
  // To be shown: its cells, and the rest.
  [[nodiscard]] std::optional<Paste> likeness() const;
  [[nodiscard]] Outlines outlines() const;

 private:
  struct Floating {
    std::shared_ptr<const Piece> piece;
    std::shared_ptr<const Clipping> likeness;
    Point centre;
    Preparation prepare;
    Transform transform;
  };

  std::optional<Rectangle> selection_;
  std::shared_ptr<const Piece> copied_;
  std::optional<Floating> floating_;
};

}  // namespace talus
