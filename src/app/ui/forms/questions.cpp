#include "app/ui/forms/questions.hpp"

#include <memory>
#include <utility>

#include "app/ui/captions.hpp"
#include "app/ui/figures.hpp"
#include "app/ui/material_pages.hpp"
#include "app/ui/work_words.hpp"

namespace talus {
namespace {

// A side that is too long stays as it was typed, and the note says so.
void list_sizes(Form& form, Size& size, Size window) {
  constexpr int kMostTyped = 999'999;
  form.group({.style = "sizes"}, [&] {
    for (const auto& [name, width, height] : size_presets({0, 0, window.width, window.height})) {
      const Size shape{width, height};
      if (form.button({.label = name, .style = "plain", .keys = as_size(width, height), .shape = shape}, size == shape))
        size = shape;
    }
  });
  form.group({.style = "pairs"}, [&] {
    form.number({"Width"}, size.width, 0, kMostTyped);
    form.number({"Height"}, size.height, 0, kMostTyped);
  });
  form.note({.label = cost_text(size.width, size.height),
             .style = is_world_size(size.width, size.height) ? "" : "error",
             .id = "cost",
             .name = "Cost"});
}

struct Resizing {
  Size before;
  Size size = before;
  // The anchor, in halves of the width and the height. The ground stays at the bottom.
  std::size_t across = 1;
  std::size_t down = 2;

  [[nodiscard]] Rectangle frame() const {
    const int left = (before.width - size.width) * static_cast<int>(across) / 2;
    const int top = (before.height - size.height) * static_cast<int>(down) / 2;
    return {left, top, left + size.width, top + size.height};
  }

  void list(Form& form, Size window) {
    form.note({"It is " + as_size(before.width, before.height) + " now. What is in it keeps its size."});
    list_sizes(form, size, window);
    form.group({.style = "pairs", .id = "doubles"}, [&] {
      const auto offer = [&](const char* label, Size shape) {
        if (form.button({.label = label, .style = "plain"}, size == shape)) size = shape;
      };
      offer("Twice as wide", {2 * before.width, before.height});
      offer("Twice as high", {before.width, 2 * before.height});
    });
    form.heading("Keep it at the");
    form.choice({.id = "across"}, {"Left", "Centre", "Right"}, across);
    form.choice({.id = "down"}, {"Top", "Middle", "Bottom"}, down);
    const bool cuts = size.width < before.width || size.height < before.height;
    form.note(
        {.label = cuts ? "What lies beyond the new edges is cut off. Undo brings it back." : "Nothing is cut off.",
         .style = cuts ? "warning" : "",
         .id = "loss",
         .name = "Loss"});
  }
};

}  // namespace

bool Question::list_answers(Form& form) const {
  const bool cancelled = form.button({.label = decline, .style = "plain"});
  const bool accepted =
      form.button({.label = relabel ? relabel() : accept.label, .style = accept.style, .enabled = allowed()});
  if (accepted) act();
  return cancelled || accepted;
}

Question new_world_question(Size size, Size window, std::function<void(Size)> create) {
  const auto wanted = std::make_shared<Size>(size);
  return {"New world",
          [wanted, window](Form& form) {
            form.note({"An empty world, with the materials that you have now. Undo brings this one back."});
            list_sizes(form, *wanted, window);
          },
          {.label = "Create", .style = "primary"},
          [wanted, create = std::move(create)] { create(*wanted); },
          [wanted] { return is_world_size(wanted->width, wanted->height); }};
}

Question resize_question(Controller& controller, Size window) {
  const Rectangle bounds = controller.world().bounds();
  const auto wanted = std::make_shared<Resizing>(Resizing{{bounds.width(), bounds.height()}});
  return {
      "Resize the world",
      [wanted, window](Form& form) { wanted->list(form, window); },
      {.label = "Resize", .style = "primary"},
      [wanted, &controller] { controller.resize_world(wanted->frame()); },
      [wanted] { return is_world_size(wanted->size.width, wanted->size.height) && wanted->size != wanted->before; }};
}

Question delete_material_question(Session& session, MaterialId id) {
  const World& world = session.controller().world();
  const auto doomed = std::make_shared<const Material>(world.materials().definition(id));
  return {"Delete the material?",
          [doomed, fate = fate_of(world, id)](Form& form) {
            form.group({.style = "page", .material = doomed.get()}, [&] {
              form.note({.label = doomed->name, .style = "headline", .id = "name"});
              form.note({.label = fate + " Undo brings it all back.", .style = "body", .id = "fate"});
            });
          },
          {.label = "Delete", .style = "danger"},
          [&session, doomed] {  // a reload may have renumbered it since
            if (const auto now = session.controller().world().materials().find(doomed->name))
              session.materials().remove(*now);
          }};
}

Question rename_question(Works& works, const Work& work) {
  const auto renamed = std::make_shared<Work>(work);
  return {"Rename the work",
          [renamed](Form& form) { form.text({"Name"}, renamed->title); },
          {.label = "Rename", .style = "primary"},
          [&works, renamed] { works.rename(*renamed, renamed->title); }};
}

Question empty_bin_question(Works& works, const std::vector<Work>& all) {
  return {"Empty the bin?",
          [text = emptying_text(all)](Form& form) { form.note({.label = text, .style = "body"}); },
          {.label = "Erase", .style = "danger"},
          [&works, listed = std::vector(all)] { works.empty_bin(listed); }};
}

}  // namespace talus
