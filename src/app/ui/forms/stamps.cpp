#include "app/ui/forms/stamps.hpp"

#include <memory>
#include <string>

#include "io/text/text.hpp"

namespace talus {
namespace {

Question delete_stamp_question(StampLibrary& stamps, const std::string& name) {
  return {"Delete the stamp?",
          [text = "“" + printable(name) + "” will be gone for good. What you have placed with it stays."](Form& form) {
            form.note({.label = text, .style = "body"});
          },
          {.label = "Delete", .style = "danger"},
          [&stamps, own = name] { stamps.remove(own); }};
}

}  // namespace

bool list_stamps(Form& form, StampLibrary& stamps, std::optional<Question>& question) {
  bool picked = false;
  const auto list_card = [&](const StampEntry& stamp) {
    const Control card{.label = printable(stamp.name), .help = stamp.description, .id = stamp.picture_key};
    if (!form.card(card, stamp.picture_key, "", false)) return;
    stamps.pick(stamp);
    picked = true;
  };
  form.heading("Yours");
  if (stamps.list().empty() || stamps.list().front().shelf != StampShelf::kOwn)
    form.note({"Select something that you have built, and choose Save as stamp."});
  for (const StampEntry& stamp : stamps.list()) {
    if (stamp.shelf != StampShelf::kOwn) continue;
    form.group({.label = printable(stamp.name), .style = "work stamp", .id = stamp.picture_key}, [&] {
      list_card(stamp);
      form.group({.style = "buttons", .id = "buttons"}, [&] {
        if (form.button(
                {.label = "Delete", .style = "bare", .icon = ui::Icon::kTrash, .name = "Delete: " + stamp.name}))
          question = delete_stamp_question(stamps, stamp.name);
      });
    });
  }
  for (const StampShelf shelf : {StampShelf::kMachines, StampShelf::kScenery}) {
    form.heading(shelf == StampShelf::kMachines ? "Things that work" : "Scenery");
    for (const StampEntry& stamp : stamps.list()) {
      if (stamp.shelf == shelf) list_card(stamp);
    }
  }
  return picked;
}

Question save_stamp_question(StampLibrary& stamps) {
  const auto name = std::make_shared<std::string>();
  return {"Save as stamp",
          [name](Form& form) {
            form.note({"Name the selection, to place it in any world. It takes its materials along."});
            form.text({"Name"}, *name);
          },
          {.label = "Save", .style = "primary"},
          [&stamps, name] { stamps.save(*name); }};
}

}  // namespace talus
