// What floats over the world.
#include <algorithm>
#include <cstddef>
#include <string>

#include "app/ui/captions.hpp"
#include "app/ui/forms/cards.hpp"
#include "render/cpu/legend.hpp"
#include "shells/web/forms/forms.hpp"

namespace talus::web {
namespace {

using ui::Icon;

// Returns whether it was dismissed.
bool list_banner(const Notice& notice, Form& form) {
  const bool error = notice.severity == NoticeSeverity::kError;
  bool dismissed = false;
  form.group({.style = error ? "banner error" : "banner warning", .id = notice.headline}, [&] {
    form.note({.label = notice.headline, .style = "headline", .icon = error ? Icon::kError : Icon::kWarning});
    dismissed = form.button({.label = "Dismiss", .style = "bare", .icon = Icon::kClose});
    form.group({.style = "problems"}, [&] {
      int number = 0;
      for (const Problem& problem : notice.problems)
        form.note({.label = sentence_of(problem), .id = std::to_string(number++)});
    });
  });
  return dismissed;
}

}  // namespace

void list_figures(Shell& shell, Form& form) {
  if (shell.in_puzzle()) return;
  const bool particles = shell.controller.mode() == Mode::kParticles;
  const ParticleDisplay& display = shell.controller.particle_display();
  if (particles && display.hud != Hud::kOff)
    form.group({.style = "glass", .id = "HUD"}, [&] { list_hud(form, shell.controller, shell.meter); });
  if (shell.controller.look().timings || (particles && display.performance)) {
    form.group({.style = "glass", .id = "Timings"}, [&] { list_timings(form, shell.controller, shell.meter); });
  }
  if (particles && display.hud == Hud::kFiguresAndKeys)
    form.group({.style = "glass keys", .id = "Keys"}, [&] {
      for (const Control& line : hud_keys(form)) form.figure({line.label}, line.keys);
    });
  if (const ColorScale scale = scale_of(shell.controller.look().view()); !scale.stops.empty()) {
    const char* style = shell.controller.look().heat_view ? "glass legend" : "glass legend pressure";
    form.group({.label = scale.title, .style = style}, [&] {
      for (const ColorScale::Stop& stop : scale.stops) form.note({stop.label()});
    });
  }
  if (shell.controller.look().flow_view)
    form.group({.label = "Flow legend", .style = "glass flow"}, [&] { list_flow_legend(form); });
  // A phone has no readout in its bar, so a finger on a part or a creature gets one here.
  if (const auto cell = shell.controller.cell_under_pointer(); cell && !cell->states.empty() && !particles)
    form.note({.label = cell_text(*cell), .style = "glass finger-readout", .id = "Readout"});
  if (const auto caption = particle_caption(shell.controller, shell.page.touch ? "Tap" : "Click")) {
    form.group({.style = "caption"}, [&] {
      form.heading(caption->label);
      form.note({caption->help});
    });
  }
}

void list_notices(Shell& shell, Form& form) {
  NoticeBoard& board = shell.controller.notices();
  for (std::size_t index = 0; index < board.all().size(); ++index) {
    if (board.all()[index].severity != NoticeSeverity::kInformation && list_banner(board.all()[index], form))
      board.dismiss(index);
  }
  if (const char* wish = shell.clip.list_card(form)) shell.ask("useClip", wish);
  if (!shell.hints.text(shell.page.touch).empty()) {
    form.group({.label = "Hint", .style = "hint-card"}, [&] {
      shell.hints.list_text(form, shell.page.touch);
      shell.hints.list_buttons(form);
    });
  }
  form.group({.style = "toasts", .id = "toasts"}, [&] {
    std::vector<Control> toasts = toasts_of(shell.controller);
    if (const auto chore = shell.chores.slow_one())
      toasts.push_back({.label = *chore + "…", .style = "reason", .icon = Icon::kFile, .name = "errand"});
    std::reverse(toasts.begin(), toasts.end());
    for (const Control& toast : toasts)
      form.note({.label = toast.label, .style = toast.style, .icon = toast.icon, .id = toast.name});
  });
}

}  // namespace talus::web
