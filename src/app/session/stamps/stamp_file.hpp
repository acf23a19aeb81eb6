// A stamp is a world of just its own size. So it is kept as a .talus file, which has its materials too.
#pragma once

#include <memory>

#include "arranging/piece.hpp"
#include "io/files/problem.hpp"

namespace talus {

// Throws as World does.
[[nodiscard]] World world_of(const Piece& piece);

// The table with those of the piece's materials that it lacks, and all that they need. Null if it lacks none. Adds
// warnings, and throws Refused if there is no room for them.
[[nodiscard]] std::shared_ptr<const MaterialTable> with_materials_of(const Piece& piece, const MaterialTable& table,
                                                                     Problems& problems);

}  // namespace talus
