// Keys and actions. action_handlers.hpp says what each does, and this has the longer parts of that.
#include <cstdlib>
#include <utility>

#include "app/input/controller.hpp"

#include "platform/invariant.hpp"

namespace talus {

bool Controller::press_key(Key key, bool repeat) {
  if (const std::optional<Action> action = action_for(key, mode_)) {
    if (const char* work = info_of(*action).handler.sweeps ? work_in_hand() : nullptr) {
      notify({std::string(info_of(*action).label) + " is off during a " + work + ". " + keys_of(Action::kCancel) +
              " ends it"});
      return true;
    }
    repeating_ = repeat;
    if (*action == Action::kToggleMidi && !can(*action)) notify({"Choose a MIDI port first, under the speaker button"});
    if (!repeat || info_of(*action).repeats) perform(*action);
    repeating_ = false;
    return true;
  }
  if (mode_ != Mode::kSand || key.character < '1' || key.character > '9') return false;
  const int digit = static_cast<int>(key.character - '0');
  if (key.control) {
    assign_digit(digit, material());
    notify({world().materials().definition(material()).name + " is now on " + std::to_string(digit)});
  } else if (const std::optional<MaterialId> chosen = hotbar_.at(digit, world().materials())) {
    select(*chosen);
  }
  return true;
}

bool Controller::can(Action action) const {
  const Handler& handler = info_of(action).handler;
  return handler.can == nullptr || handler.can(*this);
}

bool Controller::is_on(Action action) const {
  const Handler& handler = info_of(action).handler;
  return handler.is_on != nullptr && handler.is_on(*this);
}

void Controller::perform(Action action) {
  if (can(action)) info_of(action).handler.perform(*this, action);
}

std::vector<Action> Controller::take_requests() { return std::exchange(requests_, {}); }

bool Controller::copy_selection() {
  return attempt([&] { mode_ == Mode::kParticles ? particles_.copy_selected() : tools_.clipboard().copy(world()); });
}

void Controller::delete_selection() {
  TALUS_ASSERT(can(Action::kDeleteSelection));
  if (mode_ == Mode::kParticles) {
    begin_edit();
    amend(RemoveItem{id_of(*particles_.selected())});
    return;
  }
  if (tools_.fixtures().selected() || tools_.signs().selected()) {
    interrupt();
    begin_edit();
    amend_fixtures([&] {
      tools_.fixtures().remove_selected();
      tools_.signs().remove_selected();
    });
    return;
  }
  const Rectangle area = *tools_.clipboard().selection();
  const std::vector<Command> commands = commands_to_remove(world(), area);
  tools_.clipboard().drop();
  if (area == world().bounds()) return static_cast<void>(sweep(commands));
  if (!apply(commands.front())) return;
  for (std::size_t next = 1; next < commands.size(); ++next) amend(commands[next]);
}

void Controller::paste() {
  if (mode_ == Mode::kParticles) return static_cast<void>(attempt([&] { particles_.paste(); }));
  offer_piece(tools_.clipboard().copied());
}

void Controller::undo_or_redo(void (History::*direction)()) {
  notices().withdraw_information();
  const std::optional<TimeMove> rewind = std::exchange(rewind_, std::nullopt);
  const std::shared_ptr<const MaterialTable> before = world().material_table();
  edit([&] { (history_.*direction)(); });
  const auto tell = [&](const std::shared_ptr<const MaterialTable>& left) {
    if (left != world().material_table()) on_time_move_({TimeMove::Kind::kUndone, left});
  };
  tell(before);
  if (rewind && rewind->latest != before) tell(rewind->latest);
}

// All that a held key does is one step to undo.
void Controller::nudge_wind(int by) {
  interrupt();
  if (!repeating_) begin_edit();
  amend_fixtures([&] { tools_.fixtures().set_wind(world().fixtures().wind + by); });
  const int wind = world().fixtures().wind;
  const char* way = wind < 0 ? " cells/s to the left" : " cells/s to the right";
  notify({"World wind: " + (wind == 0 ? "none" : std::to_string(std::abs(wind)) + way)});
}

void Controller::step_paused(int ticks) {
  paused_ = true;
  for (int tick = 0; tick < ticks; ++tick) attempt([&] { step(); });
}

}  // namespace talus
