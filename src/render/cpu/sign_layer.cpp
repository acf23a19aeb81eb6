#include "render/cpu/sign_layer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace talus {
namespace {

// `bytes_at(x, y)` gives a pixel's red, green and blue, and with four channels its opacity.
template <int kChannels, typename BytesAt>
void blend_card(const SignCard& card, const Rectangle& within, const BytesAt& bytes_at) {
  const Rectangle part = card.area.clipped_to(within);
  for (int y = part.top; y < part.bottom; ++y) {
    for (int x = part.left; x < part.right; ++x) {
      const Pixel over = *card.picture->at(x - card.area.left, y - card.area.top);
      std::uint8_t* under = bytes_at(x, y);
      const std::array<int, 4> values{over.red, over.green, over.blue, 255};
      for (int channel = 0; channel < kChannels; ++channel, ++under) {
        *under = static_cast<std::uint8_t>((values[channel] * over.alpha + *under * (255 - over.alpha) + 127) / 255);
      }
    }
  }
}

}  // namespace

void SignLayer::lift(Plane<Pixel>& pixels) {
  for (const Plane<Pixel>& part : covered_) pixels.copy_from(part, part.area());
  covered_.clear();
}

void SignLayer::scroll(Point by) {
  for (SignCard& card : laid_) card.area = shifted(card.area, by);
}

std::vector<Rectangle> SignLayer::lay(const std::vector<Sign>& signs, const SignStage& stage, const Rectangle& shown,
                                      Plane<Pixel>& pixels) {
  std::vector<SignCard> cards = writer_.draw(signs, stage, shown);
  for (const SignCard& card : cards) {
    Plane<Pixel>& part = covered_.emplace_back(card.area.clipped_to(shown));
    part.copy_from(pixels, part.area());
  }
  for (const SignCard& card : cards)
    blend_card<4>(card, shown, [&](int x, int y) { return reinterpret_cast<std::uint8_t*>(pixels.at(x, y)); });

  std::vector<Rectangle> changed;
  const auto same = [](const SignCard& one, const SignCard& other) {
    return one.area == other.area && one.picture == other.picture;
  };
  if (!std::equal(cards.begin(), cards.end(), laid_.begin(), laid_.end(), same)) {
    for (const std::vector<SignCard>* list : {&laid_, &cards}) {
      for (const SignCard& card : *list) {
        if (card.area.meets(shown)) changed.push_back(card.area.clipped_to(shown));
      }
    }
  }
  laid_ = std::move(cards);
  return changed;
}

void lay_signs(const WorldState& state, int top, Picture& strip) {
  const Rectangle world = state.grid.bounds();
  const Rectangle rows{0, top, strip.width, top + strip.height};
  for (const SignCard& card : SignWriter().draw(state.fixtures.signs, SignStage::of_picture(world, {world}), rows)) {
    blend_card<3>(card, rows,
                  [&](int x, int y) { return &strip.rgb[3 * (static_cast<std::size_t>(y - top) * strip.width + x)]; });
  }
}

}  // namespace talus
