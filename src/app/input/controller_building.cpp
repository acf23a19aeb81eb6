// Pastes, selections and the world's size.
#include <utility>

#include "app/input/controller.hpp"
#include "arranging/resized_world.hpp"

namespace talus {

void Controller::offer_piece(std::shared_ptr<const Piece> piece, Clipboard::Preparation prepare) {
  set_mode(Mode::kSand);
  if (tools_.clipboard().lifted()) place();
  tools_.interrupt();
  const Point cell = pointer_.cell().value_or(camera_.viewport().cell_at(camera_.canvas_centre()));
  tools_.clipboard().carry(std::move(piece), cell, std::move(prepare));
  tools_.carry_to(cell);
}

void Controller::set_transform(const Transform& transform) {
  attempt([&] { tools_.set_transform(transform); });
}

// As with a stroke, the materials of a rewound world come along first.
void Controller::place() {
  interrupt();
  attempt([&] {
    fork();
    begin_edit();
    tools_.place();
  });
}

// Its table of materials is the same object, so the loader takes it for the same world.
bool Controller::resize_world(const Rectangle& frame) {
  if (frame == world().bounds()) return true;
  if (!has_memory_for({frame.width(), frame.height()}) || !attempt([&] { fork(); })) return false;
  tools_.clipboard().deselect();
  return edit([&] {
    ResizedWorld next = resized(world().state(), frame);
    history_.load(std::move(next.state));
    for (const BodyCommand& body : next.bodies) history_.apply(body);
  });
}

}  // namespace talus
