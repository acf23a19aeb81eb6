#include "desktop/material_editor_form.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <type_traits>
#include <utility>

#include "controller/heat_facts.hpp"
#include "desktop/material_editor_controls.hpp"
#include "desktop/material_editor_words.hpp"
#include "desktop/widgets.hpp"

namespace talus {
namespace {

using fields::for_each_field;
using fields::Of;
using ui::Box;
using ui::px;
using ui::theme;

constexpr const char* kFirstPage = "Name and look";

template <class Kind>
std::string page_for(Kind /*kind*/, const fields::Key& key) {
  if (key.name == "blast") return std::string(kHeatPage);
  if (std::is_same_v<Kind, fields::Group> || std::is_same_v<Kind, fields::List>) return label_of(key.name);
  return std::is_same_v<Kind, fields::Intensities> || std::is_same_v<Kind, fields::Tag> ? "Tags" : kFirstPage;
}

// At the right of the room.
bool add_button(const char* text, ui::Tone tone, float room) {
  const ui::ButtonStyle style{.tone = tone, .icon = ui::Icon::kPlus};
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room - ui::button_width(text, style));
  return ui::button(text, style);
}

class Form {
 public:
  explicit Form(MaterialDraft& draft) : draft_(draft), set_(draft.table()->set()) {}

  template <class Owner, class Value, class Kind>
  void field(Owner& owner, Value Owner::*member, Kind kind, const fields::Key& key) {
    if (!applies(owner, key)) return;
    ImGui::PushID(key.name.data(), key.name.data() + key.name.size());
    draw(owner, owner.*member, kind, key);
    ImGui::PopID();
  }

 private:
  // Fields that would mean nothing are left out.
  template <class Owner>
  [[nodiscard]] static bool applies(const Owner& /*owner*/, const fields::Key& /*key*/) {
    return true;
  }
  [[nodiscard]] bool applies(const Material& owner, const fields::Key& key) const {
    if (key.name == "blast") {
      const std::optional<MaterialId> id = draft_.table()->find(draft_.name_in_table());
      return owner.blast > 0 || (id && can_ignite(*draft_.table(), *id));
    }
    return key.name != "replaceable" || draft_.read_only();
  }
  [[nodiscard]] static bool applies(const Movement& owner, const fields::Key& key) {
    const bool slides = owner.can_cascade && !owner.is_liquid;
    if (key.name == "angle_of_repose") return slides && owner.can_fall && owner.y_direction > 0 && !owner.is_fluid;
    if (key.name == "cascade_chance") return slides;
    return key.name != "spread_rate" || owner.is_liquid;
  }
  [[nodiscard]] static bool applies(const Reaction& owner, const fields::Key& key) {
    return key.name != fields::kReactionChance.name || owner.target_type == TargetType::kMaterial;
  }

