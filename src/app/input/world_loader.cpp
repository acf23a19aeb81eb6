#include "app/input/world_loader.hpp"

#include <algorithm>
#include <new>
#include <optional>
#include <stdexcept>
#include <utility>

#include "arranging/renames.hpp"
#include "engine/history/keyframe.hpp"
#include "io/scenes/catalog.hpp"
#include "platform/invariant.hpp"

namespace talus {
namespace {

Size size_of(const World& world) { return {world.bounds().width(), world.bounds().height()}; }

WorldState state_like(const World& world, const Scene& scene, Size size) {
  const WorldState& present = world.state_within({});
  return make_world(scene, {present.materials, size.width, size.height, present.seed}).state();
}

// One that the budget has no room for leaves no past either, so only the world in play is ever kept outside it.
std::shared_ptr<const Keyframe> opening_of(History& history) {
  if (auto kept = history.keep_aside()) return kept;
  return std::make_shared<const Keyframe>(history.world(), nullptr, 0, [](std::size_t) { return Charge{}; });
}

}  // namespace

struct WorldLoader::Origin {
  WorldMark mark;
  std::string title;
  std::string first_title;
  std::string scenario;
  std::shared_ptr<const Keyframe> opening{};  // of a world that no scenario can make again
  bool inherits_opening = false;
  std::vector<std::weak_ptr<const MaterialTable>> tables{};
  Renames renames{};  // since the opening

  // Whether nothing, and so no moment of history, holds any of its tables but its own opening.
  [[nodiscard]] bool forgotten() const {
    long users = 0;
    for (const auto& table : tables) users += table.use_count();
    return users <= (opening && !inherits_opening ? 1 : 0);
  }
};

WorldLoader::WorldLoader(History& history, std::string title, std::string_view scenario,
                         std::filesystem::path scenario_folder)
    : history_(history), folder_(std::move(scenario_folder)) {
  Origin& first = add_origin(std::move(title), {});
  first.tables.emplace_back(history.world().material_table());
  if (scenario.empty()) {
    first.opening = opening_of(history);
  } else {
    first.scenario = find_scenario(scenario, folder_).name;
  }
}

WorldLoader::~WorldLoader() = default;

const std::string& WorldLoader::title() const { return origin().title; }
void WorldLoader::set_title(std::string title) { origin().title = std::move(title); }
const std::string& WorldLoader::scenario() const { return origin().scenario; }
const WorldMark& WorldLoader::mark() const { return origin().mark; }
Size WorldLoader::start_size() const { return start_size_.value_or(size_of(history_.world())); }

void WorldLoader::load(WorldState state, std::string title) { start(std::move(state), std::move(title), {}); }

Problems WorldLoader::load_scenario(std::string_view name) {
  const Scenario found = find_scenario(name, folder_);
  LoadedScene loaded = talus::load_scenario(found.name, history_.world().materials().set(), folder_);
  start(state_like(history_.world(), loaded.scene, start_size()), found.title, found.name);
  return std::move(loaded.problems);
}

// The list is read anew each time, so that a file saved a moment ago is in it.
Problems WorldLoader::load_neighbour(bool next) {
  std::vector<Scenario> order = scenarios(folder_);
  if (!next) std::reverse(order.begin(), order.end());
  const auto present =
      std::find_if(order.begin(), order.end(), [&](const auto& one) { return one.name == scenario(); });
  if (present != order.end()) std::rotate(order.begin(), present + 1, order.end());

  Problems problems;
  for (const Scenario& candidate : order) {
    try {
      const Problems warnings = load_scenario(candidate.name);
      problems.insert(problems.end(), warnings.begin(), warnings.end());
      break;
    } catch (const Refused& refused) {
      problems.push_back(refused.problem());
    }
  }
  return problems;
}

Problems WorldLoader::reset() {
  const Origin& present = origin();
  const auto reopen = [&](WorldState state) {
    Origin& next = start_over();
    next.mark.opened_as = present.mark.opened_as;
    state.materials = claim(next, std::make_shared<const MaterialTable>(*state.materials));
    history_.load(std::move(state));
  };
  if (!present.scenario.empty()) {
    LoadedScene loaded = talus::load_scenario(present.scenario, history_.world().materials().set(), folder_);
    reopen(state_like(history_.world(), loaded.scene, size_of(history_.world())));
    return std::move(loaded.problems);
  }
  if (!present.opening) throw std::bad_alloc();  // there was no room to keep it
  SetMaterials latest{history_.world().material_table()};
  reopen(present.opening->state());
  for (const Material& material : history_.world().materials().set().materials) {
    const std::optional<MaterialId> id = present.renames.find(material.name, *latest.materials);
    const std::string& name = id ? latest.materials->definition(*id).name : material.name;
    if (name != material.name) latest.renamed[material.name] = name;
  }
  set_materials(std::move(latest));
  return {};
}

void WorldLoader::sweep(const std::vector<Command>& commands) {
  const std::int64_t before = history_.edit_count();
  for (const Command& command : commands) history_.apply(command);
  if (history_.edit_count() == before) return;
  history_.apply(SetMaterials{claim(start_over(), history_.world().material_table())});
}

void WorldLoader::set_materials(SetMaterials change) {
  if (change.materials && change.materials->set() == history_.world().materials().set() && change.renamed.empty())
    return;
  Origin& present = origin();
  change.materials = claim(present, std::move(change.materials));
  history_.apply(change);
  present.renames.add(change.renamed);
}

void WorldLoader::carry(SetMaterials change) {
  set_materials(std::move(change));
  followed_edits_ = history_.edit_count();
}

WorldLoader::Origin& WorldLoader::origin() const {
  Origin* owner = owner_of(history_.world().material_table().get());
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

WorldLoader::Origin& WorldLoader::add_origin(std::string title, std::string scenario) {
  ++last_serial_;
  return *origins_.emplace_back(
      std::make_unique<Origin>(Origin{{last_serial_, last_serial_}, title, std::move(title), std::move(scenario)}));
}

// Another origin, which Reset takes to the same place as the present one.
WorldLoader::Origin& WorldLoader::start_over() {
  const Origin& present = origin();
  Origin& next = add_origin(present.first_title, present.scenario);
  next.opening = present.opening;
  next.inherits_opening = true;
  next.renames = present.renames;
  return next;
}

void WorldLoader::start(WorldState state, std::string title, std::string scenario) {
  Origin& next = add_origin(std::move(title), std::move(scenario));
  state.materials = claim(next, std::move(state.materials));
  history_.load(std::move(state));
  drop_forgotten();
  if (next.scenario.empty()) next.opening = opening_of(history_);
}

void WorldLoader::follow() {
  WorldMark& mark = origin().mark;
  const bool stays = std::exchange(followed_serial_, mark.serial) == mark.serial;
  const bool edited = std::exchange(followed_edits_, history_.edit_count()) != history_.edit_count();
  if (stays && edited) ++mark.edits;
  TALUS_ASSERT(mark.opened_as <= mark.serial && mark.serial <= last_serial_);
  drop_forgotten();
}

void WorldLoader::drop_forgotten() {
  std::erase_if(origins_, [](const std::unique_ptr<Origin>& origin) { return origin->forgotten(); });
}

}  // namespace talus
