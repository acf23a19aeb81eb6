#pragma once

#include <memory>

namespace talus {

class Hasher;

// Holds a subsystem's state by value, without its header. It holds nothing, and costs nothing, until it is first
// edited. The subsystem instantiates it from state_box_members.hpp.
template <typename State>
class StateBox {
 public:
  StateBox() noexcept;
  StateBox(const StateBox& other);
  StateBox(StateBox&& other) noexcept;
  StateBox& operator=(const StateBox& other);
  StateBox& operator=(StateBox&& other) noexcept;
  ~StateBox();

  [[nodiscard]] bool used() const { return state_ != nullptr; }

  // While it is not used, these give the default state.
  [[nodiscard]] const State& operator*() const;
  [[nodiscard]] const State* operator->() const { return &**this; }

  [[nodiscard]] State& edit();

  // The default state adds nothing.
  void add_to(Hasher& hasher) const;

 private:
  std::unique_ptr<State> state_;
};

struct AirState;
struct BodyState;
struct ParticleState;
extern template class StateBox<AirState>;
extern template class StateBox<BodyState>;
extern template class StateBox<ParticleState>;
using AirBox = StateBox<AirState>;
using BodyBox = StateBox<BodyState>;
using ParticleBox = StateBox<ParticleState>;

}  // namespace talus
