// Gives shared/transitions.h and shared/reactions.h the cells and the materials, as rule/chemistry.cpp does on a CPU.
#include "common.glsl"

// What has happened to each cell in this tick, as layout.hpp has it.
layout(std430, binding = kNotesBinding) restrict buffer Notes { uint notes[]; };

// The stretches of 32 cells in which some may react: the place of the first, and a bit for each.
layout(std430, binding = kSitesBinding) restrict buffer Sites { uvec2 sites[]; };

struct Outcome { uint material; uint lifespan_base; bool stays; bool sets; bool copies; };
struct Reaction {
  bool every_neighbour; bool halts; bool transforms; uint sides; uint tested_grain; uint wanted_grain;
  int least_heat; int most_heat; uint misses; uint self; uint target; uint chances;
};
#define LotteryRef uint
#define ReactionRef Reaction

const Outcome kStays = Outcome(0u, 0u, true, false, false);

Thermal thermal_of(Tick now, uint material) { return load_thermal(material); }
int felt(Thermal thermal, int heat) { return clamp(heat, thermal.low, thermal.high); }
int bounded(Thermal thermal, int heat) { return clamp(heat, thermal.least_heat, thermal.most_heat); }

// See tables.cpp for how lotteries and reactions lie.
int tickets_in(uint lottery) { return int(tables[lottery]); }
int tickets_up_to(uint lottery, int index) { return int(tables[lottery + 1u + 2u * uint(index)]); }
Outcome outcome_in(uint lottery, int index) {
  uint word = tables[lottery + 2u + 2u * uint(index)];
  return Outcome(word & 255u, word >> 8 & 255u, has(word, 1u << 16), has(word, 1u << 24), has(word, 2u << 24));
}
int reaction_count(Behaviour behaviour) { return behaviour.reaction_total; }
Reaction reaction_in(Behaviour behaviour, int index) {
  uint at = behaviour.reactions + uint(index) * kReactionWords;
  uint flags = tables[at];
  return Reaction(has(flags, 1u), has(flags, 2u), has(flags, 4u), flags >> 8 & 255u, flags >> 16 & 255u, flags >> 24,
                  int(tables[at + 1u]), int(tables[at + 2u]), tables[at + 3u], tables[at + 4u], tables[at + 5u], at + 6u);
}
uint chance_with(Reaction reaction, uint material) { return byte_at(reaction.chances, material); }

Cell create(Tick now, uint material, uint life, uint roll) {
  if (material == kAir) return Cell(kAir, 0u, 0u, 0, false);
  uint grain = roll & shades_of(material) | (falls_of(material) ? kAirborne : 0u);
  return Cell(material, life != 0u ? life : initial_life_of(material), grain, initial_of(material), false);
}

Cell cell_at(Tick now, int x, int y) {
  int index = index_of(x, y);
  Cell cell = unpacked(cells[index], warm ? heats[index] : 0);
  FOR_LAYERS(1u << kStirPlane) cell.borne = has(uint(layers[start + index]), kBorne);
  return cell;
}

uint material_at(Tick now, int x, int y) { return material_in(cells[index_of(x, y)]); }

void set_cell(Tick now, int x, int y, Cell cell) {
  cells[index_of(x, y)] = make_cell(cell.material, cell.life, cell.grain);
  if (warm) heats[index_of(x, y)] = cell.heat;
  touch(x, y);
}

// Only one thread at a time has a cell.
void note(int index, uint bits) {
  if (!has(notes[index], kNoted)) extend(kNoteList, 1);
  notes[index] |= kNoted | bits;
}

void note_replacement(Tick now, int x, int y, int blast) {
  int index = index_of(x, y);
  RESET_FIELDS(index);
  if (blast != 0) note(index, uint(blast) << (has(notes[index], 255u) ? 8 : 0));
}

void note_cut(Tick now, int x, int y, bool firm) { note(index_of(x, y), firm ? kCut | kFirm : kCut); }

void note_puff(Tick now, int x, int y, int gas) {
  note(index_of(x, y), 0u);
  notes[index_of(x, y)] += uint(gas) << kPuffShift;
}

#include "shared/transitions.h"
#include "shared/reactions.h"
