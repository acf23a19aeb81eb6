// Which key means which action in each workspace. The table of actions gives each its key in its own workspace.
#include <algorithm>
#include <array>

#include "app/input/actions.hpp"

namespace talus {
namespace {

struct Rebinding {
  Action action;
  Key key{};
  Key other_key{};
};

// The shared actions whose keys differ among the particles.
constexpr Rebinding kParticleRebindings[] = {
    {Action::kSelectAll},
    {Action::kTogglePause, {' '}, {'p'}},
    {Action::kBack, {kKeyLeft, true}},
    {Action::kForward, {kKeyRight, true}},
    {Action::kNormalSpeed, {'/'}},
    {Action::kPreviousScenario},
    {Action::kScreenshot, {'o'}, {function_key(12)}},
};

bool taken_by_particles(Key key) {
  const auto has_key = [key](const auto& entry) { return entry.key == key || entry.other_key == key; };
  const auto is_own_key = [&](const ActionInfo& info) { return is_for_particles(info) && has_key(info); };
  return std::any_of(actions().begin(), actions().end(), is_own_key) ||
         std::any_of(std::begin(kParticleRebindings), std::end(kParticleRebindings), has_key);
}

// Beside its own, the puzzle has only those that leave the world alone.
bool works_in_puzzle(const ActionInfo& info) {
  return info.group == ActionGroup::kPuzzle || info.group == ActionGroup::kWorkspaces || info.action == Action::kHelp ||
         info.action == Action::kFullScreen || info.action == Action::kToggleMute || info.action == Action::kQuit;
}

}  // namespace

bool is_for_particles(const ActionInfo& info) {
  constexpr std::array kGroups{ActionGroup::kParticleTools, ActionGroup::kPlacing, ActionGroup::kPhysics,
                               ActionGroup::kSound,         ActionGroup::kDisplay, ActionGroup::kScene};
  constexpr std::array kOthers{Action::kStepFrame, Action::kSlowDown, Action::kSpeedUp, Action::kAskToQuit};
  return std::count(kGroups.begin(), kGroups.end(), info.group) +
             std::count(kOthers.begin(), kOthers.end(), info.action) >
         0;
}

// Any other shared action keeps those of its keys that the particles leave free.
std::pair<Key, Key> keys_in(Mode mode, Action action) {
  const ActionInfo& info = info_of(action);
  if (mode == Mode::kPuzzle && works_in_puzzle(info)) return {info.key, info.other_key};
  if (mode == Mode::kPuzzle || info.group == ActionGroup::kPuzzle) return {};
  if (action == Action::kToggleMute && mode != Mode::kParticles) return {{'m', false, true}, {}};  // M is taken
  if (is_for_particles(info) == (mode == Mode::kParticles)) return {info.key, info.other_key};
  constexpr std::array kSandGroups{ActionGroup::kTools, ActionGroup::kBodies, ActionGroup::kAirTools,
                                   ActionGroup::kBuilding, ActionGroup::kMaterials};
  if (mode == Mode::kSand || std::count(kSandGroups.begin(), kSandGroups.end(), info.group) > 0) return {};
  for (const Rebinding& rebinding : kParticleRebindings) {
    if (rebinding.action == action) return {rebinding.key, rebinding.other_key};
  }
  const Key other = taken_by_particles(info.other_key) ? Key{} : info.other_key;
  return taken_by_particles(info.key) ? std::pair{other, Key{}} : std::pair{info.key, other};
}

std::optional<Action> action_for(Key key, Mode mode) {
  if (key.character == 0) return std::nullopt;
  key = normalized(key);
  for (const ActionInfo& info : actions()) {
    const auto [first, other] = keys_in(mode, info.action);
    if (first == key || other == key) return info.action;
  }
  return std::nullopt;
}

// A sign's other key is only the same key with or without Shift, and is not worth naming.
std::string keys_of(Action action, Mode mode) {
  const auto [key, other_key] = keys_in(mode, action);
  const char32_t other = other_key.character;
  if (other == 0 || other == '=' || other == '_' || other == '+') return to_string(key);
  return to_string(key) + " or " + to_string(other_key);
}

}  // namespace talus
