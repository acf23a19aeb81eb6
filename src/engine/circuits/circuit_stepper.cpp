// A step has three parts. The sources and the gates say whether they give current; it spreads; and then each part works
// out its next state from what reached it, and acts.
#include "engine/circuits/circuit_stepper.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/circuits/doors.hpp"
#include "engine/circuits/memory.hpp"
#include "engine/circuits/notes.hpp"
#include "engine/circuits/sensors.hpp"
#include "engine/circuits/tempo.hpp"
#include "engine/grid/row_scan.hpp"

namespace talus::circuits {
namespace {

constexpr int kWarmingStep = 10 * kHeatPerDegree;  // in a tick
constexpr int kPushPeriod = 4;                     // of a door that closes

// The bits of its shade that hold a part's state. A creature's others are its own.
std::uint8_t circuit_bits(const Behaviour& behaviour) {
  if (behaviour.role == ElectricRole::kNone) return 0;
  return behaviour.roams() ? kLive : kShadeMask & ~behaviour.shades;
}

std::uint8_t bit_if(bool condition, std::uint8_t bit) { return condition ? bit : 0; }

// A delay takes over what its input was before this tick, so the first of a chain waits a whole step too.
std::uint8_t next_of_delay(std::uint8_t held, bool fed, bool steps) {
  const bool comes_on = fed && (held & kWasFed) == 0;
  const std::uint8_t kept = steps ? bit_if((held & kMemory) != 0, kLive) : held & (kLive | kPending);
  return kept | bit_if(comes_on, kPending) | bit_if(fed, kWasFed);
}

void write_run(const Workplace& place, Run run, std::uint8_t bits, std::uint8_t state) {
  std::uint8_t* grains = place.grid.grain_row(run.y);
  std::uint8_t differing = 0;
  for (int x = run.left; x < run.right; ++x) {
    const std::uint8_t wrong = (grains[x] ^ state) & bits;
    grains[x] ^= wrong;
    differing |= wrong;
  }
  if (differing != 0) place.shuffled(run.cells());
}

void warm(const Workplace& place, const Network& network, const Part& part, int goal) {
  const Thermal& thermal = place.materials[part.material].thermal;
  bool any = false;
  network.for_each_cell(part, [&](Point cell) {
    if (place.material(cell) != part.material) return;
    const int heat = place.grid.heat(cell.x, cell.y);
    const int lacking = goal - thermal.felt(heat);
    const std::int16_t next =
        thermal.bounded(heat + std::clamp(lacking, goal < 0 ? -kWarmingStep : 0, goal > 0 ? kWarmingStep : 0));
    place.grid.set_heat(cell.x, cell.y, next);
    any |= next != heat;
  });
  if (any) place.changed(part.box);
}

}  // namespace

CircuitStepper::CircuitStepper(const Rectangle& world, const MaterialTable& materials, const StepOptions& options)
    : sightings_(world, materials, kElectric, options), network_(world.bottom), rooms_(world) {}

void CircuitStepper::read_cells(const Workplace& place, const ChunkSet& changed, bool renumbered) {
  const std::vector<Part>& parts = network_.parts();
  held_.resize(parts.size());
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Part& part = parts[index];
    if (!renumbered && !changed.touches(part.box)) continue;
    if (place.materials.agents().wiring(part.material).opens) {
      held_[index] = {0, false};
      network_.for_each_cell(part, [&](Point cell) {
        const bool shut = place.material(cell) == part.material;
        held_[index].any |= shut ? place.grid.grain_row(cell.y)[cell.x] : kLive;
      });
      held_[index].any &= circuit_bits(place.materials[part.material]);
      continue;
    }
    std::uint8_t any = 0;
    std::uint8_t all = 255;
    for (const Run& run : network_.runs_of(part)) {
      const std::uint8_t* grains = place.grid.grain_row(run.y);
      for (int x = run.left; x < run.right; ++x) {
        any |= grains[x];
        all &= grains[x];
      }
    }
    const std::uint8_t bits = circuit_bits(place.materials[part.material]);
    held_[index] = {static_cast<std::uint8_t>(any & bits), ((any ^ all) & bits) == 0};
  }
}

