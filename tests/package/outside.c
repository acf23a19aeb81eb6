// Prints the hash of the world that `talus run -s volcano --width 160 --height 90 --ticks 100` makes.
#include <inttypes.h>
#include <stdio.h>
#include <talus/talus.h>

int main(void) {
  TalusError error;
  TalusWorldDef def = talus_default_world_def();
  def.scenario = "volcano";
  def.width = 160;
  def.height = 90;
  def.threads = 0;
  uint64_t hash = 0;
  TalusWorld* world = talus_world_create(&def, &error);
  if (!world || !talus_world_step(world, 100, &error) || !talus_world_hash(world, &hash, &error)) {
    fprintf(stderr, "%s\n", error.message);
    return 1;
  }
  printf("%016" PRIx64 "\n", hash);
  talus_world_destroy(world);
  return 0;
}
