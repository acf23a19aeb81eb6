// Reads the bodies and joints of a scene file, or of one of its parts.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "io/scenes/figure_reader.hpp"

namespace talus {

// Adds to a drawing, which must outlive it. The names of bodies hold within that drawing only.
class BodyReader {
 public:
  BodyReader(SceneDrawing& drawing, Place extent) : drawing_(drawing), extent_(extent) {}

  // From the "loose", "velocity" and "spin" of a shape, or of a copy of a part: the body that it belongs to.
  [[nodiscard]] std::optional<std::size_t> read_body(JsonObject& fields, int line);

  // From "hinges" and "ropes", once the shapes are read.
  void read_joints(JsonObject& fields);

 private:
  [[nodiscard]] std::optional<std::size_t> body_of(const JsonField& loose, int line);
  [[nodiscard]] Place read_place(const JsonField& field) const;
  void read_hinge(JsonObject fields);
  void read_rope(JsonObject fields);

  SceneDrawing& drawing_;
  Place extent_;
  NameIndex names_;
  std::vector<std::size_t> named_;  // the body of each name
};

// Adds a copy of a part, which stands at `line`. What is not loose in the part joins `body`, if there is one.
void add_copy(SceneDrawing& drawing, const SceneDrawing& part, const FigurePlacement& placement, int line,
              std::optional<std::size_t> body);

}  // namespace talus
