// What a material's card says of what it becomes and what becomes it: by heat, by touch and by itself.
#include <algorithm>
#include <cstddef>
#include <utility>

#include "app/input/heat_facts.hpp"
#include "app/ui/palette/card_writer.hpp"

namespace talus {
namespace {

using Ids = std::vector<MaterialId>;

bool holds(const Ids& ids, MaterialId id) { return std::find(ids.begin(), ids.end(), id) != ids.end(); }

// What a cell of `subject` may become, the likeliest first. Air counts only if there is nothing else. A copy is of
// `self` or `target`.
Ids products_of(const CardWriter& card, std::vector<Transition> transitions, MaterialId subject, MaterialId self,
                MaterialId target) {
  std::stable_sort(transitions.begin(), transitions.end(),
                   [](const Transition& a, const Transition& b) { return a.weight > b.weight; });
  Ids products;
  for (const Transition& one : transitions) {
    if (one.stays() || one.weight == 0) continue;
    const MaterialId product = one.copy == CopyOf::kNone   ? card.id_of(one.material)
                               : one.copy == CopyOf::kSelf ? self
                                                           : target;
    if (product != subject && !holds(products, product)) products.push_back(product);
  }
  if (products.size() > 1) std::erase(products, kAir);
  return products;
}

Ids products_of(const CardWriter& card, const std::vector<Transition>& transitions, MaterialId subject) {
  return products_of(card, transitions, subject, subject, subject);
}

std::string condition_of(const Reaction& reaction) {
  std::string text;
  if (reaction.hotter_than) text += " above " + as_degrees(*reaction.hotter_than);
  if (reaction.colder_than) text += (text.empty() ? " below " : " and below ") + as_degrees(*reaction.colder_than);
  if (reaction.powered) text += *reaction.powered ? " under current" : " without current";
  return text;
}

// One material changes as it touches another. kNoMaterial as a product is whatever it touches.
struct Meeting {
  MaterialId subject;
  MaterialId partner;
  Ids products;
  std::string condition;
};

struct Meetings {
  std::vector<Meeting> particular;
  Ids scourges;  // others that act on this one as on a great many, which every card would otherwise spell out
};

Ids targets_of(const MaterialTable& table, MaterialId owner, const Reaction& reaction) {
  const bool any = reaction.target_type == TargetType::kAny;
  Ids targets;
  for (int index = any ? 1 : 0; index < table.count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    if (!(any && id == owner) && is_target(reaction.target_type, reaction.target, table.definition(id))) {
      targets.push_back(id);
    }
  }
  return targets;
}

Meetings meetings_of(const CardWriter& card) {
  constexpr std::size_t kLeastScourged = 48;
  const MaterialTable& table = card.table();
  std::vector<Meeting> meetings;
  Ids scourges;
  for (int index = 1; index < table.count(); ++index) {
    const auto owner = static_cast<MaterialId>(index);
    for (const Reaction& reaction : table.definition(owner).reactions) {
      Ids targets = targets_of(table, owner, reaction);
      if (targets.size() >= kLeastScourged && owner != card.id() && std::erase(targets, card.id()) > 0 &&
          !holds(scourges, owner)) {
        scourges.push_back(owner);
      }
      const std::string condition = condition_of(reaction);
      const Ids own = products_of(card, reaction.self_transitions, owner, owner, kNoMaterial);
      for (const MaterialId target : targets) {
        meetings.push_back({owner, target, own, condition});
        meetings.push_back(
            {target, owner, products_of(card, reaction.target_transitions, target, owner, target), condition});
      }
    }
  }
  std::erase_if(meetings, [](const Meeting& meeting) { return meeting.products.empty(); });
  return {std::move(meetings), std::move(scourges)};
}

// Materials that have the same to be said of them, in the order in which that was first met.
class Gathering {
 public:
  struct Entry {
    Ids key;
    std::string condition;
    Ids members;
  };

