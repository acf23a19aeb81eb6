#include "render/cpu/sign_cards.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "io/text/sign_text.hpp"
#include "render/type/typesetter.hpp"

namespace talus {
namespace {

using Wording = SignWriter::Wording;
using Cut = SignWriter::Cut;

// In ems.
constexpr float kLongestSignLine = 22;
constexpr float kSignLeading = 1.3F;
constexpr float kSignSidePadding = 0.7F;
constexpr float kSignEndPadding = 0.32F;
constexpr float kSignRounding = 0.5F;
constexpr float kSignTail = 0.45F;
constexpr float kSignShadow = 0.5F;

constexpr std::size_t kMostSignLines = 16;
constexpr std::int64_t kMostSignPixels = 1 << 25;  // in all; signs past that would only hide each other
constexpr float kUsualScreen = 960;                // the root of its area, in pixels

int pixels_in(float ems, float em) { return static_cast<int>(std::lround(ems * em)); }

float mean_side(const Rectangle& area) {
  return std::sqrt(static_cast<float>(area.width()) * static_cast<float>(area.height()));
}

// The bytes of a line that fit in a width: up to a space if there is one, and else to a whole character.
std::size_t bytes_within(std::string_view line, float width) {
  const auto fits = [&](std::size_t end) { return line_width(line.substr(0, end)) <= width; };
  if (fits(line.size())) return line.size();
  std::size_t fitting = 0;
  for (std::size_t end = line.find(' '); end != std::string_view::npos && fits(end); end = line.find(' ', end + 1))
    fitting = end;
  if (fitting > 0) return fitting;
  for (std::size_t end = 1; end < line.size(); ++end) {
    if ((line[end] & 0xc0) == 0x80) continue;
    if (fitting > 0 && !fits(end)) break;
    fitting = end;
  }
  return fitting > 0 ? fitting : line.size();
}

// A long line is broken into about equal ones.
Wording wording_of(const std::string& text) {
  constexpr float kRagged = 2.5F;
  Wording wording;
  for (const std::string& whole : sign_lines(text)) {
    const float width = line_width(whole);
    const float room = width / std::max(std::ceil(width / kLongestSignLine), 1.0F) + kRagged;
    std::string_view rest = whole;
    do {
      const std::size_t end = bytes_within(rest, room);
      wording.lines.emplace_back(rest.substr(0, end));
      rest.remove_prefix(end < rest.size() && rest[end] == ' ' ? end + 1 : end);
    } while (!rest.empty());
  }
  if (wording.lines.size() > kMostSignLines) {
    wording.lines.resize(kMostSignLines);
    wording.lines.back() += "…";
  }
  if (wording.lines.empty()) wording.lines.emplace_back("…");
  for (const std::string& line : wording.lines) wording.widths.push_back(line_width(line));
  wording.widest = std::max(1.0F, *std::max_element(wording.widths.begin(), wording.widths.end()));
  return wording;
}

float ems_across(const Wording& wording) { return wording.widest + 2 * kSignSidePadding; }
float ems_down(const Wording& wording) {
  return static_cast<float>(wording.lines.size()) * kSignLeading + 2 * kSignEndPadding;
}

// In steps of half a pixel, so that a zoom draws few pictures.
float em_for(const Sign& sign, const Wording& wording, const SignStage& stage, const Rectangle& shown) {
  const auto steps = static_cast<float>(sign.size - 1);
  const float usual = 16 + 4 * steps + 0.4F * steps * steps;  // where the world fills the usual screen
  const float grown = usual * mean_side(stage.world) * static_cast<float>(stage.placement.scale) / kUsualScreen;
  const float em = std::clamp(grown, (11 + steps) * stage.density, 2 * usual * stage.density);
  const float fitting = std::min(static_cast<float>(shown.width()) / (ems_across(wording) + 2 * kSignShadow),
                                 static_cast<float>(shown.height()) / (ems_down(wording) + 2 * kSignShadow));
  return std::max(std::floor(2 * std::min(em, fitting)) / 2, 2.0F);
}

Rectangle area_around(const Rectangle& board, const Cut& cut) {
  Rectangle area = board.grown(pixels_in(kSignShadow, cut.em) + 1);
  (cut.hangs ? area.top : area.bottom) += pixels_in(cut.hangs ? -kSignTail : kSignTail, cut.em);
  return area;
}

// A board with round corners and a tail. Places are in pixels.
class SignShape {
 public:
  SignShape(const Rectangle& board, const Cut& cut)
      : middle_x_(static_cast<float>(board.left + board.right) / 2),
        middle_y_(static_cast<float>(board.top + board.bottom) / 2),
        half_width_(static_cast<float>(board.width()) / 2),
        half_height_(static_cast<float>(board.height()) / 2),
        rounding_(kSignRounding * cut.em),
        tail_x_(static_cast<float>(board.left + cut.tail) + 0.5F),
        tail_(static_cast<float>(pixels_in(kSignTail, cut.em))),
        way_(cut.hangs ? -1 : 1) {}

