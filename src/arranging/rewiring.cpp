#include "arranging/rewiring.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <set>
#include <utility>

#include "arranging/circuit_layout.hpp"
#include "arranging/piece.hpp"
#include "arranging/solids.hpp"
#include "engine/particles/geometry.hpp"

namespace talus {
namespace {

// The first solid of that role, or Air. Of the conductors, only one that drives is plain wire.
MaterialId material_for(const MaterialTable& table, ElectricRole role) {
  for (int id = 0; id < table.count(); ++id) {
    const auto material = static_cast<MaterialId>(id);
    const Electric& electric = table.definition(material).electric;
    const bool suits = electric.role == role && (role != ElectricRole::kConductor || electric.drives);
    if (suits && is_solid_matter(table, material)) return material;
  }
  return kAir;
}

class Rewirer {
 public:
  using Contact = CircuitLayout::Contact;

  Rewirer(const Clipping& before, const Mapping& mapping, const Origins& origins, Clipping& after)
      : old_(before), new_(after), mapping_(mapping), origins_(origins), after_(after) {}

  bool run() {
    const auto is_plain = [](const CircuitLayout::Part& part) { return part.role == ElectricRole::kConductor; };
    if (std::all_of(old_.parts.begin(), old_.parts.end(), is_plain)) return true;
    bool sound = same_parts();
    for (int part = 0; part < static_cast<int>(new_.parts.size()); ++part) {
      if (new_.parts[part].faces_a_way()) sound = aim(part) && sound;
      if (new_.parts[part].role == ElectricRole::kCrossing) sound = still_crosses(part) && sound;
    }
    return sound;
  }

 private:
  [[nodiscard]] int old_part(int part) const { return old_.part_at[origins_[new_.parts[part].cells.front()]]; }

  // The pairs of parts that touch, each by the name that `named` gives it.
  template <typename Name>
  static std::set<std::pair<int, int>> touches_in(const CircuitLayout& layout, const Name& named) {
    std::set<std::pair<int, int>> pairs;
    for (const CircuitLayout::Part& part : layout.parts) {
      for (const int cell : part.cells) {
        pairs.emplace(named(cell), named(cell));
        for (const int next : layout.cells_beside(cell)) {
          if (layout.part_at[next] != CircuitLayout::kNoPart) pairs.emplace(named(cell), named(next));
        }
      }
    }
    return pairs;
  }

  [[nodiscard]] bool same_parts() const {
    return old_.parts.size() == new_.parts.size() &&
           touches_in(old_, [&](int cell) { return old_.part_at[cell]; }) ==
               touches_in(new_, [&](int cell) { return old_.part_at[origins_[cell]]; });
  }

  // The one of a part's old contacts that a new one stands for; null if those parts did not touch.
  [[nodiscard]] const Contact* forerunner_of(const Contact& contact, const std::vector<Contact>& old_contacts) const {
    const int origin = origins_[contact.other_cells.front()];
    const Contact* nearest = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Contact& old : old_contacts) {
      if (old.other != old_.part_at[origin]) continue;
      for (const int cell : old.other_cells) {
        const float distance = physics::square(corner_at(old_.place_of(cell)) - corner_at(old_.place_of(origin)));
        if (distance < least) nearest = &old;
        least = std::min(least, distance);
      }
    }
    return nearest;
  }

  [[nodiscard]] bool still_crosses(int part) const {
    const std::vector<Contact> old_contacts = old_.contacts_of(old_part(part));
    std::set<bool> turned;
    for (const Contact& contact : new_.contacts_of(part)) {
      if (const Contact* old = forerunner_of(contact, old_contacts)) turned.insert(old->level != contact.level);
    }
    return turned.size() < 2;
  }

