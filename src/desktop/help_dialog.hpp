#pragma once

namespace talus {

// Every key and control, from the controller's tables. Call it each frame.
void draw_help(bool& open);

}  // namespace talus
