#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/materials/material_library.hpp"
#include "app/session/works/work.hpp"

namespace talus {

// The player's works: it keeps each world that they change, and gives any of them back.
//
// A run writes only under ids that it has made itself, so no window or tab can overwrite another's. To go on from a
// kept version, or from before it, is to take a new id and put that version in the bin. Only
// empty_bin() erases.
class Works {
 public:
  Works(Controller& controller, MaterialLibrary& materials, WorkStore& store);
  Works(const Works&) = delete;
  Works& operator=(const Works&) = delete;
  ~Works();

  // Gives the store a copy of the world in play, if that holds anything new. The past is only looked at, and is not
  // kept.
  void keep();
  // The world in play is to be kept though it has not been changed, as nothing else holds it.
  void count_as_made() { entry().made = true; }
  // The id under which the world in play was last kept; empty if it never was.
  [[nodiscard]] std::string id_in_play() const;

  // The world in play has just been read from this work.
  void adopt(const Work& work, std::string_view capture);
  // Loads a work that has been read, with these problems, as one step to undo. Throws what loading it throws.
  bool resume(const Work& work, WorldState state, Problems problems, std::string_view capture);
  [[nodiscard]] static std::string not_opened(const Work& work);  // the headline for that

  // Newest first.
  [[nodiscard]] std::vector<Work> list() const;
  void rename(const Work& work, std::string_view title);
  void set_binned(const Work& work, bool binned);
  // Erases those of these that are in the bin.
  void empty_bin(const std::vector<Work>& seen);

 private:
  struct Entry {
    std::optional<Work> kept;  // the version last kept, or else the one that it was opened from
    bool owns_id = false;
    bool made = false;
    std::int64_t edits = 0;  // these three as they were then
    std::uint64_t revision = 0;
    std::size_t notes = 0;
  };

  [[nodiscard]] Entry& entry() { return entries_[controller_.mark().serial]; }
  [[nodiscard]] Work label_in_play(const Entry& entry) const;
  void keep_anything_new();
  void retire(const Work& version);  // to the bin
  // Changes the label that a work has now, if it is still there.
  void amend(const std::string& id, const std::function<void(Work&)>& change);

  Controller& controller_;
  MaterialLibrary& materials_;
  WorkStore& store_;
  std::map<std::int64_t, Entry> entries_;  // by the world's serial
  std::set<std::string> own_ids_;
  std::int64_t dropped_edits_ = 0;
  std::string capture_holder_;  // the id of the work that the running capture was last kept with
};

}  // namespace talus
