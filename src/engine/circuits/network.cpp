#include "engine/circuits/network.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <numeric>
#include <tuple>

#include "engine/partition.hpp"

namespace talus::circuits {
namespace {

using Contact = Network::Contact;

bool faces_a_way(ElectricRole role) { return role == ElectricRole::kDiode || is_gate(role); }

// Whether it matters where the part is touched, and how often.
bool is_shaped(ElectricRole role) { return faces_a_way(role) || role == ElectricRole::kCrossing; }

// Unlike Rectangle::joined_with(), this counts a line.
Rectangle around(const Rectangle& one, const Rectangle& other) {
  return {std::min(one.left, other.left), std::min(one.top, other.top), std::max(one.right, other.right),
          std::max(one.bottom, other.bottom)};
}

// Calls visit(first, second, edge) for each two runs that touch, by their indices. They lie row by row.
template <typename Visit>
void for_each_touch(const std::vector<Run>& runs, const Visit& visit) {
  std::size_t above = 0;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    const Run& run = runs[index];
    if (index > 0 && runs[index - 1].y == run.y && runs[index - 1].right == run.left) {
      visit(index - 1, index, Rectangle{run.left, run.y, run.left, run.y + 1});
    }
    while (runs[above].y < run.y - 1 || (runs[above].y == run.y - 1 && runs[above].right <= run.left)) ++above;
    for (std::size_t other = above; runs[other].y == run.y - 1 && runs[other].left < run.right; ++other) {
      visit(other, index,
            Rectangle{std::max(run.left, runs[other].left), run.y, std::min(run.right, runs[other].right), run.y});
    }
  }
}

// Joins the touches of one pair of parts into one contact wherever they are neighbours, or it does not matter.
std::vector<Contact> merged(std::vector<Contact> touches, const std::vector<Part>& parts) {
  std::stable_sort(touches.begin(), touches.end(), [](const Contact& one, const Contact& other) {
    return std::tie(one.first, one.second) < std::tie(other.first, other.second);
  });
  std::vector<Contact> contacts;
  for (Contact touch : touches) {
    const bool shaped = is_shaped(parts[touch.first].role);
    for (std::size_t index = contacts.size(); index-- > 0;) {
      const Contact& other = contacts[index];
      if (other.first != touch.first || other.second != touch.second) break;
      if (shaped && !other.cells.grown(1).meets(touch.cells)) continue;
      touch.edge = around(touch.edge, other.edge);
      touch.cells = around(touch.cells, other.cells);
      contacts.erase(contacts.begin() + static_cast<std::ptrdiff_t>(index));
    }
    contacts.push_back(touch);
  }
  return contacts;
}

// One end of a contact.
struct Port {
  int node = 0;
  bool gives = true;
  bool takes = true;
};

// The diagonals of a part's box cut it into quarters.
Port port_of(const std::vector<Part>& parts, int own, int other, const Rectangle& edge, bool has_outlet) {
  const Part& part = parts[own];
  const std::int64_t across = std::int64_t{edge.left + edge.right - part.box.left - part.box.right} * part.box.height();
  const std::int64_t down = std::int64_t{edge.top + edge.bottom - part.box.top - part.box.bottom} * part.box.width();
  const bool level = std::abs(across) >= std::abs(down);
  if (part.role == ElectricRole::kCrossing) return {2 * own + (level ? 0 : 1)};
  if (!faces_a_way(part.role)) return {2 * own, true, !is_source(part.role)};
  const bool output = has_outlet ? parts[other].role == ElectricRole::kOutlet : level && across > 0;
  return {2 * own, output, !output};
}

}  // namespace

bool Network::follow(const Grid& grid, const MaterialTable& materials, const Sightings& sightings,
                     const ChunkSet& changed, bool doors) {
  bool differs = false;
  for (int row = 0; row < changed.rows(); ++row) {
    if (changed.count(row) > 0) differs |= read_rows(grid, sightings, row, doors);
  }
  if (differs) connect(find_parts(materials));
  return differs;
}

