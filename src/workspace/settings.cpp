#include "workspace/settings.hpp"

#include <system_error>

#include "controller/view_options.hpp"
#include "formats/file_io.hpp"
#include "formats/json_reader.hpp"

namespace talus {
namespace {

constexpr int kLargestWindow = 16384;
constexpr int kMostBloomPercent = static_cast<int>(100 * ViewOptions::kMostBloomStrength);

Settings read_settings(const JsonField& root) {
  Settings settings;
  JsonObject object = root.object();
  settings.theme = object["theme"].text().value_or("");
  object["hotbar"].for_each_item([&](const JsonField& item) { settings.hotbar.push_back(item.text().value_or("")); });
  object["toggles"].for_each_member([&](const JsonField& member) {
    if (const auto on = member.flag()) settings.toggles[std::string(member.value().key())] = *on;
  });
  object["folders"].for_each_member([&](const JsonField& member) {
    if (const auto folder = member.text()) settings.folders[std::string(member.value().key())] = *folder;
  });
  settings.bloom_percent = object["bloom_percent"].integer(0, kMostBloomPercent).value_or(settings.bloom_percent);
  settings.volume_percent = object["volume_percent"].integer(0, 100).value_or(settings.volume_percent);
  settings.window_width = object["window_width"].integer(0, kLargestWindow).value_or(0);
  settings.window_height = object["window_height"].integer(0, kLargestWindow).value_or(0);
  settings.maximized = object["maximized"].flag().value_or(false);
  object.warn_of_unknown_keys();
  return settings;
}

}  // namespace

Settings load_settings(const std::filesystem::path& path, Problems& problems) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return {};
  ProblemLog log(path.string());
  Settings settings;
  try {
    const JsonDocument document(read_file(path, kMegabyte), path.string());
    settings = read_settings(JsonField(document.root(), log, Severity::kWarning));
  } catch (const Refused& refusal) {
    log.add(Severity::kWarning, refusal.problem().place, refusal.problem().cause + "; using the default settings");
  }
  for (const Problem& problem : log.problems()) problems.push_back(problem);
  return settings;
}

void save_settings(const Settings& settings, const std::filesystem::path& path) {
  const auto flag = [](bool on) { return on ? "true" : "false"; };
  std::vector<std::string> hotbar = settings.hotbar;
  for (std::string& name : hotbar) name = json_string(name);
  JsonMembers toggles;
  for (const auto& [name, on] : settings.toggles) toggles.emplace_back(name, flag(on));
  JsonMembers folders;
  for (const auto& [name, folder] : settings.folders) folders.emplace_back(name, json_string(folder.string()));

  std::error_code ignored;  // write_file() says what is wrong
  std::filesystem::create_directories(path.parent_path(), ignored);
  write_file(path, json_object({{"theme", json_string(settings.theme)},
                                {"hotbar", json_array(hotbar)},
                                {"toggles", json_object(toggles)},
                                {"folders", json_object(folders)},
                                {"bloom_percent", std::to_string(settings.bloom_percent)},
                                {"volume_percent", std::to_string(settings.volume_percent)},
                                {"window_width", std::to_string(settings.window_width)},
                                {"window_height", std::to_string(settings.window_height)},
                                {"maximized", flag(settings.maximized)}}) +
                       "\n");
}

}  // namespace talus
