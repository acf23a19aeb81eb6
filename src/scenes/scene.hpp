// A recipe for a world of any size. docs/scenes.md describes it as a file.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/world/world.hpp"

namespace talus {

// In the scene's own units, from its top left.
struct Place {
  double x = 0;
  double y = 0;
};

enum class FigureKind : std::uint8_t { kRectangle, kDisc, kLine, kPolygon };

// A shape in the scene's units.
struct Figure {
  FigureKind kind = FigureKind::kRectangle;
  std::vector<Place> places;  // two opposite corners, the centre, or the points in order; never empty
  double radius = 0;          // of a disc or a line
  double roughness = 0;       // how far a line or a polygon's sides may wander, as a percentage of their length
};

struct SceneLayer {
  Figure figure;
  std::string material;
  PaintOver over = PaintOver::kEverything;
  int coverage = 100;
};

struct Scene {
  std::string title;
  std::string description;
  Place extent{100, 100};  // the world's bottom right corner
  std::vector<SceneLayer> paint;
};

struct WorldSetup {
  std::shared_ptr<const MaterialTable> materials;
  int width = kDefaultWidth;
  int height = kDefaultHeight;
  std::uint64_t seed = 0;
  StepOptions step_options{};
};

// The figure in a world of the given size. Places stretch with each side; radii follow the side that grew less, so
// discs stay round. A rectangle, disc or line keeps at least one cell of thickness.
[[nodiscard]] std::vector<Shape> shapes_of(const Figure& figure, Place extent, int width, int height);

// Paints the layers in order, but for those whose material the world lacks. Throws as Grid and World do.
[[nodiscard]] World make_world(const Scene& scene, const WorldSetup& setup);

}  // namespace talus
