#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "app/input/controller.hpp"
#include "render/cpu/picture.hpp"

namespace talus {

enum class StampShelf : std::uint8_t { kOwn, kMachines, kScenery };

struct StampEntry {
  std::string name;
  std::string description;  // of one that is shipped
  StampShelf shelf = StampShelf::kOwn;
  std::string picture_key;      // another stamp of the same name has another
  std::function<World()> open;  // on any thread; it throws as read_world() does
};

// The stamps that come with Talus, and the player's own. Each outcome is one of the controller's notices, and a call
// that returns false has changed nothing.
class StampLibrary {
 public:
  // The bytes of .talus files, by name.
  using Files = std::map<std::string, std::shared_ptr<const std::string>>;

  // Any number of windows may share the folder, which need not exist yet. A page has none.
  StampLibrary(Controller& controller, std::filesystem::path folder)
      : controller_(controller), folder_(std::move(folder)) {}

  void refresh();
  // As they were at the last refresh() or change: the player's by name, and then those that are shipped.
  [[nodiscard]] const std::vector<StampEntry>& list() const { return entries_; }

  // Keeps the selection. It replaces none: a name that is taken gets a number.
  bool save(const std::string& name);
  // Floats it as a paste. The materials that the world lacks come as it is placed.
  bool pick(const StampEntry& stamp);
  bool remove(const std::string& name);

  [[nodiscard]] static bool is_picture_key(const std::string& key) { return key.starts_with("stamp "); }
  // For any thread. A stamp that cannot be opened has a blank picture.
  [[nodiscard]] std::function<Picture()> picture_maker(const std::string& key) const;

  // A page gives those that it has kept, and keeps what is written: null is a removal. The bytes last for as long as
  // the stamp does.
  void take_in(const std::string& name, std::string bytes);
  void keep_only(const std::vector<std::string>& names);
  [[nodiscard]] Files take_writes() { return std::exchange(writes_, {}); }

 private:
  [[nodiscard]] std::string unused_name(const std::string& wanted) const;
  bool bring_materials(const Piece& piece);

  Controller& controller_;
  std::filesystem::path folder_;
  Files held_;  // in place of the folder
  Files writes_;
  std::vector<StampEntry> entries_;
};

}  // namespace talus
