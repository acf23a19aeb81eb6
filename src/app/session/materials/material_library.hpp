#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "app/input/controller.hpp"
#include "app/session/file_watcher.hpp"
#include "app/session/materials/material_shelf.hpp"

namespace talus {

struct MaterialPaths {
  std::filesystem::path core;     // empty: the shipped set
  std::filesystem::path overlay;  // empty: none
};

// Materials that left the world together, and those that they need.
struct SetAside {
  std::string name;  // on the shelf
  std::string text;
  std::vector<Material> materials;
};

// The world's materials and the files behind them. Every answer follows from the table that the world has now, so
// undo and scrubbing bring back the overlay's chip along with its materials.
//
// Each change is one undo step and gives a notice. One that returns false has changed nothing. Materials that no file
// holds outlive a reload, an import and a drop. They come along when the world goes on from its past, and are set aside
// whenever else they leave it.
class MaterialLibrary {
 public:
  MaterialLibrary(Controller& controller, const MaterialPaths& paths);
  MaterialLibrary(const MaterialLibrary&) = delete;
  MaterialLibrary& operator=(const MaterialLibrary&) = delete;

  [[nodiscard]] const std::filesystem::path& overlay() const;  // empty: none
  [[nodiscard]] const std::filesystem::path& core_file() const { return core_file_; }
  // Whether there is anything for save() to write.
  [[nodiscard]] bool has_custom() const;
  // Whether the materials outside the core differ from what the overlay file holds.
  [[nodiscard]] bool unsaved() const;

  // Core materials can be amended, but not removed.
  [[nodiscard]] bool is_protected(MaterialId id) const;

  bool reload();
  bool import(const std::filesystem::path& path);  // as the overlay; the materials of any former one stay
  bool save(const std::filesystem::path& path);    // which becomes the overlay
  bool drop();

  // Wipes the material's cells and mends what refers to it. A core material that was replaced or amended is restored.
  bool remove(MaterialId id);

  [[nodiscard]] MaterialShelf& shelf() { return shelf_; }
  [[nodiscard]] std::vector<SetAside> set_aside() const;  // the newest first
  // Replaces nothing: a material whose name is taken gets another.
  bool bring_back(const SetAside& entry);
  void forget(const SetAside& entry, bool forgotten);

  // Reloads if a file has been saved since the last call but one, and returns whether one has.
  bool poll();

  // Loads a saved world with its own materials, and adds the player's. A kept work names its overlay. It
  // gives no notice but adds to `problems`, and throws Refused if there is no room for unsaved materials.
  bool load_world(WorldState state, std::string title, const std::filesystem::path* kept_overlay, Problems& problems);
  // The first world's materials came with it, as load_world()'s do, so they follow the player into no other world.
  void count_as_the_worlds() { source().in_world = source().opened_with = current().materials; }

 private:
  // Where a table came from. The tables that the editor makes of it share one.
  struct Source {
    std::filesystem::path overlay;
    MaterialSet core;
    MaterialSet on_file;                  // the core with the overlay
    std::vector<Material> in_world;       // safe in the saved world that brought them
    std::vector<Material> opened_with{};  // likewise, or in a kept work
  };
  struct Link {
    std::weak_ptr<const MaterialTable> table;
    std::shared_ptr<Source> source;
  };

  [[nodiscard]] const MaterialSet& current() const { return controller_.world().materials().set(); }
  [[nodiscard]] Source& source() const;
  [[nodiscard]] Source& source_of(const std::shared_ptr<const MaterialTable>& table) const;
  [[nodiscard]] Source read(const std::filesystem::path& overlay, Problems& problems) const;
  [[nodiscard]] Source read_what_can_be(const std::filesystem::path& overlay) const;
  void adopt(Source source);
  bool switch_to(const std::filesystem::path& overlay, bool reloading, const std::string& done);
  void fail(const char* headline, Problems problems);

  // In material_library_aside.cpp.
  void follow(const TimeMove& move);
  void carry_on(const MaterialSet& latest, Source from, const MaterialSet& past);
  void put_aside(const MaterialSet& from, const std::vector<Material>& gone, bool telling);
  void shelve(const std::string& name, const std::string& text);

  Controller& controller_;
  std::filesystem::path core_file_;
  FileWatcher core_watcher_;
  FileWatcher overlay_watcher_;
  MaterialShelf shelf_;
  std::vector<SetAside> put_aside_;  // in this session
  // A table that is not listed was made from the one last seen, and is listed as it is met.
  mutable std::vector<Link> links_;
  mutable std::shared_ptr<Source> last_seen_;
};

}  // namespace talus
