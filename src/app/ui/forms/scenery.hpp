// The forms for tints, signs and the world's edges.
#pragma once

#include "app/ui/forms/questions.hpp"

namespace talus {

// The cards of two tools.
void list_recoloring(Form& form, Controller& controller);
void list_sign(Form& form, Controller& controller);

[[nodiscard]] Question edges_question(Controller& controller);

}  // namespace talus
