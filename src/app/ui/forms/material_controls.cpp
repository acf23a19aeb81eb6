#include "app/ui/forms/material_controls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <sstream>
#include <utility>

#include "app/ui/slider_scales.hpp"
#include "io/text/text.hpp"

namespace talus {
namespace {

// The stops of the sliders whose values may be fractions. Any other value can be typed.
constexpr std::array kChanceStops{0.0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1,  0.2,  0.5,  1.0,  2.0,  3.0,
                                  5.0, 7.0,   10.0,  15.0,  20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0};
constexpr std::array kBeatStops{0.125, 0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 16.0, 32.0, 64.0, 128.0, 256.0};

template <std::size_t kCount>
void slide_among(Form& form, const std::string& label, const std::string& unit, double& value,
                 const std::array<double, kCount>& stops) {
  constexpr float kSpans = kCount - 1;
  float share = static_cast<float>(std::lower_bound(stops.begin(), stops.end() - 1, value) - stops.begin()) / kSpans;
  if (form.slider({label}, share, unit)) value = stops.at(std::lround(share * kSpans));
}

// With a point or a comma, whatever the locale.
std::optional<double> typed_number(std::string text) {
  std::replace(text.begin(), text.end(), ',', '.');
  std::istringstream input(text);
  input.imbue(std::locale::classic());
  double number = 0;
  return input >> number ? std::optional(number) : std::nullopt;
}

}  // namespace

void MaterialControls::list(const Name& name, std::string& value, fields::Tag kind) {
  choose(name.control, value, set_.tags, std::vector<std::string>(kind.none.empty() ? 0 : 1, std::string(kind.none)),
         0);
}

void MaterialControls::list(const Name& name, std::string& value, fields::MaterialName kind) {
  choose_material(name.control, value, std::vector<std::string>(kind.none.empty() ? 0 : 1, std::string(kind.none)));
}

void MaterialControls::list(const Name& name, int& value, fields::Direction /*kind*/) {
  std::size_t chosen = value > 0 ? 0 : 1;
  if (form_.choice(name.control, {"Down", "Up"}, chosen)) value = chosen == 0 ? 1 : -1;
}

void MaterialControls::list(const Name& name, int& value, fields::Number range) {
  list_number(name, value, range, range.least >= 0 && range.most > kMostLatentHeat);
}

void MaterialControls::list(const Name& name, std::uint8_t& value, fields::Number range) {
  int number = value;
  list_number(name, number, range, name.control.label == label_of(fields::kWeight.name));
  value = static_cast<std::uint8_t>(number);
}

void MaterialControls::list(const Name& name, double& value, fields::Decimal range) {
  if (range.most == kMostMass) {  // in thousandths, which are kg/m³
    const auto before = static_cast<int>(std::lround(value * 1000));
    int thousandths = before;
    list_number(name, thousandths, {0, static_cast<int>(range.most * 1000)}, true);
    if (thousandths != before) value = thousandths / 1000.0;
    return;
  }
  if (range.most == kMostBeats) slide_among(form_, name.control.label, name.unit, value, kBeatStops);
  if (range.most == fields::kFinePercent.most) slide_among(form_, name.control.label, "%", value, kChanceStops);
  std::string text = fmt::format("{:.6f}", value);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  if (!form_.text({.label = name.control.label, .style = "decimal", .width = 58}, text)) return;
  if (const std::optional<double> typed = typed_number(text)) value = std::clamp(*typed, range.least, range.most);
}

void MaterialControls::list(const Name& name, std::uint8_t& value, const fields::Bits& bits) {
  for (std::size_t bit = 0; bit < bits.names.size(); ++bit) {
    const Control button{.label = label_of(bits.names.at(bit), name.scope), .style = "plain fill"};
    if (form_.button(button, (value >> bit & 1) != 0)) value ^= 1U << bit;
  }
}

void MaterialControls::list(const Name& name, std::optional<bool>& value, fields::Flag /*kind*/) {
  std::size_t chosen = !value ? 0 : *value ? 1 : 2;
  if (!form_.choice(name.control, {"Either way", "Live", "Not live"}, chosen)) return;
  value = chosen == 0 ? std::nullopt : std::optional(chosen == 1);
}

void MaterialControls::list_number(const Name& name, int& value, fields::Number range, bool favours_small) {
  const SliderScale scale{range, favours_small};
  float share = scale.share_of(value);
  const Control slider{.label = name.control.label, .style = scale.in_degrees() ? "heat" : ""};
  if (form_.slider(slider, share, scale.in_percent() ? "%" : name.unit)) value = scale.value_at(share);
  form_.number(name.control, value, range.least, range.most);
}

void MaterialControls::list_outcome(Control name, Transition& outcome, bool in_reaction) {
  std::vector<std::string> others;  // in the order of CopyOf
  if (in_reaction) others = {label_of(fields::kNoTransition.name), "Same as this cell", "Same as the neighbour"};
  const auto other = choose_material(std::move(name), outcome.material, others, static_cast<std::size_t>(outcome.copy));
  if (in_reaction || !outcome.material.empty()) outcome.copy = static_cast<CopyOf>(other.value_or(0));
}

std::optional<std::size_t> MaterialControls::choose_material(Control name, std::string& value,
                                                             const std::vector<std::string>& others,
                                                             std::size_t other) {
  if (material_names_.empty()) {
    std::multimap<std::string, std::string> by_name;
    for (const Material& material : set_.materials) by_name.emplace(fold_name(material.name), material.name);
    for (const auto& [folded, written] : by_name) material_names_.push_back(written);
  }
  name.swatches = &set_;
  return choose(std::move(name), value, material_names_, others, other);
}

std::optional<std::size_t> MaterialControls::choose(Control name, std::string& value, std::vector<std::string> names,
                                                    const std::vector<std::string>& others, std::size_t other) {
  std::size_t chosen = other;
  if (!value.empty() || others.empty()) {
    chosen = static_cast<std::size_t>(std::find(names.begin(), names.end(), value) - names.begin());
    if (chosen == names.size()) names.push_back(value);
    chosen += others.size();
  }
  names.insert(names.begin(), others.begin(), others.end());
  name.style = "list";
  if (form_.choice(name, names, chosen)) value = chosen < others.size() ? "" : names[chosen];
  return chosen < others.size() ? std::optional(chosen) : std::nullopt;
}

}  // namespace talus
