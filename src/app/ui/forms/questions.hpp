// The small dialogs that ask before something is done.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/session/session.hpp"
#include "app/ui/form.hpp"

namespace talus {

struct Question {
  std::string title;
  std::function<void(Form&)> list_body;
  Control accept;
  std::function<void()> act;
  std::function<bool()> allowed = [] { return true; };
  std::string decline = "Cancel";
  std::function<std::string()> relabel{};  // for an `accept` whose label changes

  // Returns whether it has been answered, either way.
  bool list_answers(Form& form) const;
};

// It starts at `size`, and offers the size of `window` too.
[[nodiscard]] Question new_world_question(Size size, Size window, std::function<void(Size)> create);
[[nodiscard]] Question resize_question(Controller& controller, Size window);
[[nodiscard]] Question delete_material_question(Session& session, MaterialId id);
[[nodiscard]] Question rename_question(Works& works, const Work& work);
[[nodiscard]] Question empty_bin_question(Works& works, const std::vector<Work>& all);

}  // namespace talus
