#include "shells/desktop/sound/sound_controls.hpp"

#include "app/ui/forms/menus.hpp"
#include "app/ui/forms/particles.hpp"
#include "audio/sound_desk.hpp"
#include "io/text/text.hpp"
#include "shells/desktop/dropdown.hpp"
#include "shells/desktop/menu.hpp"
#include "shells/desktop/sound/sound_devices.hpp"

namespace talus {
namespace {

using ui::Icon;
using ui::px;

void draw_port_choice(SoundDevices& devices, float width) {
  const std::string shown = devices.port_name().empty() ? "No MIDI port" : printable(devices.port_name());
  if (!ui::begin_dropdown("MIDI port", shown, width)) {
    return ui::tooltip("MIDI port", "Where the notes go: a synthesizer, or a DAW.");
  }
  if (ImGui::IsWindowAppearing()) devices.look_for_ports();
  if (ui::dropdown_item("No MIDI port", devices.port_name().empty())) devices.disconnect();
  for (const MidiPort& port : devices.ports()) {
    if (ui::dropdown_item(printable(port.name), port.name == devices.port_name())) devices.connect(port);
  }
  if (devices.ports().empty()) ui::label("   None was found on this machine", ui::theme().muted, ui::theme().small);
  ui::end_dropdown();
}

}  // namespace

void draw_midi_and_capture(const Panel& panel, Form& form, float width) {
  draw_port_choice(panel.sound, width);
  list_midi_switches(form, panel.controller);
  list_capture(form, panel.controller, "Stop and save");
}

void draw_sound_menu(const Panel& panel) {
  const SoundDesk& desk = panel.controller.sound();
  const bool silent = !panel.sound.has_audio() || desk.muted() || desk.preferences().volume_percent == 0;
  const bool clicked = ui::icon_button("Sound", silent ? Icon::kMuted : Icon::kSound);
  ui::tooltip("Sound", panel.sound.has_audio() ? "Volume, MIDI and capture."
                                               : "There is no audio device. MIDI and capture still work.");
  if (!ui::begin_menu("Sound", clicked, px(272))) return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(4)});
  const float width = ImGui::GetContentRegionAvail().x;
  ImguiForm form;
  form.heading(panel.sound.has_audio() ? "Speakers" : "Speakers: none found");
  list_speakers(form, panel.controller);
  if (panel.controller.mode() == Mode::kSand) list_music(form, panel.controller);
  form.heading("MIDI and capture");
  draw_midi_and_capture(panel, form, width);
  ImGui::PopStyleVar();
  ui::end_menu();
}

}  // namespace talus