bool Network::read_rows(const Grid& grid, const Sightings& sightings, int chunk_row, bool doors) {
  std::array<std::vector<Run>, kChunkHeight> found;
  sightings.for_each_span_in(chunk_row, [&](const Span& span) {
    std::vector<Run>& row = found[span.y % kChunkHeight];
    const MaterialId* cells = grid.material_row(span.y);
    const MaterialId* open = doors ? grid.row(Grid::kDoorPlane, span.y) : nullptr;
    const auto material_at = [&](int x) { return open != nullptr && open[x] != kAir ? open[x] : cells[x]; };
    for (std::uint64_t left = span.cells; left != 0;) {
      const int first = std::countr_zero(left);
      const int x = span.column * kChunkWidth + first;
      const int most = std::countr_one(left >> first);
      const MaterialId material = material_at(x);
      const bool plain = open == nullptr && std::memcmp(cells + x, cells + x + 1, most - 1) == 0;
      int length = plain ? most : 1;
      while (length < most && material_at(x + length) == material) ++length;
      left &= ~low_bits(first + length);
      if (row.empty() || row.back().right != x || row.back().material != material)
        row.push_back({span.y, x, x, material});
      row.back().right += length;
    }
  });
  bool differs = false;
  for (int y = chunk_row * kChunkHeight; y < std::min((chunk_row + 1) * kChunkHeight, grid.height()); ++y) {
    differs = differs || rows_[y] != found[y % kChunkHeight];
    rows_[y].swap(found[y % kChunkHeight]);
  }
  return differs;
}

// In each contact, a shaped part comes first.
std::vector<Contact> Network::find_parts(const MaterialTable& materials) {
  std::vector<Run> runs;
  for (const std::vector<Run>& row : rows_) runs.insert(runs.end(), row.begin(), row.end());
  Partition pieces(runs.size());
  std::vector<Contact> touches;
  for_each_touch(runs, [&](std::size_t first, std::size_t second, const Rectangle& edge) {
    if (runs[first].material == runs[second].material) return pieces.join(first, second);
    touches.push_back({static_cast<int>(first), static_cast<int>(second), edge, {}});
  });

  parts_.clear();
  std::vector<int> part_of(runs.size());
  for (std::size_t index = 0; index < runs.size(); ++index) {
    const std::size_t root = pieces.root(index);
    part_of[index] = root == index ? static_cast<int>(parts_.size()) : part_of[root];
    if (root == index) parts_.push_back({runs[index].material, materials[runs[index].material].role, {}});
    Part& part = parts_[part_of[index]];
    part.box = part.box.joined_with(runs[index].cells());
    ++part.run_count;
  }
  int placed = 0;
  for (Part& part : parts_) {
    part.first_run = placed;
    placed += std::exchange(part.run_count, 0);
  }
  runs_.resize(runs.size());
  for (std::size_t index = 0; index < runs.size(); ++index) {
    Part& part = parts_[part_of[index]];
    runs_[part.first_run + part.run_count++] = runs[index];
  }

  for (Contact& touch : touches) {
    const auto rank = [&](int run) { return std::pair(!is_shaped(parts_[part_of[run]].role), part_of[run]); };
    if (rank(touch.second) < rank(touch.first)) std::swap(touch.first, touch.second);
    const Rectangle& edge = touch.edge;
    const Rectangle beside = edge.height() == 0 ? Rectangle{edge.left, edge.top - 1, edge.right, edge.top + 1}
                                                : Rectangle{edge.left - 1, edge.top, edge.left + 1, edge.bottom};
    touch = {part_of[touch.first], part_of[touch.second], edge, runs[touch.second].cells().clipped_to(beside)};
  }
  return merged(std::move(touches), parts_);
}

void Network::connect(const std::vector<Contact>& contacts) {
  std::vector<bool> has_outlet(parts_.size());
  for (const Contact& contact : contacts) {
    if (parts_[contact.second].role == ElectricRole::kOutlet) has_outlet[contact.first] = true;
  }
  std::vector<std::pair<int, int>> ways;
  for (const auto& [first, second, edge, cells] : contacts) {
    const Port one = port_of(parts_, first, second, edge, has_outlet[first]);
    const Port other = port_of(parts_, second, first, edge, has_outlet[second]);
    if (one.gives && other.takes) ways.emplace_back(one.node, other.node);
    if (other.gives && one.takes) ways.emplace_back(other.node, one.node);
  }
  std::sort(ways.begin(), ways.end());

  starts_.assign(2 * parts_.size() + 1, 0);
  inputs_.assign(parts_.size(), 0);
  targets_.clear();
  for (const auto& [from, to] : ways) {
    ++starts_[from + 1];
    ++inputs_[to / 2];
    targets_.push_back(to);
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

}  // namespace talus::circuits