bool CircuitStepper::gives(const Workplace& place, int index, const Tempo& tempo, const AirState& air) {
  const Part& part = network_.parts()[index];
  switch (part.role) {
    case ElectricRole::kSource:
      return true;
    case ElectricRole::kClock:
      busy_ = true;
      return tempo.clock_is_live(place.materials.agents().wiring(part.material));
    case ElectricRole::kTouchSensor:
      return (held_[index].any & kMemory) != 0 || is_touched(place, network_, part);
    case ElectricRole::kHeatSensor:
      return feels_heat(place, network_, part);
    case ElectricRole::kPressureSensor:
      return feels_pressure(place, network_, part, air);
    default:
      return is_gate(part.role) && (held_[index].any & kLive) != 0;
  }
}

void CircuitStepper::spread() {
  while (!reached_.empty()) {
    const int from = reached_.back();
    reached_.pop_back();
    for (const int node : network_.fed_by(from)) {
      const ElectricRole role = network_.parts()[node / 2].role;
      ++fed_[node / 2];
      const bool open = role == ElectricRole::kSwitch && (held_[node / 2].any & kClosed) == 0;
      if (live_[node] != 0 || open || is_gate(role)) continue;
      live_[node] = 1;
      reached_.push_back(node);
    }
  }
}

std::uint8_t CircuitStepper::next_state(const Workplace& place, int index, const Tempo& tempo) {
  const Part& part = network_.parts()[index];
  const std::uint8_t held = held_[index].any;
  const std::uint8_t live = bit_if((live_[2 * index] | live_[2 * index + 1]) != 0, kLive);
  const int fed = fed_[index];
  switch (part.role) {
    case ElectricRole::kSwitch:
      return live | (held & kClosed);
    case ElectricRole::kTouchSensor: {
      const int left = held & kMemory;
      busy_ |= left != 0;
      return live | (left != 0 && place.dice.tick() % kPressTicks == 0 ? left - kPressStep : left);
    }
    case ElectricRole::kAnd:
      return bit_if(fed >= 2 && fed == network_.inputs_of(index), kLive);
    case ElectricRole::kOr:
      return bit_if(fed > 0, kLive);
    case ElectricRole::kNot:
      return bit_if(fed == 0, kLive);
    case ElectricRole::kXor:
      return bit_if(fed % 2 == 1, kLive);
    case ElectricRole::kToggle:
      return (live ^ bit_if(fed > 0 && (held & kWasFed) == 0, kLive)) | bit_if(fed > 0, kWasFed);
    case ElectricRole::kDelay: {
      const Wiring& wiring = place.materials.agents().wiring(part.material);
      const std::uint8_t state = next_of_delay(held, fed > 0, tempo.steps(wiring));
      busy_ |= state != 0 && state != (kLive | kWasFed);
      return state;
    }
    default:
      return live;
  }
}

std::uint8_t CircuitStepper::after_note(const Workplace& place, int index, std::uint8_t state, const Tempo& tempo) {
  const Part& part = network_.parts()[index];
  const Wiring& wiring = place.materials.agents().wiring(part.material);
  const std::uint8_t held = held_[index].any;
  if (!wiring.plays || ((held & kNoteDue) == 0 && (state & ~held & kLive) == 0)) return state;
  if (!tempo.on_beat() && !wiring.opens) {
    busy_ = true;
    return state | kNoteDue;
  }
  const NoteEvent note = note_of(place.materials, part.material, part.box, place.grid.height());
  const auto same = [&](const NoteEvent& other) {
    return other.material == note.material && other.degree == note.degree && other.midi_key == note.midi_key;
  };
  std::vector<NoteEvent>& notes = events_.notes;
  if (notes.size() < CircuitEvents::kMostNotes && std::none_of(notes.begin(), notes.end(), same)) notes.push_back(note);
  return state;
}

