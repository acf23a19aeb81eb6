#include "app/session/links/link_request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>

#include "io/files/embedded.hpp"
#include "io/materials/material_file.hpp"
#include "io/presets/preset_catalog.hpp"
#include "io/scenes/catalog.hpp"
#include "io/text/percent_escapes.hpp"
#include "io/text/text.hpp"

namespace talus {
namespace {

constexpr const char* kDefaultPresetTitle = "Particles";
constexpr int kLatestTick = 60 * kTicksPerSecond;

template <class Number>
Number whole_number(const std::string& key, const std::string& text, Number least, Number most) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value < least || value > most) {
    throw Refused(kLinkFile, key,
                  fmt::format("expected a whole number from {} to {}, not {}", least, most, quote(text)));
  }
  return value;
}

std::string unescaped(std::string_view text) {
  std::string spaced(text);
  std::replace(spaced.begin(), spaced.end(), '+', ' ');
  return percent_decoded(spaced);
}

std::vector<std::pair<std::string, std::string>> keys_of_link(std::string_view text) {
  if (const std::size_t at = text.find(kWorldFragment); at != std::string_view::npos) {
    return {{"world", std::string(text.substr(at + kWorldFragment.size()))}};
  }
  text.remove_prefix(std::min(text.find('?'), text.size()));
  text = text.substr(0, text.find_first_of("# \t\r\n"));
  std::vector<std::pair<std::string, std::string>> keys;
  while (!text.empty()) {
    const std::string_view part = text.substr(1, text.find('&', 1) - 1);
    const std::size_t equals = std::min(part.find('='), part.size());
    keys.emplace_back(unescaped(part.substr(0, equals)), unescaped(part.substr(std::min(equals + 1, part.size()))));
    text.remove_prefix(1 + part.size());
  }
  return keys;
}

bool is_preset_title(const std::string& title) {
  const std::vector<Preset> presets = list_presets({}).presets;
  return title == kDefaultPresetTitle ||
         std::any_of(presets.begin(), presets.end(), [&](const Preset& preset) { return preset.name == title; });
}

void require_memory(int width, int height, const LinkRoom& room) {
  if (memory_for(width, height, room.history) <= room.memory) return;
  throw Refused(kLinkFile, "", fmt::format("a world of {} × {} needs more memory than there is for it", width, height));
}

}  // namespace

LinkRequest link_request(const std::vector<std::pair<std::string, std::string>>& keys) {
  LinkRequest link;
  for (const auto& [name, value] : keys) {
    const std::string key = fold_name(name);
    if (key == "world") link.world = value;
    if (key == "scenario") link.scenario = value;
    if (key == "preset") link.preset = value;
    if (key == "puzzle") link.puzzle = value;
    if (key == "seed") link.seed = value;
    if (key == "width") link.width = whole_number(key, value, 1, kMaxSide);
    if (key == "height") link.height = whole_number(key, value, 1, kMaxSide);
    if (key == "tick") link.tick = whole_number(key, value, 0, kLatestTick);
  }
  if (link.world) return {.world = std::move(link.world), .tick = link.tick};
  if (link.preset && !link.scenario.empty()) throw Refused(kLinkFile, "", "give a scenario or a preset, not both");
  return link;
}

bool is_link(std::string_view text) {
  return text.find(kWorldFragment) != std::string_view::npos || text.starts_with("http://") ||
         text.starts_with("https://");
}

FirstWorld first_world(const LinkRequest& link, const LinkRoom& room, Problems& problems) {
  if (link.world) {
    auto [state, label] = read_linked_world(*link.world, kLinkFile, problems);
    if (is_preset_title(label.title)) label.title += " (shared)";  // or it would be taken for that preset
    return {World(std::move(state)), std::move(label)};
  }
  const Preset preset = link.preset.value_or("").empty() ? Preset{} : load_preset(*link.preset, {});
  const std::uint64_t seed =
      link.seed.empty() || link.puzzle
          ? preset.startup.seed.value_or(1)
          : whole_number<std::uint64_t>("seed", link.seed, 0, std::numeric_limits<std::uint64_t>::max());
  const int width = link.width.value_or(preset.startup.width.value_or(room.size.width));
  const int height = link.height.value_or(preset.startup.height.value_or(room.size.height));
  require_memory(width, height, room);

  const std::shared_ptr<const MaterialTable> materials = shipped_material_table();
  if (link.preset) {
    World world({materials, Grid(width, height), seed});
    world.apply(start_of(preset, width, height));
    return {std::move(world),
            {.title = preset.name.empty() ? kDefaultPresetTitle : preset.name, .among_particles = true}};
  }
  const std::string_view unnamed = link.seed.empty() ? first_scenario(width, height) : kDefaultScenario;
  const std::string name = link.scenario.empty() ? std::string(unnamed) : link.scenario;
  const Scene scene = load_scenario(name, materials->set(), {}).scene;
  return {make_world(scene, {materials, width, height, seed}), {scene.title}, name};
}

FirstWorld first_world_of_text(std::string_view text, const LinkRoom& room, Problems& problems) {
  const LinkRequest link = link_request(keys_of_link(text));
  if (link.puzzle) throw Refused(kLinkFile, "", "it leads to the puzzle; follow it in a browser");
  if (!link.world && !link.preset && link.scenario.empty()) {
    throw Refused(kLinkFile, "", "it has no world, scenario or preset; a link to a world has #world= in it");
  }
  if (link.tick.value_or(0) > 0) {
    problems.push_back({Severity::kWarning, kLinkFile, "tick", "only a browser runs to it; this is tick 0"});
  }
  return first_world(link, room, problems);
}

std::string query_for(const Controller& controller) {
  const std::string& title = controller.title();
  std::string start;
  if (is_preset_title(title)) start = "preset=" + (title == kDefaultPresetTitle ? "" : title);
  if (!embedded_files("scenarios/" + controller.scenario() + ".json").empty())
    start = "scenario=" + controller.scenario();
  if (start.empty()) return start;
  const WorldState& state = controller.world().state();
  return fmt::format("{}&seed={}&width={}&height={}", start, state.seed, state.grid.width(), state.grid.height());
}

}  // namespace talus
