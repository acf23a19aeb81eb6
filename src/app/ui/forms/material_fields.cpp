// The rows and cards of the editor's pages, from the declarations in material_fields.hpp.
#include <map>
#include <optional>
#include <type_traits>
#include <utility>

#include "app/ui/forms/material_controls.hpp"
#include "app/ui/forms/material_editor.hpp"
#include "io/text/text.hpp"

namespace talus {
namespace {

using fields::for_each_field;
using fields::Of;

class FieldLister {
 public:
  FieldLister(Form& form, MaterialDraft& draft, std::string& new_tag)
      : form_(form), draft_(draft), set_(draft.table()->set()), controls_(form, set_), new_tag_(new_tag) {}

  template <class Owner, class Value, class Kind>
  void field(Owner& owner, Value Owner::*member, Kind kind, const fields::Key& key) {
    const std::string_view why = fields::why_idle(owner, key.name);
    if (why.empty() && applies(draft_, owner, key)) list(owner, owner.*member, kind, key);
    // A whole page must not be blank without a word.
    if (!why.empty() && key.name == "lifespan")
      form_.note({sentence_for({Severity::kWarning, "", "", std::string(why)})});
  }

 private:
  void row(const std::string& label, const std::string& help, const std::function<void()>& contents) {
    form_.group({label, help, "field"}, contents);
  }

  template <class Owner, class Value, class Kind>
  void list(Owner& /*owner*/, Value& value, Kind kind, const fields::Key& key) {
    const FieldWords words = words_of(key, kScope<Owner>);
    const bool enabled = key.name != fields::kName.name || !draft_.amends();
    form_.group({words.label, words.help,
                 std::is_same_v<Kind, fields::Bits> || std::is_same_v<Value, std::optional<int>> ||
                         std::is_same_v<Value, std::optional<double>>
                     ? "field several"
                     : "field"},
                [&] {
                  controls_.list({{.label = words.label, .enabled = enabled}, words.unit, kScope<Owner>}, value, kind);
                });
  }

  // A colour takes a whole row.
  void list(Electric& /*owner*/, std::optional<Color>& color, fields::Rgb /*kind*/, const fields::Key& key) {
    constexpr Color kLampLight{255, 236, 170};
    const FieldWords words = words_of(key, kScope<Electric>);
    row(words.label, words.help, [&] {
      bool on = color.has_value();
      if (form_.toggle({words.label}, on)) color = on ? std::optional(kLampLight) : std::nullopt;
    });
    if (color) row("That colour", "", [&] { form_.color({"That colour"}, *color); });
  }

  // Each has a scope of its own, as the objects of one page may have keys in common.
  template <class Owner, class Value>
  void list(Owner& /*owner*/, Value& value, fields::Group /*kind*/, const fields::Key& key) {
    const Value before = value;
    form_.group({.style = "page", .id = std::string(key.name)}, [&] {
      for_each_field(Of<Value>{},
                     [&](auto member, auto kind, const fields::Key& one) { this->field(value, member, kind, one); });
    });
    follow_change(set_, before, value);
  }

  // A card with a switch, which is on while the threshold has outcomes.
  void list(Heat& owner, Threshold& threshold, fields::Group kind, const fields::Key& key) {
    const FieldWords words = words_of(key);
    form_.group({.style = "card", .id = std::string(key.name)}, [&] {
      bool on = !threshold.becomes.empty();
      form_.group({words.label, words.help, "field switch"}, [&] {
        if (!form_.toggle({words.label}, on)) return;
        threshold = on ? first_threshold(set_, owner, &threshold == &owner.above) : Threshold{};
      });
      if (on) list<Heat, Threshold>(owner, threshold, kind, key);
      if (on && threshold.becomes.empty()) threshold = {};
    });
  }

  template <class Owner>
  void list(Owner& owner, std::string& target, fields::Target /*kind*/, const fields::Key& key) {
    owner.target_type == TargetType::kTag ? list(owner, target, fields::Tag{""}, key)
                                          : list(owner, target, fields::MaterialName{}, key);
  }

