#include "app/session/materials/material_library.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "app/session/folders.hpp"
#include "app/session/materials/material_merge.hpp"
#include "app/session/materials/material_sets.hpp"
#include "io/files/file_io.hpp"
#include "io/materials/material_file.hpp"
#include "io/text/text.hpp"
#include "platform/paths.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

constexpr const char* kReloaded = "Materials reloaded";
constexpr const char* kNotChanged = "The materials stay as they were";
constexpr const char* kMaterialsNotSaved = "The materials were not saved";

std::string shown_name(const fs::path& path) { return printable(path.filename().string()); }

void warn_of_lost_cells(const WorldState& state, const MaterialSet& next, Problems& problems) {
  const std::vector<std::int64_t> counts = census(state);
  std::vector<std::string> lost;
  for (int id = 0; id < state.materials->count(); ++id) {
    const std::string& name = state.materials->set().materials[id].name;
    if (counts[id] > 0 && find_material(next.materials, name) == nullptr && find_spare(next, name) == nullptr)
      lost.push_back(name);
  }
  if (lost.empty()) return;
  problems.push_back({Severity::kWarning, "", "", "the cells of " + listed(lost) + " are gone; undo brings them back"});
}

// Writing drops comments and rejected materials, so a file that holds more than `expected` is copied first.
std::optional<fs::path> back_up(const fs::path& path, const std::string& expected) {
  if (!fs::is_regular_file(path)) return std::nullopt;
  const std::string bytes = read_file(path, kMaxMaterialFileBytes);
  if (bytes == expected) return std::nullopt;
  fs::path copy = unused_path(path.parent_path(), path.stem().string(), path.extension().string() + ".bak");
  write_file(copy, bytes);
  return copy;
}

}  // namespace

MaterialLibrary::MaterialLibrary(Controller& controller, const MaterialPaths& paths)
    : controller_(controller), core_file_(whole_path(paths.core)) {
  core_watcher_.watch(core_file_);
  overlay_watcher_.watch(whole_path(paths.overlay));
  adopt(read_what_can_be(overlay_watcher_.path()));
  controller_.on_time_move([this](const TimeMove& move) { follow(move); });
}

const fs::path& MaterialLibrary::overlay() const { return source().overlay; }

bool MaterialLibrary::has_custom() const { return !custom_materials(current()).empty(); }

bool MaterialLibrary::unsaved() const {
  const std::vector<Material> mine = custom_materials(current());
  const std::vector<Material> filed = custom_materials(source().on_file);
  return !std::is_permutation(mine.begin(), mine.end(), filed.begin(), filed.end());
}

bool MaterialLibrary::is_protected(MaterialId id) const {
  return id >= current().materials.size() || !is_custom(current(), current().materials[id].name);
}

bool MaterialLibrary::reload() { return switch_to(fs::path(overlay()), true, kReloaded); }

bool MaterialLibrary::import(const fs::path& path) {
  return switch_to(whole_path(path), false, "Imported " + shown_name(path));
}

bool MaterialLibrary::drop() { return !overlay().empty() && switch_to({}, false, "Dropped " + shown_name(overlay())); }

bool MaterialLibrary::save(const fs::path& path) {
  Source& from = source();
  Notice notice{"Saved your materials to " + shown_name(path)};
  try {
    std::error_code missing;
    if (fs::equivalent(path, core_file_, missing)) {
      throw Refused(path.string(), "", "this is the core material file; choose another name");
    }
    if (fs::equivalent(path, from.overlay, missing)) {
      if (const auto copy = back_up(path, write_overlay(from.on_file))) {
        notice.headline += "; the old text is in " + shown_name(*copy);
      }
    }
    write_file(path, write_overlay(current()));
  } catch (const std::exception& failure) {
    fail(kMaterialsNotSaved, {{Severity::kRejectFile, "", "", failure.what()}});
    return false;
  }
  from.overlay = whole_path(path);
  from.on_file = with_overlay_of(from.core, current());
  overlay_watcher_.watch(from.overlay);
  controller_.notices().withdraw(kMaterialsNotSaved);
  controller_.notify(std::move(notice));
  return true;
}

bool MaterialLibrary::remove(MaterialId id) {
  if (is_protected(id)) {
    controller_.notify({"Core materials cannot be deleted"});
    return false;
  }
  const MaterialSet before = current();
  MaterialSet next = before;
  const std::string name = next.materials[id].name;
  const Material* original = unamended(before, name);
  if (original == nullptr && holds(before.replaced, name)) {
    original =
        next.materials[id].spare ? find_spare(source().core, name) : find_material(source().core.materials, name);
  }
  if (original != nullptr) {
    std::erase(next.replaced, name);
    std::erase(next.amended, *original);
    next.materials[id] = *original;
    next.materials[id].name = name;
    mend_references(next.materials[id], next);
  } else {
    remove_materials(next, {name});
  }
  if (!controller_.apply(SetMaterials{std::make_shared<const MaterialTable>(std::move(next))})) return false;
  controller_.notify({(original != nullptr ? "Restored the core " : "Deleted ") + quote(name)});
  put_aside(before, missing_from(current(), before), true);
  return true;
}

bool MaterialLibrary::poll() {
  if (overlay_watcher_.path() != overlay()) overlay_watcher_.watch(overlay());
  const bool core_saved = core_watcher_.poll();
  if (!overlay_watcher_.poll() && !core_saved) return false;
  reload();
  return true;
}

