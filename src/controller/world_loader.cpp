#include "controller/world_loader.hpp"

#include <algorithm>
#include <new>
#include <optional>
#include <stdexcept>
#include <utility>

#include "engine/history/keyframe.hpp"
#include "formats/text.hpp"
#include "scenes/catalog.hpp"

namespace talus {
namespace {

const std::vector<Scenario>& known_scenarios() {
  static const std::vector<Scenario> kScenarios = scenarios();
  return kScenarios;
}

std::optional<std::size_t> scenario_index(std::string_view name) {
  std::vector<std::string> names;
  for (const Scenario& scenario : known_scenarios()) names.push_back(scenario.name);
  return find_name(name, names);
}

// Empty for a scene that is no scenario.
std::string scenario_titled(const std::string& title) {
  for (const Scenario& scenario : known_scenarios()) {
    if (scenario.title == title) return scenario.name;
  }
  return {};
}

WorldState state_like(const World& world, const Scene& scene) {
  const WorldState& present = world.state();
  return make_world(scene, {present.materials, present.grid.width(), present.grid.height(), present.seed}).state();
}

Keyframe packed(const World& world) {
  return {world, nullptr, 0, [](std::size_t) { return Charge{}; }};
}

}  // namespace

struct WorldLoader::Origin {
  std::string title;
  std::string scenario;
  std::optional<Keyframe> opening{};  // of a world that no scenario can make again
  std::vector<std::weak_ptr<const MaterialTable>> tables{};

  // Whether nothing, and so no moment of history, holds any of its tables but its own opening.
  [[nodiscard]] bool forgotten() const {
    long users = 0;
    for (const auto& table : tables) users += table.use_count();
    return users <= (opening ? 1 : 0);
  }
};

WorldLoader::WorldLoader(History& history, std::string title, std::string_view scenario) : history_(history) {
  Origin& first = *origins_.emplace_back(std::make_unique<Origin>());
  first.title = std::move(title);
  first.tables.emplace_back(history.world().state().materials);
  // A command line may name a scenario in any way that load_scenario() takes.
  if (!scenario.empty()) first.scenario = scenario_titled(talus::load_scenario(scenario, {}).scene.title);
  if (first.scenario.empty()) first.opening = packed(history.world());
}

WorldLoader::~WorldLoader() = default;

const std::string& WorldLoader::title() const { return origin().title; }
void WorldLoader::set_title(std::string title) { origin().title = std::move(title); }
const std::string& WorldLoader::scenario() const { return origin().scenario; }

void WorldLoader::load(WorldState state, std::string title) { start(std::move(state), std::move(title), {}); }

Problems WorldLoader::load_scenario(std::string_view name) {
  LoadedScene loaded = talus::load_scenario(name, history_.world().materials().set());
  start(state_like(history_.world(), loaded.scene), loaded.scene.title, scenario_titled(loaded.scene.title));
  return std::move(loaded.problems);
}

Problems WorldLoader::load_neighbour(int step) {
  const int count = static_cast<int>(known_scenarios().size());
  const auto present = scenario_index(scenario());
  const int from = present ? static_cast<int>(*present) : (step > 0 ? -1 : 0);
  return load_scenario(known_scenarios().at(((from + step) % count + count) % count).name);
}

Problems WorldLoader::reset() {
  const Origin& present = origin();
  if (!present.scenario.empty()) {
    LoadedScene loaded = talus::load_scenario(present.scenario, history_.world().materials().set());
    history_.load(state_like(history_.world(), loaded.scene));
    return std::move(loaded.problems);
  }
  if (!present.opening) throw std::bad_alloc();  // there was no room to keep it
  const std::shared_ptr<const MaterialTable> materials = history_.world().state().materials;
  history_.load(present.opening->state());
  set_materials(materials);
  return {};
}

void WorldLoader::set_materials(std::shared_ptr<const MaterialTable> materials) {
  if (materials && materials->set() == history_.world().materials().set()) return;
  history_.apply(SetMaterials{claim(origin(), std::move(materials))});
}

WorldLoader::Origin& WorldLoader::origin() const {
  Origin* owner = owner_of(history_.world().state().materials.get());
  if (owner == nullptr) throw std::logic_error("a world's materials did not pass through its loader");
  return *owner;
}

WorldLoader::Origin* WorldLoader::owner_of(const MaterialTable* materials) const {
  for (const std::unique_ptr<Origin>& origin : origins_) {
    for (const auto& table : origin->tables) {
      if (table.lock().get() == materials) return origin.get();
    }
  }
  return nullptr;
}

std::shared_ptr<const MaterialTable> WorldLoader::claim(Origin& origin,
                                                        std::shared_ptr<const MaterialTable> materials) const {
  if (!materials) throw std::invalid_argument("a world needs materials");
  const Origin* owner = owner_of(materials.get());
  if (owner == &origin) return materials;
  if (owner != nullptr) materials = std::make_shared<const MaterialTable>(*materials);
  std::erase_if(origin.tables, [](const auto& table) { return table.expired(); });
  origin.tables.emplace_back(materials);
  return materials;
}

void WorldLoader::start(WorldState state, std::string title, std::string scenario) {
  Origin& next = *origins_.emplace_back(std::make_unique<Origin>(Origin{std::move(title), std::move(scenario)}));
  state.materials = claim(next, std::move(state.materials));
  history_.load(std::move(state));
  if (next.scenario.empty()) next.opening = packed(history_.world());
  std::erase_if(origins_, [](const std::unique_ptr<Origin>& origin) { return origin->forgotten(); });
}

}  // namespace talus
