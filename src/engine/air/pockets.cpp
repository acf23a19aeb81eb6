#include "engine/air/pockets.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "engine/grid/flood.hpp"
#include "engine/grid/patches.hpp"
#include "engine/liquids/motion.hpp"

namespace talus::air {
namespace {

constexpr int kLargestPocket = 1 << 16;       // in cells; more air counts as sky
constexpr std::size_t kLongestSearch = 4096;  // through a liquid, in spans
constexpr int kLid = 3;                       // its height
constexpr float kSlack = 8;                   // the head that a pocket is let off, in cells of water
constexpr float kMostSqueeze = 0.3F;          // at once; with more it has met another, or been cut in two
constexpr float kVenting = 0.9F;

const Word& word_at(const Site& site, int column, int y) { return site.layout.surveyed({column, y >> 4})[y & 15]; }

// Of some cells of liquid, those under a few cells of air. The holes in a moving liquid are smaller.
std::uint64_t surfaces_among(const Site& site, const Span& span) {
  std::uint64_t cells = span.cells;
  for (int up = 1; up <= kLid && cells != 0; ++up) cells &= word_at(site, span.column, span.y - up).open;
  return cells & (cells >> 1 | cells << 1);
}

bool by_place(const Span& first, const Span& second) {
  return std::tie(first.y, first.column, first.cells) < std::tie(second.y, second.column, second.cells);
}

void set_lids(const Site& site, const std::vector<Span>& lids, std::uint8_t value) {
  for (const Span& lid : lids) {
    const Rectangle cells{lid.column * 64 + std::countr_zero(lid.cells), lid.y,
                          lid.column * 64 + 64 - std::countl_zero(lid.cells), lid.y + 1};
    site.layout.need(cells);
    for_each_bit(lid.cells, lid.column * 64, [&](int x) { site.grid.row(Grid::kLidPlane, lid.y)[x] = value; });
    site.changed(cells);
  }
}

}  // namespace

class Pockets::Pocket {
 public:
  Pocket(Pockets& pockets, const Site& site, std::vector<Span> spans)
      : pockets_(pockets), site_(site), spans_(std::move(spans)) {
    std::sort(spans_.begin(), spans_.end(), by_place);
  }

  // Adds itself, and its lid if it needs one. Returns whether the air or the cells have changed.
  bool settle(const std::vector<AirState::Pocket>& before, std::vector<AirState::Pocket>& pockets,
              std::vector<Span>& lids) {
    measure();
    if (floor_.empty() || blocks_.empty()) return false;
    if (leaks_ || wet_roof_ > dry_roof_) return vent();
    const std::optional<Span> outer = outer_surface();
    const auto same =
        std::find_if(before.begin(), before.end(), [this](const AirState::Pocket& one) { return holds(one.top); });

    // Spray may hide the sky for a moment.
    const bool hidden = !outer && same != before.end() && pressure_ * kHeadOfWater >= kSlack;
    if (outer ? outer->y > floor_.back().y + kBlock : !hidden) return false;
    const bool squeezed = same != before.end() && squeeze(same->volume);
    pockets.push_back(
        {{spans_[0].column * 64 + std::countr_zero(spans_[0].cells), spans_[0].y}, static_cast<int>(volume_)});
    if (!outer) {
      add_lid(lids);
      return squeezed;
    }

    const float weight = site_.behaviour({outer->column * 64 + std::countr_zero(outer->cells), outer->y}).mass;
    const float head = (level_ - static_cast<float>(outer->y)) * weight;
    const float excess = pressure_ * kHeadOfWater - head;
    if (head < kSlack / 2 && pressure_ * kHeadOfWater < kSlack) return squeezed;

    // What one cell does to the balance: by the pressure, and by the two levels.
    const float outer_width = static_cast<float>(std::popcount(outer->cells));
    const float each = (1 + pressure_) * kHeadOfWater / volume_ + weight / width_ + weight / outer_width;
    const int wanted = static_cast<int>(std::max(std::abs(excess) - kSlack, 0.0F) / each / 2);
    const float speed = std::min(std::sqrt(2 * liquids::kGravity * std::abs(excess) / weight), 400.0F);
    const int count = std::min(wanted, static_cast<int>(std::min(width_, outer_width) * (1 + speed / 100)));
    const bool moved = count > 0 && (excess > 0 ? drive_out(*outer, count, speed) : let_in(*outer, count));
    add_lid(lids);
    return squeezed || moved;
  }

