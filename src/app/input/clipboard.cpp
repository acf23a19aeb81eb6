#include "app/input/clipboard.hpp"

#include <utility>

#include "arranging/resampling.hpp"
#include "platform/invariant.hpp"

namespace talus {

void Clipboard::select(const Rectangle& area, const Rectangle& world) {
  const Rectangle inside = area.clipped_to(world);
  const std::optional<Rectangle> next = inside.empty() ? std::nullopt : std::optional(inside);
  if (std::exchange(selection_, next) != next) drop();
}

TransformedPiece Clipboard::piece(const World& world) const {
  TALUS_ASSERT(selection_ || floating_);
  return transformed(selection_ ? piece_of(world.state(), *selection_) : *floating_->piece, transform());
}

void Clipboard::copy(const World& world) {
  if (selection_) copied_ = std::make_shared<const Piece>(piece(world).piece);
}

void Clipboard::carry(std::shared_ptr<const Piece> piece, Point centre, Preparation prepare) {
  deselect();
  std::shared_ptr<const Clipping> cells = piece->clipping;
  floating_ = Floating{std::move(piece), std::move(cells), centre, std::move(prepare), {}};
}

void Clipboard::lift(const World& world) {
  if (!selection_ || floating_) return;
  const auto whole = std::make_shared<const Piece>(piece_of(world.state(), *selection_));
  floating_ = Floating{whole, whole->clipping, {}, nullptr, {}};
  move_to({selection_->left, selection_->top});
}

bool Clipboard::set_transform(const Transform& transform) {
  if (!floating_) return false;
  if (transform == floating_->transform) return true;
  const Clipping& first = *floating_->piece->clipping;
  if (!can_transform(first, transform)) return false;
  const Mapping mapping(transform, first.width, first.height);
  floating_->likeness = std::make_shared<const Clipping>(resampled(first, mapping, origins_of(first, mapping)));
  floating_->transform = transform;
  return true;
}

Rectangle Clipboard::destination() const {
  if (!floating_) return selection_.value_or(Rectangle{});
  const Rectangle box{0, 0, floating_->likeness->width, floating_->likeness->height};
  return shifted(box, {floating_->centre.x - box.right / 2, floating_->centre.y - box.bottom / 2});
}

void Clipboard::move_to(Point top_left) {
  if (floating_) floating_->centre = {top_left.x + destination().width() / 2, top_left.y + destination().height() / 2};
}

std::optional<Paste> Clipboard::likeness() const {
  if (!floating_) return std::nullopt;
  return Paste{floating_->likeness, {destination().left, destination().top}};
}

Outlines Clipboard::outlines() const {
  if (!floating_) return {};
  return outlines_of(*floating_->piece, floating_->transform, {destination().left, destination().top});
}

}  // namespace talus
