#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "controller/actions.hpp"
#include "controller/brush.hpp"
#include "controller/tick_clock.hpp"
#include "engine/world/world.hpp"
#include "formats/problem.hpp"

namespace talus {

// Reads the material files and adds what is wrong with them. It refuses them by returning null or throwing Refused.
using MaterialLoader = std::function<std::shared_ptr<const MaterialTable>(Problems&)>;

// Something to tell the player, until it is dismissed or replaced.
struct Notice {
  std::string headline;
  Problems problems;
};

// What a player's input means. It owns the world, and a shell only reports input and draws what it finds here.
class Controller {
 public:
  static constexpr int kHotbarSlots = 9;

  explicit Controller(World world, MaterialLoader load_materials = {});

  void press_key(Key key);
  void perform(Action action);
  [[nodiscard]] bool can(Action action) const;

  void press(BrushMode mode, Point cell);
  void move_to(Point cell);
  void release(BrushMode mode) { brush_.release(mode); }

  // Does nothing if the world lacks the material.
  void select(MaterialId material);
  void set_brush_radius(int radius) { brush_.set_radius(radius); }
  void resize_brush(int notches) { brush_.resize(notches); }
  [[nodiscard]] const Brush& brush() const { return brush_; }
  // The material that a digit from 1 to kHotbarSlots selects.
  [[nodiscard]] std::optional<MaterialId> hotbar(int digit) const;

  // Runs the ticks that `elapsed` makes due, while `has_time` allows but at least one, and returns how many. A held
  // brush pours before each.
  int advance(TickClock::Duration elapsed, const std::function<bool()>& has_time);
  [[nodiscard]] bool paused() const { return paused_; }
  // Whether nothing can change until the next input, so that a shell may sleep.
  [[nodiscard]] bool idle() const;

  [[nodiscard]] const World& world() const { return world_; }
  // Differs whenever the world may have changed.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  [[nodiscard]] const std::optional<Notice>& notice() const { return notice_; }
  void notify(Notice notice) { notice_ = std::move(notice); }
  void dismiss_notice() { notice_.reset(); }

 private:
  void apply(const Command& command);
  void reset();
  void reload_materials();

  World world_;
  WorldState opening_;
  MaterialLoader load_materials_;
  Brush brush_;
  TickClock clock_;
  bool paused_ = false;
  std::uint64_t revision_ = 0;
  std::optional<Notice> notice_;
};

}  // namespace talus
