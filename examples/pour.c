// Drops sand into a pool, and prints the world: cc pour.c $(pkg-config --cflags --libs talus)
#include <stdio.h>
#include <talus/talus.h>

static int fail(const TalusError* error) {
  fprintf(stderr, "%s\n", error->message);
  return 1;
}

int main(void) {
  TalusError error;
  TalusWorldDef def = talus_default_world_def();
  def.width = 64;
  def.height = 24;
  TalusWorld* world = talus_world_create(&def, &error);
  if (!world) return fail(&error);
  const int sand = talus_materials_find(talus_world_materials(world), "Sand", &error);
  const int water = talus_materials_find(talus_world_materials(world), "Water", &error);
  const TalusPaintDef ball = talus_default_paint_def(talus_disc(32, 8, 8), sand);
  const TalusPaintDef pool = talus_default_paint_def(talus_rectangle(0, 20, 64, 4), water);
  if (!talus_world_paint(world, &ball, &error) || !talus_world_paint(world, &pool, &error)) return fail(&error);
  if (!talus_world_step(world, 5 * TALUS_TICKS_PER_SECOND, &error)) return fail(&error);
  for (int y = 0; y < def.height; ++y, putchar('\n')) {
    for (int x = 0; x < def.width; ++x) {
      const int material = talus_world_cell(world, x, y).material;
      putchar(material == sand ? '#' : material == water ? '~' : ' ');
    }
  }
  talus_world_destroy(world);
}
