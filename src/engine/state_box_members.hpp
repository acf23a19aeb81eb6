// The members of a StateBox, for the one source file that instantiates it. The state needs a pack().
#pragma once

#include <string>

#include "engine/hasher.hpp"
#include "engine/state_box.hpp"

namespace talus {

template <typename State>
StateBox<State>::StateBox() noexcept = default;

template <typename State>
StateBox<State>::StateBox(const StateBox& other)
    : state_(other.state_ ? std::make_unique<State>(*other.state_) : nullptr) {}

template <typename State>
StateBox<State>::StateBox(StateBox&& other) noexcept = default;

template <typename State>
StateBox<State>& StateBox<State>::operator=(const StateBox& other) {
  return *this = StateBox(other);
}

template <typename State>
StateBox<State>& StateBox<State>::operator=(StateBox&& other) noexcept = default;

template <typename State>
StateBox<State>::~StateBox() = default;

template <typename State>
const State& StateBox<State>::operator*() const {
  static const State unused{};
  return state_ ? *state_ : unused;
}

template <typename State>
State& StateBox<State>::edit() {
  if (!state_) state_ = std::make_unique<State>();
  return *state_;
}

template <typename State>
void StateBox<State>::add_to(Hasher& hasher) const {
  if (!used()) return;
  if (const std::string packed = pack(*state_); packed != pack(State{})) hasher.add_bytes(packed);
}

}  // namespace talus
