#include "hud.hpp"

#include <cmath>
#include <string>
#include <string_view>

#include "lettering.hpp"

namespace dig {
namespace {

int width_of(std::string_view text, int size = 1) { return size * (kLetterPitch * static_cast<int>(text.size()) - 1); }

void write(Canvas& canvas, TalusPoint at, std::string_view text, Rgb color, int size = 1) {
  for_each_dot(text, [&](int x, int y) {
    canvas.fill({at.x + x * size, at.y + y * size + 1, size + 1, size}, kShadow);
  });
  for_each_dot(text, [&](int x, int y) { canvas.fill({at.x + x * size, at.y + y * size, size, size}, color); });
}

void announce(Canvas& canvas, std::string_view title, Rgb color, std::string_view advice) {
  canvas.fill({0, 34, Canvas::kWidth, 34}, kShadow, 0.6F);
  write(canvas, {(Canvas::kWidth - width_of(title, 3)) / 2, 39}, title, color, 3);
  write(canvas, {(Canvas::kWidth - width_of(advice)) / 2, 59}, advice, kWhite);
}

void draw_gauge(Canvas& canvas, const TalusRectangle& area, float share, Rgb color) {
  canvas.fill({area.x - 1, area.y - 1, area.width + 2, area.height + 2}, kShadow, 0.8F);
  const int filled = static_cast<int>(std::ceil(share * area.width));
  canvas.fill({area.x, area.y, filled, area.height}, color);
  canvas.fill({area.x, area.y, filled, 1}, kWhite, 0.35F);
}

// `rows` has the half width of each.
void draw_icon(Canvas& canvas, TalusPoint top, std::string_view rows, Rgb color) {
  for (int y = 0; y < static_cast<int>(rows.size()); ++y) {
    const int half = rows[y] - '0';
    canvas.fill({top.x - half, top.y + y + 1, 2 * half + 2, 1}, kShadow, 0.7F);
    canvas.fill({top.x - half, top.y + y, 2 * half + 1, 1}, y < 2 ? mix(color, kWhite, 0.3F) : color);
  }
}

void draw_score(const Game& game, Canvas& canvas) {
  constexpr Rgb kLacking{0.24F, 0.22F, 0.32F};
  const Progress& now = game.progress();
  draw_gauge(canvas, {7, 7, 58, 4}, now.health, kRed);
  for (int gem = 0; gem < static_cast<int>(now.gems.size()); ++gem) {
    draw_icon(canvas, {10 + 10 * gem, 15}, "233210", now.gems[gem] ? kPink : kLacking);
  }
  for (int bomb = 0; bomb < kMostBombs; ++bomb) {
    draw_icon(canvas, {74 + 8 * bomb, 5}, "012221", now.spare_bombs >= bomb + 1 ? Rgb{1, 0.55F, 0.25F} : kLacking);
  }
  const std::string status =
      std::to_string(game.metres_down()) + " M   " + std::to_string(now.frames_played / kFramesPerSecond) + " S";
  const std::string gold = "GOLD " + std::to_string(now.gold);
  write(canvas, {Canvas::kWidth - 7 - width_of(status), 6}, status, kWhite);
  write(canvas, {Canvas::kWidth - 7 - width_of(gold), 14}, gold, kGold);
}

}  // namespace

void draw_hud(const Game& game, TalusPoint corner, Canvas& canvas) {
  const Progress& now = game.progress();
  const TalusPoint miner{static_cast<int>(game.hands().x) - corner.x, static_cast<int>(game.hands().y) - corner.y};
  draw_score(game, canvas);
  if (now.fuel < 1) draw_gauge(canvas, {miner.x - 7, miner.y - 12, 14, 1}, now.fuel, kGold);
  if (now.breath < 1) draw_gauge(canvas, {miner.x - 7, miner.y - 15, 14, 1}, now.breath, kCyan);
  if (const auto way = game.way_to_gem()) {
    const float angle = std::atan2(way->y, way->x);
    for (const int drop : {1, 0}) {
      for (int step = -8; step <= 8; ++step) {
        const float side = step / 2.0F;
        const float out = 28 - 1.2F * std::abs(side) + now.frame / 10 % 3;
        canvas.fill({miner.x + static_cast<int>(out * std::cos(angle) - side * std::sin(angle)),
                     miner.y + static_cast<int>(out * std::sin(angle) + side * std::cos(angle)) + drop, 2, 2},
                    drop > 0 ? kShadow : kPink);
      }
    }
  }

  if (game.rewinding()) {
    write(canvas, {(Canvas::kWidth - width_of("REWINDING", 2)) / 2, 8}, "REWINDING", kCyan, 2);
  } else if (now.health <= 0) {
    announce(canvas, "OUCH", kRed, "HOLD R TO TURN BACK TIME");
  } else if (now.gems.all() && now.frame < now.frames_played + 8 * kFramesPerSecond) {
    announce(canvas, "ALL SIX IN " + std::to_string(now.frames_played / kFramesPerSecond) + " SECONDS", kPink,
             "DIG ON FOR GOLD OR PRESS N FOR A NEW LAND");
  } else if (now.frame < 2 * kFramesPerSecond) {
    announce(canvas, "DIG", kGold, "FOLLOW THE ARROW TO SIX GEMS");
  }
  constexpr std::string_view kKeys =
      "A D: WALK   W: JUMP AND FLY   CLICK OR ARROWS: DIG   RIGHT CLICK OR B: BOMB   R: REWIND";
  if (game.metres_down() >= 4) return;
  canvas.fill({0, Canvas::kHeight - 13, Canvas::kWidth, 13}, kShadow, 0.6F);

  write(canvas, {(Canvas::kWidth - width_of(kKeys)) / 2, Canvas::kHeight - 10}, kKeys, kWhite);
}

}  // namespace dig
