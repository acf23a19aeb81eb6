// The card that sets the joints to come, while their tool is the present one.
#pragma once

#include "app/ui/form.hpp"

namespace talus {

[[nodiscard]] bool has_joint_options(const Controller& controller);
// Lists nothing unless there are any.
void list_joint_options(Form& form, Controller& controller);

}  // namespace talus
