#pragma once

#include <atomic>
#include <future>
#include <map>
#include <memory>
#include <string>

#include "desktop/presenter.hpp"
#include "scenes/catalog.hpp"

namespace talus {

// Pictures of scenarios in full swing. They are made one at a time on another thread, and only when asked for.
class Thumbnails {
 public:
  explicit Thumbnails(Presenter& presenter) : presenter_(presenter) {}
  Thumbnails(const Thumbnails&) = delete;
  Thumbnails& operator=(const Thumbnails&) = delete;
  ~Thumbnails() { cancel(); }

  // Forgets the pictures that these materials, or an edit to a scenario's file, may have changed.
  void refresh(const std::vector<Scenario>& scenarios, std::shared_ptr<const MaterialTable> materials);

  // Null until it is made, and for a scenario that cannot be read. Call refresh() first.
  [[nodiscard]] void* image_of(const Scenario& scenario);
  [[nodiscard]] bool busy() const { return making_.valid(); }

  // Call it each frame.
  void collect();

 private:
  void cancel();

  Presenter& presenter_;
  std::shared_ptr<const MaterialTable> materials_;
  std::map<std::string, InterfaceImage> images_;
  std::string name_;  // of the one being made
  std::atomic<bool> cancelled_ = false;
  std::future<Picture> making_;
};

}  // namespace talus
