#include "engine/bodies/structures.hpp"

#include <tuple>
#include <unordered_map>

#include "engine/bodies/making.hpp"
#include "engine/grid/flood.hpp"
#include "engine/partition.hpp"

namespace talus::bodies {
namespace {

// Of the cells of a word, those that stand on a bed of powder, and not on a few grains of ash.
std::uint64_t on_powder(Terrain& terrain, const Span& span) {
  std::uint64_t cells = span.cells;
  for (int down = 1; down <= 3 && cells != 0; ++down) cells &= terrain.at(span.column, span.y + down).powder;
  return cells;
}

}  // namespace

// The cuts of one call that no body had. Those that touch each other, or one piece, were one structure.
class Structures::Inquiry {
 public:
  Inquiry(Structures& structures, const Yard& yard, const std::vector<Cut>& cuts)
      : structures_(structures), yard_(yard), cuts_(cuts), groups_(cuts.size()), holds_(cuts.size()) {}

  void run() {
    std::vector<bool> alone(cuts_.size(), true);
    for (std::size_t index = 0; index < cuts_.size(); ++index) {
      const auto [x, y] = cuts_[index].place;
      for (const Point next : {Point{x + 1, y}, Point{x - 1, y + 1}, Point{x, y + 1}, Point{x + 1, y + 1}}) {
        const auto other = std::partition_point(cuts_.begin(), cuts_.end(),
                                                [&](const Cut& cut) { return in_row_order(cut.place, next); });
        if (other == cuts_.end() || other->place != next) continue;
        groups_.join(index, other - cuts_.begin());
        alone[index] = alone[other - cuts_.begin()] = false;
      }
      examine(index, alone[index]);
    }
    for (const Piece& piece : pieces_) structures_.unmark(piece.found);
    std::erase_if(pieces_, [](const Piece& piece) { return piece.found.held; });
    decide();
  }

 private:
  // What something stood on, or hung from.
  enum class Hold : std::uint8_t { kNone, kPowder, kFirm };

  struct Piece {
    Found found;
    std::size_t cut = 0;
    bool on_powder = false;
    int bottom = 0;
  };

  void examine(std::size_t index, bool alone) {
    Terrain& terrain = yard_.terrain;
    const Point place = cuts_[index].place;
    const unsigned around = neighbours_in(terrain.breakable(), place);
    if (cuts_[index].firm || neighbours_in(terrain.solid(), place) != around) {
      holds_[index] = Hold::kFirm;
    } else if (on_powder(terrain, span_of(place)) != 0) {
      holds_[index] = Hold::kPowder;
    } else if (alone && hang_together(around)) {
      return;
    }
    for_each_neighbour(terrain.breakable(), place, [&](Point seed) { follow(index, seed); });
  }

  static std::int64_t key_of(const Span& span) { return std::int64_t{span.y} << 32 | span.column; }

  void follow(std::size_t index, Point seed) {
    const Span cell = span_of(seed);
    const Marks& marks = structures_.marks(cell.column, cell.y);
    if ((marks.seen & cell.cells) == 0) {
      Piece& piece = pieces_.emplace_back(Piece{structures_.search(yard_, seed), index});
      for (std::size_t at = 0; !piece.found.held && at < piece.found.spans.size(); ++at) {
        const Span& span = piece.found.spans[at];
        first_cuts_.emplace(key_of(span), std::pair{span.cells, index});
        piece.on_powder = piece.on_powder || on_powder(yard_.terrain, span) != 0;
        piece.bottom = std::max(piece.bottom, span.y);
      }
    }
    if ((marks.held & cell.cells) != 0) {
      holds_[index] = Hold::kFirm;
      return;
    }
    for (auto [entry, end] = first_cuts_.equal_range(key_of(cell)); entry != end; ++entry) {
      if ((entry->second.first & cell.cells) != 0) groups_.join(index, entry->second.second);
    }
  }

  // Of a structure that stood on powder, the piece that reaches deepest stays. Of one that hung in the air, the
  // largest.
  void decide() {
    const auto stands = [](const Piece& piece) { return piece.on_powder && piece.found.area >= kLeastBody; };
    for (const Piece& piece : pieces_) {
      if (stands(piece)) holds_[piece.cut] = std::max(holds_[piece.cut], Hold::kPowder);
    }
    for (std::size_t index = 0; index < cuts_.size(); ++index) {
      Hold& hold = holds_[groups_.root(index)];
      hold = std::max(hold, holds_[index]);
    }
    std::vector<const Piece*> staying(cuts_.size());
    for (const Piece& piece : pieces_) {
      const std::size_t group = groups_.root(piece.cut);
      if (holds_[group] == Hold::kFirm || (holds_[group] == Hold::kPowder && !stands(piece))) continue;
      const auto claim = [&](const Piece& one) { return std::pair(stands(one) ? one.bottom : 0, one.found.area); };
      if (staying[group] == nullptr || claim(piece) > claim(*staying[group])) staying[group] = &piece;
    }
    for (const Piece& piece : pieces_) {
      if (staying[groups_.root(piece.cut)] != &piece) loosen(yard_, Bitmap(piece.found.spans));
    }
  }

  Structures& structures_;
  const Yard& yard_;
  const std::vector<Cut>& cuts_;
  Partition groups_;
  std::vector<Hold> holds_;
  std::vector<Piece> pieces_;
  std::unordered_multimap<std::int64_t, std::pair<std::uint64_t, std::size_t>> first_cuts_;  // that reached each span
};

Structures::Structures(const Rectangle& world)
    : columns_(chunk_columns(world.right)), marks_(static_cast<std::size_t>(columns_) * world.bottom) {}

// It stops at the first sign of a hold, of which a piece that an earlier search found held is one.
Structures::Found Structures::search(const Yard& yard, Point seed) {
  Found found;
  const auto take = [&](int column, int y, std::uint64_t seeds) -> std::uint64_t {
    const Terrain::Layers& layers = yard.terrain.at(column, y);
    found.held = found.held || (seeds & layers.solid & ~layers.breakable) != 0;
    if ((seeds & layers.breakable) == 0) return 0;
    Marks& marked = marks(column, y);
    const std::uint64_t runs = runs_with(seeds, layers.breakable & ~marked.seen);
    marked.seen |= runs;
    found.area += std::popcount(runs);
    found.held = found.held || (seeds & marked.held) != 0 || found.area > kLargestBody;
    return runs;
  };
  found.spans = flood(span_of(seed), take, [&] { return found.held; });
  if (found.held) {
    for (const Span& span : found.spans) marks(span.column, span.y).held |= span.cells;
  }
  return found;
}

void Structures::unmark(const Found& found) {
  for (const Span& span : found.spans) marks(span.column, span.y) = {};
}

std::optional<Bitmap> Structures::free_piece_at(const Yard& yard, Point cell) {
  const Found found = search(yard, cell);
  unmark(found);
  return found.held || found.spans.empty() ? std::nullopt : std::optional(Bitmap(found.spans));
}

void Structures::cut(const Yard& yard, const std::vector<Cut>& cuts) {
  std::vector<Cut> fixed;
  for (const Cut& cut : cuts) {
    if (yard.terrain.owner(cut.place) != kNoBody) {
      strike_off(yard, cut.place);
    } else {
      fixed.push_back(cut);
    }
  }
  Inquiry(*this, yard, fixed).run();
}

}  // namespace talus::bodies
