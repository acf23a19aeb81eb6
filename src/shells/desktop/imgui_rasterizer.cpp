#include "shells/desktop/imgui_rasterizer.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "shells/desktop/imgui_versions.hpp"

namespace talus {
namespace {

constexpr int kHashedTileLevel = 5;
constexpr std::int64_t kSubpixels = 256;
constexpr float kFarthest = 1e6F;  // pixels; keeps products of subpixels within 64 bits

using Rgba = float __attribute__((vector_size(16)));

Rgba rgba_of(Pixel pixel) {
  using Whole = int __attribute__((vector_size(16)));
  return __builtin_convertvector((Whole{pixel.red, pixel.green, pixel.blue, pixel.alpha}), Rgba);
}

Rgba rgba_of(ImU32 color) {
  const auto channel = [&](int shift) { return static_cast<std::uint8_t>(color >> shift); };
  return rgba_of(Pixel{channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT),
                       channel(IM_COL32_A_SHIFT)});
}

// Bilinear, with edges repeated, from 0 to 1.
Rgba sample(const Plane<Pixel>& image, float u, float v) {
  const int last_column = image.area().right - 1;
  const int last_row = image.area().bottom - 1;
  const float x = std::clamp<float>(u * (last_column + 1) - 0.5F, 0, last_column);
  const float y = std::clamp<float>(v * (last_row + 1) - 0.5F, 0, last_row);
  const int left = static_cast<int>(x);
  const int top = static_cast<int>(y);
  const auto across = [&](int row) {
    const Rgba first = rgba_of(*image.at(left, row));
    return first + (rgba_of(*image.at(std::min(left + 1, last_column), row)) - first) * (x - left);
  };
  const Rgba upper = across(top);
  return (upper + (across(std::min(top + 1, last_row)) - upper) * (y - top)) * (1.0F / 255);
}

void blend_span(Pixel* pixels, int count, Rgba color) {
  const auto byte = [&](int channel) { return std::clamp(static_cast<int>(2 * color[channel] + 1) / 2, 0, 255); };
  const int alpha = byte(3);
  if (alpha == 0) return;
  const std::array<int, 3> given{byte(0) * alpha + 128, byte(1) * alpha + 128, byte(2) * alpha + 128};
  const auto over = [&](int channel, std::uint8_t under) {
    const auto sum = static_cast<std::uint16_t>(given[channel] + under * (255 - alpha));
    return static_cast<std::uint8_t>((sum + (sum >> 8)) >> 8);
  };
  if (alpha == 255) {
    std::fill_n(pixels, count, Pixel{over(0, 0), over(1, 0), over(2, 0)});
    return;
  }
  for (Pixel* pixel = pixels; pixel != pixels + count; ++pixel) {
    *pixel = {over(0, pixel->red), over(1, pixel->green), over(2, pixel->blue)};
  }
}

// across * x + down * y + offset is positive on the inner side of a triangle's edge, for the pixel (x, y).
struct TriangleEdge {
  TriangleEdge(ImVec2 from, ImVec2 to) {
    const auto fixed = [](float value) { return std::llrint(std::clamp(value, -kFarthest, kFarthest) * kSubpixels); };
    const std::int64_t dx = fixed(to.x) - fixed(from.x);
    const std::int64_t dy = fixed(to.y) - fixed(from.y);
    across = -dy * kSubpixels;
    down = dx * kSubpixels;
    offset = dx * (kSubpixels / 2 - fixed(from.y)) - dy * (kSubpixels / 2 - fixed(from.x));
  }

  [[nodiscard]] std::int64_t at(int x, int y) const { return across * x + down * y + offset; }

  // A pixel whose centre is on an edge that two triangles share belongs to just one of them.
  void narrow(int y, std::int64_t& left, std::int64_t& right) const {
    const std::int64_t value = at(0, y) - (across > 0 || (across == 0 && down < 0) ? 0 : 1);
    if (across > 0 && value < 0) left = std::max(left, (across - 1 - value) / across);
    if (across < 0) right = value < 0 ? left : std::min(right, value / -across + 1);
    if (across == 0 && value < 0) right = left;
  }

  std::int64_t across;
  std::int64_t down;
  std::int64_t offset;
};

std::uint64_t folded(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 29;
}

template <typename Plain>
std::uint64_t folded_bytes(std::uint64_t hash, const Plain& value) {
  std::array<std::uint64_t, (sizeof(Plain) + 7) / 8> words{};
  std::memcpy(words.data(), &value, sizeof value);
  for (const std::uint64_t word : words) hash = folded(hash, word);
  return hash;
}

int pixel_at(float place) { return static_cast<int>(std::clamp(place, -1.0F, kFarthest)); }

Rectangle bounds_of(const std::array<const ImDrawVert*, 3>& corners) {
  const auto [left, right] = std::minmax({corners[0]->pos.x, corners[1]->pos.x, corners[2]->pos.x});
  const auto [top, bottom] = std::minmax({corners[0]->pos.y, corners[1]->pos.y, corners[2]->pos.y});
  return {pixel_at(left), pixel_at(top), pixel_at(right + 0.51F), pixel_at(bottom + 0.51F)};
}

}  // namespace

