#include "screen.hpp"

#include <array>
#include <cmath>
#include <string>
#include <string_view>

#include "hud.hpp"

namespace dig {
namespace {

constexpr int kSpriteWidth = 10;

// Outline, helmet, lamp, face, eye, pack, overalls, their shade, and boots.
constexpr std::string_view kParts = "#hlfepodb";
constexpr std::array<Rgb, 9> kPartColors{{kShadow,
                                          kGold,
                                          kWhite,
                                          {1, 0.76F, 0.6F},
                                          kShadow,
                                          {0.7F, 0.76F, 0.84F},
                                          {0.95F, 0.33F, 0.24F},
                                          {0.7F, 0.2F, 0.2F},
                                          {0.3F, 0.3F, 0.45F}}};
// clang-format off
constexpr std::string_view kTorso =
    "   ####   "
    "  #hhhh#  "
    " #hhhhhll "
    " #hhhhhhh#"
    "  #fffef# "
    " ##fffff# "
    "#pp#fff#  "
    "#pdoooo#  "
    "#pdodooff "
    "#pdoddd#  "
    " #doooo#  ";
constexpr std::array<std::string_view, 3> kLegs{
    "  #do#o#  "
    "  #do#o#  "
    "  #bb#bb# ",

    " #do##oo# "
    "#bd#  #o# "
    "#bb#  #bb#",

    "  #doo#   "
    "  #bdo#   "
    "   #bbb#  "};
// clang-format on

TalusColor bytes_of(Rgb color) {
  const auto byte = [](float value) { return static_cast<std::uint8_t>(clamped(value) * 255); };
  return {byte(color.red), byte(color.green), byte(color.blue), 255};
}

}  // namespace

Screen::Screen(const Game& game)
    : light_(game.world().materials()), camera_(game.in_land(game.hands())), pixels_(canvas_.pixels.size()) {
  follow(game);
}

void Screen::follow(const Game& game) {
  const Progress& now = game.progress();
  const TalusVector miner = game.in_land(game.hands());
  const float haste = game.rewinding() ? 0.3F : 0.1F;
  camera_.x += (miner.x - camera_.x) * haste;
  camera_.y += (miner.y - 18 * clamped(1 - game.metres_down() / 8.0F) - camera_.y) * haste;
  const auto corner = [](float middle, int origin, int canvas, int world) {
    return std::clamp(static_cast<int>(std::lround(middle)) - origin - canvas / 2, 0, world - canvas);
  };
  const TalusPoint origin = game.land().origin();
  corner_ = {
      corner(camera_.x + now.shake * std::sin(now.frame * 2.1F), origin.x, Canvas::kWidth, game.world().width()),
      corner(camera_.y + now.shake * std::cos(now.frame * 2.9F), origin.y, Canvas::kHeight, game.world().height())};
}

const std::vector<TalusColor>& Screen::draw(const Game& game) {
  const TalusPoint origin = game.land().origin();
  backdrop_.draw({corner_.x + origin.x, corner_.y + origin.y}, game.progress().frame, game.land().seed(), canvas_);
  light_.shine(game, corner_);
  draw_cells(game);
  draw_miner(game);
  draw_effects(game);
  draw_hud(game, corner_, canvas_);
  std::transform(canvas_.pixels.begin(), canvas_.pixels.end(), pixels_.begin(), bytes_of);
  return pixels_;
}

void Screen::draw_cells(const Game& game) {
  TalusViewDef def = talus_default_view_def();
  def.width = Canvas::kWidth;
  def.height = Canvas::kHeight;
  def.origin = {static_cast<float>(corner_.x), static_cast<float>(corner_.y)};
  def.flags = TALUS_VIEW_CLEAR_AIR | TALUS_VIEW_FLAT_AIR;
  const TalusColor* drawn = view_.draw(game.world(), def).pixels;
  for (int y = 0; y < Canvas::kHeight; ++y) {
    const std::uint8_t* materials = game.world().row(corner_.y + y) + corner_.x;
    for (int x = 0; x < Canvas::kWidth; ++x, ++drawn) {
      Rgb& pixel = canvas_.at(x, y);
      pixel = (rgb_of(*drawn) + pixel * (1 - drawn->alpha / 255.0F)) * light_.on(x, y, materials[x]);
    }
  }
}

void Screen::draw_miner(const Game& game) {
  const Progress& now = game.progress();
  const TalusActor miner = game.miner();
  const bool stands = (miner.blocked & TALUS_SIDE_BELOW) != 0;
  const int pose = !stands                           ? 1 + (miner.depth > 0 ? now.frame / 12 % 2 : 0)
                   : std::abs(miner.velocity.x) > 30 ? 1 + now.frame / 6 % 2
                                                     : 0;
  const std::string sprite = std::string(kTorso) + std::string(kLegs[pose]);
  for (int index = 0; index < static_cast<int>(sprite.size()); ++index) {
    if (sprite[index] == ' ') continue;
    const int column = now.facing > 0 ? index % kSpriteWidth : kSpriteWidth - 1 - index % kSpriteWidth;
    const int row = index / kSpriteWidth;
    const Rgb color = mix(kPartColors[kParts.find(sprite[index])], kWhite, now.frame % 8 < 4 ? now.hurt : 0);
    canvas_.plot(miner.area.x - 2 + column - corner_.x, miner.area.y + row - corner_.y, color,
                 row >= kMinerHeight - miner.depth ? 0.6F : 1);
  }
  for (int length = 0; now.flying && length < 4 + now.frame % 3; ++length) {
    canvas_.fill({miner.area.x + (now.facing > 0 ? -1 : 5) - corner_.x, miner.area.y + 10 + length - corner_.y, 2, 1},
                 mix(kWhite, kRed, length / 6.0F));
  }
}

void Screen::draw_effects(const Game& game) {
  const Progress& now = game.progress();
  const TalusVector hands{game.hands().x - corner_.x, game.hands().y - corner_.y + 1};
  const int length = now.beam ? static_cast<int>(std::hypot(now.beam->x, now.beam->y)) : 0;
  for (int step = 5; step < length; ++step) {
    const int x = static_cast<int>(hands.x + now.beam->x * step / length);
    const int y = static_cast<int>(hands.y + now.beam->y * step / length);
    canvas_.fill({x - 1, y - 1, 3, 3}, kCyan, 0.25F);
    canvas_.plot(x, y, (step - now.frame * 2) % 10 < -5 ? kWhite : kCyan);
  }

  const TalusVector corner = game.in_land({static_cast<float>(corner_.x), static_cast<float>(corner_.y)});
  for (const Flash& flash : now.flashes) {
    const float radius = flash.radius * std::sqrt((flash.age + 1) / 14.0F);
    for (int step = 0; step < 7 * radius; ++step) {
      canvas_.plot(static_cast<int>(flash.place.x - corner.x + radius * std::cos(step / radius)),
                   static_cast<int>(flash.place.y - corner.y + radius * std::sin(step / radius)), kWhite,
                   clamped(0.7F - flash.age / 24.0F));
    }
  }

  // Time that runs backwards is pale blue, and harm reddens the edges.
  const float harm = now.health > 0 ? now.hurt : 1;
  for (int y = 0; y < Canvas::kHeight && (game.rewinding() || harm > 0.02F); ++y) {
    for (int x = 0; x < Canvas::kWidth; ++x) {
      Rgb& pixel = canvas_.at(x, y);
      const float across = 2.0F * x / Canvas::kWidth - 1;
      const float down = 2.0F * y / Canvas::kHeight - 1;
      const float grey = (pixel.red + pixel.green + pixel.blue) / ((y + now.frame) / 2 % 2 == 0 ? 2.4F : 2.8F);
      pixel = game.rewinding() ? mix(pixel, Rgb{0.7F, 0.95F, 1.25F} * grey, 0.7F)
                               : mix(pixel, kRed, 0.3F * harm * (across * across + down * down));
    }
  }
}

}  // namespace dig
