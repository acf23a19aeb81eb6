#pragma once

#include <map>
#include <memory>

#include "render/cpu/sign_cards.hpp"
#include "shells/desktop/panels.hpp"
#include "shells/desktop/presenter.hpp"

namespace talus {

// Shows the world's signs over it, and marks the edges that are open or that loop.
class SignView {
 public:
  explicit SignView(Presenter& presenter) : presenter_(presenter) {}

  void draw(const Panel& panel);

 private:
  Presenter& presenter_;
  SignWriter writer_;
  std::map<std::shared_ptr<const Plane<Pixel>>, InterfaceImage> images_;
};

}  // namespace talus
