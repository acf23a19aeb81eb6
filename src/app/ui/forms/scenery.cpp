#include "app/ui/forms/scenery.hpp"

#include <array>
#include <cmath>
#include <memory>
#include <utility>

#include "engine/world/edges.hpp"

namespace talus {
namespace {

void list_edges(Form& form, Edges& edges) {
  constexpr std::array kLabels{"Left", "Top", "Right", "Bottom"};  // as kWorldSides
  form.note(
      {"A wall stops what reaches it. What goes over an open edge is gone, and over one that loops it comes in at "
       "the opposite edge."});
  for (const std::size_t index : {0, 2, 1, 3}) {
    const WorldSide& side = kWorldSides[index];
    auto chosen = static_cast<std::size_t>(edges.*side.edge);
    form.group({.label = kLabels[index], .style = "field", .id = std::string(side.name)}, [&] {
      if (form.choice({.style = "open", .id = kLabels[index]}, {"Wall", "Open", "Loop"}, chosen))
        edges = with_edge(edges, side, static_cast<Edge>(chosen));
    });
  }
  const bool drains = edges.bottom == Edge::kOpen;
  form.note({.label = drains ? "All that rests on the bottom will fall out. Undo brings it back."
                             : "Heat, current and pressure do not go round a loop.",
             .style = drains ? "warning" : "",
             .id = "caution",
             .name = "Caution"});
}

}  // namespace

void list_recoloring(Form& form, Controller& controller) {
  Recoloring& settings = controller.tools().recoloring();
  auto job = static_cast<std::size_t>(settings.job);
  if (form.choice({.id = "Job"}, {"Tint", "Remove", "Pick"}, job)) settings.job = static_cast<Recoloring::Job>(job);
  if (form.color({"Colour", "Ctrl and a click picks one up from the world."}, settings.color))
    settings.job = Recoloring::Job::kTint;
  form.toggle({"One material", "Recolour only the first material that the stroke touches."}, settings.one_material);
  if (settings.job == Recoloring::Job::kRemove &&
      form.button({"Remove all tints", "Show the whole world in its materials' own colours.", "plain"})) {
    controller.amend(Recolor{controller.world().bounds()});
  }
}

void list_sign(Form& form, Controller& controller) {
  SignEditor& editor = controller.tools().signs();
  const std::optional<Sign> selected = editor.selected();
  if (!selected) return form.note({"Choose a place for a new sign, or a sign to change or to move."});
  form.group({.label = "Sign", .style = "field title", .id = "sign", .name = "sign"}, [&] {
    if (form.button({"Remove", "Take it out of the world.", "bare", ui::Icon::kTrash, "Delete"}))
      controller.perform(Action::kDeleteSelection);
  });
  Sign sign = *selected;
  form.text({.label = "Words",
             .style = sign.text.empty() ? "lines eager" : "lines",
             .id = "words " + std::to_string(editor.selections())},
            sign.text);
  if (sign.text.size() + 4 > Sign::kLongestText)
    form.note({.label = "That is all that a sign can hold.", .style = "warning"});
  float share = static_cast<float>(sign.size - 1) / (Sign::kLargest - 1);
  if (form.slider({"Size"}, share, std::to_string(sign.size)))
    sign.size = 1 + static_cast<int>(std::lround(share * (Sign::kLargest - 1)));
  if (sign != *selected) controller.amend_fixtures([&] { editor.change_selected(sign); });
}

Question edges_question(Controller& controller) {
  const auto wanted = std::make_shared<Edges>(controller.world().fixtures().edges);
  return {"The world's edges",
          [wanted](Form& form) { list_edges(form, *wanted); },
          {.label = "Apply", .style = "primary"},
          [wanted, &controller] {
            Fixtures fixtures = controller.world().fixtures();
            if (std::exchange(fixtures.edges, *wanted) != *wanted) controller.apply(SetFixtures{std::move(fixtures)});
          }};
}

}  // namespace talus
