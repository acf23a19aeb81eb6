#include "engine/bodies/touch.hpp"

namespace talus::bodies {
namespace {

constexpr float kAlike = 0.95F;  // the cosine between two normals
constexpr float kRootHalf = 0.70710678F;
constexpr std::uint64_t kMiddleCells = 0x00003c3c3c3c0000;

class Surfaces {
 public:
  Surfaces(const Window& window, Vector2 travel, float margin, Touches& touches)
      : cells_(window.cells), point_(window.point), travel_(travel), margin_(margin), touches_(touches) {}

  void find() {
    for (const int way : {1, -1}) {
      find_straight({0, way});
      find_straight({way, 0});
      find_diagonals({way, 1});
      find_diagonals({way, -1});
    }
    std::uint64_t corners = cells_ & kMiddleCells;
    for (const Point way : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{1, -1}}) {
      corners &= ~(with(way.x, way.y) & with(-way.x, -way.y));
    }
    for_each_bit(corners, 0, [this](int bit) { try_corner({bit & 7, bit >> 3}); });
  }

 private:
  [[nodiscard]] bool has(int x, int y) const { return (cells_ >> (8 * y + x) & 1) != 0; }

  // For each of the middle cells, whether there is one so far from it.
  [[nodiscard]] std::uint64_t with(int across, int down) const {
    const int shift = 8 * down + across;
    return shift >= 0 ? cells_ >> shift : cells_ << -shift;
  }

  [[nodiscard]] Vector2 from(Point cell) const {
    return point_ - Vector2{static_cast<float>(cell.x), static_cast<float>(cell.y)};
  }

  void offer(Vector2 normal, float distance) {
    const float gap = distance - 1;
    if (gap + std::min(dot(normal, travel_), 0.0F) < margin_) touches_.add({normal, gap});
  }

  // The face of a row or a column, looking one way from the point.
  void find_straight(Point way) {
    const bool vertical = way.x == 0;
    const auto solid = [&](int along, int beside) { return vertical ? has(beside, along) : has(along, beside); };
    const int step = way.x + way.y;
    const int nearer = (vertical ? point_.x : point_.y) < 3.5F ? 3 : 4;
    const int first = step > 0 ? 4 : 3;
    for (const int along : {first, first + step}) {
      if (!solid(along, 3) || !solid(along, 4) || solid(along - step, nearer)) continue;
      const float distance = std::abs(static_cast<float>(along) - (vertical ? point_.y : point_.x));
      return offer({static_cast<float>(-way.x), static_cast<float>(-way.y)}, distance);
    }
  }

  // The faces that look this way. Each joins a cell to the one across the empty cell beside it. Two walls that meet at
  // a right angle have none between them, or a box would not fit the corner.
  void find_diagonals(Point out) {
    std::uint64_t starts = cells_ & kMiddleCells & with(out.x, -out.y) & ~with(out.x, 0);
    starts &= ~(with(0, -out.y) & with(0, out.y) & with(2 * out.x, -out.y));
    const Vector2 normal = Vector2{static_cast<float>(out.x), static_cast<float>(out.y)} * kRootHalf;
    const Vector2 along{normal.x, -normal.y};
    for_each_bit(starts, 0, [&](int bit) {
      const Vector2 away = from({bit & 7, bit >> 3});
      const float share = dot(away, along) * kRootHalf;
      if (share >= 0 && share <= 1 && dot(away, normal) >= 0) offer(normal, dot(away, normal));
    });
  }

  // A corner counts only where none of its lines comes nearer.
  void try_corner(Point cell) {
    const Vector2 away = from(cell);
    if (square(away) >= 4 || square(away) < 1e-4F) return;
    for (int down = -1; down <= 1; ++down) {
      for (int across = -1; across <= 1; ++across) {
        const Vector2 way{static_cast<float>(across), static_cast<float>(down)};
        if (has(cell.x + across, cell.y + down) && dot(away, way) > 0) return;
      }
    }
    const float distance = length(away);
    offer(away * (1 / distance), distance);
  }

  std::uint64_t cells_;
  Vector2 point_;
  Vector2 travel_;
  float margin_;
  Touches& touches_;
};

}  // namespace

void Touches::add(const Touch& touch) {
  if (dot(touch.normal, inwards) < -0.4F) return;
  for (int index = 0; index < count; ++index) {
    if (dot(list[index].normal, touch.normal) < kAlike) continue;
    if (touch.gap < list[index].gap) list[index] = touch;
    return;
  }
  if (count < static_cast<int>(list.size())) list[count++] = touch;
}

bool Touches::faces(Vector2 normal) const {
  return std::any_of(list.begin(), list.begin() + count,
                     [&](const Touch& touch) { return dot(touch.normal, normal) >= kAlike; });
}

void find_surfaces(const Window& window, Vector2 travel, float margin, Touches& touches) {
  Surfaces(window, travel, margin, touches).find();
}

}  // namespace talus::bodies
