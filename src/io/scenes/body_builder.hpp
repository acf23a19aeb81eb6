// Makes a scene's bodies while its layers are painted, and then its joints.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/scenes/scene.hpp"

namespace talus {

class BodyBuilder {
 public:
  // All three must outlive it. What cannot be made at this size is left out, with a warning.
  BodyBuilder(const Scene& scene, World& world, ProblemLog& log);

  // After each layer, with its shapes if it was painted. A body comes loose after the last of its layers.
  void follow(std::size_t layer, const std::vector<Shape>& shapes, MaterialId material);
  void add_joints();

 private:
  // Cells that a layer has painted. A body that is made later takes those that it covers.
  struct Run {
    Rectangle cells;
    BodyId newest;
  };
  struct Growing {
    std::size_t last_layer = 0;
    std::vector<Run> runs;
    std::int64_t area = 0;  // of the runs; where they overlap it counts twice
    bool any_strength = false;
    BodyId id = kNoBody;  // once it is loose
  };

  void gather(Growing& body, const Shape& shape, MaterialId material) const;
  void loosen(Growing& body, const SceneBody& given);
  void add_hinge(const SceneHinge& hinge);
  void add_rope(const SceneRope& rope);
  void join(const BodyCommand& command, int line, const std::string& failure);
  void warn(int line, const std::string& cause);

  [[nodiscard]] Point cell_of(Place place) const;
  [[nodiscard]] std::optional<Point> cell_of(const SceneHinge::End& end, Point pivot) const;
  [[nodiscard]] Point on_a_body(Point cell) const;
  [[nodiscard]] float spin_at_size(double spin) const;

  const Scene& scene_;
  World& world_;
  ProblemLog& log_;
  std::vector<Growing> bodies_;
};

}  // namespace talus
