#pragma once

namespace talus {

// A place in cells, or a velocity in cells a second. y grows downwards; cell (0, 0) has its centre at (0.5, 0.5).
struct Vector2 {
  float x = 0;
  float y = 0;

  bool operator==(const Vector2&) const = default;

  friend Vector2 operator+(Vector2 a, Vector2 b) { return {a.x + b.x, a.y + b.y}; }
  friend Vector2 operator-(Vector2 a, Vector2 b) { return {a.x - b.x, a.y - b.y}; }
  friend Vector2 operator*(Vector2 a, float factor) { return {a.x * factor, a.y * factor}; }
};

}  // namespace talus
