#include "engine/liquids/blocks.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>

#include "engine/grid/patches.hpp"
#include "engine/grid/shapes.hpp"

namespace talus::liquids {
namespace {

// A smaller part is shut off unless it is full. Otherwise one hole in it would be a free surface, deep in a pool.
constexpr int kLeastRoom = 4;

// The part with the most liquid, and of those the largest.
unsigned main_part(unsigned free, unsigned mobile) {
  unsigned best = 0;
  const auto worth = [mobile](unsigned part) { return 32 * cells_in(part & mobile) + cells_in(part); };
  for_each_patch(free, [&](unsigned part) {
    if ((cells_in(part) >= kLeastRoom || (part & ~mobile) == 0) && worth(part) > worth(best)) best = part;
  });
  return best;
}

constexpr float kFull = 0.5F;
constexpr std::array<unsigned, kBlocksInWord> kBlockBits = [] {
  std::array<unsigned, kBlocksInWord> bits{};
  for (int x = 0; x < kBlocksInWord; ++x) bits[x] = 1U << x;
  return bits;
}();

constexpr std::size_t kLargestCavity = 16;  // in blocks
constexpr float kLeastToTear = velocity_of(80);

// A block's entries in all the planes.
class Block {
 public:
  Block() = default;
  Block(Blocks& blocks, int x, int y) : planes_(&blocks.planes), first_(planes_->at(0, x, y)), x_(x), y_(y) {}

  float& operator[](int plane) const { return first_[plane * planes_->plane_stride()]; }
  bool operator==(const Block& other) const { return first_ == other.first_; }

  [[nodiscard]] bool holds_drain(const Grid& grid, const Tables& tables) const {
    for (int y = y_ * kBlock; y < std::min((y_ + 1) * kBlock, grid.height()); ++y) {
      const MaterialId* cells = grid.material_row(y) + x_ * kBlock;
      if (std::any_of(cells, cells + kBlock, [&](MaterialId id) { return tables.kinds[id] == kDrain; })) return true;
    }
    return false;
  }

  [[nodiscard]] bool full() const { return (*this)[Blocks::kFill] >= kFull; }
  [[nodiscard]] float cells() const { return (*this)[Blocks::kWestCells] + (*this)[Blocks::kEastCells]; }
  [[nodiscard]] bool fast() const {
    const Block& at = *this;
    return std::abs(at[Blocks::kWestSum] + at[Blocks::kEastSum]) +
               std::abs(at[Blocks::kNorthSum] + at[Blocks::kSouthSum]) >
           kLeastToTear * cells();
  }

