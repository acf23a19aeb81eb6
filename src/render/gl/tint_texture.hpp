#pragma once

#include <array>
#include <cstdint>

#include "engine/grid/grid.hpp"
#include "render/cpu/plane.hpp"
#include "render/gl/gl.hpp"

namespace talus {

// The three planes of tint as one texture, since the shader has no room for more. Most tints never move, so it keeps a
// copy, and sends only what differs from that.
class TintTexture {
 public:
  // The cells may include the grid's border.
  TintTexture(const Grid& grid, const Rectangle& cells);

  [[nodiscard]] const Rectangle& cells() const { return sent_[0].area(); }
  [[nodiscard]] const gl::Texture& texture() const { return texture_; }

  void update(const Grid& grid, const Rectangle& part);

 private:
  void send(const Grid& grid, const Rectangle& part);

  gl::Texture texture_;
  std::array<Plane<std::uint8_t>, 3> sent_;
};

}  // namespace talus
