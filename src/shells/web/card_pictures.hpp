#pragma once

#include <optional>
#include <string>

#include "app/ui/forms/gallery.hpp"
#include "shells/web/data.hpp"

namespace talus::web {

// The pictures of a gallery's cards, made between frames.
class CardPictures {
 public:
  // Works for a few milliseconds on one. Null until it is done.
  [[nodiscard]] Data picture(const Gallery& gallery, const std::string& key);
  // For one that is quickly made.
  [[nodiscard]] Data picture(const Picture& whole);

 private:
  std::string key_;
  std::optional<Thumbnail> making_;
  Plane<Pixel> made_;
};

}  // namespace talus::web
