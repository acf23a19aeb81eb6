#include "app/ui/form.hpp"

#include <algorithm>
#include <cmath>

#include "app/ui/figures.hpp"

namespace talus {

bool Control::is(std::string_view word) const {
  return (' ' + style + ' ').find(' ' + std::string(word) + ' ') != std::string::npos;
}

std::string Form::key_of(Action action, Mode mode) const { return to_string(keys_in(mode, action).first); }

std::optional<Frame> Form::stretch(const Control& control, const History& history, Frame& from, Frame& to) {
  std::optional<Frame> moved;
  group({.label = control.label, .style = "stretch"}, [&] {
    if (frame_slider(*this, "From", history, from)) moved = from;
    if (moved) to = std::max(from, to);
    if (frame_slider(*this, "To", history, to)) moved = to;
    from = std::min(from, to);
  });
  return moved;
}

bool frame_slider(Form& form, const char* label, const History& history, Frame& frame) {
  const auto length = static_cast<double>(history.last() - history.first());
  auto share = static_cast<float>(length > 0 ? static_cast<double>(frame - history.first()) / length : 1);
  if (!form.slider({.label = label, .enabled = length > 0}, share, as_clock(frame))) return false;
  frame = history.first() + std::llround(share * length);
  return true;
}

bool lies_open(const Control& control, const std::vector<std::string>& names) {
  return control.is("open") || (names.size() <= 3 && !control.is("list"));
}

Control control_for(const Form& form, const Controller& controller, Action action, ui::Icon icon, const char* style) {
  const ActionInfo& info = info_of(action);
  return {info.label, info.help, style, icon, form.key_of(action, controller.mode()), controller.can(action)};
}

void action_button(Form& form, Controller& controller, Action action, ui::Icon icon, const char* style) {
  if (form.offers(action) && form.button(control_for(form, controller, action, icon, style)))
    controller.perform(action);
}

void action_switch(Form& form, Controller& controller, Action action, ui::Icon icon, const char* style) {
  if (form.offers(action) && form.button(control_for(form, controller, action, icon, style), controller.is_on(action)))
    controller.perform(action);
}

void action_item(Form& form, Controller& controller, Action action, ui::Icon icon) {
  action_button(form, controller, action, icon, "item");
}

void action_toggle(Form& form, Controller& controller, Action action) {
  bool on = controller.is_on(action);
  if (form.toggle(control_for(form, controller, action), on)) controller.perform(action);
}

}  // namespace talus