// What lies in an open door is as live as the door.
void CircuitStepper::write_cells(const Workplace& place, int index, std::uint8_t state) {
  const Part& part = network_.parts()[index];
  if (held_[index].alike && held_[index].any == state) return;
  const bool door = place.materials.agents().wiring(part.material).opens;
  const std::uint8_t bits = circuit_bits(place.materials[part.material]);
  held_[index] = {state, !door};
  if (!door) {
    for (const Run& run : network_.runs_of(part)) write_run(place, run, bits, state);
    return;
  }
  network_.for_each_cell(part, [&](Point cell) {
    const bool guest = place.material(cell) != part.material;
    write_run(place, {cell.y, cell.x, cell.x + 1},
              guest ? circuit_bits(place.behaviour(cell)) & (kLive | kNoteDue) : bits, state);
  });
}

void CircuitStepper::act(const Workplace& place, const Part& part, bool live) {
  const Wiring& wiring = place.materials.agents().wiring(part.material);
  if (wiring.opens && !live) {
    busy_ |= close_door(place, network_, part, rooms_, place.dice.tick() % kPushPeriod == 0);
  }
  if (!live) return;
  if (wiring.opens) open_door(place, network_, part);
  if (wiring.heat != 0) warm(place, network_, part, wiring.heat);
}

void CircuitStepper::find_magnets(const Workplace& place) {
  std::map<MaterialId, std::vector<Rectangle>> live;
  for (std::size_t index = 0; index < held_.size(); ++index) {
    const Part& part = network_.parts()[index];
    if ((held_[index].any & kLive) == 0 || place.materials.agents().wiring(part.material).attracts == 0) continue;
    for (const Run& run : network_.runs_of(part)) live[part.material].push_back(run.cells());
  }
  std::vector<Magnet> before = std::exchange(magnets_, {});
  for (const auto& entry : live) {
    const Wiring& wiring = place.materials.agents().wiring(entry.first);
    const auto same =
        std::find_if(before.begin(), before.end(), [&](const Magnet& one) { return one.material == entry.first; });
    magnets_.push_back(same != before.end() ? std::move(*same) : Magnet(entry.first, wiring.attracts, wiring.reach));
    magnets_.back().follow(entry.second, place.grid.bounds());
  }
}

void CircuitStepper::step(const Workplace& place, const ParticleSettings& settings, const AirState& air) {
  const bool doors = has_plane(place.reach.planes, Grid::kDoorPlane);
  const ChunkSet& changed = sightings_.refresh(place.grid, place.reach.materials, doors);
  read_cells(place, changed, network_.follow(place.grid, place.materials, sightings_, changed, doors));

  const Tempo tempo(settings, place.dice.tick());
  const int count = static_cast<int>(network_.parts().size());
  events_ = {place.dice.tick()};
  busy_ = any_current_ = false;
  fed_.assign(count, 0);
  live_.assign(2 * fed_.size(), 0);
  for (int index = 0; index < count; ++index) {
    if (!gives(place, index, tempo, air)) continue;
    live_[2 * index] = 1;
    reached_.push_back(2 * index);
  }
  spread();

  // A door that closes moves the cells of other parts, so it comes after they have all been written.
  for (int index = 0; index < count; ++index) {
    any_current_ |= held_[index].any != 0;
    write_cells(place, index, after_note(place, index, next_state(place, index, tempo), tempo));
  }
  for (int index = 0; index < count; ++index) act(place, network_.parts()[index], (held_[index].any & kLive) != 0);
  find_magnets(place);
}

bool has_current(const Grid& grid, const MaterialTable& materials, const Rectangle& area) {
  for (int y = area.top; y < area.bottom; ++y) {
    const MaterialId* cells = grid.material_row(y);
    const std::uint8_t* grains = grid.grain_row(y);
    const MaterialId* doors = grid.row(Grid::kDoorPlane, y);
    for (int left = area.left; left < area.right; left += kScanCells) {
      if (eight_alike(cells + left) && (eight_at(doors + left) | circuit_bits(materials[cells[left]])) == 0) continue;
      for (int x = left; x < std::min(left + kScanCells, area.right); ++x) {
        if ((doors[x] | (grains[x] & circuit_bits(materials[cells[x]]))) != 0) return true;
      }
    }
  }
  return false;
}

}  // namespace talus::circuits
