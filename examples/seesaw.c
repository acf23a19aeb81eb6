// Drops a weight on a see-saw, which throws a crate: cc seesaw.c $(pkg-config --cflags --libs talus)
#include <stdio.h>
#include <stdlib.h>
#include <talus/talus.h>

static TalusError error;

static void require(bool success) {
  if (success) return;
  fprintf(stderr, "%s\n", error.message);
  exit(1);
}

// Paints a shape, and returns the body that it makes.
static int add_body(TalusWorld* world, const char* name, TalusShape shape) {
  const int material = talus_materials_find(talus_world_materials(world), name, &error);
  require(material >= 0);
  const TalusPaintDef paint = talus_default_paint_def(shape, material);
  const TalusLoosenDef loosen = talus_default_loosen_def(&shape, 1);
  require(talus_world_paint(world, &paint, &error));
  const int body = talus_world_loosen(world, &loosen, &error);
  require(body >= 0);
  return body;
}

int main(void) {
  TalusWorldDef def = talus_default_world_def();
  def.width = def.height = 200;
  TalusWorld* world = talus_world_create(&def, &error);
  require(world != NULL);
  add_body(world, "Wood", talus_rectangle(40, 176, 121, 5));
  const TalusHingeDef hinge = talus_default_hinge_def((TalusVector){100.5F, 178.5F}, (TalusPoint){100, 178});
  require(talus_world_add_hinge(world, &hinge, &error));
  const int crate = add_body(world, "Wood", talus_rectangle(42, 166, 10, 10));
  add_body(world, "Metal", talus_disc(145, 140, 8));

  for (int tenth = 1; tenth <= 12; ++tenth) {
    require(talus_world_step(world, TALUS_TICKS_PER_SECOND / 10, &error));
    int32_t impacts = 0;
    talus_world_impacts(world, &impacts);
    TalusBody body;
    if (!talus_world_body(world, crate, &body)) break;
    printf("%.1f s: the crate is at (%3.0f, %3.0f), turned by %4.0f degrees%s\n", tenth / 10.0, body.position.x,
           body.position.y, body.angle, impacts > 0 ? ", and something thuds" : "");
  }
  talus_world_destroy(world);
}
