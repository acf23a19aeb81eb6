#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "engine/world/command.hpp"

namespace talus {

// The names that materials have gone by. Undo and redo take a rename either way, so it is followed either way.
class Renames {
 public:
  void add(const std::map<std::string, std::string>& renamed) { pairs_.insert(renamed.begin(), renamed.end()); }

  // The material of that name, or else the one that is fewest renames from it.
  [[nodiscard]] std::optional<MaterialId> find(const std::string& name, const MaterialTable& materials) const;

  // The same cells in those materials. One that they lack under any name becomes Air.
  [[nodiscard]] Clipping followed(Clipping clipping, std::shared_ptr<const MaterialTable> materials) const;

 private:
  std::set<std::pair<std::string, std::string>> pairs_;
};

}  // namespace talus
