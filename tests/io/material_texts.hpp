// Material files made of a few entries, and what comes of them as text.
#pragma once

#include <string>

#include "io/materials/material_file.hpp"

namespace talus {

inline LoadedMaterials overlay(const std::string& entries) {
  return read_overlay(shipped_materials(), R"({"materials": [)" + entries + "]}", "mine.json");
}

inline std::string report(const Problems& problems) {
  std::string text;
  for (const Problem& problem : problems) text += to_string(problem) + "\n";
  return text;
}

inline Material named(const std::string& name) {
  Material material;
  material.name = name;
  return material;
}

// `count` entries of a list: `before`, a serial number and `after`.
inline std::string numbered(int count, const std::string& before, const std::string& after) {
  std::string text;
  for (int i = 0; i < count; ++i) text.append(before).append(std::to_string(i)).append(after).append(",");
  return text;
}

}  // namespace talus
