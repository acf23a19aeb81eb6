// A control for one value of each kind of field in io/materials/fields/kinds.hpp.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/ui/form.hpp"
#include "app/ui/material_words.hpp"

namespace talus {

class MaterialControls {
 public:
  MaterialControls(Form& form, const MaterialSet& set) : form_(form), set_(set) {}

  struct Name {
    Control control;
    std::string unit{};
    std::string_view scope{};
  };

  void list(const Name& name, bool& value, fields::Flag /*kind*/) { form_.toggle(name.control, value); }
  void list(const Name& name, std::string& value, fields::Line /*kind*/) { form_.text(name.control, value); }
  void list(const Name& name, Color& value, fields::Rgb /*kind*/) { form_.color(name.control, value); }
  void list(const Name& name, std::string& value, fields::Tag kind);
  void list(const Name& name, std::string& value, fields::MaterialName kind);
  void list(const Name& name, int& value, fields::Direction kind);
  void list(const Name& name, int& value, fields::Number range);
  void list(const Name& name, std::uint8_t& value, fields::Number range);
  void list(const Name& name, double& value, fields::Decimal range);
  void list(const Name& name, std::uint8_t& value, const fields::Bits& bits);
  void list(const Name& name, std::optional<bool>& value, fields::Flag kind);

  template <class Enumeration, std::size_t kCount>
  void list(const Name& name, Enumeration& value, const fields::Choice<kCount>& choice) {
    std::vector<std::string> names;
    names.reserve(kCount);
    for (const std::string_view one : choice.names) names.push_back(label_of(one, name.scope));
    auto chosen = static_cast<std::size_t>(value);
    if (form_.choice(name.control, names, chosen)) value = static_cast<Enumeration>(chosen);
  }

  // A switch, and the control while that is on.
  template <class Value, class Kind>
  void list(const Name& name, std::optional<Value>& value, Kind kind) {
    bool on = value.has_value();
    if (form_.toggle(name.control, on)) value = on ? std::optional(first_value(kind)) : std::nullopt;
    if (value) list(name, *value, kind);
  }

  // What a cell becomes, of all that it can: in a reaction it may also stay, or copy.
  void list_outcome(Control name, Transition& outcome, bool in_reaction);

  // The `others` come first, and are chosen by their place: it returns that, or nothing once a material is chosen.
  std::optional<std::size_t> choose_material(Control name, std::string& value, const std::vector<std::string>& others,
                                             std::size_t other = 0);

 private:
  static int first_value(fields::Number range) { return range.least == kColdest ? 100 : range.least; }
  static double first_value(fields::Decimal /*range*/) { return 0; }

  void list_number(const Name& name, int& value, fields::Number range, bool favours_small);
  std::optional<std::size_t> choose(Control name, std::string& value, std::vector<std::string> names,
                                    const std::vector<std::string>& others, std::size_t other);

  Form& form_;
  const MaterialSet& set_;
  std::vector<std::string> material_names_;  // in order, once they are wanted
};

}  // namespace talus
