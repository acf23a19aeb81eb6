// What a game pays, through the C API and on one thread, to roll a large world back and to scroll an endless one.
// usage: rollback_benchmark
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <exception>
#include <map>
#include <string>
#include <vector>

#include "talus/talus.hpp"

namespace {

class Times {
 public:
  template <typename Act>
  void measure(const std::string& what, const Act& act) {
    const auto start = std::chrono::steady_clock::now();
    act();
    times_[what].push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }

  void print() {
    for (auto& [what, times] : times_) {
      std::sort(times.begin(), times.end());
      std::printf("  %-32s median %8.3f ms, 95%% %8.3f ms\n", what.c_str(), times[times.size() / 2],
                  times[times.size() * 95 / 100]);
    }
  }

 private:
  std::map<std::string, std::vector<double>> times_;
};

// Its lower half is stone under sand, with a pond and ten crates in each 1,024 cells.
talus::World landscape(int width, int height) {
  TalusWorldDef def = talus_default_world_def();
  def.width = width;
  def.height = height;
  talus::World world(def);
  const auto lay = [&](const char* material, const TalusShape& shape) {
    world.paint(shape, TALUS_AIR);
    world.paint(shape, world.materials().find(material));
  };
  lay("Stone", talus_rectangle(0, height / 2, width, height / 2));
  for (int left = 0; left < width; left += 1024) {
    lay("Sand", talus_rectangle(left + 300, height / 2, 400, 60));
    lay("Water", talus_rectangle(left + 40, height / 2 + 10, 200, 50));
    for (int crate = 0; crate < 10; ++crate) {
      const TalusShape shape = talus_rectangle(left + 720 + 24 * crate, height / 2 - 12, 12, 12);
      lay("Wood", shape);
      world.loosen(shape);
    }
  }
  world.step(1200);
  return world;
}

// Each frame takes a snapshot, plays eight frames on it, and goes back.
void roll_back(const char* title, bool busy) {
  talus::World world = landscape(8192, 2048);
  const int sand = world.materials().find("Sand");
  const int water = world.materials().find("Water");
  const auto play = [&](int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      world.paint(talus_rectangle(500, 900, 8, 2), sand);
      if (busy) world.paint(talus_rectangle(1200, 940, 8, 2), water);
      if (busy && world.tick() % 120 == 0) world.blast({2500, 1030}, 30);
      world.step(4);
    }
  };
  play(120);
  Times times;
  for (int frame = 0; frame < 120; ++frame) {
    talus::Snapshot agreed;
    times.measure("snapshot", [&] { agreed = world.snapshot(); });
    play(7);
    times.measure("a frame before the restore", [&] { play(1); });
    times.measure("restore", [&] { world.restore(agreed); });
    times.measure("the frame after it", [&] { play(1); });
  }
  std::printf("8192 x 2048, %s\n", title);
  times.print();
}

void scroll() {
  talus::World world = landscape(1024, 512);
  Times times;
  std::size_t bytes = 0;
  for (int strip = 0; strip < 48; ++strip) {
    TalusWorldDef def = talus_default_world_def();
    talus::World region(def);
    std::string file;
    times.measure("copy_region", [&] { region = world.copy_region({0, 0, 64, 512}); });
    times.measure("write the region", [&] { file = region.bytes(); });
    def.source = talus_bytes(file.data(), file.size(), "region");
    times.measure("read it", [&] { region = talus::World(def); });
    times.measure("scroll", [&] { world.scroll(64, 0); });
    times.measure("put_region", [&] { world.put_region(region, 960, 0); });
    times.measure("the frame after it", [&] { world.step(4); });
    bytes = std::max(bytes, file.size());
  }
  std::printf("1024 x 512, scrolled by strips of 64 x 512, whose files have at most %zu bytes\n", bytes);
  times.print();
}

}  // namespace

int main() try {
  roll_back("a stream of sand", false);
  roll_back("sand, water and two blasts a second", true);
  scroll();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
