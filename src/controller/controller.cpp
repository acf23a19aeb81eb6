#include "controller/controller.hpp"

#include <utility>

namespace talus {

Controller::Controller(World world, MaterialLoader load_materials)
    : world_(std::move(world)), opening_(world_.state()), load_materials_(std::move(load_materials)) {
  select(hotbar(1).value_or(kAir));
}

void Controller::press_key(Key key) {
  for (const ActionInfo& info : actions()) {
    if (info.key == key) perform(info.action);
  }
  if (key.control) return;
  if (const auto material = hotbar(static_cast<int>(key.character) - '0')) select(*material);
}

bool Controller::can(Action action) const { return action != Action::kReloadMaterials || load_materials_ != nullptr; }

void Controller::perform(Action action) {
  if (!can(action)) return;
  switch (action) {
    case Action::kTogglePause:
      paused_ = !paused_;
      break;
    case Action::kClear:
      apply(Clear{});
      break;
    case Action::kReset:
      reset();
      break;
    case Action::kReloadMaterials:
      reload_materials();
      break;
  }
}

void Controller::press(BrushMode mode, Point cell) {
  brush_.press(mode, cell);
  move_to(cell);
}

void Controller::move_to(Point cell) {
  if (const auto paint = brush_.drag_to(cell)) apply(*paint);
}

void Controller::select(MaterialId material) {
  if (material < world_.materials().count()) brush_.set_material(material);
}

std::optional<MaterialId> Controller::hotbar(int digit) const {
  if (digit < 1 || digit > kHotbarSlots || digit >= world_.materials().count()) return std::nullopt;
  return static_cast<MaterialId>(digit);
}

int Controller::advance(TickClock::Duration elapsed, const std::function<bool()>& has_time) {
  if (idle()) return 0;
  return clock_.advance(elapsed, [&] {
    if (const auto paint = brush_.dab()) apply(*paint);
    world_.step();
    ++revision_;
    return has_time();
  });
}

bool Controller::idle() const { return paused_ || (!brush_.mode() && world_.awake_chunks().empty()); }

void Controller::apply(const Command& command) {
  world_.apply(command);
  ++revision_;
}

// The cells go back, and materials that were reloaded since stay.
void Controller::reset() {
  const SetMaterials current{world_.state().materials};
  world_ = World(opening_, world_.step_options());
  apply(current);
}

void Controller::reload_materials() {
  Problems problems;
  std::shared_ptr<const MaterialTable> materials;
  try {
    materials = load_materials_(problems);
  } catch (const Refused& refused) {
    problems.push_back(refused.problem());
  }
  if (!materials) {
    notify({"The materials were not reloaded", std::move(problems)});
    return;
  }
  const std::string selected = world_.materials().definition(brush_.material()).name;
  apply(SetMaterials{materials});
  select(materials->find(selected).value_or(hotbar(1).value_or(kAir)));
  notify({"Materials reloaded", std::move(problems)});
}

}  // namespace talus
