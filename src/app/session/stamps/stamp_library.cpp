#include "app/session/stamps/stamp_library.hpp"

#include <algorithm>
#include <sstream>
#include <string_view>
#include <system_error>

#include "app/session/attempt.hpp"
#include "app/session/stamps/shipped_stamps.hpp"
#include "app/session/stamps/stamp_file.hpp"
#include "app/session/works/work.hpp"
#include "io/text/percent_escapes.hpp"
#include "io/text/text.hpp"
#include "io/worlds/world_file.hpp"
#include "platform/paths.hpp"

namespace talus {
namespace {

constexpr const char* kStampEnding = ".talus";

// Short enough for a file's name, even if all of it is escaped.
std::string stamp_name_for(const std::string& typed) {
  constexpr std::size_t kLongest = 72;
  std::string name;
  for (const char character : tidy(to_utf8(typed))) {
    if (name.size() >= kLongest && (static_cast<unsigned char>(character) & 0xC0) != 0x80) break;
    name += character;
  }
  return name.empty() ? "Stamp" : tidy(name);
}

// One that any system takes, and does not hide.
std::string file_name_for(const std::string& name) {
  std::string special = "/\\:*?\"<>|";
  if (name.starts_with('.') || is_device_name(name)) special += name.front();
  return percent_encoded(name, special) + kStampEnding;
}

// The stamps in a folder, each with its name.
std::vector<std::pair<std::string, std::filesystem::directory_entry>> stamp_files(const std::filesystem::path& folder) {
  std::vector<std::pair<std::string, std::filesystem::directory_entry>> files;
  std::error_code missing;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, missing)) {
    if (entry.path().extension() == kStampEnding && entry.is_regular_file(missing))
      files.emplace_back(to_utf8(percent_decoded(entry.path().stem().string())), entry);
  }
  return files;
}

StampEntry own_stamp(const std::string& name, std::uint64_t version, std::function<WorldState(Problems&)> read) {
  return {name, "", StampShelf::kOwn, "stamp " + std::to_string(version) + ' ' + name, [read = std::move(read)] {
            Problems of_no_concern;  // such as that it would go on differently
            return World(read(of_no_concern));
          }};
}

// With a margin, so that it does not look cut off.
Picture stamp_picture(const World& stamp, Backdrop backdrop) {
  const Rectangle own = stamp.bounds();
  const int height = std::min(kMaxSide, std::max(own.height(), own.width() * 9 / 16) * 6 / 5 + 2);
  const int width = height * 16 / 9;
  if (width > 2000) return work_picture(stamp);
  World framed({stamp.material_table(), Grid(width, height)});
  framed.apply(SetFixtures{{.spawners = {}, .block = {}, .sky = {backdrop}}});
  const Point corner{(width - own.width()) / 2, (height - own.height()) / 2};
  for (const Command& command : commands_to_place(framed, piece_of(stamp.state(), own), corner)) framed.apply(command);
  return work_picture(framed);
}

}  // namespace

void StampLibrary::refresh() {
  entries_.clear();
  for (const auto& file : held_) {
    entries_.push_back(own_stamp(file.first, std::hash<std::string>{}(*file.second), [file](Problems& problems) {
      std::istringstream input(*file.second);
      return read_world(input, file.first, problems);
    }));
  }
  for (const auto& [name, entry] : stamp_files(folder_)) {
    std::error_code missing;
    const auto written = static_cast<std::uint64_t>(entry.last_write_time(missing).time_since_epoch().count());
    entries_.push_back(
        own_stamp(name, written, [path = entry.path()](Problems& problems) { return load_world(path, problems); }));
  }
  std::sort(entries_.begin(), entries_.end(), [](const StampEntry& one, const StampEntry& other) {
    return std::pair(fold_name(one.name), one.name) < std::pair(fold_name(other.name), other.name);
  });
  for (StampEntry& stamp : shipped_stamps()) entries_.push_back(std::move(stamp));
}

std::string StampLibrary::unused_name(const std::string& wanted) const {
  std::string name = wanted;
  const auto has_it = [&](const StampEntry& stamp) { return fold_name(stamp.name) == fold_name(name); };
  for (int number = 2; std::any_of(entries_.begin(), entries_.end(), has_it); ++number)
    name = wanted + ' ' + std::to_string(number);
  return name;
}

bool StampLibrary::save(const std::string& name) {
  if (!controller_.tools().clipboard().selection()) return false;
  return attempt(controller_, "The stamp was not saved", [&] {
    const World stamp = world_of(controller_.tools().clipboard().piece(controller_.world()).piece);
    refresh();
    const std::string own = unused_name(stamp_name_for(name));
    if (folder_.empty()) {
      std::string bytes;
      write_world(stamp.state(), [&](std::string_view more) { bytes += more; });
      writes_[own] = held_[own] = std::make_shared<const std::string>(std::move(bytes));
    } else {
      make_private_folders(folder_);
      save_world(stamp.state(), folder_ / file_name_for(own));
    }
    refresh();
    controller_.notify({"Saved the stamp “" + own + "”. It is under Stamps, in the Edit menu"});
    return true;
  });
}

bool StampLibrary::pick(const StampEntry& stamp) {
  return attempt(controller_, "The stamp could not be opened", [&] {
    const World world = stamp.open();
    const auto piece = std::make_shared<const Piece>(piece_of(world.state(), world.bounds()));
    controller_.offer_piece(piece, [this, piece] { return bring_materials(*piece); });
    return true;
  });
}

bool StampLibrary::bring_materials(const Piece& piece) {
  return attempt(controller_, "The stamp's materials could not be added", [&] {
    Problems problems;
    const auto materials = with_materials_of(piece, controller_.world().materials(), problems);
    if (!materials) return true;
    if (!controller_.amend(SetMaterials{materials})) return false;
    controller_.notify({"The stamp has brought its materials", std::move(problems)});
    return true;
  });
}

bool StampLibrary::remove(const std::string& name) {
  return attempt(controller_, "The stamp was not deleted", [&] {
    if (folder_.empty()) {
      held_.erase(name);
      writes_[name] = nullptr;
    } else {
      for (const auto& [own, entry] : stamp_files(folder_)) {
        if (own != name) continue;
        std::error_code error;
        if (!std::filesystem::remove(entry.path(), error) && error) throw write_failure(entry.path(), error);
        break;
      }
    }
    refresh();
    return true;
  });
}

std::function<Picture()> StampLibrary::picture_maker(const std::string& key) const {
  const auto found = std::find_if(entries_.begin(), entries_.end(), [&](auto& one) { return one.picture_key == key; });
  const bool outdoors = found != entries_.end() && found->shelf == StampShelf::kScenery;
  return [open = found != entries_.end() ? found->open : nullptr, outdoors] {
    try {
      return stamp_picture(open(), outdoors ? Backdrop::kClouds : Backdrop::kWorkshop);
    } catch (const std::exception&) {  // picking it will say why
      return Picture{1, 1, {0, 0, 0}};
    }
  };
}

void StampLibrary::take_in(const std::string& name, std::string bytes) {
  held_[name] = std::make_shared<const std::string>(std::move(bytes));
}

void StampLibrary::keep_only(const std::vector<std::string>& names) {
  std::erase_if(held_,
                [&](const auto& file) { return std::find(names.begin(), names.end(), file.first) == names.end(); });
  refresh();
}

}  // namespace talus