  // Calls visit(neighbour) across each open face.
  template <typename Visit>
  void for_each_neighbour(const Visit& visit) const {
    constexpr std::array<Point, 4> kWays{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    for (int side = 0; side < 4; ++side) {
      Block beyond = *this;
      beyond.first_ += kWays[side].x + kWays[side].y * planes_->stride();
      beyond.x_ += kWays[side].x;
      beyond.y_ += kWays[side].y;
      if ((*this)[Blocks::kWestGap + side] > 0) visit(beyond);
    }
  }

 private:
  FloatPlanes* planes_ = nullptr;
  float* first_ = nullptr;
  int x_ = 0;
  int y_ = 0;
};

// A block with neither cells nor holes that a face leads to is outside the moving chunks, and so is open air.
void fill_if_sealed(const Grid& grid, const Tables& tables, Block seed, float density) {
  std::array<Block, kLargestCavity + 4> pocket{seed};
  std::size_t size = 1;
  for (std::size_t next = 0; next < size; ++next) {
    bool vented = false;
    pocket[next].for_each_neighbour([&](Block beyond) {
      if (beyond.full()) return;
      if (beyond[Blocks::kVented] != 0 || beyond.cells() + beyond[Blocks::kHoles] == 0) {
        vented = true;
      } else if (std::count(pocket.begin(), pocket.begin() + size, beyond) == 0) {
        pocket[size++] = beyond;
      }
    });
    if (!vented && size <= kLargestCavity) continue;
    for (std::size_t index = 0; index < size; ++index) pocket[index][Blocks::kVented] = 1;
    return;
  }
  const auto drains = [&](const Block& block) { return block.holds_drain(grid, tables); };
  if (std::any_of(pocket.begin(), pocket.begin() + size, drains)) return;
  for (std::size_t index = 0; index < size; ++index) {
    pocket[index][Blocks::kFill] = 1;
    pocket[index][Blocks::kDensity] = density;
  }
}

}  // namespace

void shut_sky(Blocks& blocks, Strip strip) {
  for (int x = strip.column * kBlocksInWord; x < (strip.column + 1) * kBlocksInWord && strip.row == 0; ++x) {
    const Block block(blocks, x, 0);
    if (block[Blocks::kNorthSum] + block[Blocks::kSouthSum] < -kGravityStep * block.cells())
      block[Blocks::kNorthGap] = 0;
  }
}

void fill_cavities(const Grid& grid, const Tables& tables, Blocks& blocks, Strip strip) {
  // To fill a cavity makes no new shore, as all around it is full or walled off.
  const float* fills = blocks.planes.at(Blocks::kFill, strip.column * kBlocksInWord, strip.row);
  const std::ptrdiff_t down = blocks.planes.stride();
  unsigned shores = 0;
#pragma omp simd reduction(| : shores)
  for (std::ptrdiff_t x = 0; x < kBlocksInWord; ++x) {
    const auto full = [&](std::ptrdiff_t beyond) { return fills[x + beyond] >= kFull ? ~0U : 0U; };
    shores |= kBlockBits[x] & ~full(0) & (full(-1) | full(1) | full(-down) | full(down));
  }
  for (; shores != 0; shores &= shores - 1) {
    const Block block(blocks, strip.column * kBlocksInWord + std::countr_zero(shores), strip.row);
    if (block.full() || block[Blocks::kHoles] == 0 || block[Blocks::kVented] != 0) continue;
    float density = 0;
    block.for_each_neighbour([&](Block beyond) {
      if (beyond.full() && beyond.fast()) density = beyond[Blocks::kDensity];
    });
    if (density > 0) fill_if_sealed(grid, tables, block, density);
  }
}

void find_room(Masks& masks, Strip strip) {
  StripBits mobile{};
  StripBits room{};
  StripBits walls{};
  for (int row = 0; row < kBlock; ++row) {
    const Word& word = masks.at(strip.column, strip.top() + row);
    mobile[row] = word.mobile();
    room[row] = mobile[row] | word.open;
    walls[row] = ~room[row];
  }
  for_each_cell(blocks_with(walls) & blocks_with(room), 0, [&](int left) {
    const unsigned free = cells_of(room, left);
    remove_cells(room, left, free & ~main_part(free, cells_of(mobile, left)));
  });
  for (int row = 0; row < kBlock; ++row) masks.at(strip.column, strip.top() + row).room = room[row];
}

// A row of wall counts as full if it lies under the others, and otherwise as the row beneath it. So a level surface has
// one height, whatever the shore is like.
void mend_fills(const Masks& masks, Blocks& blocks, Strip strip) {
  StripBits mobile{};
  StripBits open{};
  StripBits walls{};
  for (int row = 0; row < kBlock; ++row) {
    const Word& word = masks.at(strip.column, strip.top() + row);
    mobile[row] = word.mobile() & word.room;
    open[row] = word.open & word.room;
    walls[row] = ~word.room;
  }
  for_each_cell(blocks_with(walls) & blocks_with(open) & blocks_with(mobile), 0, [&](int left) {
    float share = 1;
    float height = 0;
    for (int row = kBlock - 1; row >= 0; --row) {
      const int full = cells_in(mobile[row] >> left & 15);
      const int all = full + cells_in(open[row] >> left & 15);
      if (all > 0) share = static_cast<float>(full) / static_cast<float>(all);
      height += share;
    }
    *blocks.planes.at(Blocks::kFill, (strip.left() + left) / kBlock, strip.row) = height / kBlock;
  });
}

}  // namespace talus::liquids
