#include "screen.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "lettering.hpp"

namespace dig {
namespace {

constexpr Rgb kWhite{1, 0.97F, 0.9F};
constexpr Rgb kGold{1, 0.8F, 0.3F};
constexpr Rgb kPink{1, 0.5F, 0.82F};
constexpr Rgb kRed{0.95F, 0.25F, 0.22F};
constexpr Rgb kShadow{0.1F, 0.08F, 0.14F};
constexpr Rgb kGloom{0.2F, 0.21F, 0.3F};

Rgb operator+(Rgb a, Rgb b) { return {a.red + b.red, a.green + b.green, a.blue + b.blue}; }
Rgb operator*(Rgb a, Rgb b) { return {a.red * b.red, a.green * b.green, a.blue * b.blue}; }
Rgb operator*(Rgb a, float gain) { return {a.red * gain, a.green * gain, a.blue * gain}; }
Rgb mix(Rgb from, Rgb to, float share) { return from * (1 - share) + to * share; }
Rgb brighter(Rgb a, Rgb b) { return {std::max(a.red, b.red), std::max(a.green, b.green), std::max(a.blue, b.blue)}; }
Rgb rgb_of(TalusColor color) { return Rgb{1.0F * color.red, 1.0F * color.green, 1.0F * color.blue} * (1 / 255.0F); }

// Hills at dusk.
Rgb sky_at(float x, float y) {
  if (y > 62 + 30 * noise(x / 46, 0, 11) + 4 * noise(x / 9, 0, 12)) return {0.3F, 0.22F, 0.38F};
  if (y > 40 + 42 * noise(x / 60, 0, 13) + 6 * noise(x / 12, 0, 14)) return {0.55F, 0.33F, 0.45F};
  const float sun = std::hypot(x - 300, y - 50);
  if (sun < 11) return {1, 0.94F, 0.72F};
  const Rgb sky = mix({0.2F, 0.2F, 0.45F}, {1, 0.58F, 0.42F}, std::min(1.0F, y / 80));
  return sky + Rgb{0.3F, 0.22F, 0.08F} * std::exp(-sun / 36);
}

Rgb cave_wall_at(float x, float y) {
  const float relief = std::floor(4 * (0.7F * noise(x / 16, y / 9, 21) + 0.3F * noise(x / 5, y / 4, 22)));
  return mix({0.23F, 0.15F, 0.12F}, {0.14F, 0.14F, 0.23F}, std::min(1.0F, y / 500)) * (0.7F + 0.14F * relief);
}

}  // namespace

Screen::Screen(const Game& game) : camera_(game.miner().feet), pixels_(std::size_t{kWidth} * kHeight) {
  const talus::MaterialsRef materials = game.world().materials();
  for (int id = 0; id < materials.count(); ++id) {
    const TalusMaterialInfo info = materials.describe(id);
    const float clearness = info.phase <= TALUS_PHASE_GAS ? 0.94F : info.phase == TALUS_PHASE_LIQUID ? 0.9F : 0.83F;
    looks_[id] = {rgb_of(info.color), std::min(1.0F, info.emission / 120.0F), clearness};
  }
  for (int x = 0; x < kCaveWidth; ++x) surface_[x] = surface_at(x);
  for (int y = 0; y < kCaveHeight; ++y) {
    for (int x = 0; x < kCaveWidth; ++x) backdrop_.push_back(y <= surface_[x] ? sky_at(x, y) : cave_wall_at(x, y));
  }
}

const std::vector<TalusColor>& Screen::draw(const Game& game) {
  follow(game);
  shine(game);
  draw_cave(game);
  draw_miner(game);
  draw_score(game);
  return pixels_;
}

void Screen::follow(const Game& game) {
  camera_.x += (game.miner().feet.x - camera_.x) * 0.1F;
  camera_.y += (game.miner().feet.y - camera_.y) * 0.1F;
  const float x = camera_.x + game.shake() * std::sin(game.frame() * 2.1F);
  const float y = camera_.y + game.shake() * std::cos(game.frame() * 2.9F);
  corner_ = {std::clamp(static_cast<int>(x) - kWidth / 2, 0, kCaveWidth - kWidth),
             std::clamp(static_cast<int>(y) - kHeight / 2, 0, kCaveHeight - kHeight)};
}

// Light starts in the sky, the lamp and all that glows, and fades as it sweeps to and fro.
void Screen::shine(const Game& game) {
  light_.assign(std::size_t{kColumns} * kRows, {});
  std::vector<float> clearness(light_.size());
  const TalusVector lamp = game.miner().hands();
  for (int index = 0; index < kColumns * kRows; ++index) {
    const int x = std::clamp((corner_.x / kSquare - kMargin + index % kColumns) * kSquare, 0, kCaveWidth - 1);
    const int y = std::clamp((corner_.y / kSquare - kMargin + index / kColumns) * kSquare, 0, kCaveHeight - 1);
    const Look& look = looks_[game.world().row(y)[x]];
    const float lamplight = 1.5F - std::hypot(x - lamp.x, y - lamp.y) / 48;
    light_[index] = y <= surface_[x] ? kWhite : look.color * (1.25F * look.emission);
    light_[index] = brighter(light_[index], Rgb{1, 0.92F, 0.75F} * lamplight);
    clearness[index] = look.clearness;
  }
  const int count = kColumns * kRows;
  for (const int way : {1, -1}) {
    for (int index = way > 0 ? kColumns + 1 : count - kColumns - 2; index >= 0 && index < count; index += way) {
      const Rgb straight = brighter(light_[index - way], light_[index - way * kColumns]);
      const Rgb slanting = brighter(light_[index - way * (kColumns + 1)], light_[index - way * (kColumns - 1)]);
      const float kept = clearness[index];
      light_[index] = brighter(light_[index], brighter(straight, slanting * (0.59F + 0.41F * kept)) * kept);
    }
  }
}

Rgb Screen::light_at(int x, int y) const {
  const int column = x / kSquare - corner_.x / kSquare + kMargin;
  const Rgb* above = &light_[(y / kSquare - corner_.y / kSquare + kMargin) * kColumns + column];
  const Rgb* below = above + kColumns;
  const float across = static_cast<float>(x % kSquare) / kSquare;
  return mix(mix(above[0], above[1], across), mix(below[0], below[1], across),
             static_cast<float>(y % kSquare) / kSquare);
}

void Screen::draw_cave(const Game& game) {
  TalusViewDef def = talus_default_view_def();
  def.width = kWidth;
  def.height = kHeight;
  def.origin = {static_cast<float>(corner_.x), static_cast<float>(corner_.y)};
  def.flags = TALUS_VIEW_FLAT_AIR;
  const TalusColor* drawn = view_.draw(game.world(), def).pixels;
  const float hurt = std::min(0.6F, game.hurt() * 0.5F);

  for (int y = corner_.y; y < corner_.y + kHeight; ++y) {
    const std::uint8_t* row = game.world().row(y);
    for (int x = corner_.x; x < corner_.x + kWidth; ++x) {
      const Rgb light = kGloom + light_at(x, y) * 0.85F;
      Rgb color = rgb_of(*drawn++);
      if (row[x] == TALUS_AIR) {  // what Talus has added to Air's own colour is glow, or something in flight
        color = color + looks_[TALUS_AIR].color * -1 + backdrop_[y * kCaveWidth + x] * light;
      } else {
        const float rim = y > 0 && game.world().row(y - 1)[x] == TALUS_AIR ? 1.3F : 1;
        color = color * mix(light * rim, kWhite, looks_[row[x]].emission);
      }
      plot(x - corner_.x, y - corner_.y, mix(color, kRed, hurt));
    }
  }
}

void Screen::draw_miner(const Game& game) {
  const Miner& miner = game.miner();
  if (const auto& end = game.beam_end()) {
    const TalusVector start = miner.hands();
    for (int step = 3; step <= 50; ++step) {
      const float share = step / 50.0F;
      plot(static_cast<int>(start.x + (end->x - start.x) * share) - corner_.x,
           static_cast<int>(start.y + (end->y - start.y) * share) - corner_.y,
           (step - game.frame() * 2) % 12 < -6 ? kWhite : Rgb{0.35F, 0.95F, 1});
    }
  }

  // Helmet, lamp, face, eye, pack, overalls and boots.
  constexpr std::string_view kParts = "hlfepob";
  constexpr std::array<Rgb, 7> kColors{
      {kGold, kWhite, {1, 0.76F, 0.6F}, kShadow, {0.7F, 0.74F, 0.8F}, {0.9F, 0.3F, 0.22F}, {0.3F, 0.3F, 0.42F}}};
  const bool striding = std::abs(miner.velocity.x) > 0.3F && game.frame() / 6 % 2 == 0;
  const std::string sprite = std::string("  hhh   hhhhl  hhhhhh  ffef p ffff ppoooo ppoooffppoooo  poooo ") +
                             (striding ? " oo  o bb   bb" : "  o o    bbbb ");
  for (std::size_t index = 0; index < sprite.size(); ++index) {
    if (sprite[index] == ' ') continue;
    plot(static_cast<int>(miner.feet.x) + (static_cast<int>(index % 7) - 3) * miner.facing - corner_.x,
         static_cast<int>(miner.feet.y) - kMinerHeight + 1 + static_cast<int>(index / 7) - corner_.y,
         kColors[kParts.find(sprite[index])]);
  }
}

void Screen::draw_score(const Game& game) {
  const Miner& miner = game.miner();
  for (int index = 0; index < 40 * 3; ++index) {
    plot(5 + index % 40, 5 + index / 40, index % 40 < miner.health * 40 ? kRed : kShadow);
  }
  const int all = game.gems_taken() + static_cast<int>(game.gems_left().size());
  write(5, 11, "GEMS " + std::to_string(game.gems_taken()) + " OF " + std::to_string(all), kPink);
  write(5, 18, "GOLD " + std::to_string(miner.gold), kGold);
  const std::string status = std::to_string(game.depth()) + " M   " + std::to_string(game.seconds()) + " S";
  write(kWidth - 4 - kLetterPitch * static_cast<int>(status.size()), 5, status, kWhite);

  if (game.gems_left().empty()) {
    write_centered(50, "ALL THE GEMS IN " + std::to_string(game.seconds()) + " SECONDS", kPink);
    write_centered(59, "R: A NEW CAVE", kWhite);
    return;
  }
  if (game.depth() < 4)
    write_centered(kHeight - 10, "A D: WALK   W: FLY   CLICK OR ARROWS: DIG   RIGHT CLICK OR B: BOMB", kWhite);
  // Dots that point to the next gem.
  const TalusVector hands = miner.hands();
  const float angle = std::atan2(game.gems_left()[0].y - hands.y, game.gems_left()[0].x - hands.x);
  for (int dot = 0; dot < 3; ++dot) {
    const float distance = 15 + 3 * dot + game.frame() / 8 % 3;
    plot(static_cast<int>(hands.x + distance * std::cos(angle)) - corner_.x,
         static_cast<int>(hands.y + distance * std::sin(angle)) - corner_.y, kPink);
  }
}

void Screen::plot(int x, int y, Rgb color) {
  if (x < 0 || x >= kWidth || y < 0 || y >= kHeight) return;
  const auto byte = [](float value) { return static_cast<std::uint8_t>(std::clamp(value, 0.0F, 1.0F) * 255); };
  pixels_[y * kWidth + x] = {byte(color.red), byte(color.green), byte(color.blue), 255};
}

void Screen::write(int x, int y, std::string_view text, Rgb color) {
  for_each_dot(text, [&](int across, int down) { plot(x + across, y + down + 1, kShadow); });
  for_each_dot(text, [&](int across, int down) { plot(x + across, y + down, color); });
}

void Screen::write_centered(int y, std::string_view text, Rgb color) {
  write((kWidth - kLetterPitch * static_cast<int>(text.size())) / 2, y, text, color);
}

}  // namespace dig