  // The label, with its help beneath it or, within a card, in a tooltip. Returns the control to draw beside it.
  FieldControl row(const std::string& label, const std::string& help) {
    const float control = std::min(px(290), ImGui::GetContentRegionAvail().x * 0.48F);
    const float height = in_card_ ? ui::control_height() : px(40);
    const float top = ImGui::GetCursorPosY();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - control - px(in_card_ ? 20 : 8), height});
    const Box box = Box::of_item();
    if (in_card_ || ui::text_width(help, theme().small) > box.width()) ui::tooltip(label, help);
    ui::paint_text(in_card_ ? box : Box::at(box.low, box.width(), px(22)), label, theme().body, theme().text);
    if (!in_card_) ui::paint_text({{box.low.x, box.low.y + px(20)}, box.high}, help, theme().small, theme().muted);
    ImGui::SameLine();
    ImGui::SetCursorPosY(top + (height - ui::control_height()) / 2);
    ImGui::BeginGroup();
    return {set_, label, control};
  }

  template <class Owner, class Value, class Kind>
  void draw(Owner& /*owner*/, Value& value, Kind kind, const fields::Key& key) {
    FieldControl control = std::is_same_v<Owner, Threshold> && key.required
                               ? row("Changes at", "It stays at this temperature until the change is complete.")
                               : row(label_of(key.name), help_of(key));
    control.unit = unit_of(key.name);
    control(value, kind);
    ImGui::EndGroup();
  }

  template <class Owner, class Value>
  void draw(Owner& /*owner*/, Value& value, fields::Group /*kind*/, const fields::Key& /*key*/) {
    const Value before = value;
    for_each_field(Of<Value>{},
                   [&](auto member, auto kind, const fields::Key& key) { this->field(value, member, kind, key); });
    follow(before, value);
  }

  // A card with a switch, which is on while the threshold has outcomes.
  void draw(Heat& owner, Threshold& threshold, fields::Group kind, const fields::Key& key) {
    card([&] {
      const Box line = Box::at(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail().x, ui::control_height());
      bool on = !threshold.becomes.empty();
      if (ui::toggle(label_of(key.name), on))
        threshold = on ? first_threshold(owner, &threshold == &owner.above) : Threshold{};
      ui::paint_text(line.trimmed(px(150), px(12)), help_of(key), theme().small, theme().muted, ui::kRight);
      if (on) draw<Heat, Threshold>(owner, threshold, kind, key);
      if (on && threshold.becomes.empty()) threshold = {};
    });
  }

  // Beyond the new cell's temperature and the other threshold, so that it is sound and nothing changes at once.
  [[nodiscard]] Threshold first_threshold(const Heat& heat, bool above) const {
    const int degrees = above ? std::max({kRoomTemperature, heat.temperature, heat.below.temperature}) + 80
                              : std::min({kRoomTemperature, heat.temperature, heat.above.temperature}) - 20;
    return {std::clamp(degrees, kColdest, kHottest), 0, {{set_.materials.front().name}}};
  }

  void draw(Reaction& owner, std::string& target, fields::Target /*kind*/, const fields::Key& key) {
    const FieldControl control = row(label_of(key.name), help_of(key));
    owner.target_type == TargetType::kTag ? control.choose_tag(target) : control.choose_material(target);
    ImGui::EndGroup();
  }

  void draw(Material& /*owner*/, std::map<std::string, std::uint8_t>& tags, fields::Intensities /*kind*/,
            const fields::Key& key) {
    ui::paragraph(help_of(key), theme().muted, theme().small);
    for (const std::string& tag : set_.tags) {
      const std::uint8_t before = tags.contains(tag) ? tags.at(tag) : 0;
      std::uint8_t intensity = before;
      ImGui::PushID(tag.c_str());
      row(label_of(tag), seekers_of(tag))(intensity, fields::kPercent);
      ImGui::EndGroup();
      ImGui::PopID();
      if (intensity != before) tags[tag] = intensity;
      if (intensity != before && intensity == 0) tags.erase(tag);
    }
    ImGui::Separator();
  }

  // A line for each outcome. At death or a threshold, a cell must change, and has no lifespan to pass on.
  template <class Owner>
  void draw(Owner& /*owner*/, std::vector<Transition>& outcomes, fields::List /*kind*/, const fields::Key& key) {
    constexpr bool kAtDeath = !std::is_same_v<Owner, Reaction>;
    const float width = ImGui::GetContentRegionAvail().x - (in_card_ ? px(12) : 0);
    if (add_button("Add an outcome", ui::Tone::kQuiet, row(label_of(key.name), help_of(key)).width)) {
      outcomes.push_back({set_.materials.front().name});
    }
    ImGui::EndGroup();
    int total = 0;
    for (const Transition& outcome : outcomes) total += outcome.weight;
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
      ImGui::PushID(static_cast<int>(index));
      if (draw_outcome(outcomes[index], total, width, kAtDeath)) outcomes.erase(outcomes.begin() + index);
      ImGui::PopID();
    }
  }

  // Returns whether to remove it.
  bool draw_outcome(Transition& outcome, int total, float width, bool at_death) {
    const float shared = width - px(44) - ui::control_height() - (at_death ? 3 : 4) * ImGui::GetStyle().ItemSpacing.x;
    for_each_field(Of<Transition>{}, [&](auto member, auto kind, const fields::Key& key) {
      constexpr bool kIsMaterial = std::is_same_v<decltype(kind), fields::Outcome>;
      constexpr bool kIsWeight = std::is_same_v<decltype(kind), fields::Number>;
      if (at_death && !kIsMaterial && !kIsWeight) return;
      const float share = at_death ? 0.5F : kIsMaterial || kIsWeight ? 0.39F : 0.22F;
      const FieldControl control{set_, label_of(key.name), std::floor(shared * share), kIsWeight};
      ImGui::BeginDisabled(!kIsMaterial && !kIsWeight && outcome.material.empty());
      kIsMaterial&& at_death ? control.choose_material(outcome.material) : control(outcome.*member, kind);
      ImGui::EndDisabled();
      ui::tooltip(control.name, help_of(key));
      ImGui::SameLine();
    });
    ImGui::Dummy({px(44), ui::control_height()});
    const int percent = total == 0 ? 0 : (200 * outcome.weight + total) / (2 * total);
    const std::string odds = percent == 0 && outcome.weight > 0 ? "<1%" : std::to_string(percent) + "%";
    ui::paint_text(Box::of_item(), odds, theme().small, theme().muted, ui::kRight);
    ImGui::SameLine();
    return ui::icon_button("Remove the outcome", ui::Icon::kClose);
  }

  void draw(Material& owner, std::vector<Reaction>& reactions, fields::List /*kind*/, const fields::Key& key) {
    const float room = row(reactions.empty() ? "No reactions" : label_of(key.name), help_of(key)).width;
    const bool added = add_button("Add a reaction", ui::Tone::kPlain, room);
    ImGui::EndGroup();
    if (added) {
      Reaction& reaction = reactions.emplace_back();
      reaction.target = set_.materials[set_.materials.size() > 1 ? 1 : 0].name;
      reaction.chance = 10;
      reaction.target_transitions = {{draft_.name_in_table()}};
    }
    for (std::size_t index = 0; index < reactions.size(); ++index) {
      ImGui::PushID(static_cast<int>(index));
      card([&] { draw_reaction(owner, index); });
      ImGui::PopID();
    }
    if (added) ImGui::SetScrollHereY(1);
  }

  template <class Contents>
  void card(const Contents& draw_contents) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSplit(2);
    list.ChannelsSetCurrent(1);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::Dummy({0, px(2)});
    ImGui::Indent(px(12));
    in_card_ = true;
    draw_contents();
    in_card_ = false;
    ImGui::Unindent(px(12));
    ImGui::Dummy({0, px(2)});
    list.ChannelsSetCurrent(0);
    const Box box{corner, {corner.x + width, ImGui::GetItemRectMax().y}};
    ui::paint_box(box, theme().raised, px(8));
    ui::paint_border(box, theme().line, px(8));
    list.ChannelsMerge();
  }

  void draw_reaction(Material& owner, std::size_t index) {
    std::vector<Reaction>& reactions = owner.reactions;
    ui::label(std::to_string(index + 1) + ". With " + reactions[index].target, 0, theme().strong);
    ImGui::SameLine(ImGui::GetContentRegionMax().x - px(12) - 3 * ui::control_height());
    const bool up = ui::icon_button("Try it earlier", ui::Icon::kUp, ui::Tone::kQuiet, index > 0);
    ui::tooltip("Try it earlier");
    ImGui::SameLine(0, 0);
    const bool down = ui::icon_button("Try it later", ui::Icon::kDown, ui::Tone::kQuiet, index + 1 < reactions.size());
    ui::tooltip("Try it later");
    ImGui::SameLine(0, 0);
    const bool removed = ui::icon_button("Remove the reaction", ui::Icon::kTrash);
    ui::tooltip("Remove the reaction");
    draw(owner, reactions[index], fields::Group{}, {});

    if (up || down) std::swap(reactions[index], reactions[up ? index - 1 : index + 1]);
    if (removed) reactions.erase(reactions.begin() + index);
  }

  // One change may call for another.
  template <class Value>
  static void follow(const Value& /*before*/, Value& /*value*/) {}
  void follow(const Lifespan& before, Lifespan& lifespan) const {
    if (before.tick == 0 && lifespan.tick > 0 && lifespan.on_death.empty())
      lifespan.on_death = {{set_.materials[0].name}};
  }
  void follow(const Reaction& before, Reaction& reaction) const {
    if (reaction.target_type == before.target_type) return;
    const bool by_tag = reaction.target_type == TargetType::kTag && !set_.tags.empty();
    reaction.target = by_tag ? set_.tags.front() : set_.materials.front().name;
    reaction.chance = Reaction{}.chance;
  }

  [[nodiscard]] std::string seekers_of(const std::string& tag) const {
    const auto seeks = [&](const Reaction& one) { return one.target_type == TargetType::kTag && one.target == tag; };
    std::string names;
    for (const Material& material : set_.materials) {
      if (std::none_of(material.reactions.begin(), material.reactions.end(), seeks)) continue;
      names += (names.empty() ? "Sought by " : ", ") + material.name;
    }
    return names.empty() ? "Nothing reacts with this tag." : names + ".";
  }

  MaterialDraft& draft_;
  const MaterialSet& set_;
  bool in_card_ = false;
};

}  // namespace

std::vector<std::string> form_pages() {
  std::vector<std::string> pages;
  for_each_field(Of<Material>{}, [&](auto /*member*/, auto kind, const fields::Key& key) {
    const std::string page = page_for(kind, key);
    if (std::find(pages.begin(), pages.end(), page) == pages.end()) pages.push_back(page);
  });
  return pages;
}

std::string page_of(const Problem& problem) {
  const std::string top = problem.place.substr(0, problem.place.find_first_of(".["));
  std::string page = kFirstPage;
  for_each_field(Of<Material>{}, [&](auto /*member*/, auto kind, const fields::Key& key) {
    if (key.name == top) page = page_for(kind, key);
  });
  return page;
}

void draw_form_page(MaterialDraft& draft, const std::string& page) {
  Form form(draft);
  for_each_field(Of<Material>{}, [&](auto member, auto kind, const fields::Key& key) {
    if (page_for(kind, key) == page) form.field(draft.material(), member, kind, key);
  });
}

}  // namespace talus
