// Moves from one set of materials to another without losing what no file holds. Each function adds warnings that say
// what it did, and throws Refused if the materials to keep do not fit.
#pragma once

#include <string>
#include <vector>

#include "engine/materials/material.hpp"
#include "formats/problem.hpp"

namespace talus {

struct MaterialMerge {
  const MaterialSet& mine;                // the world's
  const MaterialSet& on_file;             // what the files held when last read or written
  const std::vector<Material>& in_world;  // what a saved world holds
  std::string file;                       // for the problems to name
  Problems& problems;

  // For files read again with errors: a material that was rejected or left out stays as it was.
  void keep_last_good(MaterialSet& next) const;

  // For other files, or the same read again. Where both sides have changed a material, the file's has the name and
  // the editor's is kept under another.
  void keep_unsaved(MaterialSet& next) const;

  // For the same files read again: what was deleted stays so, unless the file has changed it or needs it.
  void keep_deletions(MaterialSet& next) const;

  // For a saved world, whose own materials all stay as they are, ids included.
  void join_world(MaterialSet& next) const;
};

}  // namespace talus