  bool aim(int part) {
    const std::vector<Contact> old_contacts = old_.contacts_of(old_part(part));
    const auto is_outlet = [&](const Contact& old) { return old_.parts[old.other].role == ElectricRole::kOutlet; };
    if (std::any_of(old_contacts.begin(), old_contacts.end(), is_outlet)) return true;

    std::vector<Contact> outputs;
    bool wrong = false;
    for (const Contact& contact : new_.contacts_of(part)) {
      const Contact* old = forerunner_of(contact, old_contacts);
      const bool gave = old != nullptr && old->right;
      wrong = wrong || gave != contact.right;
      if (gave) outputs.push_back(contact);
    }
    if (outputs.empty()) {
      const Vector2 facing = mapping_.way({1, 0});
      return (!wrong && facing.x > std::abs(facing.y)) || add_spare_outlet(part, facing) || !wrong;
    }
    return !wrong ||
           std::all_of(outputs.begin(), outputs.end(), [&](const Contact& output) { return add_outlet(part, output); });
  }

  // Whether `test` holds for some part that one of the cells touches.
  template <typename Test>
  [[nodiscard]] bool touch(const std::vector<int>& cells, const Test& test) const {
    return std::any_of(cells.begin(), cells.end(), [&](int cell) {
      const std::vector<int> beside = new_.cells_beside(cell);
      return std::any_of(beside.begin(), beside.end(), [&](int next) {
        return new_.part_at[next] != CircuitLayout::kNoPart && test(new_.part_at[next]);
      });
    });
  }

  // The outlet takes the end of the wire, or else the gate's own rim. It must touch no other gate, whose outlet it
  // would also be: so one that is fed directly gives up its rim to a wire.
  bool add_outlet(int part, const Contact& output) {
    const CircuitLayout::Part& other = new_.parts[output.other];
    const auto is_third = [&](int one) { return one != part && one != output.other; };
    const auto is_other_gate = [&](int one) { return one != part && new_.parts[one].faces_a_way(); };
    const bool other_has_room = other.cells.size() > output.other_cells.size();
    if (other.role == ElectricRole::kConductor && other_has_room && !touch(output.other_cells, is_other_gate))
      return replace(output.other_cells, ElectricRole::kOutlet);
    if (new_.parts[part].cells.size() == output.own_cells.size() || touch(output.own_cells, is_third)) return false;
    if (other.faces_a_way()) {
      if (!other_has_room || touch(output.other_cells, is_third)) return false;
      if (!replace(output.other_cells, ElectricRole::kConductor)) return false;
    }
    return replace(output.own_cells, ElectricRole::kOutlet);
  }

  // For a gate that feeds nothing yet: at its tip, where a wire can be painted later.
  bool add_spare_outlet(int part, Vector2 facing) {
    const auto& [role, box, cells] = new_.parts[part];
    const Vector2 middle = corner_at({box.left + box.right - 1, box.top + box.bottom - 1}) * 0.5F;
    const auto lead = [&](int cell) {
      const Vector2 way = corner_at(new_.place_of(cell)) - middle;
      return physics::dot(way, facing) - std::abs(physics::dot(way, physics::perpendicular(facing))) / 4;
    };
    const int tip = *std::max_element(cells.begin(), cells.end(), [&](int a, int b) { return lead(a) < lead(b); });
    return cells.size() > 1 && !touch({tip}, [&](int one) { return one != part; }) &&
           replace({tip}, ElectricRole::kOutlet);
  }

  bool replace(const std::vector<int>& cells, ElectricRole role) {
    const MaterialId material = material_for(*after_.materials, role);
    if (material == kAir) return false;
    for (const int index : cells) {
      Cell& cell = after_.cells[index];
      const std::uint8_t live = cell.grain & kLive;
      cell = after_.materials->create(material, 0, cell.grain);
      cell.grain |= live;
    }
    return true;
  }

  CircuitLayout old_;
  CircuitLayout new_;
  const Mapping& mapping_;
  const Origins& origins_;
  Clipping& after_;
};

}  // namespace

bool rewire(const Clipping& before, const Mapping& mapping, const Origins& origins, Clipping& after) {
  return Rewirer(before, mapping, origins, after).run();
}

}  // namespace talus