  void list(Material& /*owner*/, std::map<std::string, std::uint8_t>& tags, fields::Intensities /*kind*/,
            const fields::Key& key) {
    form_.note({words_of(key).help});
    form_.group({.style = "page", .id = std::string(key.name)}, [&] {
      for (const std::string& tag : set_.tags) {
        const std::uint8_t before = tags.contains(tag) ? tags.at(tag) : 0;
        std::uint8_t intensity = before;
        const std::string label = tag_label(tag);
        row(label, seekers_of(set_, tag), [&] { controls_.list({{label}}, intensity, fields::kPercent); });
        if (intensity != before) tags[tag] = intensity;
        if (intensity != before && intensity == 0) tags.erase(tag);
      }
    });
    list_new_tag(tags);
    form_.line({});
  }

  void list_new_tag(std::map<std::string, std::uint8_t>& tags) {
    const std::string fault = fault_in_new_tag(set_, new_tag_);
    form_.group(
        {.label = "New tag",
         .help = fault.empty() ? "For reactions, foods and sensors to seek." : fault,
         .style = "field several"},
        [&] {
          form_.text({"New tag"}, new_tag_);
          const bool usable = fault.empty() && !fold_name(new_tag_).empty();
          if (form_.button({.label = "Add the tag", .style = "bare", .icon = ui::Icon::kPlus, .enabled = usable})) {
            tags[tidy(std::exchange(new_tag_, ""))] = 100;
          }
        });
  }

  // A row with a button that adds an item, and under it a line for each with a button that removes it.
  template <class Item, class Line>
  void list_lines(const FieldWords& words, const std::string& noun, std::vector<Item>& items, const Item& first,
                  std::size_t most, const Line& line) {
    row(words.label, words.help, [&] {
      const std::string label = (noun == "outcome" ? "Add an " : "Add a ") + noun;
      if (form_.button({.label = label, .icon = ui::Icon::kPlus, .enabled = items.size() < most})) {
        items.push_back(first);
      }
    });
    for (std::size_t index = 0; index < items.size(); ++index) {
      bool removed = false;
      form_.group({.style = "outcome", .id = words.label + std::to_string(index)}, [&] {
        line(items[index]);
        removed = form_.button({"Remove the " + noun, "", "bare", ui::Icon::kClose});
      });
      if (removed) items.erase(items.begin() + index);
    }
  }

  template <class Owner, class Value, class Kind>
  void list(Owner& /*owner*/, std::vector<Value>& values, fields::Several<Kind> several, const fields::Key& key) {
    const FieldWords words = words_of(key, kScope<Owner>);
    const auto line = [&](Value& value) { controls_.list({{words.label}}, value, several.each); };
    if constexpr (std::is_same_v<Kind, fields::Number>) {
      constexpr Value kMiddleC = 60;
      list_lines(words, "key", values, kMiddleC, several.most, line);
    } else if constexpr (std::is_same_v<Kind, fields::Rgb>) {
      list_lines(words, "colour", values, values.empty() ? draft_.material().color_max : values.back(), several.most,
                 line);
    } else if constexpr (std::is_same_v<Kind, fields::Line>) {
      list_lines(words, "word", values, std::string(), several.most, line);
    } else {
      list_lines(words, "material", values, first_material(set_), several.most, line);
    }
  }

