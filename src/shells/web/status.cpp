// What the page shows besides the world.
#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "app/input/palette_groups.hpp"
#include "app/ui/captions.hpp"
#include "app/ui/palette/material_card.hpp"
#include "app/ui/palette/swatch_picture.hpp"
#include "app/ui/themes.hpp"
#include "audio/sound_desk.hpp"
#include "render/cpu/palette.hpp"
#include "shells/web/forms/forms.hpp"
#include "shells/web/shell.hpp"

namespace talus::web {
namespace {

constexpr int kSwatchGrains = 12;
constexpr int kSwatchSide = 4 * kSwatchGrains;  // pixels

Data colors_of(const ThemeColors& theme) {
  const auto css = [](std::uint32_t color) { return Data::color(pixel_of(color)); };
  return Data::object({{"backdrop", css(theme.backdrop)},
                       {"panel", css(theme.panel)},
                       {"raised", css(theme.raised)},
                       {"control", css(theme.control)},
                       {"hovered", css(theme.hovered)},
                       {"line", css(theme.line)},
                       {"text", css(theme.text)},
                       {"muted", css(theme.muted)},
                       {"accent", css(theme.accent)},
                       {"on-accent", css(theme.on_accent)},
                       {"success", css(theme.success)},
                       {"warning", css(theme.warning)},
                       {"error", css(theme.error)}});
}

const char* cursor_of(const Controller& controller) {
  if (controller.mode() == Mode::kParticles) {
    if (controller.pointer_hidden()) return "none";
    if (controller.particles().tool() != ParticleTool::kInspect) return "crosshair";
    return controller.dragging() ? "grabbing" : controller.particle_preview().pointed ? "pointer" : "default";
  }
  const Preview preview = controller.preview();
  if (preview.operates) return "pointer";
  if (!preview.block && !controller.tools().grabs(preview) && controller.tools().tool() != Tool::kPan)
    return "crosshair";
  return controller.dragging() ? "grabbing" : "grab";
}

// The inspector keeps to the half of the canvas that the item is not in.
bool selection_is_low(const Controller& controller) {
  const std::optional<SceneItem> item = controller.particles().selected();
  const Viewport view = controller.camera().viewport();
  return item && view.origin.y + extent_of(*item).centre().y * view.scale > controller.camera().canvas_centre().y;
}

}  // namespace

Data status_of(Shell& shell, const std::vector<std::string>& forms) {
  Data changed = Data::object({});
  for (const std::string& name : forms) {
    JsonForm form;
    list_form(name, shell, form);
    const Data controls = form.controls();
    if (std::exchange(shell.forms_sent[name], controls.json()) != controls.json()) changed.add(name.c_str(), controls);
  }
  Controller& controller = shell.controller;
  if (std::exchange(shell.palette_table, controller.world().state().materials) != controller.world().state().materials)
    ++shell.palette_version;
  if (std::exchange(shell.palette_digits, controller.hotbar().names()) != controller.hotbar().names())
    ++shell.palette_version;
  const SoundDesk& desk = controller.sound();
  return Data::object({{"forms", changed},
                       {"workspace", kWorkspaceNames.at(static_cast<std::size_t>(controller.mode()))},
                       {"title", controller.title()},
                       {"colors", colors_of(ui::theme_named(shell.session.settings().theme))},
                       {"cursor", cursor_of(controller)},
                       {"material", controller.material()},
                       {"paletteVersion", shell.palette_version},
                       {"panel", controller.particle_display().panel},
                       {"selectionIsLow", selection_is_low(controller)},
                       {"silent", desk.muted() || desk.preferences().volume_percent == 0},
                       {"dialog", dialog_of(shell)}});
}

// The swatches lie one under another, by id.
Data palette_of(const Controller& controller, const std::string& search, Plane<Pixel>& swatches) {
  const MaterialTable& table = controller.world().materials();
  swatches = Plane<Pixel>({0, 0, kSwatchSide, kSwatchSide * table.count()});
  std::vector<Data> groups;
  for (const PaletteGroup& group : palette_groups(table, search)) {
    std::vector<Data> materials;
    for (const MaterialId id : group.materials) {
      const Material& material = table.definition(id);
      const Plane<Pixel> picture = swatch_picture(material, kSwatchGrains, kSwatchGrains, kSwatchSide / kSwatchGrains);
      std::copy_n(picture.at(0, 0), kSwatchSide * kSwatchSide, swatches.at(0, kSwatchSide * id));
      const std::optional<int> digit = controller.hotbar().digit_of(id, table);
      const Color bright = second_color_of(material);
      materials.push_back(Data::object({{"id", id},
                                        {"name", material.name},
                                        {"fine", has_fine_swatch(material)},
                                        {"digit", digit ? Data(*digit) : Data()},
                                        {"color", Data::color({bright.red, bright.green, bright.blue, 255})},
                                        {"glow", material.emission / 255.0}}));
    }
    groups.push_back(Data::object({{"heading", group.heading}, {"materials", materials}}));
  }
  const std::optional<MaterialId> best = search.empty() ? std::nullopt : best_match(table, search);
  return Data::object({{"groups", groups},
                       {"swatches", Data::picture(swatches)},
                       {"best", best ? Data(*best) : Data()},
                       {"note", groups.empty() ? Data(kNoMaterialFound) : Data()}});
}

Data card_of(const Controller& controller, int material, bool shorten) {
  const MaterialTable& table = controller.world().materials();
  const auto id = static_cast<MaterialId>(material > 0 && material < table.count() ? material : kAir);
  std::vector<CardSection> card = material_card(table, id);
  const bool shortened = shorten && shorten_card(card);
  std::vector<Data> sections;
  for (const CardSection& section : card) {
    std::vector<Data> lines;
    for (const CardLine& line : section.lines) {
      std::vector<Data> phrases;
      for (const auto& [text, named] : line)
        phrases.push_back(Data::object({{"text", text}, {"material", named != kAir ? Data(named) : Data()}}));
      lines.emplace_back(phrases);
    }
    sections.push_back(Data::object({{"heading", section.heading}, {"lines", lines}}));
  }
  return Data::object({{"name", table.definition(id).name},
                       {"description", table.definition(id).description},
                       {"sections", sections},
                       {"note", shortened ? Data(kShortenedCardNote) : Data()}});
}

}  // namespace talus::web