 private:
  void measure() {
    float sum = 0;
    for (const auto& [column, y, cells] : spans_) {
      volume_ += static_cast<float>(std::popcount(cells));
      if (const std::uint64_t wet = cells & word_at(site_, column, y + 1).liquid; wet != 0) {
        floor_.push_back({column, y + 1, wet});
        width_ += static_cast<float>(std::popcount(wet));
        sum += static_cast<float>(std::popcount(wet) * (y + 1));
      }
      const Word& above = word_at(site_, column, y - 1);
      wet_roof_ += std::popcount(cells & above.liquid);
      dry_roof_ += std::popcount(cells & ~(above.liquid | above.open));
      std::uint64_t roof = cells;
      for (int up = 1; up <= 2 * kBlock && roof != 0; ++up) roof &= word_at(site_, column, y - up).liquid;
      leaks_ = leaks_ || roof != 0;
    }
    list_blocks();
    for (const Point block : blocks_)
      pressure_ += site_.flow.at(AirState::kPressure, block) / static_cast<float>(blocks_.size());
    level_ = sum / std::max(width_, 1.0F);
  }

  // Row by row.
  void list_blocks() {
    std::vector<std::uint64_t> rooms(pockets_.columns_);
    for (auto first = spans_.begin(), end = first; first != spans_.end(); first = end) {
      const int row = first->y / kBlock;
      int left = first->column;
      int right = left;
      for (; end != spans_.end() && end->y / kBlock == row; ++end) {
        rooms[end->column] |= end->cells & site_.layout.word(end->column, end->y).room;
        left = std::min(left, end->column);
        right = std::max(right, end->column);
      }
      for (int column = left; column <= right; ++column) {
        for_each_bit(blocks_with({std::exchange(rooms[column], 0)}), column * 64, [&](int x) {
          blocks_.push_back({x / kBlock, row});
        });
      }
    }
  }

  [[nodiscard]] bool holds(Point cell) const {
    const Span one = span_of(cell);
    return std::any_of(spans_.begin(), spans_.end(), [&](const Span& span) {
      return span.y == one.y && span.column == one.column && (span.cells & one.cells) != 0;
    });
  }

  // The blocks keep the excess of its pressure as it shrinks. This adds what the sky's own pressure comes to.
  bool squeeze(int volume_before) {
    const float gain = static_cast<float>(volume_before) / volume_ - 1;
    if (gain == 0 || std::abs(gain) > kMostSqueeze) return false;
    for (const Point block : blocks_) site_.flow.add_pressure(site_.layout, block, gain);
    pressure_ += gain;
    return true;
  }

  // Under deep liquid, or under more liquid than solid, it is a bubble, or is losing bubbles.
  bool vent() {
    if (pressure_ < kSlight || !outer_surface()) return false;
    for (const Point block : blocks_) site_.flow.add_pressure(site_.layout, block, pressure_ * (kVenting - 1));
    return true;
  }

  // The first surface of its liquid that lies under the sky.
  [[nodiscard]] std::optional<Span> outer_surface() {
    std::optional<Span> outer;
    std::size_t spans = 0;
    const auto take = [&](int column, int y, std::uint64_t seeds) -> std::uint64_t {
      const std::uint64_t liquid = word_at(site_, column, y).liquid;
      if ((liquid & seeds) == 0) return 0;
      const std::uint64_t runs = runs_with(seeds, liquid & ~pockets_.marks(column, y).wet);
      pockets_.marks(column, y).wet |= runs;
      spans += runs != 0 ? 1 : 0;
      const std::uint64_t surfaces = outer ? 0 : surfaces_among(site_, {column, y, runs});
      if (surfaces != 0 && pockets_.under_sky(site_, {column, y - 1, surfaces & -surfaces})) {
        outer = {column, y, surfaces & pockets_.marks(column, y - 1).sky};
      }
      return runs;
    };
    const auto widest = std::max_element(floor_.begin(), floor_.end(), [](const Span& one, const Span& other) {
      return std::popcount(one.cells) < std::popcount(other.cells);
    });
    for (const Span& span :
         flood<Joined::kBySidesUpwards>(*widest, take, [&] { return outer || spans > kLongestSearch; })) {
      pockets_.marks(span.column, span.y).wet = 0;
    }
    return outer;
  }

