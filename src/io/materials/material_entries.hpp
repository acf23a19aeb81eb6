// Turns the entries of one or more `materials` lists into materials of a set: their names, and what each starts from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/materials/material_reader.hpp"

namespace talus {

class MaterialEntries {
 public:
  // The set has its tags already. It may come to pass the limit by as many materials as it has spare ones.
  MaterialEntries(MaterialSet& set, bool verbatim);

  // Names come first, so that a material may refer to a later one. Each starts out as its placeholder.
  void declare(const JsonField& list, ProblemLog& log, const std::string& file);
  void read();

  [[nodiscard]] std::size_t left_out() const { return left_out_; }  // entries beyond the limit
  [[nodiscard]] const MaterialContext& context() const { return context_; }

 private:
  struct Entry {
    JsonField field;
    const ProblemLog* log;
  };
  enum class Progress : std::uint8_t { kUnread, kReading, kRead, kRejected };
  // What the files say of one material.
  struct Slot {
    std::optional<Entry> definition{};
    std::string file{};
    int line = 0;
    std::optional<Material> former{};  // whose name the definition has taken
    std::vector<Entry> amendments{};
    Progress progress = Progress::kUnread;
  };

  [[nodiscard]] std::string name_of(const JsonField& item) const;
  void declare_one(const JsonField& item, const ProblemLog& log, const std::string& file);
  std::optional<std::size_t> place_of(const std::string& name, const JsonField& entry, const std::string& file);
  std::optional<std::size_t> append(const std::string& name);
  std::optional<std::size_t> take_name(std::size_t id, const std::string& name, const JsonField& entry);
  void assign(const Entry& amendment);

  void resolve(std::size_t id);
  std::optional<Material> start_of(std::size_t id, const JsonField& like);

  MaterialSet& set_;
  MaterialContext context_;
  std::size_t room_;
  std::vector<Slot> slots_;        // by id
  std::vector<Entry> amendments_;  // until all names are known
  std::vector<Entry> nameless_;    // read only for their other problems
  std::size_t entries_ = 0;
  std::size_t left_out_ = 0;
};

}  // namespace talus
