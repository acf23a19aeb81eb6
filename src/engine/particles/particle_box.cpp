#include "engine/particles/particle_box.hpp"

#include "engine/particles/particle_state.hpp"

namespace talus {

ParticleBox::ParticleBox() noexcept = default;
ParticleBox::ParticleBox(const ParticleBox& other)
    : state_(other.state_ ? std::make_unique<ParticleState>(*other.state_) : nullptr) {}
ParticleBox::ParticleBox(ParticleBox&& other) noexcept = default;
ParticleBox& ParticleBox::operator=(const ParticleBox& other) { return *this = ParticleBox(other); }
ParticleBox& ParticleBox::operator=(ParticleBox&& other) noexcept = default;
ParticleBox::~ParticleBox() = default;

const ParticleState& ParticleBox::operator*() const {
  static const ParticleState unused{};
  return state_ ? *state_ : unused;
}

ParticleState& ParticleBox::edit() {
  if (!state_) state_ = std::make_unique<ParticleState>();
  return *state_;
}

}  // namespace talus