  // From its edge: less than 0 inside.
  [[nodiscard]] float distance(float x, float y) const {
    const float across = std::abs(x - middle_x_) - half_width_ + rounding_;
    const float down = std::abs(y - middle_y_) - half_height_ + rounding_;
    const float board = across > 0 && down > 0 ? std::sqrt(across * across + down * down) : std::max(across, down);
    const float beyond = (y - middle_y_) * way_ - half_height_;
    const float tail = std::max((std::abs(x - tail_x_) + beyond - tail_) * 0.7071F, -beyond - tail_);
    return std::min(board - rounding_, tail);
  }

 private:
  float middle_x_;
  float middle_y_;
  float half_width_;
  float half_height_;
  float rounding_;
  float tail_x_;
  float tail_;
  float way_;
};

// Paints one colour after another on a clear pixel.
class Glazing {
 public:
  void add(Pixel color, float share) {
    const float alpha = std::clamp(share, 0.0F, 1.0F) * static_cast<float>(color.alpha) / 255;
    red_ += (static_cast<float>(color.red) - red_) * alpha;
    green_ += (static_cast<float>(color.green) - green_) * alpha;
    blue_ += (static_cast<float>(color.blue) - blue_) * alpha;
    alpha_ += (1 - alpha_) * alpha;
  }

  [[nodiscard]] Pixel pixel() const {
    if (alpha_ <= 0) return {};
    const auto byte = [](float value) { return static_cast<std::uint8_t>(std::lrint(std::min(value, 255.0F))); };
    return {byte(red_ / alpha_), byte(green_ / alpha_), byte(blue_ / alpha_), byte(255 * alpha_)};
  }