  // At death or a threshold, a cell must change, and has no lifespan to pass on.
  template <class Owner>
  void list(Owner& /*owner*/, std::vector<Transition>& outcomes, fields::List /*kind*/, const fields::Key& key) {
    constexpr bool kInReaction = std::is_same_v<Owner, Reaction>;
    int total = 0;
    for (const Transition& outcome : outcomes) total += outcome.weight;
    list_lines(words_of(key), "outcome", outcomes, {set_.materials.front().name}, SIZE_MAX, [&](Transition& outcome) {
      for_each_field(Of<Transition>{}, [&](auto member, auto kind, const fields::Key& one) {
        Control name{label_of(one.name), words_of(one).help, "list"};
        if constexpr (std::is_same_v<decltype(kind), fields::Outcome>) {
          controls_.list_outcome(name, outcome, kInReaction);
        } else if (one.name == fields::kWeight.name || (kInReaction && one.name != fields::kCopy.name)) {
          name.enabled = one.name == fields::kWeight.name || !outcome.stays();
          controls_.list({name}, outcome.*member, kind);
        }
      });
      form_.note({.label = odds_text(outcome.weight, total), .style = "odds", .id = "odds", .width = 44});
    });
  }

  void list(Creature& owner, std::vector<Food>& foods, fields::List /*kind*/, const fields::Key& key) {
    const FieldWords words = words_of(key);
    row(words.label, words.help, [&] {
      if (form_.button({.label = "Add a food", .icon = ui::Icon::kPlus}))
        foods.push_back({.target = first_material(set_)});
    });
    for (std::size_t index = 0; index < foods.size(); ++index) {
      bool removed = false;
      form_.group({.style = "card", .id = std::to_string(index)}, [&] {
        form_.group({.label = "It eats " + foods[index].target, .style = "field title", .id = "title"}, [&] {
          removed = form_.button({"Remove the food", "", "bare", ui::Icon::kTrash});
        });
        list(owner, foods[index], fields::Group{}, key);
      });
      if (removed) foods.erase(foods.begin() + index);
    }
  }

  void list(Material& owner, std::vector<Reaction>& reactions, fields::List /*kind*/, const fields::Key& key) {
    bool added = false;
    form_.group({.label = reactions.empty() ? "No reactions" : label_of(key.name),
                 .help = words_of(key).help,
                 .style = "field",
                 .id = "reactions"},
                [&] {
                  added = form_.button({"Add a reaction", "", "plain", ui::Icon::kPlus});
                });
    if (added) reactions.push_back(first_reaction(draft_));
    for (std::size_t index = 0; index < reactions.size(); ++index) {
      form_.group({.style = "card", .id = std::to_string(index)}, [&] { list_reaction(owner, index); });
    }
    if (added) form_.reveal();
  }

  void list_reaction(Material& owner, std::size_t index) {
    std::vector<Reaction>& reactions = owner.reactions;
    const std::string target = reactions[index].target;
    bool removed = false;
    form_.group(
        {.label = std::to_string(index + 1) + ". With " + (target.empty() ? "anything" : target),
         .style = "field title",
         .id = "title"},
        [&] {
          if (form_.button({.label = "Try it earlier", .style = "bare", .icon = ui::Icon::kUp, .enabled = index > 0})) {
            std::swap(reactions[index], reactions[index - 1]);
          }
          if (form_.button({.label = "Try it later",
                            .style = "bare",
                            .icon = ui::Icon::kDown,
                            .enabled = index + 1 < reactions.size()})) {
            std::swap(reactions[index], reactions[index + 1]);
          }
          removed = form_.button({"Remove the reaction", "", "bare", ui::Icon::kTrash});
        });
    list(owner, reactions[index], fields::Group{}, fields::kReactions);
    if (removed) reactions.erase(reactions.begin() + index);
  }

  Form& form_;
  MaterialDraft& draft_;
  const MaterialSet& set_;
  MaterialControls controls_;
  std::string& new_tag_;
};

}  // namespace

void list_material_fields(Form& form, MaterialDraft& draft, const std::string& page, std::string& new_tag) {
  FieldLister lister(form, draft, new_tag);
  const Material before = draft.material();
  for_each_field(Of<Material>{}, [&](auto member, auto kind, const fields::Key& key) {
    if (page_for(key.name) == page) lister.field(draft.material(), member, kind, key);
  });
  follow_change(draft.table()->set(), before, draft.material());
}

}  // namespace talus