void ImGuiRasterizer::take(const ImDrawData* data, const Rectangle& window, Damage& damage) {
  triangles_.clear();
  for (int index = 0; data != nullptr && index < data->CmdListsCount; ++index) {
    const ImDrawList& list = *data->CmdLists[index];
    for (const ImDrawCmd& command : list.CmdBuffer) {
      const ImVec4& clip = command.ClipRect;
      const Rectangle allowed =
          window.clipped_to({pixel_at(clip.x), pixel_at(clip.y), pixel_at(clip.z), pixel_at(clip.w)});
      const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
      const ImDrawIdx* indices = list.IdxBuffer.Data + command.IdxOffset;
      for (unsigned first = 0; first + 3 <= command.ElemCount; first += 3) {
        const std::array corners{vertices + indices[first], vertices + indices[first + 1],
                                 vertices + indices[first + 2]};
        const Rectangle bounds = bounds_of(corners).clipped_to(allowed);
        if (!bounds.empty())
          triangles_.push_back({corners, static_cast<const RasterImage*>(ui::image_of(command)), bounds});
      }
    }
  }

  const Rectangle all = coarsened(window, kHashedTileLevel);
  Plane<std::uint64_t> hashes(all);
  for (const Triangle& triangle : triangles_) {
    std::uint64_t hash = folded_bytes(triangle.image->serial, triangle.bounds);
    for (const ImDrawVert* corner : triangle.corners) hash = folded_bytes(hash, *corner);
    const Rectangle tiles = coarsened(triangle.bounds, kHashedTileLevel);
    for (int y = tiles.top; y < tiles.bottom; ++y) {
      for (int x = tiles.left; x < tiles.right; ++x) *hashes.at(x, y) = folded(*hashes.at(x, y), hash);
    }
  }
  hashes_.move_to(all);
  for (int y = 0; y < all.bottom; ++y) {
    for (int x = 0; x < all.right; ++x) {
      if (*hashes.at(x, y) != *hashes_.at(x, y)) damage.add(refined({x, y, x + 1, y + 1}, kHashedTileLevel));
    }
  }
  hashes_ = std::move(hashes);
}

void ImGuiRasterizer::draw(const std::vector<Rectangle>& parts, Plane<Pixel>& frame) const {
  Rectangle all;
  for (const Rectangle& part : parts) all = all.joined_with(part);
  for (const Triangle& triangle : triangles_) {
    if (triangle.bounds.clipped_to(all).empty()) continue;
    for (const Rectangle& part : parts) {
      const Rectangle shared = triangle.bounds.clipped_to(part);
      if (!shared.empty()) fill(triangle, shared, frame);
    }
  }
}

void ImGuiRasterizer::fill(const Triangle& triangle, const Rectangle& part, Plane<Pixel>& frame) {
  const ImDrawVert& a = *triangle.corners[0];
  const auto area_with = [&](const ImDrawVert& b, const ImDrawVert& c) {
    return TriangleEdge(b.pos, c.pos).offset + TriangleEdge(c.pos, a.pos).offset + TriangleEdge(a.pos, b.pos).offset;
  };
  const std::int64_t area = area_with(*triangle.corners[1], *triangle.corners[2]);
  if (area == 0) return;
  const ImDrawVert& b = *triangle.corners[area > 0 ? 1 : 2];
  const ImDrawVert& c = *triangle.corners[area > 0 ? 2 : 1];
  const std::array<TriangleEdge, 3> edges{TriangleEdge(b.pos, c.pos), TriangleEdge(c.pos, a.pos),
                                          TriangleEdge(a.pos, b.pos)};
  const float per_area = 1 / static_cast<float>(std::abs(area));

  const Plane<Pixel>& image = triangle.image->pixels;
  const bool one_texel = a.uv.x == b.uv.x && a.uv.x == c.uv.x && a.uv.y == b.uv.y && a.uv.y == c.uv.y;
  const Rgba texel = sample(image, a.uv.x, a.uv.y);
  const Rgba tint = rgba_of(a.col);
  const Rgba towards_b = rgba_of(b.col) - tint;
  const Rgba towards_c = rgba_of(c.col) - tint;
  for (int y = part.top; y < part.bottom; ++y) {
    std::int64_t left = part.left;
    std::int64_t right = part.right;
    for (const TriangleEdge& edge : edges) edge.narrow(y, left, right);
    if (left >= right) continue;
    if (one_texel && a.col == b.col && a.col == c.col) {
      blend_span(frame.at(left, y), right - left, tint * texel);
      continue;
    }
    for (int x = left; x < right; ++x) {
      const float of_b = static_cast<float>(edges[1].at(x, y)) * per_area;
      const float of_c = static_cast<float>(edges[2].at(x, y)) * per_area;
      const Rgba here = one_texel ? texel
                                  : sample(image, a.uv.x + (b.uv.x - a.uv.x) * of_b + (c.uv.x - a.uv.x) * of_c,
                                           a.uv.y + (b.uv.y - a.uv.y) * of_b + (c.uv.y - a.uv.y) * of_c);
      blend_span(frame.at(x, y), 1, (tint + towards_b * of_b + towards_c * of_c) * here);
    }
  }
}

}  // namespace talus
