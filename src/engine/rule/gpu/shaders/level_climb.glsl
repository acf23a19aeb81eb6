// Levelling, 3: finds each column's surface, and each body's highest and lowest. One thread for each column.
#include "bodies.glsl"

void main() {
  int index = thread_number();
  if (index >= size_of(kColumnList)) return;
  Column column = columns[index];
  ivec2 base = unpack_pair(column.base);
  uint liquid = liquid_in(column.body);
  columns[index].body = -1;

  int own_top = base.y;
  int top = base.y;
  int weight = 0;
  uint above = cells[index_of(base.x, top - 1)];
  uint traits = traits_in(above);
  for (uint last = liquid; has(traits, kPools);) {
    if (airborne(above) || (material_in(above) != last && !displaces(traits_of(last), traits))) return;
    --top;
    if (material_in(above) == liquid) {
      own_top = top;
    } else {
      weight += density_in(traits);
    }
    if (base.y - own_top > kMostOwnAbove || own_top - top > kMostLighterAbove) return;
    last = material_in(above);
    above = cells[index_of(base.x, top - 1)];
    traits = traits_in(above);
  }
  if (top > 0 && !has(traits, kFluid | kFalls)) return;
  FOR_LAYERS(1u << kLidPlane) if (top > 0 && layers[start + index_of(base.x, top - 1)] != 0) return;

  int body = root_of(column.body);
  int depth = own_top * density_in(traits_of(liquid)) - weight;
  columns[index] = Column(column.base, pack_pair(own_top, top), depth, body);
  atomicAdd(runs[body].givers, 1);
  atomicMin(runs[body].highest, depth);
  if (material_in(above) == kAir) atomicMax(runs[body].lowest, depth);
}