  // The cells of some spans, and then those so many rows further on, for as long as they are of one kind.
  template <typename Test>
  [[nodiscard]] std::vector<Point> cells_from(const std::vector<Span>& spans, int offset, int way, std::size_t count,
                                              const Test& test) const {
    std::vector<Point> cells;
    for (const Span& span : spans) {
      site_.layout.need({span.column * 64, span.y - 8, span.column * 64 + 64, span.y + 8});
      for_each_bit(span.cells, span.column * 64, [&](int x) {
        if (test(Point{x, span.y + offset})) cells.push_back({x, span.y + offset});
      });
    }
    const std::size_t most = std::min(count, 5 * cells.size());
    for (std::size_t index = 0; index < cells.size() && cells.size() < most; ++index) {
      const Point next{cells[index].x, cells[index].y + way};
      site_.layout.need({next.x, next.y, next.x + 1, next.y + 1});
      if (test(next)) cells.push_back(next);
    }
    cells.resize(std::min(cells.size(), most));
    return cells;
  }

  // From the top of some surfaces to the top of others. Returns whether any have moved.
  bool transfer(const std::vector<Span>& from, const std::vector<Span>& to, int count, float speed) {
    const std::vector<Point> sources =
        cells_from(from, 0, 1, count, [&](Point cell) { return site_.behaviour(cell).inertia; });
    const std::vector<Point> goals = cells_from(to, -1, -1, count, [&](Point cell) {
      return site_.grid.bounds().contains(cell.x, cell.y) && site_.behaviour(cell).fluid &&
             !site_.behaviour(cell).pools();
    });
    const std::size_t moved = std::min(sources.size(), goals.size());
    for (std::size_t index = 0; index < moved; ++index) {
      const auto [x, y] = sources[index];
      const Point goal = goals[index];
      const Cell liquid = site_.grid.at(x, y);
      site_.grid.set(x, y, site_.grid.at(goal.x, goal.y));
      site_.grid.set(goal.x, goal.y,
                     speed > 0
                         ? liquids::launched(site_.materials, liquid, 0, -liquids::velocity_of(static_cast<int>(speed)))
                         : liquid);
      site_.shuffled({x, y, x + 1, y + 1});
      site_.changed({goal.x, goal.y, goal.x + 1, goal.y + 1});
    }
    return moved > 0;
  }

  bool drive_out(const Span& outer, int count, float speed) { return transfer(floor_, {outer}, count, speed); }
  bool let_in(const Span& outer, int count) { return transfer({outer}, {floor_.rbegin(), floor_.rend()}, count, 0); }

  void add_lid(std::vector<Span>& lids) const {
    for (const Span& surface : floor_) cover(surface, lids);
  }

  // It reaches into the liquid too, since the surface may be about to sink.
  void cover(const Span& surface, std::vector<Span>& lids) const {
    for (int y = std::max(surface.y - kLid - 2, 0); y < std::min(surface.y + kLid + 2, site_.grid.height()); ++y) {
      const auto open = std::partition_point(spans_.begin(), spans_.end(), [&](const Span& span) {
        return std::tie(span.y, span.column) < std::tie(y, surface.column);
      });
      std::uint64_t cells = y >= surface.y ? word_at(site_, surface.column, y).liquid : 0;
      for (auto span = open; span != spans_.end() && span->y == y && span->column == surface.column; ++span)
        cells |= span->cells;
      if ((cells & surface.cells) != 0) lids.push_back({surface.column, y, cells & surface.cells});
    }
  }

