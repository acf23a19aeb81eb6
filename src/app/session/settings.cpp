#include "app/session/settings.hpp"

#include <system_error>

#include "app/input/view_options.hpp"
#include "app/session/folders.hpp"
#include "io/files/file_io.hpp"
#include "io/text/json_reader.hpp"

namespace talus {
namespace {

constexpr int kLargestWindow = 16384;
constexpr int kMostBloomPercent = static_cast<int>(100 * ViewOptions::kMostBloomStrength);

Settings settings_from(const JsonField& root) {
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
  settings.page = object["page"].text().value_or("");
  object.warn_of_unknown_keys();
  return settings;
}

std::string text_of(const Settings& settings) {
  const auto flag = [](bool on) { return on ? "true" : "false"; };
  std::vector<std::string> hotbar = settings.hotbar;
  for (std::string& name : hotbar) name = json_string(name);
  JsonMembers toggles;
  for (const auto& [name, on] : settings.toggles) toggles.emplace_back(name, flag(on));
  JsonMembers folders;
  for (const auto& [name, folder] : settings.folders) folders.emplace_back(name, json_string(folder.string()));
  JsonMembers members{{"theme", json_string(settings.theme)},
                      {"hotbar", json_array(hotbar)},
                      {"toggles", json_object(toggles)},
                      {"folders", json_object(folders)},
                      {"bloom_percent", std::to_string(settings.bloom_percent)},
                      {"volume_percent", std::to_string(settings.volume_percent)},
                      {"window_width", std::to_string(settings.window_width)},
                      {"window_height", std::to_string(settings.window_height)},
                      {"maximized", flag(settings.maximized)}};
  if (!settings.page.empty()) members.emplace_back("page", json_string(settings.page));
  return json_object(members) + "\n";
}

void lay_changes_over(Settings& settings, const Settings& before, const Settings& after) {
  const auto lay = [&](auto Settings::*member) {
    if (after.*member != before.*member) settings.*member = after.*member;
  };
  const auto lay_each = [&](auto Settings::*map) {
    for (const auto& [key, value] : after.*map) {
      const auto old = (before.*map).find(key);
      if (old == (before.*map).end() || old->second != value) (settings.*map)[key] = value;
    }
  };
  lay(&Settings::theme);
  lay_each(&Settings::toggles);
  lay_each(&Settings::folders);
  lay(&Settings::bloom_percent);
  lay(&Settings::volume_percent);
  lay(&Settings::window_width);
  lay(&Settings::window_height);
  lay(&Settings::maximized);
  lay(&Settings::page);

  const std::size_t keys = after.hotbar.size();
  if (settings.hotbar.size() != keys || before.hotbar.size() != keys) return lay(&Settings::hotbar);
  for (std::size_t key = 0; key < keys; ++key) {
    if (after.hotbar[key] != before.hotbar[key]) settings.hotbar[key] = after.hotbar[key];
  }
}

}  // namespace

Settings read_settings(std::string_view bytes, const std::string& file, Problems& problems) {
  const JsonDocument document(bytes, file);
  ProblemLog log(file);
  Settings settings = settings_from(JsonField(document.root(), log, Severity::kWarning));
  for (const Problem& problem : log.problems()) problems.push_back(problem);
  return settings;
}

Settings load_settings(const std::filesystem::path& path, Problems& problems) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return {};
  try {
    return read_settings(read_file(path, kMegabyte), path.string(), problems);
  } catch (const Refused& refusal) {
    const Problem& problem = refusal.problem();
    problems.push_back(
        {Severity::kWarning, path.string(), problem.place, problem.cause + "; using the default settings"});
    return {};
  }
}

std::filesystem::path change_settings(const std::filesystem::path& path, const Settings& before,
                                      const Settings& after) {
  Problems problems;
  Settings settings = load_settings(path, problems);
  std::filesystem::path copy;
  if (std::filesystem::exists(path) && (!problems.empty() || read_file(path, kMegabyte) != text_of(settings))) {
    copy = unused_path(path.parent_path(), path.stem().string(), path.extension().string() + ".bak");
    std::filesystem::copy_file(path, copy);
  }
  lay_changes_over(settings, before, after);
  make_private_folders(path.parent_path());
  write_file(path, text_of(settings));
  return copy;
}

}  // namespace talus
