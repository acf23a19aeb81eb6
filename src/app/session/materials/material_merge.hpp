// Moves from one set of materials to another without losing what no file holds. Each function adds warnings that say
// what it did, and throws Refused if the materials to keep do not fit.
#pragma once

#include <string>
#include <vector>

#include "engine/materials/material.hpp"
#include "io/files/problem.hpp"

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

  // For another overlay: the materials of the former stay, where their names are free.
  void keep_filed(MaterialSet& next) const;

  // For materials that had left the world, whose names it returns. It passes over those that were no different in the
  // `past`, and those that were replace their past selves. Any other whose name is taken gets a new one.
  std::vector<std::string> bring_back(MaterialSet& next, const std::vector<Material>& past) const;

  // For the same files read again: what was deleted stays so, unless the file has changed it or needs it.
  void keep_deletions(MaterialSet& next) const;

  // For a saved world, whose own materials all stay as they are, ids included. Returns whether those of the files
  // had room in it; if not, it gains only those that no file holds.
  bool join_world(MaterialSet& next) const;

 private:
  void add_to_world(MaterialSet& next, bool with_filed) const;
};

}  // namespace talus
