// The card of the air's tools: the world's wind, and the selected fixture or else the next one.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "app/ui/figures.hpp"
#include "app/ui/forms/tool_options.hpp"

namespace talus {
namespace {

constexpr auto kSpawnPercents =
    std::to_array<float>({0.001F, 0.003F, 0.01F, 0.03F, 0.1F, 0.2F, 0.5F, 1, 2, 5, 10, 20, 50, 100});
constexpr auto kTimingSeconds =
    std::to_array<float>({0, 0.1F, 0.25F, 0.5F, 1, 1.5F, 2, 3, 4, 5, 8, 10, 15, 20, 30, 60});

// "0.25" and "2".
std::string trimmed_figure(double value, int decimals) {
  std::string text = with_decimals(value, decimals);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

// A slider that stops at every `step` from the least.
void list_evenly(Form& form, const Control& control, int least, int most, int step, int& value,
                 const std::string& reading) {
  const auto range = static_cast<float>(most - least);
  float share = static_cast<float>(value - least) / range;
  if (form.slider(control, share, reading))
    value = least + step * static_cast<int>(std::lround(share * range / static_cast<float>(step)));
}

// The default is 0.
void list_signed(Form& form, const Control& control, int most, int& value, const char* below, const char* above) {
  const std::string reading = value == 0 ? "none" : std::to_string(std::abs(value)) + ' ' + (value < 0 ? below : above);
  list_evenly(form, control, -most, most, std::max(1, most / 24), value, reading);
  if (form.wants_default()) value = 0;
}

void list_aim(Form& form, Fixture& fixture) {
  constexpr std::array kHelps{"The speed that it gives the air, in cells a second.",
                              "As a nozzle, the speed that it gives a liquid with inertia, in cells a second.",
                              "How many cells it carries a loose cell in one hop."};
  const char* help = kHelps[static_cast<std::size_t>(fixture.kind())];
  Point aim = fixture.aim();
  list_signed(form, {"Sideways", help}, fixture.longest_aim(), aim.x, "left", "right");
  list_signed(form, {"Vertical", help}, fixture.longest_aim(), aim.y, "up", "down");
  fixture.set_aim(aim);
}

// The next spawner has the material that is chosen for painting.
void list_spawner(Form& form, Controller& controller, Spawner& spawner, bool placed) {
  const MaterialTable& table = controller.world().materials();
  const MaterialId present = placed ? spawner.material : controller.material();
  const int first = present == kAir ? kAir : kAir + 1;
  std::vector<std::string> names;
  for (int id = first; id < table.count(); ++id) names.push_back(table.definition(static_cast<MaterialId>(id)).name);
  auto chosen = static_cast<std::size_t>(present - first);
  if (form.choice({.style = "list", .id = "Material", .swatches = &table.set()}, names, chosen)) {
    spawner.material = static_cast<MaterialId>(first + chosen);
    if (!placed) controller.select(spawner.material);
  }
  constexpr float kPercent = Spawner::kCertain / 100.0F;
  const float before = static_cast<float>(spawner.chance) / kPercent;
  float percent = before;
  list_stops(form, {"Rate", "The chance in each tick that an empty cell of its area is filled."}, kSpawnPercents, 2,
             percent, trimmed_figure(percent, 4) + "%");
  if (percent != before) spawner.chance = static_cast<int>(std::lround(percent * kPercent));
}

void list_current(Form& form, Current& current) {
  list_evenly(form, {"Strength", "The chance in each tick that a loose cell hops."}, 0, 100, 1, current.chance,
              std::to_string(current.chance) + "%");
  list_evenly(form, {"Spread", "By how many cells a hop may go astray."}, 0, Current::kLongestHop, 1, current.spread,
              std::to_string(current.spread));
}

// Returns whether it changed.
bool list_seconds(Form& form, const Control& control, const char* zero, int& ticks) {
  const float before = static_cast<float>(ticks) / kTicksPerSecond;
  float seconds = before;
  list_stops(form, control, kTimingSeconds, 0, seconds, ticks == 0 ? zero : trimmed_figure(seconds, 2) + " s");
  if (seconds != before) ticks = static_cast<int>(std::lround(seconds * kTicksPerSecond));
  return seconds != before;
}

// A change to one that has begun makes it begin again at `now`.
void list_timing_of(Form& form, Timing& timing, std::uint64_t now) {
  const auto present = static_cast<int>(std::min<std::uint64_t>(now, std::numeric_limits<int>::max() / 2));
  int wait = std::max(0, timing.start - present);
  bool changed = list_seconds(form, {"Delay", "How long it waits before it first runs."}, "none", wait);
  changed |= list_seconds(form, {"Runs for", "How long it runs each time."}, "ever", timing.duration);
  changed |= list_seconds(form, {"Repeat every", "The time from one start to the next."}, "never", timing.period);
  if (changed) timing.start = present + wait;
}

void list_fixture_title(Form& form, Controller& controller, FixtureKind kind, bool placed) {
  using Page = Toolbox::CardPage;
  constexpr std::array kTitles{std::array{"Next fan", "Fan"}, std::array{"Next spawner", "Spawner"},
                               std::array{"Next current", "Current"}};
  Page& page = controller.tools().card_page();
  const char* title = kTitles[static_cast<std::size_t>(kind)][placed ? 1 : 0];
  form.group({.label = title, .style = "field title", .id = "fixture", .name = "fixture"}, [&] {
    if (placed && form.button({"Remove", "Take it out of the world.", "bare", ui::Icon::kTrash, "Delete"}))
      controller.perform(Action::kDeleteSelection);
    if (form.button({"Timing", "When it runs.", "bare", ui::Icon::kTimings}, page == Page::kTiming))
      page = page == Page::kTiming ? Page::kSettings : Page::kTiming;
    const bool shut = page == Page::kShut;
    if (form.button({.label = shut ? "Show the settings" : "Hide the settings",
                     .style = "bare",
                     .icon = shut ? ui::Icon::kDown : ui::Icon::kUp,
                     .id = "fold"}))
      page = shut ? Page::kSettings : Page::kShut;
  });
}

void list_fixture(Form& form, Controller& controller, FixtureKind kind) {
  FixtureEditor& editor = controller.tools().fixtures();
  list_fixture_title(form, controller, kind, editor.selected().has_value());
  const std::optional<Fixture> selected = editor.selected();
  Fixture fixture = selected.value_or(editor.pattern(kind));
  if (controller.tools().card_page() == Toolbox::CardPage::kTiming) {
    list_timing_of(form, fixture.timing(), selected ? controller.world().tick() : 0);
  } else if (controller.tools().card_page() == Toolbox::CardPage::kSettings) {
    if (auto* spawner = std::get_if<Spawner>(&fixture.parts))
      list_spawner(form, controller, *spawner, selected.has_value());
    list_aim(form, fixture);
    if (auto* current = std::get_if<Current>(&fixture.parts)) list_current(form, *current);
    if (kind == FixtureKind::kFan) list_wiring_hint(form, controller.world().materials(), "touching it");
  }
  if (!selected) {
    editor.pattern(kind) = fixture;
  } else if (fixture != *selected) {
    controller.amend_fixtures([&] { editor.change_selected(fixture); });
  }
}

}  // namespace

void list_air_options(Form& form, Controller& controller) {
  if (const std::optional<FixtureKind> kind = fixture_kind_of(controller.tools().tool()))
    return list_fixture(form, controller, *kind);
  const int before = controller.world().fixtures().wind;
  int wind = before;
  list_signed(
      form,
      {.label = "World wind",
       .help = "It blows through the whole world, in cells a second. Sand lifts from about 115.",
       .keys = form.key_of(Action::kWindLeft, Mode::kSand) + "  " + form.key_of(Action::kWindRight, Mode::kSand)},
      kTopWind, wind, "left", "right");
  if (wind != before) controller.amend_fixtures([&] { controller.tools().fixtures().set_wind(wind); });
}

}  // namespace talus
