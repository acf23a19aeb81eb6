#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/history/history.hpp"
#include "io/files/problem.hpp"
#include "render/cpu/size.hpp"

namespace talus {

// Tells one world that has been in play from another. Each load, Reset and sweep begins a new one.
struct WorldMark {
  std::int64_t serial = 0;
  std::int64_t opened_as = 0;  // after a Reset, the serial that it had when it was opened; or else its own
  std::int64_t edits = 0;      // rises with each change that the player makes to it
};

// Puts whole worlds into a history, and knows where the one in play came from, whatever has been undone or scrubbed.
//
// A world is known by its material table, which history hands back as the same object. So a table that would serve
// worlds of two origins is copied: to tell whether the materials have changed, compare their sets.
class WorldLoader {
 public:
  // The history's present world is the first, and `scenario` names the scenario that made it, if one did.
  WorldLoader(History& history, std::string title, std::string_view scenario, std::filesystem::path scenario_folder);
  ~WorldLoader();

  [[nodiscard]] const std::string& title() const;
  void set_title(std::string title);
  // As in scenarios(); empty for any other world.
  [[nodiscard]] const std::string& scenario() const;
  [[nodiscard]] const WorldMark& mark() const;

  // Of the scenarios and presets to come: the present world's, unless one has been set. Reset keeps a world's own.
  [[nodiscard]] Size start_size() const;
  void set_start_size(Size size) { start_size_ = size; }

  // These add to the history's present edit, and throw as World and load_scenario() do. A scenario takes the present
  // seed and materials; they return its warnings.
  void load(WorldState state, std::string title);
  Problems load_scenario(std::string_view name);
  Problems load_neighbour(bool next);  // or the previous; passes over, and reports, any file that is refused
  Problems reset();                    // the materials stay as they are now
  // What they leave, if they change anything, counts as another world.
  void sweep(const std::vector<Command>& commands);
  void set_materials(SetMaterials change);
  void carry(SetMaterials change);  // the same, but not counted among the player's edits

  // Call it after whatever may have changed the world. It counts the edits, and frees what Reset kept for the worlds
  // that history can no longer reach.
  void follow();

 private:
  struct Origin;
  [[nodiscard]] Origin& origin() const;
  [[nodiscard]] Origin* owner_of(const MaterialTable* materials) const;
  [[nodiscard]] std::shared_ptr<const MaterialTable> claim(Origin& origin,
                                                           std::shared_ptr<const MaterialTable> materials) const;
  Origin& add_origin(std::string title, std::string scenario);
  Origin& start_over();
  void start(WorldState state, std::string title, std::string scenario);
  void drop_forgotten();

  History& history_;
  std::filesystem::path folder_;
  std::vector<std::unique_ptr<Origin>> origins_;
  std::optional<Size> start_size_;
  std::int64_t last_serial_ = 0;
  // As follow() last found them.
  std::int64_t followed_serial_ = 0;
  std::int64_t followed_edits_ = 0;
};

}  // namespace talus