bool MaterialLibrary::load_world(WorldState state, std::string title, const fs::path* kept_overlay,
                                 Problems& problems) {
  const Source& old = source();
  const bool other_overlay = kept_overlay != nullptr && !kept_overlay->empty() && *kept_overlay != old.overlay;
  Source next_source = other_overlay ? read_what_can_be(*kept_overlay) : old;
  MaterialSet next = state.materials->set();
  next_source.opened_with = next.materials;
  // A kept work is no file of the player's, so what only it holds counts as unsaved.
  next_source.in_world = kept_overlay == nullptr ? next.materials : std::vector<Material>();
  if (!MaterialMerge{current(), old.on_file, old.in_world, title, problems}.join_world(next)) {
    next_source.on_file = next_source.core;  // or a reload would take those that are left out for deleted
  }
  state.materials = std::make_shared<const MaterialTable>(std::move(next));
  if (!controller_.load(std::move(state), std::move(title))) return false;
  adopt(std::move(next_source));
  return true;
}

MaterialLibrary::Source& MaterialLibrary::source() const {
  const std::shared_ptr<const MaterialTable>& table = controller_.world().material_table();
  const auto is_of_table = [&](const Link& link) { return link.table.lock() == table; };
  if (const auto link = std::find_if(links_.rbegin(), links_.rend(), is_of_table); link != links_.rend()) {
    last_seen_ = link->source;
  } else {
    std::erase_if(links_, [](const Link& old) { return old.table.expired(); });
    links_.push_back({table, last_seen_});
  }
  return *last_seen_;
}

MaterialLibrary::Source& MaterialLibrary::source_of(const std::shared_ptr<const MaterialTable>& table) const {
  const auto link =
      std::find_if(links_.rbegin(), links_.rend(), [&](const Link& one) { return one.table.lock() == table; });
  return link != links_.rend() ? *link->source : source();
}

MaterialLibrary::Source MaterialLibrary::read(const fs::path& overlay, Problems& problems) const {
  LoadedMaterials loaded = load_materials(core_file_.empty() ? std::nullopt : std::optional(core_file_), std::nullopt);
  problems = std::move(loaded.problems);
  Source found{overlay, loaded.set, loaded.set, {}};
  if (overlay.empty()) return found;
  const std::string bytes = read_file(overlay, kMaxMaterialFileBytes);
  // This refuses a file that is unusable as a whole, which read_overlay() would take for an empty one.
  static_cast<void>(check_materials(bytes, overlay.string(), found.core));
  loaded = read_overlay(found.core, bytes, overlay.string());
  problems.insert(problems.end(), loaded.problems.begin(), loaded.problems.end());
  found.on_file = std::move(loaded.set);
  return found;
}

// Without its files, the world's core stands in for them, and the rest counts as unsaved.
MaterialLibrary::Source MaterialLibrary::read_what_can_be(const fs::path& overlay) const {
  try {
    Problems reported_already;
    return read(overlay, reported_already);
  } catch (const Refused&) {
    MaterialSet core = core_file_.empty() ? shipped_materials() : without_amendments(current());
    core.materials.resize(core.core_count);
    core.replaced.clear();
    return {overlay, core, core, {}};
  }
}

void MaterialLibrary::adopt(Source source) {
  last_seen_ = std::make_shared<Source>(std::move(source));
  links_.push_back({controller_.world().material_table(), last_seen_});
}

bool MaterialLibrary::switch_to(const fs::path& overlay, bool reloading, const std::string& done) {
  const Source& old = source();
  const MaterialSet before = current();
  const bool importing = !reloading && !overlay.empty();
  Problems problems;
  core_watcher_.watch(core_file_);
  overlay_watcher_.watch(overlay);
  try {
    Source next_source = read(overlay, problems);
    next_source.in_world = old.in_world;
    next_source.opened_with = old.opened_with;
    const MaterialMerge merge{current(), old.on_file, old.in_world, overlay.string(), problems};
    if (has_errors(problems) && reloading) merge.keep_last_good(next_source.on_file);
    if (has_errors(problems) && importing && next_source.on_file == next_source.core) {
      throw Refused(overlay.string(), "", "none of its materials can be added");
    }
    MaterialSet next = next_source.on_file;
    merge.keep_unsaved(next);
    if (importing) merge.keep_filed(next);
    if (reloading) merge.keep_deletions(next);
    warn_of_lost_cells(controller_.world().state(), next, problems);

    if (next == current() && overlay == old.overlay) {
      source() = std::move(next_source);
    } else {
      SetMaterials change{nullptr, spare_renames(before, next)};
      change.materials = std::make_shared<const MaterialTable>(std::move(next));
      if (!controller_.apply(change)) return false;
      adopt(std::move(next_source));
    }
  } catch (const Refused& refusal) {
    problems.insert(problems.begin(), refusal.problem());
    fail(kNotChanged, std::move(problems));
    return false;
  }
  controller_.notices().withdraw(kNotChanged);
  const std::string done_in_part = done + ", with mistakes";
  controller_.notices().withdraw(done);
  controller_.notices().withdraw(done_in_part);
  controller_.notify({has_errors(problems) ? done_in_part : done, std::move(problems)});
  if (importing) put_aside(before, missing_from(current(), before), true);
  return true;
}

void MaterialLibrary::fail(const char* headline, Problems problems) {
  controller_.notify({headline, std::move(problems), NoticeSeverity::kError});
}

}  // namespace talus
