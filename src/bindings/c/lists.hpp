// How the C API reads and writes a world's lists and fixtures.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "bindings/c/handles.hpp"

namespace talus::c_api {

// Writes as many as there is room for, and returns how many there are.
template <typename Item, typename Public, typename Convert>
std::int32_t listed(const std::vector<Item>& all, Public* out, std::int32_t capacity, const Convert& convert) {
  const auto count = static_cast<std::int32_t>(all.size());
  std::transform(all.begin(), all.begin() + std::clamp(capacity, 0, count), out, convert);
  return count;
}

// Calls edit(fixtures) with a copy of the world's, which then takes them all or none.
template <typename Edit>
bool edit_fixtures(TalusWorld* world, TalusError* error, const Edit& edit) {
  return guarded(error, [&] {
    Fixtures fixtures = engine_of(world).fixtures();
    edit(fixtures);
    world->engine.apply(SetFixtures{std::move(fixtures)});
  });
}

// A host's array as the engine's list. `noun` names one of them in messages.
template <typename Public, typename Convert>
auto engine_list(const std::string& noun, const Public* items, std::int32_t count, int most, const Convert& convert) {
  require_range(("the count of " + noun + "s").c_str(), count, 0, most);
  std::vector<decltype(convert(*items))> list;
  for (std::int32_t index = 0; index < count; ++index) {
    const Public& item = given(items, ("the list of " + noun + "s").c_str())[index];
    if (std::any_of(std::begin(item.reserved), std::end(item.reserved), [](std::int32_t one) { return one != 0; })) {
      reject("a " + noun + "'s reserved members must be 0");
    }
    list.push_back(convert(item));
  }
  return list;
}

}  // namespace talus::c_api
