// A control for each kind of field in material_fields.hpp.
#include <algorithm>
#include <cmath>
#include <map>
#include <type_traits>
#include <utility>

#include "app/session/materials/material_sets.hpp"
#include "app/ui/forms/material_editor.hpp"
#include "app/ui/slider_scales.hpp"
#include "io/text/text.hpp"

namespace talus {
namespace {

using fields::for_each_field;
using fields::Of;

class FieldLister {
 public:
  FieldLister(Form& form, MaterialDraft& draft) : form_(form), draft_(draft), set_(draft.table()->set()) {}

  template <class Owner, class Value, class Kind>
  void field(Owner& owner, Value Owner::*member, Kind kind, const fields::Key& key) {
    if (applies(draft_, owner, key)) list(owner, owner.*member, kind, key);
  }

 private:
  // The control of one value.

  void control(const Control& name, bool& value, fields::Flag /*kind*/) { form_.toggle(name, value); }
  void control(const Control& name, std::string& value, fields::Line /*kind*/) { form_.text(name, value); }
  void control(const Control& name, Color& value, fields::Rgb /*kind*/) { form_.color(name, value); }
  void control(const Control& name, std::string& value, fields::Tag /*kind*/) {
    choose(name, value, set_.tags, "None");
  }

  void control(const Control& name, std::string& value, fields::Outcome /*kind*/) {
    choose_material(name, value, label_of(fields::kNoTransition.name));
  }

  void control(const Control& name, std::string& value, fields::Remains kind) {
    choose_material(name, value, std::string(kind.none));
  }

  // In thousandths, as a form's numbers are whole.
  void control(const Control& name, double& value, fields::Decimal range, const std::string& unit) {
    const auto before = static_cast<int>(std::lround(value * 1000));
    int thousandths = before;
    control(name, thousandths, fields::Number{0, static_cast<int>(range.most * 1000)}, unit, true);
    if (thousandths != before) value = thousandths / 1000.0;
  }

  void control(const Control& name, int& value, fields::Direction /*kind*/) {
    std::size_t chosen = value > 0 ? 0 : 1;
    if (form_.choice(name, {"Down", "Up"}, chosen)) value = chosen == 0 ? 1 : -1;
  }

  template <class Whole>
  void control(const Control& name, Whole& value, fields::Number range, const std::string& unit = {},
               bool is_weight = false) {
    const SliderScale scale{range, is_weight};
    int number = value;
    float share = scale.share_of(number);
    const Control slider{.label = name.label, .style = scale.in_degrees() ? "heat" : ""};
    if (form_.slider(slider, share, scale.in_percent() ? "%" : unit)) number = scale.value_at(share);
    form_.number(name, number, range.least, range.most);
    value = static_cast<Whole>(number);
  }

  template <class Enumeration, std::size_t kCount>
  void control(const Control& name, Enumeration& value, const fields::Choice<kCount>& choice) {
    std::vector<std::string> names(kCount);
    std::transform(choice.names.begin(), choice.names.end(), names.begin(), label_of);
    auto chosen = static_cast<std::size_t>(value);
    if (form_.choice(name, names, chosen)) value = static_cast<Enumeration>(chosen);
  }

  // An empty name is offered too, if `none` words it.
  void choose(Control name, std::string& value, std::vector<std::string> names, const std::string& none = {}) {
    auto chosen = static_cast<std::size_t>(std::find(names.begin(), names.end(), value) - names.begin());
    if (chosen == names.size() && (none.empty() || !value.empty())) names.push_back(value);
    if (!none.empty()) {
      names.insert(names.begin(), none);
      chosen = value.empty() ? 0 : chosen + 1;
    }
    name.style = "list";
    if (form_.choice(name, names, chosen)) value = chosen == 0 && !none.empty() ? "" : names[chosen];
  }

  void choose_material(Control name, std::string& value, const std::string& none = {}) {
    if (material_names_.empty()) {
      std::multimap<std::string, std::string> by_name;
      for (const Material& material : set_.materials) by_name.emplace(fold_name(material.name), material.name);
      for (const auto& [folded, written] : by_name) material_names_.push_back(written);
    }
    name.swatches = &set_;
    choose(name, value, material_names_, none);
  }

  // A field, with its label and help.

  void row(const std::string& label, const std::string& help, const std::function<void()>& contents) {
    form_.group({label, help, "field"}, contents);
  }

  template <class Owner, class Value, class Kind>
  void list(Owner& /*owner*/, Value& value, Kind kind, const fields::Key& key) {
    const std::pair<std::string, std::string> words = words_of<Owner>(key);
    row(words.first, words.second, [&] {
      if constexpr (std::is_same_v<Kind, fields::Number> || std::is_same_v<Kind, fields::Decimal>) {
        control({words.first}, value, kind, unit_of(key.name));
      } else {
        control({words.first}, value, kind);
      }
    });
  }

