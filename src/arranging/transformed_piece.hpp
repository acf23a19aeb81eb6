#pragma once

#include <string>
#include <vector>

#include "arranging/piece.hpp"
#include "arranging/transform.hpp"

namespace talus {

struct TransformedPiece {
  Piece piece;
  std::vector<std::string> cautions{};  // for the player: what may no longer work as it did
};

// Whether the result would have at most 4 million cells, or else 3 times as many as now.
[[nodiscard]] bool can_transform(const Clipping& clipping, const Transform& transform);

// Only the fixtures and the items, which is quick.
[[nodiscard]] Piece transformed_furniture(const Piece& piece, const Mapping& mapping);

[[nodiscard]] TransformedPiece transformed(const Piece& piece, const Transform& transform);

}  // namespace talus
