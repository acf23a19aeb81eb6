#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "app/input/heat_facts.hpp"
#include "app/ui/figures.hpp"
#include "app/ui/forms/bars.hpp"
#include "app/ui/forms/menus.hpp"
#include "app/ui/hints.hpp"
#include "shells/desktop/menu.hpp"
#include "shells/desktop/panels.hpp"
#include "shells/desktop/swatch.hpp"
#include "shells/desktop/timeline.hpp"

namespace talus {
namespace {

using ui::Box;
using ui::Icon;
using ui::px;
using ui::theme;

void draw_picture_menu(const Panel& panel) {
  const bool clicked = ui::icon_button("Picture", Icon::kSliders);
  ui::tooltip("Picture", "The sky, the time of day, the light and the glow.");
  if (!ui::begin_menu("Picture", clicked, px(240))) return;
  ImguiForm form;
  list_picture_menu(form, panel.controller);
  action_toggle(form, panel.controller, Action::kToggleChunks);
  action_toggle(form, panel.controller, Action::kToggleTimings);
  list_hints_switch(form, panel.session.settings());
  ui::end_menu();
}

void list_window_views(Form& form, Controller& controller) {
  list_view_controls(form, controller);
  if (controller.mode() == Mode::kParticles) {
    action_switch(form, controller, Action::kTogglePerformance, Icon::kTimings);
    action_button(form, controller, Action::kFullScreen, Icon::kFullScreen);
  } else {
    action_switch(form, controller, Action::kToggleChunks, Icon::kChunks, "bare roomy");
    action_switch(form, controller, Action::kToggleTimings, Icon::kTimings, "bare roomy");
  }
}

// Off the world, it gives the world's size.
void draw_readout(const Panel& panel, float width) {
  const World& world = panel.controller.world();
  const auto cell = panel.controller.cell_under_pointer();
  ImGui::Dummy({width, ui::control_height()});
  ui::name_item("Cell", cell ? cell->name : "");
  const Box box = Box::of_item().trimmed(px(2), px(6));
  if (!cell) {
    ui::paint_text(box, "World", theme().small, theme().muted);
    ui::paint_text(box, as_size(world.bounds().width(), world.bounds().height()) + " cells", theme().small,
                   theme().muted, ui::kRight);
    return;
  }
  const std::string place = std::to_string(cell->cell.x) + ", " + std::to_string(cell->cell.y);
  ui::paint_text(box, place, theme().small, theme().muted, ui::kRight);
  const bool matter = is_matter(cell->material);
  const Box tile = Box::at({box.low.x, std::round(box.centre().y - px(9))}, px(18), px(18));
  if (matter) {
    ui::paint_swatch(tile, world.materials().definition(cell->material));
  } else {
    ui::paint_border(tile, theme().hovered, px(4));
  }
  const std::string text = cell_text(*cell);
  ui::note("readout", text);
  ui::note("speed", cell->speed ? std::to_string(*cell->speed) : "");
  ui::note("temperature", cell->degrees ? as_degrees(*cell->degrees) : "");
  ui::paint_text(box.trimmed(px(26), ui::text_width(place, theme().small) + px(6)), text, theme().small, theme().text);
}

void draw_track(const Panel& panel, float width) {
  const History& history = panel.controller.history();
  const TimelineTrack track("History", history, width);
  if (ImGui::IsItemHovered()) {
    ui::tooltip(as_clock(track.pointed()), "Drag to go back in time.",
                key_for(panel, Action::kBack) + "  " + key_for(panel, Action::kForward));
  }
  if (const auto frame = track.dragged_to()) panel.controller.scrub_to(*frame);
  track.paint_stretch(history.first(), history.position(), ui::mixed(theme().hovered, theme().accent, 0.6F));
  track.paint_handle(history.position());
}

void draw_history(const Panel& panel, float width) {
  ImguiForm form;
  const auto track = [&](float length) {
    draw_track(panel, length);
    return false;
  };
  form.bar(width, [&] { list_history(form, panel.controller, [&] { form.item({}, {0, 1}, track); }); });
}

}  // namespace

void draw_bottom_bar(const Panel& panel) {
  begin_docked("Bottom bar", panel.layout.bottom_bar);
  const Box bar = Box::of_window();
  ui::paint_box({bar.low, {bar.high.x, bar.low.y + px(1)}}, theme().line, 0);
  const Box room = bar.trimmed(px(10), px(10));

  Row status({room.high.x, bar.low.y + px(7)}, -1);
  draw_readout(panel, status.next(std::clamp(std::round(room.width() / 2.8F), px(340), px(390))));
  status.divide();
  ImGui::SetCursorScreenPos({room.low.x, bar.low.y + px(7)});
  draw_history(panel, status.x() - room.low.x - px(2));

  Row view({room.high.x, bar.low.y + px(43)}, -1);
  view.next();
  draw_picture_menu(panel);
  view.add([&](Form& form) { list_window_views(form, panel.controller); },
           bar.width() >= px(panel.controller.mode() == Mode::kSand ? 1060 : 860));
  Row tools({room.low.x, bar.low.y + px(43)}, 1);
  const float width = view.x() - tools.x() - px(8);
  tools.add([&](Form& form) { list_tools(form, panel.controller, width < px(800)); }, true, width);
  ImGui::End();
}

}  // namespace talus
