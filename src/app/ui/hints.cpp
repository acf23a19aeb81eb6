#include "app/ui/hints.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "engine/bodies/body_state.hpp"

namespace talus {
namespace {

enum class Hint : std::uint8_t { kPaint, kMaterial, kBlast, kGrab, kRewind, kGallery };

struct HintWords {
  Hint hint;
  const char* setting;  // a toggle, which is on once the hint has been followed
  ui::Icon icon;
  const char* for_mouse;
  const char* for_touch;
  const char* shortcut = nullptr;  // a button that does the first half of it
};

// In the order of Hint, which is that in which they are shown.
constexpr std::array<HintWords, 6> kHintWords{{
    {Hint::kPaint, "hint_paint", ui::Icon::kBrush, "Drag on the world to pour. The right button erases.",
     "Drag a finger to pour. Two fingers zoom."},
    {Hint::kMaterial, "hint_material", ui::Icon::kSand, "Click another material in the palette, such as Water.",
     "Tap another material, such as Water."},
    {Hint::kBlast, "hint_blast", ui::Icon::kFlame, "Those red kegs hold dynamite. Paint fire on them.",
     "Touch the red kegs with fire.", "Take Fire"},
    {Hint::kGrab, "hint_grab", ui::Icon::kHand, "Drag anything loose with the Grab tool, and flick to throw it.",
     "Grab anything loose, and flick it.", "Take Grab"},
    {Hint::kRewind, "hint_rewind", ui::Icon::kReset, "Drag the timeline back to rewind. Any mess can be taken back.",
     "Slide the timeline back to rewind."},
    {Hint::kGallery, "hint_gallery", ui::Icon::kScenarios, "There are volcanoes, castles and machines to play with.",
     "Try a volcano or a castle.", "See them all"},
}};

constexpr const char* kFuseLighter = "Fire";
constexpr int kHotEnoughToBlast = 200;

bool is_followed(const Settings& settings, const HintWords& words) {
  const auto found = settings.toggles.find(words.setting);
  return found != settings.toggles.end() && found->second;
}

void set_all_followed(Settings& settings, bool followed) {
  for (const HintWords& words : kHintWords) settings.toggles[words.setting] = followed;
}

bool suits(Hint hint, const Controller& controller) {
  const World& world = controller.world();
  if (hint == Hint::kBlast) return is_first_scenario(controller.scenario()) && world.materials().find(kFuseLighter);
  return hint != Hint::kGrab || !world.bodies()->bodies.empty();
}

const HintWords* hint_to_show(const Session& session) {
  if (session.controller().mode() != Mode::kSand) return nullptr;
  for (const HintWords& words : kHintWords) {
    if (!is_followed(session.settings(), words) && suits(words.hint, session.controller())) return &words;
  }
  return nullptr;
}

void take_shortcut(Hint hint, Controller& controller) {
  if (hint != Hint::kBlast) return controller.perform(hint == Hint::kGrab ? Action::kGrabTool : Action::kPickScenario);
  controller.perform(Action::kRoundBrush);
  controller.select(controller.world().materials().find(kFuseLighter).value_or(controller.material()));
}

}  // namespace

Hints::Glance Hints::glance() const {
  const Controller& controller = session_.controller();
  return {controller.mark(), controller.world().materials().definition(controller.material()).name,
          controller.scenario()};
}

void Hints::follow() {
  const Controller& controller = session_.controller();
  const Glance before = std::exchange(last_, glance());
  if (controller.mode() != Mode::kSand) return;
  const auto count = [&](Hint hint, bool done) {
    if (done) session_.settings().toggles[kHintWords.at(static_cast<std::size_t>(hint)).setting] = true;
  };
  const Tool tool = controller.tools().tool();
  const bool same_world = last_.mark.serial == before.mark.serial;
  const bool edited = same_world && last_.mark.edits > before.mark.edits;
  const bool painted = edited && tool <= Tool::kReplace;
  count(Hint::kPaint, painted);
  count(Hint::kMaterial, same_world && last_.material != before.material);
  count(Hint::kBlast, painted && suits(Hint::kBlast, controller) &&
                          controller.world().materials()[controller.material()].thermal.initial > kHotEnoughToBlast);
  count(Hint::kGrab, edited && tool == Tool::kGrab);
  count(Hint::kRewind, controller.in_past());
  count(Hint::kGallery, !last_.scenario.empty() && last_.scenario != before.scenario);
}

std::string Hints::text(bool touch) const {
  const HintWords* words = hint_to_show(session_);
  return words == nullptr ? "" : touch ? words->for_touch : words->for_mouse;
}

void Hints::list_text(Form& form, bool touch) const {
  const HintWords* words = hint_to_show(session_);
  if (words == nullptr) return;
  form.note({.label = text(touch), .style = "body", .icon = words->icon, .id = words->setting, .name = "Hint"});
}

void Hints::list_buttons(Form& form) {
  const HintWords* words = hint_to_show(session_);
  if (words == nullptr) return;
  if (words->shortcut != nullptr && form.button({.label = words->shortcut, .style = "primary"})) {
    take_shortcut(words->hint, session_.controller());
  }
  const Control hide{"Hide the hints", "The switch Hints, among those of the picture, brings them back.", "bare",
                     ui::Icon::kClose};
  if (form.button(hide)) set_all_followed(session_.settings(), true);
}

void list_hints_switch(Form& form, Settings& settings) {
  bool on = !std::all_of(kHintWords.begin(), kHintWords.end(),
                         [&](const HintWords& words) { return is_followed(settings, words); });
  if (form.toggle({"Hints", "A few things to try, one at a time. Each goes once you have done it."}, on)) {
    set_all_followed(settings, !on);
  }
}

}  // namespace talus
