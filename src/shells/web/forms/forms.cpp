#include "shells/web/forms/forms.hpp"

#include <array>
#include <stdexcept>
#include <string>
#include <utility>

#include "app/ui/forms/bars.hpp"
#include "app/ui/forms/menus.hpp"
#include "app/ui/forms/particles.hpp"
#include "app/ui/forms/tool_options.hpp"

namespace talus::web {
namespace {

template <void (*List)(Form&, Controller&)>
void list_as_it_is(Shell& shell, Form& form) {
  List(form, shell.controller);
}

void list_tool_bar(Shell& shell, Form& form) {
  constexpr Size kUnfolded{1140, 390};  // of the stage
  list_tools(form, shell.controller, shell.room.width < kUnfolded.width || shell.room.height < kUnfolded.height);
}

void list_particle_panel(Shell& shell, Form& form) {
  list_particle_counts(form, shell.controller);
  list_particle_options(form, shell.controller);
  list_removals(form, shell.controller);
}

}  // namespace

void list_form(std::string_view name, Shell& shell, Form& form) {
  static constexpr auto kForms = std::to_array<std::pair<std::string_view, void (*)(Shell&, Form&)>>({
      {"places", list_places},
      {"run", list_run_controls},
      {"history", list_history},
      {"tools", list_tool_bar},
      {"view", list_view_controls},
      {"material-buttons", list_material_buttons},
      {"file-menu", list_file_menu},
      {"edit-menu", list_as_it_is<list_edit_menu>},
      {"view-menu", list_view_menu},
      {"sound-menu", list_sound_menu},
      {"phone-menu", list_phone_menu},
      {"particles", list_particle_panel},
      {"inspector", list_as_it_is<list_inspector>},
      {"tool-options", list_as_it_is<list_tool_options>},
      {"figures", list_figures},
      {"notices", list_notices},
      {"dialog", list_dialog},
      {"dialog-pages", list_dialog_pages},
      {"dialog-buttons", list_dialog_buttons},
  });
  for (const auto& [known, list] : kForms) {
    if (known == name) return list(shell, form);
  }
  throw std::invalid_argument("there is no form named " + std::string(name));
}

}  // namespace talus::web
