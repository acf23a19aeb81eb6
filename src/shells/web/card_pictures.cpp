#include "shells/web/card_pictures.hpp"

#include <chrono>
#include <cstddef>
#include <utility>

#include "io/materials/material_file.hpp"

namespace talus::web {

Data CardPictures::picture(const Gallery& gallery, const std::string& key) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point end = Clock::now() + std::chrono::milliseconds(12);
  if (std::exchange(key_, key) != key || !making_)
    making_.emplace(gallery.picture_maker(key, shipped_material_table())());
  int ticks = 0;
  const std::optional<Picture> whole = making_->finish([&] { return ++ticks < 4 || Clock::now() < end; });
  if (!whole) return {};
  making_.reset();
  return picture(*whole);
}

Data CardPictures::picture(const Picture& whole) {
  made_ = Plane<Pixel>({0, 0, whole.width, whole.height});
  Pixel* out = made_.at(0, 0);
  for (std::size_t at = 0; at < whole.rgb.size(); at += 3)
    *out++ = {whole.rgb[at], whole.rgb[at + 1], whole.rgb[at + 2], 255};
  return Data::picture(made_);
}

}  // namespace talus::web
