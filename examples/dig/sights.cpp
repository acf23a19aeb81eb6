#include "sights.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "noise.hpp"
#include "terrain.hpp"

namespace dig {
namespace {

class Builder {
 public:
  Builder(talus::World& region, TalusPoint tile, std::uint32_t seed)
      : region_(region), tile_(tile), seed_(seed), rock_(rock_at(region.materials(), tile.y * kTile + kTile / 2)) {}

  void build() {
    const auto here = [this](TalusPoint gem) { return gem.x == tile_.x && gem.y == tile_.y; };
    if (tile_.y == 0) {
      meadow();
    } else if (std::any_of(kGemTiles.begin(), kGemTiles.end(), here)) {
      geode();
    } else if (tile_.y > 0) {
      const std::array sights{&Builder::mine, &Builder::pool, &Builder::grotto, &Builder::pocket, &Builder::vent};
      const auto chosen = static_cast<std::size_t>(between(0, 6));
      if (chosen < sights.size()) (this->*sights[chosen])();
    }
  }

 private:
  int between(int least, int most) {
    return least + static_cast<int>(roll(tile_.x, tile_.y, seed_ + 100 + rolls_++) * (most - least + 1));
  }
  [[nodiscard]] int id(const char* name) const { return region_.materials().find(name); }
  [[nodiscard]] const char* liquid() const { return tile_.y >= 7 ? "Lava" : tile_.y == 5 ? "Oil" : "Water"; }

  // A lumpy oval.
  void blob(TalusPoint center, float across, float down, int material, const TalusFilter* over = nullptr) {
    std::array<TalusPoint, 36> corners{};
    for (std::size_t index = 0; index < corners.size(); ++index) {
      const float angle = 6.2832F * index / corners.size();
      const float reach = 0.8F + 0.3F * noise(center.x + 2 * std::cos(angle), center.y + 2 * std::sin(angle), seed_);
      corners[index] = {center.x + static_cast<int>(across * reach * std::cos(angle)),
                        center.y + static_cast<int>(down * reach * std::sin(angle))};
    }
    region_.paint(talus_polygon(corners.data(), corners.size()), material, over);
  }

  // Where a cave passes, it gets a wall, so that it does not drain.
  void chamber(TalusPoint center, float across, float down, int filling = TALUS_AIR) {
    blob(center, across + 5, down + 5, rock_, &air_);
    blob(center, across, down, filling);
  }

  void flood(TalusPoint from, const char* name) {
    TalusFilter marked{};
    talus_filter_set(&marked, id("Cloud"), true);
    region_.fill(from.x, from.y, id("Cloud"));
    region_.paint(talus_rectangle(0, from.y, kTile, kTile), id(name), &marked);
    region_.paint(talus_rectangle(0, 0, kTile, kTile), TALUS_AIR, &marked);
  }

  void drop(const TalusShape& shape, const char* name) {
    region_.paint(shape, id(name));
    TalusLoosenDef def = talus_default_loosen_def(&shape, 1);
    def.material = id(name);
    region_.loosen(def);
  }

  void crate(int x, int floor, int side) {
    const TalusShape box = talus_rectangle(x, floor - side, side, side);
    drop(box, "Wood");
    region_.recolor(box, TalusColor{116, 72, 38, 255});
    region_.recolor(talus_rectangle(x + 1, floor - side + 1, side - 2, side - 2), TalusColor{204, 152, 88, 255});
    region_.recolor(talus_stroke(x, floor - 1, x + side - 1, floor - side, 0), TalusColor{116, 72, 38, 255});
  }

  // `way` is 1 for one that hangs, and -1 for one that stands.
  void spike(TalusPoint from, int way, int length, int material) {
    const auto hit = region_.cast_ray({from.x + 0.5F, from.y + 0.5F}, {from.x + 0.5F, from.y - 60.0F * way}, &solid_);
    if (!hit) return;
    const auto [x, y] = hit->cell;
    const int half = 2 + length / 7;
    const std::array<TalusPoint, 3> corners{{{x - half, y - 3 * way}, {x + half, y - 3 * way}, {x, y + length * way}}};
    region_.paint(talus_polygon(corners.data(), corners.size()), material, &air_);
  }

  void meadow() {
    const int x = between(30, 98);
    const int ground = surface_at(tile_.x * kTile + x, seed_);
    if (tile_.x == 0) {
      crate(75, surface_at(80, seed_) - 3, 10);
    } else if (region_.cell(x, ground - 1).material != TALUS_AIR || tile_.x == 1) {
      drop(talus_rectangle(tile_.x == 1 ? 60 : x - 12, 90, 26, 5), "Wood");
    } else {
      tree({x, ground}, between(26, 38));
    }
  }