  template <class Owner, class Value>
  void list(Owner& /*owner*/, Value& value, fields::Group /*kind*/, const fields::Key& /*key*/) {
    const Value before = value;
    for_each_field(Of<Value>{},
                   [&](auto member, auto kind, const fields::Key& key) { this->field(value, member, kind, key); });
    follow_change(set_, before, value);
  }

  // A card with a switch, which is on while the threshold has outcomes.
  void list(Heat& owner, Threshold& threshold, fields::Group kind, const fields::Key& key) {
    form_.group({.style = "card", .id = std::string(key.name)}, [&] {
      bool on = !threshold.becomes.empty();
      form_.group({label_of(key.name), help_of(key), "field switch"}, [&] {
        if (!form_.toggle({label_of(key.name)}, on)) return;
        threshold = on ? first_threshold(set_, owner, &threshold == &owner.above) : Threshold{};
      });
      if (on) list<Heat, Threshold>(owner, threshold, kind, key);
      if (on && threshold.becomes.empty()) threshold = {};
    });
  }

  void list(Reaction& owner, std::string& target, fields::Target /*kind*/, const fields::Key& key) {
    row(label_of(key.name), help_of(key), [&] {
      const Control name{label_of(key.name)};
      owner.target_type == TargetType::kTag ? choose(name, target, set_.tags) : choose_material(name, target);
    });
  }

  void list(Material& /*owner*/, std::map<std::string, std::uint8_t>& tags, fields::Intensities /*kind*/,
            const fields::Key& key) {
    form_.note({help_of(key)});
    form_.group({.style = "page", .id = std::string(key.name)}, [&] {
      for (const std::string& tag : set_.tags) {
        const std::uint8_t before = tags.contains(tag) ? tags.at(tag) : 0;
        std::uint8_t intensity = before;
        row(label_of(tag), seekers_of(set_, tag), [&] { control({label_of(tag)}, intensity, fields::kPercent); });
        if (intensity != before) tags[tag] = intensity;
        if (intensity != before && intensity == 0) tags.erase(tag);
      }
    });
    form_.line({});
  }

  // A line for each outcome. At death or a threshold, a cell must change, and has no lifespan to pass on.
  template <class Owner>
  void list(Owner& /*owner*/, std::vector<Transition>& outcomes, fields::List /*kind*/, const fields::Key& key) {
    row(label_of(key.name), help_of(key), [&] {
      if (form_.button({.label = "Add an outcome", .icon = ui::Icon::kPlus}))
        outcomes.push_back({set_.materials.front().name});
    });
    int total = 0;
    for (const Transition& outcome : outcomes) total += outcome.weight;
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
      form_.group({.style = "outcome", .id = std::string(key.name) + std::to_string(index)}, [&] {
        list_outcome(outcomes[index], !std::is_same_v<Owner, Reaction>);
        form_.note({.label = odds_text(outcomes[index].weight, total), .style = "odds", .id = "odds", .width = 44});
        if (form_.button({"Remove the outcome", "", "bare", ui::Icon::kClose}))
          outcomes.erase(outcomes.begin() + index);
      });
    }
  }

  void list_outcome(Transition& outcome, bool at_death) {
    for_each_field(Of<Transition>{}, [&](auto member, auto kind, const fields::Key& key) {
      Control name{label_of(key.name), help_of(key), "list"};
      if constexpr (std::is_same_v<decltype(kind), fields::Number>) {
        this->control(name, outcome.*member, kind, "", true);
      } else if (!at_death) {
        name.enabled = std::is_same_v<decltype(kind), fields::Outcome> || !outcome.material.empty();
        this->control(name, outcome.*member, kind);
      } else if (std::is_same_v<decltype(kind), fields::Outcome>) {
        this->choose_material(name, outcome.material);
      }
    });
  }

  void list(Material& owner, std::vector<Reaction>& reactions, fields::List /*kind*/, const fields::Key& key) {
    bool added = false;
    form_.group({.label = reactions.empty() ? "No reactions" : label_of(key.name),
                 .help = help_of(key),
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
    bool removed = false;
    form_.group(
        {.label = std::to_string(index + 1) + ". With " + reactions[index].target,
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
    list(owner, reactions[index], fields::Group{}, {});
    if (removed) reactions.erase(reactions.begin() + index);
  }

  Form& form_;
  MaterialDraft& draft_;
  const MaterialSet& set_;
  std::vector<std::string> material_names_;  // in order, once they are wanted
};

}  // namespace

void list_material_fields(Form& form, MaterialDraft& draft, const std::string& page) {
  FieldLister lister(form, draft);
  const Material before = draft.material();
  for_each_field(Of<Material>{}, [&](auto member, auto kind, const fields::Key& key) {
    if (page_for(kind, key) == page) lister.field(draft.material(), member, kind, key);
  });
  follow_change(draft.table()->set(), before, draft.material());
}

}  // namespace talus
