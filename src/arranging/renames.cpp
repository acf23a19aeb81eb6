#include "arranging/renames.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

namespace talus {

std::optional<MaterialId> Renames::find(const std::string& name, const MaterialTable& materials) const {
  std::vector<std::string_view> names{name};
  for (std::size_t next = 0; next < names.size(); ++next) {
    const std::string_view tried = names[next];
    if (const auto material = materials.find(tried)) return material;
    for (const auto& [from, to] : pairs_) {
      if (from != tried && to != tried) continue;
      const std::string_view other = from == tried ? to : from;
      if (std::find(names.begin(), names.end(), other) == names.end()) names.push_back(other);
    }
  }
  return std::nullopt;
}

Clipping Renames::followed(Clipping clipping, std::shared_ptr<const MaterialTable> materials) const {
  std::array<MaterialId, 256> matches{};
  for (int id = 0; id < clipping.materials->count(); ++id) {
    matches[id] = find(clipping.materials->definition(static_cast<MaterialId>(id)).name, *materials).value_or(kAir);
  }
  for (Cell& cell : clipping.cells) {
    const bool taught = (*clipping.materials)[cell.material].clones && is_matter(cell.life);
    if (taught) cell.life = matches[cell.life];
    cell.material = matches[cell.material];
  }
  clipping.materials = std::move(materials);
  return clipping;
}

}  // namespace talus
