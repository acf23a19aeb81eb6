// A recipe for a world of any size. docs/scenes.md describes it as a file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/bodies/commands.hpp"
#include "engine/particles/commands.hpp"
#include "engine/world/world.hpp"
#include "io/files/problem.hpp"
#include "io/presets/choices.hpp"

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
  bool smooth = false;        // a line or a polygon has its corners rounded off
  int line = 0;               // of the file, for a message
  // With one, only that place stretches with the world, and the figure keeps its shape around it.
  std::optional<Place> anchor{};
};

struct SceneLayer {
  Figure figure;
  std::string material;
  PaintOver over = PaintOver::kEverything;
  int coverage = 100;
  std::string replaced{};             // for kOneMaterial
  std::optional<std::size_t> body{};  // of its drawing, if it is loose
  bool closed = false;                // of a switch
  std::string makes{};                // what a cloner has learnt, or empty
  Tint tint{};
  bool recolors = false;  // it has no material, and tints what is there
};

// Speeds, here and in a motor, are those of a world of the default size.
struct SceneBody {
  Place velocity{};
  double spin = 0;
  bool named = false;
  int line = 0;
};

struct SceneHinge {
  struct End {
    Place place{};
    std::optional<std::size_t> body{};  // of its drawing, instead
  };

  Place pivot;
  std::vector<End> ends{};  // one or two
  std::optional<Motor> motor{};
  int line = 0;
};

struct SceneRope {
  Place from;
  Place to;
  double length = 0;
  int line = 0;
};

// What a part holds, and a whole scene too.
struct SceneDrawing {
  std::vector<SceneLayer> paint;
  std::vector<SceneBody> bodies;
  std::vector<SceneHinge> hinges;
  std::vector<SceneRope> ropes;
};

// A scene's times are ticks of a world of the default height: see ticks_at_height().
struct SceneSpawner {
  Figure area;  // a rectangle
  std::string material;
  double flow = 0;  // cells a tick for each 100 cells of the area's width
  Timing timing;
  Place velocity{};  // in cells a second, in a world of the default size
};

struct SceneCurrent {
  Figure area;      // a rectangle
  Current current;  // but for its area
};

// Its speed, like the wind's, is the same in a world of any size: there, times grow as lengths do.
struct SceneFan {
  Figure area;       // a rectangle
  Place velocity{};  // in cells a second
  Timing timing{};
};

struct SceneSign {
  Place place;
  std::string text;
  int size = 1;
};

// Places are shares of the world's sides, and the rest holds for a world of the default height.
struct SceneParticles {
  ParticleSettings settings;
  ParticleScene layout;
  std::vector<Launch> launches;
  bool scatter = true;  // the base population
};

struct Scene : SceneDrawing {
  std::string file;  // for a message
  std::string title;
  std::string description;
  std::string group;
  std::optional<int> number;
  int preview_tick = 0;    // when it looks most like itself
  Place extent{100, 100};  // the world's bottom right corner
  std::vector<SceneSpawner> spawners;
  std::vector<SceneCurrent> currents;
  std::vector<SceneFan> fans;
  double wind = 0;
  Sky sky;
  std::vector<SceneSign> signs;
  Edges edges;
  std::optional<Figure> block;  // a rectangle
  std::optional<SceneParticles> particles;
};

struct WorldSetup {
  std::shared_ptr<const MaterialTable> materials;
  int width = kDefaultWidth;
  int height = kDefaultHeight;
  std::uint64_t seed = 0;
  StepOptions step_options{};
  ParticleChoices particle_choices{};  // override those of a scene that has particles
};

// The figure in a world of the given size. Places stretch with each side; radii follow the side that grew less, so
// discs stay round. A rectangle, disc or line keeps at least one cell of thickness.
[[nodiscard]] std::vector<Shape> shapes_of(const Figure& figure, Place extent, int width, int height);

// The path of a line or a polygon, with its roughness or smoothing.
[[nodiscard]] std::vector<Place> outline_of(const Figure& figure);

// Cells fall one row a tick in any world, so a scene plays out in a time that grows with its height. Only 0 gives 0.
[[nodiscard]] int ticks_at_height(int ticks, int height);

// Gravity does not scale, so a flight lasts this many times as long as in a world of the default height.
[[nodiscard]] double flight_at_height(int height);

// The velocity that flies the same arc through the scene as this one does in a world of the default size.
[[nodiscard]] Point velocity_at_size(Place velocity, int width, int height);

// Paints the layers in order and adds the fixtures, but for those whose material the world lacks or that lie outside
// it. Adds a warning for each body or joint that cannot be made at this size. Throws as check_workload(), Grid and
// World do.
[[nodiscard]] World make_world(const Scene& scene, const WorldSetup& setup, Problems* warnings = nullptr);

}  // namespace talus
