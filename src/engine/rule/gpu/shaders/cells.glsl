// How the cells lie in the GPU's memory. Names that begin with k, and those of the form X_of(material), come from
// the C++: see shader_source.cpp and tables.cpp.

// As gpu::Settings.
layout(std140, binding = 0) uniform Settings {
  int width;
  int height;
  int stride;
  int origin;
  int chunk_columns;
  int chunk_rows;
  uint serial;  // counts the ticks that this stepper has run
  uint dice_key;
  uint tick;  // its low bits
  bool warm;
  bool any_anchors;
  bool any_reactions;
  bool sleeps;
  int zero;
  uint planes_in_use;  // a PlaneSet
  int layer_size;
};

#ifndef SHARING
#define SHARING
#endif

// A cell is one word: its material, its grain and its life, from the lowest byte up. A border of kOutsideWorld lies
// kAhead rows high and kChunkWidth wide around the world.
layout(std430, binding = kCellsBinding) SHARING buffer Cells { uint cells[]; };

// Each optional field is a layer, with a signed word for each cell. Heat is the first, and is in use if `warm`.
layout(std430, binding = kLayersBinding) SHARING buffer Layers { int layers[]; };
#define heats layers

// Repeats a statement for each `layer` that is in use and among some planes. Its words begin at `start`.
#define FOR_LAYERS(planes) \
  for (int layer = 0, start = 0; layer < kLayerCount && (planes_in_use & (planes)) >> kLayerPlanes[layer] != 0u; \
       ++layer, start += layer_size) \
    if (((planes_in_use & (planes)) >> kLayerPlanes[layer] & 1u) != 0u)

// A new cell starts with 0 in each field after heat.
#define RESET_FIELDS(index) FOR_LAYERS(kTravellingPlanes) if (layer > 0) layers[start + (index)] = 0

const uint kChangedBit = kChanged << 8;
const uint kAirborneBit = kAirborne << 8;

int index_of(int x, int y) { return origin + y * stride + x; }
uint make_cell(uint material, uint life, uint grain) { return material | grain << 8 | life << 16; }
uint material_in(uint cell) { return cell & 255u; }
uint grain_in(uint cell) { return cell >> 8 & 255u; }
uint life_in(uint cell) { return cell >> 16; }
bool changed(uint cell) { return (cell & kChangedBit) != 0u; }
bool airborne(uint cell) { return (cell & kAirborneBit) != 0u; }

// Whether the cell is of this material, and has not changed in this tick.
bool holds(uint cell, uint material) { return (cell & (255u | kChangedBit)) == material; }
