// A large picture or canvas is read by a second module, in a worker. Worlds pass between the two as .talus bytes.
#pragma once

#include <string>

#include "app/session/opened_file.hpp"
#include "shells/web/data.hpp"

namespace talus::web {

// In the page's module: what the other must know, as a Stage of web/src/protocol.ts. Its bytes lie in `parcel`.
[[nodiscard]] Data describe_stage(const WorldInPlay& present, std::string& parcel);

// In the worker's. The parcel is the stage's bytes and then the file's, and becomes those of the world. Gives a
// Relayed, or null for a file of another kind.
[[nodiscard]] Data read_for_page(const Arguments& stage, std::string& parcel);

// In the page's again. `described` is what describe_stage() was given.
[[nodiscard]] OpenedFile take_relayed(const Arguments& relayed, std::string bytes, const std::string& file,
                                      const WorldInPlay& described, const WorldInPlay& present);

}  // namespace talus::web
