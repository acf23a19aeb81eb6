// What Python passes in the C API's place.
#pragma once

#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <array>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "bindings/c/handles.hpp"
#include "bindings/python/calls.hpp"

namespace talus::python {

using Pair = std::array<float, 2>;
using WholePair = std::array<std::int32_t, 2>;

// A shape's kind, radius, and the cells that it goes from and to.
inline constexpr std::size_t kShapeNumbers = 6;
inline TalusShape shape_of(const std::int32_t* numbers) {
  return {numbers[0], numbers[1], {numbers[2], numbers[3]}, {numbers[4], numbers[5]}, nullptr, 0};
}

// A shape that holds its own corners.
class OwnedShape : public TalusShape {
 public:
  OwnedShape(const std::array<std::int32_t, kShapeNumbers>& numbers, const std::vector<WholePair>& points)
      : TalusShape(shape_of(numbers.data())) {
    for (const auto [x, y] : points) corners_.push_back({x, y});
    corners = corners_.data();
    corner_count = corners_.size();
  }
  OwnedShape(const OwnedShape&) = delete;
  OwnedShape& operator=(const OwnedShape&) = delete;
  ~OwnedShape() = default;

 private:
  std::vector<TalusPoint> corners_;
};

// A file's path, or its name and content.
struct OwnedSource {
  [[nodiscard]] TalusSource source() const {
    return bytes ? talus_bytes(bytes->data(), bytes->size(), path.c_str()) : talus_file(path.c_str());
  }

  std::string path;
  std::optional<std::string> bytes;
};

}  // namespace talus::python