  Pockets& pockets_;
  const Site& site_;
  std::vector<Span> spans_;
  std::vector<Span> floor_;  // the liquid under it, from the top
  std::vector<Point> blocks_;
  float volume_ = 0;
  float width_ = 0;
  float level_ = 0;
  float pressure_ = 0;
  int wet_roof_ = 0;
  int dry_roof_ = 0;
  bool leaks_ = false;
};

Pockets::Pockets(const Rectangle& world)
    : world_(world),
      columns_(chunk_columns(world.right)),
      unseen_(world),
      shores_(world),
      marks_(static_cast<std::size_t>(columns_) * world.bottom) {}

// It heads for the sky, and stops there, or at air that an earlier search has found to be open.
void Pockets::search(const Site& site, Span seed) {
  bool sky = false;
  int area = 0;
  const int last = world_.right - 1;
  const auto take = [&](int column, int y, std::uint64_t seeds) -> std::uint64_t {
    sky = sky || y < 0;
    const std::uint64_t open = word_at(site, column, y).open;
    if ((open & seeds) == 0) return 0;
    Marks& marked = marks(column, y);
    const std::uint64_t runs = runs_with(seeds, open & ~marked.seen);
    marked.seen |= runs;
    area += std::popcount(runs);
    const std::uint64_t rim = (column == 0 ? 1 : 0) | (column == last >> 6 ? std::uint64_t{1} << (last & 63) : 0);
    sky = sky || (seeds & marked.sky) != 0 || (runs & rim) != 0 || area > kLargestPocket;
    return runs;
  };
  std::vector<Span> spans = flood<Joined::kBySidesUpwards>(seed, take, [&] { return sky; });
  for (const Span& span : spans) marks(span.column, span.y).sky |= sky ? span.cells : 0;
  marked_.insert(marked_.end(), spans.begin(), spans.end());
  if (!sky) shut_in_.push_back(std::move(spans));
}

bool Pockets::under_sky(const Site& site, Span seed) {
  if ((marks(seed.column, seed.y).seen & seed.cells) == 0) search(site, seed);
  return (marks(seed.column, seed.y).sky & seed.cells) != 0;
}

bool Pockets::run(const Site& site, AirState& state) {
  const auto for_each_surface = [&](int column, int row, const auto& visit) {
    for (int y = row * kChunkHeight; site.layout.any_liquid({column, row}) && y < (row + 1) * kChunkHeight; ++y) {
      const std::uint64_t cells = surfaces_among(site, {column, y, word_at(site, column, y).liquid});
      if (cells != 0) visit(Span{column, y - 1, cells});
    }
  };
  unseen_.for_each([&](int column, int row) {
    bool any = false;
    for_each_surface(column, row, [&](const Span& /*air*/) { any = true; });
    shores_.assign(column, row, any);
  });
  unseen_.clear();
  settled_ = true;

  shores_.for_each([&](int column, int row) {
    for_each_surface(column, row, [&](const Span& air) {
      while (const std::uint64_t left = air.cells & ~marks(column, air.y).seen)
        search(site, {column, air.y, left & -left});
    });
  });
  bool changed = false;
  std::vector<Span> next;
  std::vector<AirState::Pocket> pockets;
  for (std::vector<Span>& spans : std::exchange(shut_in_, {})) {  // settling one may find more
    if (spans.size() < 2 * kLid || !site.materials.any_air()) continue;
    changed |= Pocket(*this, site, std::move(spans)).settle(state.pockets, pockets, next);
  }
  shut_in_.clear();
  for (const Span& span : marked_) marks(span.column, span.y) = {};
  marked_.clear();

  changed |= std::exchange(state.pockets, pockets) != pockets;
  if (next == state.lids) return changed;
  set_lids(site, state.lids, 0);
  set_lids(site, next, 1);
  state.lids = std::move(next);
  return true;
}

}  // namespace talus::air
