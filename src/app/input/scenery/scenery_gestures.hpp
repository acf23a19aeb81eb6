// The tools that change only how a world looks.
#pragma once

#include <memory>

#include "app/input/gestures.hpp"

namespace talus {

// Erasing takes tints off, and covering picks up a colour.
[[nodiscard]] std::unique_ptr<Gesture> recolor_gesture(const Ink& ink, Recoloring& settings, Point start);

// Places a sign, or selects and drags one. Erasing removes one, and then there is no gesture.
[[nodiscard]] std::unique_ptr<Gesture> sign_gesture(SignEditor& editor, const Ink& ink, Point start,
                                                    const Explain& explain);

}  // namespace talus