  void tree(TalusPoint foot, int height) {
    const TalusPoint top{foot.x + between(-3, 3), foot.y - height};
    region_.paint(talus_stroke(foot.x, foot.y + 2, top.x, top.y, 2), id("Wood"));
    for (const int side : {-1, 1}) {
      region_.paint(talus_stroke(top.x, top.y + 12, top.x + 11 * side, top.y + 3, 1), id("Wood"));
      blob({top.x + 12 * side, top.y + between(-2, 3)}, 11, 8, id("Leaves"));
    }
    blob({top.x, top.y - 7}, 15, 11, id("Leaves"));
    TalusFilter leaves{};
    talus_filter_set(&leaves, id("Leaves"), true);
    region_.recolor(talus_rectangle(0, 0, kTile, kTile), TalusColor{240, 140, 170, 255}, &leaves);
    region_.set_spawners({{{top.x - 24, top.y - 20, 48, 32}, id("Blossom"), 0.02F, {}, 0, 0, 0, {}}});
  }

  void geode() {
    const TalusPoint gem{kTile / 2, kTile / 2 + 20};
    chamber({gem.x, 28}, 34, 15, id(tile_.y == 1 ? "Sand" : liquid()));
    chamber(gem, 42, 26);
    for (int x = -30; x <= 30; x += 12) {
      spike({gem.x + x, gem.y}, 1, between(5, 13), id("Lichen"));
      spike({gem.x + x + 3, gem.y}, -1, between(2, 6), id("Lichen"));
    }
    const auto [x, y] = gem;
    const std::array<TalusPoint, 5> outline{
        {{x - 4, y - 5}, {x + 5, y - 5}, {x + 8, y - 1}, {x, y + 8}, {x - 7, y - 1}}};
    region_.paint(talus_polygon(outline.data(), outline.size()), id("Gem"));
  }

  void mine() {
    const int floor = between(60, 110);
    region_.paint(talus_rectangle(8, floor - 38, 112, 44), rock_, &air_);
    region_.paint(talus_rectangle(12, floor - 34, 104, 34), TALUS_AIR);
    for (const int y : {floor - 34, floor}) region_.paint(talus_rectangle(10, y, 108, 3), id("Wood"));
    for (const int side : {-1, 1}) {
      region_.paint(talus_stroke(64 + 52 * side, floor - 20, 64 + 40 * side, floor - 32, 1), id("Wood"));
    }
    region_.paint(talus_rectangle(64, floor - 31, 1, 4), id("Metal"));
    region_.paint(talus_disc(64, floor - 25, 2), id("Lantern"));
    crate(22, floor, 12);
    crate(35, floor, 9);
    crate(25, floor - 12, 9);
    drop(talus_rectangle(between(70, 100), floor - 10, 7, 10), "TNT");
  }

  void pool() {
    chamber({64, 64}, 52, between(28, 40));
    flood({64, 60}, liquid());
    for (int x = 36; x < 100; x += 19) spike({x, 58}, 1, between(4, 12), id("Lichen"));
    if (tile_.y >= 7) return;
    drop(talus_rectangle(between(34, 64), 57, 28, 5), "Wood");
    region_.set_spawners({{{between(50, 78), 44, 1, 1}, id(liquid()), 12, {}, 0, 120, 900, {}}});
  }

  void grotto() {
    blob({64, 64}, 54, 34, TALUS_AIR);
    for (int x = 28; x < 104; x += between(9, 16)) spike({x, 64}, 1, between(10, 24), rock_);
    drop(talus_disc(between(36, 52), 72, between(7, 10)), "Stone");
    drop(talus_disc(between(74, 92), 72, between(5, 8)), "Stone");
    spike({64, 64}, -1, 8, id("Lichen"));
  }

  void pocket() {
    const std::array fillings{"Sand", "Gravel", "Gunpowder", liquid()};
    chamber({between(46, 82), between(40, 88)}, 34, 22, id(fillings[between(0, 3)]));
  }

  // A shaft with an updraught, which goes round by a second.
  void vent() {
    for (const int x : {44, 88}) region_.paint(talus_stroke(x, 22, x, 104, 11), TALUS_AIR);
    for (const int y : {20, 106}) region_.paint(talus_stroke(44, y, 88, y, 9), TALUS_AIR);
    spike({66, 20}, 1, 5, id("Lichen"));
    region_.set_fans({{{36, 40, 16, 64}, {0, -260}, 0, 0, 0, {}}});
    region_.set_spawners({{{38, 100, 12, 2}, id("Blossom"), 0.8F, {}, 0, 0, 0, {}}});
  }

  talus::World& region_;
  TalusPoint tile_;
  std::uint32_t seed_;
  std::uint32_t rolls_ = 0;
  int rock_;
  TalusFilter air_ = region_.materials().of_phases(TALUS_PHASE_AIR);
  TalusFilter solid_ = region_.materials().of_phases(TALUS_PHASE_SOLID);
};

}  // namespace

void add_sights(talus::World& region, TalusPoint tile, std::uint32_t seed) { Builder(region, tile, seed).build(); }

}  // namespace dig
