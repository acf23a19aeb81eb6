#include "io/presets/preset_catalog.hpp"

#include <set>
#include <string>
#include <system_error>
#include <utility>

#include "io/files/file_io.hpp"
#include "io/presets/preset_file.hpp"
#include "io/text/text.hpp"
#include "platform/user_folders.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

PresetFile load_preset_file(const fs::path& path) {
  return read_presets(read_file(path, kMaxPresetFileBytes), path.string());
}

}  // namespace

PresetFiles user_preset_files(const fs::path& given) {
  if (!given.empty()) return {given};
  PresetFiles files;
  const auto take = [&](const fs::path& folder, const char* name) {
    std::error_code missing;
    const bool found = !folder.empty() && fs::exists(folder / name, missing);
    if (found) files.push_back((folder / name).make_preferred());
    return found;
  };
  take(user_config_folder(), kUserPresetFile);
  if (!take(user_config_folder(), "bouncy/presets.toml")) {
    take(user_home_folder(), "Library/Application Support/bouncy/presets.toml");
  }
  return files;
}

PresetList list_presets(const PresetFiles& files) {
  PresetList list;
  std::set<std::string> taken;
  for (const fs::path& path : files) {
    try {
      PresetFile file = load_preset_file(path);
      const std::set<std::string> earlier = taken;
      for (Preset& preset : file.presets) {
        if (earlier.contains(fold_name(preset.name))) continue;
        taken.insert(fold_name(preset.name));
        if (file.fatal && !has_errors(preset.problems)) preset.problems.push_back(*file.fatal);
        list.presets.push_back(std::move(preset));
      }
      if (file.fatal && file.presets.empty()) list.problems.push_back(*file.fatal);
    } catch (const Refused& refused) {
      list.problems.push_back(refused.problem());
    }
  }
  auto next = list.presets.begin();
  for (const Preset& preset : built_in_presets()) {
    if (!taken.contains(fold_name(preset.name))) next = list.presets.insert(next, preset) + 1;
  }
  return list;
}

Preset load_preset(std::string_view name, const PresetFiles& files) {
  Problems faults;
  const auto with_faults = [&](Preset preset) {
    for (Problem& fault : faults) preset.problems.emplace_back(std::move(fault)).severity = Severity::kWarning;
    return preset;
  };
  std::vector<std::string> names;
  for (const fs::path& path : files) {
    PresetFile file;
    try {
      file = load_preset_file(path);
    } catch (const Refused& refused) {
      file.fatal = refused.problem();
    }
    if (const auto index = find_name(name, file.names())) return with_faults(file.sound(*index));
    if (file.fatal) faults.push_back(*file.fatal);
    for (const Preset& preset : file.presets) names.push_back(preset.name);
  }
  if (const Preset* preset = find_built_in_preset(name)) return with_faults(*preset);
  if (!faults.empty()) throw Refused(faults.front());
  for (const Preset& preset : built_in_presets()) names.push_back(preset.name);
  const std::string nearest = did_you_mean(name, names);
  throw Refused("--preset", "",
                "unknown preset " + quote(name) + (nearest.empty() ? "; --list-presets names them" : nearest));
}

}  // namespace talus