 private:
  float red_ = 0;
  float green_ = 0;
  float blue_ = 0;
  float alpha_ = 0;
};

// Dark glass shows on a bright sky, and its pale rim on a dark one.
Plane<Pixel> picture_of_sign(const Wording& wording, const Cut& cut, const SignCard& card) {
  constexpr Pixel kShade{0, 0, 0, 110};
  constexpr Pixel kGlass{24, 27, 38, 222};
  constexpr Pixel kRim{255, 232, 196, 120};
  constexpr Pixel kWords{255, 248, 236, 255};
  constexpr float kBaseline = 1.01F;  // in ems from a line's top

  const Rectangle all{0, 0, card.area.width(), card.area.height()};
  const Rectangle board{card.board.left - card.area.left, card.board.top - card.area.top,
                        card.board.right - card.area.left, card.board.bottom - card.area.top};
  std::vector<std::uint8_t> ink(static_cast<std::size_t>(all.right) * all.bottom);
  for (std::size_t line = 0; line < wording.lines.size(); ++line) {
    const float x = (static_cast<float>(all.right) - wording.widths[line] * cut.em) / 2;
    const float y = (kSignEndPadding + kBaseline + static_cast<float>(line) * kSignLeading) * cut.em;
    draw_line(wording.lines[line], {x, static_cast<float>(board.top) + y, cut.em}, all.right, ink);
  }

  const SignShape shape(board, cut);
  const float rim = std::max(1.0F, std::round(cut.em / 24));
  const float drop = 0.12F * cut.em;
  const float blur = kSignShadow * cut.em - drop;
  Plane<Pixel> pixels(all);
  for (int y = 0; y < all.bottom; ++y) {
    for (int x = 0; x < all.right; ++x) {
      const float distance = shape.distance(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F);
      const float inside = std::clamp(0.5F - distance, 0.0F, 1.0F);
      const float lower = shape.distance(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F - drop);
      const float shade = std::clamp(0.6F - 0.6F * lower / blur, 0.0F, 1.0F);
      Glazing glazing;
      glazing.add(kShade, shade * shade * (1 - inside));
      glazing.add(kGlass, inside);
      glazing.add(kRim, inside - std::clamp(0.5F - distance - rim, 0.0F, 1.0F));
      glazing.add(kWords, static_cast<float>(ink[static_cast<std::size_t>(y) * all.right + x]) / 255);
      *pixels.at(x, y) = glazing.pixel();
    }
  }
  return pixels;
}

}  // namespace

SignStage SignStage::of_picture(const Rectangle& world, const Placement& placement) {
  return {world, placement, std::max(mean_side(placement.canvas) / kUsualScreen, 0.85F)};
}

std::vector<SignCard> SignWriter::lay_out(const std::vector<Sign>& signs, const SignStage& stage) {
  const Placement& at = stage.placement;
  const auto pixel = [&](double origin, double cells) {
    return static_cast<int>(std::floor(std::clamp(origin + cells * at.scale, -1e8, 1e8)));
  };
  const Rectangle world{pixel(at.left, 0), pixel(at.top, 0), pixel(at.left, stage.world.right),
                        pixel(at.top, stage.world.bottom)};
  const Rectangle room{0, 0, std::min(world.width(), at.canvas.width()), std::min(world.height(), at.canvas.height())};
  std::map<std::string, Wording> known = std::exchange(wordings_, {});
  std::vector<SignCard> cards;
  cuts_.clear();
  std::int64_t pixels = 0;
  for (std::size_t index = 0; index < signs.size() && pixels < kMostSignPixels; ++index) {
    const Sign& sign = signs[index];
    if (auto old = known.extract(sign.text)) wordings_.insert(std::move(old));
    if (!wordings_.contains(sign.text)) wordings_[sign.text] = wording_of(sign.text);
    const Wording& wording = wordings_[sign.text];

    // It stays within the world, and hangs if there is no room above.
    Cut cut{em_for(sign, wording, stage, room)};
    const int width = pixels_in(ems_across(wording), cut.em);
    const int height = pixels_in(ems_down(wording), cut.em);
    const int tail = pixels_in(kSignTail, cut.em);
    const int x = pixel(at.left, sign.x + 0.5);
    const int y = pixel(at.top, sign.y + 0.5);
    const int margin = pixels_in(kSignShadow / 2, cut.em);
    const int left = std::max(world.left + margin, std::min(x - width / 2, world.right - margin - width));
    cut.hangs = y - tail - height < world.top && y - world.top < world.bottom - y;
    const int top = std::max(world.top, std::min(cut.hangs ? y + tail : y - tail - height, world.bottom - height));
    const int corner = pixels_in(kSignRounding + kSignTail, cut.em);
    cut.tail = std::max(corner, std::min(x - left, width - corner - 1));
    const Rectangle board{left, top, left + width, top + height};
    if (!area_around(board, cut).meets(at.canvas)) continue;
    cards.push_back({index, board, area_around(board, cut), nullptr});
    cuts_.push_back(cut);
    pixels += std::int64_t{width} * height;
  }
  return cards;
}

std::vector<SignCard> SignWriter::draw(const std::vector<Sign>& signs, const SignStage& stage, const Rectangle& part) {
  std::vector<SignCard> cards = lay_out(signs, stage);
  auto known = std::exchange(pictures_, {});
  for (std::size_t number = 0; number < cards.size(); ++number) {
    SignCard& card = cards[number];
    if (!card.area.meets(part)) continue;
    const Cut& cut = cuts_[number];
    const std::string& text = signs[card.index].text;
    const std::tuple key{text, cut.em, cut.tail, cut.hangs};
    auto& picture = pictures_[key];
    if (!picture) picture = known[key];
    if (!picture) picture = std::make_shared<const Plane<Pixel>>(picture_of_sign(wordings_[text], cut, card));
    card.picture = picture;
  }
  std::erase_if(cards, [](const SignCard& card) { return !card.picture; });
  return cards;
}

}  // namespace talus
