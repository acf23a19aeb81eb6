#include "shells/web/json_form.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace talus::web {

bool is_browsers_key(Key key) {
  if (key.character == kKeyTab || key.character >= function_key(5)) return true;
  return key.control && std::u32string_view(U"elnqrtw").find(normalized(key).character) != std::u32string_view::npos;
}

bool JsonForm::button(const Control& control, std::optional<bool> on) {
  return add("button", control, {{"on", on ? Data(*on) : Data()}});
}

bool JsonForm::card(const Control& control, const std::string& picture, const std::string& /*tag*/, bool on) {
  return add("card", control, {{"picture", picture}, {"on", on}});
}

bool JsonForm::toggle(const Control& control, bool& on) {
  if (!add("toggle", control, {{"on", on}})) return false;
  on = edit_->number != 0;
  return true;
}

bool JsonForm::slider(const Control& control, float& share, const std::string& reading) {
  if (!add("slider", control, {{"number", std::round(share * 1e4) / 1e4}, {"text", reading}})) return false;
  share = static_cast<float>(std::clamp(edit_->number, 0.0, 1.0));
  return true;
}

bool JsonForm::number(const Control& control, int& value, int least, int most) {
  if (!add("number", control, {{"number", value}, {"least", least}, {"most", most}})) return false;
  value = static_cast<int>(std::lround(std::clamp<double>(edit_->number, least, most)));
  return true;
}

bool JsonForm::text(const Control& control, std::string& value) {
  if (!add("text", control, {{"text", value}})) return false;
  value = edit_->text;
  return true;
}

bool JsonForm::color(const Control& control, Color& value) {
  if (!add("color", control, {{"number", value.red << 16 | value.green << 8 | value.blue}})) return false;
  const auto packed = static_cast<int>(std::clamp<double>(edit_->number, 0, 0xffffff));
  value = {static_cast<std::uint8_t>(packed >> 16), static_cast<std::uint8_t>(packed >> 8),
           static_cast<std::uint8_t>(packed)};
  return true;
}

bool JsonForm::choice(const Control& control, const std::vector<std::string>& names, std::size_t& chosen) {
  const std::vector<Data> choices(names.begin(), names.end());
  if (!add(lies_open(control, names) ? "segments" : "list", control, {{"choices", choices}, {"number", chosen}}))
    return false;
  if (edit_->number < 0 || edit_->number >= static_cast<double>(names.size())) return false;
  chosen = static_cast<std::size_t>(edit_->number);
  return true;
}

void JsonForm::group(const Control& control, const std::function<void()>& contents) {
  std::string scope = std::exchange(scope_, id_of("group", control) + '/');
  std::vector<Data> outer = std::exchange(controls_, {});
  const bool enabled = std::exchange(enabled_, enabled_ && control.enabled);
  contents();
  const Data children = std::exchange(controls_, std::move(outer));
  scope_ = std::move(scope);
  enabled_ = enabled;
  add("group", control, {{"children", children}});
}

bool JsonForm::offers(Action action) const { return action != Action::kToggleGpu && action != Action::kAskToQuit; }

std::string JsonForm::key_of(Action action, Mode mode) const {
  return is_browsers_key(keys_in(mode, action).first) ? "" : Form::key_of(action, mode);
}

bool JsonForm::add(const char* kind, const Control& control, std::initializer_list<Data::Member> members) {
  const auto if_any = [](std::string_view text) { return text.empty() ? Data() : Data(text); };
  const std::string id = id_of(kind, control);
  const bool enabled = enabled_ && control.enabled;
  Data data = Data::object({{"kind", kind},
                            {"id", id},
                            {"label", control.label},
                            {"help", if_any(control.help)},
                            {"style", if_any(control.style)},
                            {"icon", if_any(ui::drawing_of(control.icon))},
                            {"keys", if_any(control.keys)},
                            {"disabled", enabled ? Data() : Data(true)}});
  for (const auto& [key, value] : members) data.add(key, value);
  controls_.push_back(std::move(data));
  return enabled && edit_ != nullptr && edit_->id == id;
}

// One with neither an id nor a label goes by its place.
std::string JsonForm::id_of(const char* kind, const Control& control) const {
  const std::string& name = control.id.empty() ? control.label : control.id;
  return scope_ + kind + ':' + (name.empty() ? std::to_string(controls_.size()) : name);
}

}  // namespace talus::web
