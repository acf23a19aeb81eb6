// The stamps, to pick, save and delete.
#pragma once

#include <optional>

#include "app/ui/forms/questions.hpp"

namespace talus {

// Returns whether one has been picked. A deletion sets the question that the shell is to ask.
[[nodiscard]] bool list_stamps(Form& form, StampLibrary& stamps, std::optional<Question>& question);

[[nodiscard]] Question save_stamp_question(StampLibrary& stamps);

}  // namespace talus
