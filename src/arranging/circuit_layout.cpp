#include "arranging/circuit_layout.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "arranging/solids.hpp"
#include "engine/circuits/network.hpp"

namespace talus {
namespace {

Rectangle box_at(Point cell) { return {cell.x, cell.y, cell.x + 1, cell.y + 1}; }

// A contact, with the boxes around the other part's cells and around the sides that they share.
struct Touching {
  CircuitLayout::Contact contact;
  Rectangle cells;
  Rectangle edge;  // its right and bottom are 1 too large, so that a line is not empty

  void take_in(const Touching& other) {
    const auto append = [](std::vector<int>& to, const std::vector<int>& more) {
      to.insert(to.end(), more.begin(), more.end());
    };
    append(contact.own_cells, other.contact.own_cells);
    append(contact.other_cells, other.contact.other_cells);
    cells = cells.joined_with(other.cells);
    edge = edge.joined_with(other.edge);
  }
};

void add_touching(Touching touching, std::vector<Touching>& all) {
  for (std::size_t index = all.size(); index-- > 0;) {
    if (all[index].contact.other != touching.contact.other || !all[index].cells.grown(1).meets(touching.cells))
      continue;
    all[index].take_in(touching);
    touching = std::move(all[index]);
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
  }
  all.push_back(std::move(touching));
}

}  // namespace

bool CircuitLayout::Part::faces_a_way() const { return role == ElectricRole::kDiode || circuits::is_gate(role); }

CircuitLayout::CircuitLayout(const Clipping& clipping)
    : width(clipping.width), part_at(clipping.cells.size(), kNoPart) {
  const MaterialTable& table = *clipping.materials;
  for (int start = 0; start < static_cast<int>(part_at.size()); ++start) {
    const MaterialId material = clipping.cells[start].material;
    if (table[material].role == ElectricRole::kNone || part_at[start] != kNoPart || !is_solid_matter(table, material))
      continue;
    part_at[start] = static_cast<int>(parts.size());
    Part& part = parts.emplace_back(Part{table[material].role, {}, {start}});
    for (std::size_t done = 0; done < part.cells.size(); ++done) {
      part.box = part.box.joined_with(box_at(place_of(part.cells[done])));
      for (const int next : cells_beside(part.cells[done])) {
        if (part_at[next] != kNoPart || clipping.cells[next].material != material) continue;
        part_at[next] = part_at[start];
        part.cells.push_back(next);
      }
    }
  }
}

std::vector<int> CircuitLayout::cells_beside(int cell) const {
  std::vector<int> cells;
  cells.reserve(4);
  if (cell >= width) cells.push_back(cell - width);
  if (cell % width > 0) cells.push_back(cell - 1);
  if (cell % width < width - 1) cells.push_back(cell + 1);
  if (cell + width < static_cast<int>(part_at.size())) cells.push_back(cell + width);
  return cells;
}

std::vector<CircuitLayout::Contact> CircuitLayout::contacts_of(int part) const {
  std::vector<Touching> all;
  for (const int cell : parts[part].cells) {
    for (const int next : cells_beside(cell)) {
      if (part_at[next] == kNoPart || part_at[next] == part) continue;
      const Rectangle side = box_at(place_of(cell)).clipped_to(box_at(place_of(next)));
      add_touching({{part_at[next], {cell}, {next}},
                    box_at(place_of(next)),
                    {side.left, side.top, side.right + 1, side.bottom + 1}},
                   all);
    }
  }
  const Rectangle& box = parts[part].box;
  std::vector<Contact> contacts;
  for (auto& [contact, cells, edge] : all) {
    const std::int64_t across = std::int64_t{edge.left + edge.right - 1 - box.left - box.right} * box.height();
    const std::int64_t down = std::int64_t{edge.top + edge.bottom - 1 - box.top - box.bottom} * box.width();
    contact.level = std::abs(across) >= std::abs(down);
    contact.right = contact.level && across > 0;
    for (std::vector<int>* list : {&contact.own_cells, &contact.other_cells}) {
      std::sort(list->begin(), list->end());
      list->erase(std::unique(list->begin(), list->end()), list->end());
    }
    contacts.push_back(std::move(contact));
  }
  return contacts;
}

}  // namespace talus