  void add(const Ids& key, const std::string& condition, MaterialId member) {
    auto entry = std::find_if(entries_.begin(), entries_.end(),
                              [&](const Entry& old) { return old.key == key && old.condition == condition; });
    if (entry == entries_.end()) entry = entries_.insert(entry, {key, condition, {}});
    if (!holds(entry->members, member)) entry->members.push_back(member);
  }
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};

void write_heat(CardWriter& card) {
  card.begin("Heat");
  const Heat& heat = card.own().heat;
  Ids products = products_of(card, heat.above.becomes, card.id());
  for (const MaterialId id : products_of(card, heat.below.becomes, card.id())) products.push_back(id);
  for (const std::string& fact : heat_facts(card.table(), card.id())) {
    const auto place_of = [&](MaterialId id) { return fact.find(" to " + card.table().definition(id).name + " at "); };
    const auto named = std::find_if(products.begin(), products.end(),
                                    [&](MaterialId id) { return place_of(id) != std::string::npos; });
    named == products.end()
        ? card.say(fact)
        : card.say(fact.substr(0, place_of(*named)), " to ", *named, fact.substr(fact.rfind(" at ")));
  }
}

void write_own_changes(CardWriter& card, const std::vector<Meeting>& meetings) {
  card.begin("Changes");
  Gathering partners;
  for (const Meeting& meeting : meetings) {
    if (meeting.subject == card.id()) partners.add(meeting.products, meeting.condition, meeting.partner);
  }
  for (const auto& [products, condition, members] : partners.entries()) {
    if (products == Ids{kAir}) {
      card.say("Is used up by ", NameList{members}, condition, ".");
    } else if (products == members) {
      card.say("Is taken over by ", NameList{members}, condition, ".");
    } else if (holds(products, kNoMaterial)) {
      card.say("Becomes a copy of what it touches: ", NameList{members}, condition, ".");
    } else {
      card.say("Becomes ", NameList{products}, members == Ids{kAir} ? " in " : " with ", NameList{members}, condition,
               ".");
    }
  }
  const Material& own = card.own();
  if (card.table()[card.id()].ageing_chance > 0) {
    const Ids products = products_of(card, own.lifespan.on_death, card.id());
    products == Ids{kAir} ? card.say("Fades away in time.") : card.say("Becomes ", NameList{products}, " in time.");
  }
  if (!own.smothered.empty()) card.say("Becomes ", card.id_of(own.smothered), " without fresh air.");
  if (card.id_of(own.debris) != kAir) card.say("Breaks into ", card.id_of(own.debris), ".");
}

void write_effects_on_others(CardWriter& card, const std::vector<Meeting>& meetings) {
  card.begin("Does to others");
  Gathering subjects;
  Gathering given_off;
  for (const Meeting& meeting : meetings) {
    if (meeting.partner != card.id() || meeting.subject == card.id() || holds(meeting.products, kNoMaterial)) continue;
    if (meeting.subject != kAir) {
      subjects.add(meeting.products, meeting.condition, meeting.subject);
      continue;
    }
    for (const MaterialId product : meeting.products) given_off.add({}, meeting.condition, product);
  }
  for (const auto& [key, condition, products] : given_off.entries()) {
    products == Ids{card.id()} ? card.say("Spreads into the air", condition, ".")
                               : card.say("Gives off ", NameList{products, " and "}, condition, ".");
  }
  for (const auto& [products, condition, members] : subjects.entries()) {
    if (products == Ids{kAir}) {
      card.say("Destroys ", NameList{members, " and "}, condition, ".");
    } else {
      card.say("Turns ", NameList{members, " and "}, " into ", NameList{products}, condition, ".");
    }
  }
}

// First the partners of each subject are gathered, and then the subjects that have the same partners.
void write_recipes(CardWriter& card, const std::vector<Meeting>& meetings) {
  Gathering partners;
  for (const Meeting& meeting : meetings) {
    if (holds(meeting.products, card.id()) && meeting.partner != card.id()) {
      partners.add({meeting.subject}, meeting.condition, meeting.partner);
    }
  }
  Gathering subjects;
  for (const auto& [subject, condition, members] : partners.entries()) {
    subject.front() == kAir ? card.say("Given off by ", NameList{members, " and "}, condition, ".")
                            : subjects.add(members, condition, subject.front());
  }
  for (const auto& [with, condition, members] : subjects.entries()) {
    card.say(NameList{members}, with == Ids{kAir} ? ", in " : ", with ", NameList{with}, condition, ".");
  }
}

void write_other_origins(CardWriter& card) {
  const std::string& name = card.own().name;
  const auto gives = [&](const std::vector<Transition>& transitions) {
    return std::any_of(transitions.begin(), transitions.end(),
                       [&](const Transition& one) { return one.weight > 0 && one.material == name; });
  };
  const auto from = [&](const char* how, const auto& test) {
    card.say(card.all_that([&](const Material& other) { return other.name != name && test(other); }, " or "), how);
  };
  from(", heated.", [&](const Material& other) { return gives(other.heat.above.becomes); });
  from(", cooled.", [&](const Material& other) { return gives(other.heat.below.becomes); });
  from(", in time.", [&](const Material& other) { return other.lifespan.tick > 0 && gives(other.lifespan.on_death); });
  from(", without fresh air.", [&](const Material& other) { return other.smothered == name; });
  from(", broken.", [&](const Material& other) { return other.debris == name; });
  from(", growing.", [&](const Material& other) { return other.growth.stem == name || other.growth.crown == name; });
  from(", breeding.", [&](const Material& other) { return other.creature.young == name; });
  from(", dead.", [&](const Material& other) { return other.creature.remains == name; });
  from(", after a meal.", [&](const Material& other) {
    const auto& eats = other.creature.eats;
    return std::any_of(eats.begin(), eats.end(), [&](const Food& food) { return food.leaves == name; });
  });
}

}  // namespace

void write_change_facts(CardWriter& card) {
  const auto [meetings, scourges] = meetings_of(card);
  write_heat(card);
  write_own_changes(card, meetings);
  card.say("Like much else, it reacts with ", NameList{scourges, " and "}, ".");
  write_effects_on_others(card, meetings);
  card.begin("Comes from");
  write_other_origins(card);
  write_recipes(card, meetings);
}

}  // namespace talus
