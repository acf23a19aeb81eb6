#include "engine/rule/levelling.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <tuple>
#include <utility>

#include "platform/invariant.hpp"

namespace talus {
namespace {

// The first column from x on, up to `limit`, whose cell differs from x's in its material or in being airborne.
int end_of_likeness(const Grid& grid, int x, int y, int limit) {
  constexpr std::uint64_t kEveryByte = 0x0101010101010101;
  const MaterialId* materials = grid.material_row(y);
  const std::uint8_t* grains = grid.grain_row(y);
  const MaterialId material = materials[x];
  const std::uint8_t grain = grains[x];
  for (; x + 8 <= limit; x += 8) {
    std::uint64_t eight_materials = 0;
    std::uint64_t eight_grains = 0;
    std::memcpy(&eight_materials, materials + x, 8);
    std::memcpy(&eight_grains, grains + x, 8);
    if (eight_materials != material * kEveryByte || ((eight_grains ^ grain * kEveryByte) & kAirborne * kEveryByte) != 0)
      break;
  }
  while (x < limit && materials[x] == material && ((grains[x] ^ grain) & kAirborne) == 0) ++x;
  return x;
}

void put_changed(Grid& grid, int x, int y, Cell cell) {
  cell.grain |= kChanged;
  grid.set(x, y, cell);
}

}  // namespace

void Leveller::examine(const Tick& tick, HeldRuns& runs, int top, int bottom) {
  if (std::exchange(visits_repeat_, false)) {
    for (std::vector<HeldRun>& row : runs) {
      for (HeldRun& run : row) run.visit = 0;
    }
  }
  for (int y = top; y < bottom; ++y) {
    for (HeldRun& run : runs[y]) {
      if (run.visit == visit_) continue;
      givers_.clear();
      takers_.clear();
      flood(tick, runs, y, run);
      if (!givers_.empty() && !takers_.empty()) plan(tick, run.liquid);
    }
  }
}

// Visits the seed's body, and climbs from every part of it that has none of the body on top.
void Leveller::flood(const Tick& tick, HeldRuns& runs, int y, HeldRun& seed) {
  const MaterialId liquid = seed.liquid;
  seed.visit = visit_;
  reached_.assign(1, {y, &seed});
  while (!reached_.empty()) {
    const int row = reached_.back().y;
    const HeldRun& run = *reached_.back().run;
    reached_.pop_back();
    int bare = run.left;
    const auto climb_until = [&](int right) {
      if (bare < right) climb(tick, liquid, {bare, right, row, row, row, 0, liquid});
    };
    for (const int next : {row - 1, row + 1}) {
      if (next < 0 || next >= tick.grid.height()) continue;
      auto other = std::partition_point(runs[next].begin(), runs[next].end(),
                                        [&](const HeldRun& one) { return one.right <= run.left; });
      for (; other != runs[next].end() && other->left < run.right; ++other) {
        if (other->liquid != liquid) continue;
        if (next < row) {
          climb_until(other->left);
          bare = other->right;
        }
        if (other->visit != visit_) reached_.push_back({next, &*other});
        other->visit = visit_;
      }
    }
    climb_until(run.right);
  }
}

// Liquid can rise into Air alone, and under a lid it neither rises nor sinks. It does not sink away from a fixed
// ceiling, which is what makes a siphon work.
void Leveller::add_surfaces(const Tick& tick, const Surface& surface) {
  const int y = surface.top - 1;
  const MaterialId above = tick.grid.material_row(y)[surface.left];
  if (y >= 0 && tick.materials[above].stands()) return;
  const std::uint8_t* lids = std::as_const(tick.grid).row(Grid::kLidPlane, y);
  const auto next_with = [&](int from, bool lid) {
    return static_cast<int>(
        std::find_if(lids + from, lids + surface.right, [lid](std::uint8_t one) { return (one != 0) == lid; }) - lids);
  };
  for (Surface part = surface; (part.left = next_with(part.left, false)) < surface.right; part.left = part.right) {
    part.right = next_with(part.left, true);
    givers_.push_back(part);
    if (above == kAir) takers_.push_back(part);
  }
}

void Leveller::climb(const Tick& tick, MaterialId liquid, const Surface& start) {
  climbing_.assign(1, start);
  while (!climbing_.empty()) {
    const Surface reached = climbing_.back();
    climbing_.pop_back();
    const int y = reached.top - 1;
    for (int x = reached.left; x < reached.right;) {
      Surface part = reached;
      part.left = x;
      part.right = x = end_of_likeness(tick.grid, x, y, reached.right);
      const Cell cell = tick.grid.at(part.left, y);
      const Behaviour& above = tick.materials[cell.material];
      if (!above.pools()) {
        add_surfaces(tick, part);
        continue;
      }
      if (cell.airborne() || (cell.material != part.last && !tick.materials[part.last].displaces(above))) continue;
      part.top = y;
      part.last = cell.material;
      if (cell.material == liquid) {
        part.own_top = y;
      } else {
        part.weight += above.density;
      }
      if (part.base - part.own_top <= kMostOwnAbove && part.own_top - y <= kMostLighterAbove) climbing_.push_back(part);
    }
  }
}

// Pairs the highest columns with the lowest, as long as a cell would end up lower than it was.
void Leveller::plan(const Tick& tick, MaterialId liquid) {
  const int density = tick.materials[liquid].density;
  const auto depth = [density](const Surface& surface) { return surface.own_top * density - surface.weight; };
  const auto higher = [&](const Surface& first, const Surface& second) { return depth(first) < depth(second); };
  const int highest = depth(*std::min_element(givers_.begin(), givers_.end(), higher));
  const int lowest = depth(*std::max_element(takers_.begin(), takers_.end(), higher));
  if (lowest - highest <= density) return;

  // Columns of one depth take turns from one end, so that a surface stays smooth.
  const int side = first_side(tick.dice.row(Purpose::kLevel, 0));
  const int most = std::min(2 + (lowest - highest) / density / 2, kMostTransfers);
  const auto first_columns = [&](const std::vector<Surface>& surfaces, int order) {
    std::vector<Column> columns;
    for (const Surface& surface : surfaces) {
      if ((order > 0 ? lowest - depth(surface) : depth(surface) - highest) <= density) continue;
      for (int index = 0; index < std::min(most, surface.right - surface.left); ++index) {
        const int x = side > 0 ? surface.left + index : surface.right - 1 - index;
        columns.push_back({x, surface.base, surface.own_top, surface.top, depth(surface)});
      }
    }
    const auto rank = [&](const Column& one) { return std::tuple(order * one.depth, side * one.x, one.base); };
    const auto end = columns.begin() + std::min<std::ptrdiff_t>(most, std::ssize(columns));
    std::partial_sort(columns.begin(), end, columns.end(),
                      [&](const Column& first, const Column& second) { return rank(first) < rank(second); });
    columns.erase(end, columns.end());
    return columns;
  };
  const std::vector<Column> from = first_columns(givers_, 1);
  const std::vector<Column> to = first_columns(takers_, -1);

  unlevel_.push_back({from[0].x, from[0].base});
  for (std::size_t index = 0; index < std::min(from.size(), to.size()); ++index) {
    if (to[index].depth - from[index].depth <= density) break;
    if (gives_way(tick.dice, from[index].x, from[index].base, 1, tick.materials[liquid].mobility)) {
      transfers_.push_back({from[index], to[index]});
    }
  }
}

// Bodies that lie on one another share columns. Of the transfers that want a column, the one that starts lowest has
// it, and a transfer needs both of its columns.
void Leveller::finish(const Tick& tick, const std::function<void(const Rectangle&)>& changed) {
  std::vector<std::tuple<int, int, int, int, std::size_t>> claims;
  for (std::size_t index = 0; index < transfers_.size(); ++index) {
    const auto& [from, to] = transfers_[index];
    for (const Column& column : {from, to}) claims.emplace_back(column.x, column.top, -from.base, from.x, index);
  }
  std::sort(claims.begin(), claims.end());
  std::vector<bool> lost(transfers_.size());
  for (std::size_t index = 1; index < claims.size(); ++index) {
    const auto place = [&](std::size_t at) { return Point{std::get<0>(claims[at]), std::get<1>(claims[at])}; };
    if (place(index) == place(index - 1)) lost[std::get<4>(claims[index])] = true;
  }

  Grid& grid = tick.grid;
  for (std::size_t index = 0; index < transfers_.size(); ++index) {
    if (lost[index]) continue;
    const auto& [from, to] = transfers_[index];
    TALUS_ASSERT(tick.materials[grid.at(from.x, from.own_top).material].pools());
    TALUS_ASSERT(grid.at(to.x, to.top - 1).material == kAir);
    const Cell moving = grid.at(from.x, from.own_top);
    for (int y = from.own_top; y > from.top; --y) put_changed(grid, from.x, y, grid.at(from.x, y - 1));
    put_changed(grid, from.x, from.top, {});
    for (int y = to.top; y < to.own_top; ++y) put_changed(grid, to.x, y - 1, grid.at(to.x, y));
    put_changed(grid, to.x, to.own_top - 1, moving);
    changed({from.x, from.top, from.x + 1, from.own_top + 1});
    changed({to.x, to.top - 1, to.x + 1, to.own_top});
  }
  transfers_.clear();
  unlevel_.clear();
  visit_ = visit_ % 255 + 1;
  visits_repeat_ = visits_repeat_ || visit_ == 1;
}

}  // namespace talus
