#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/world/world.hpp"

namespace talus {

// The bytes that a history holds. What a replay shares is released on the replay's thread.
using Meter = std::atomic<std::size_t>;

// Bytes that count on a meter for as long as this lives.
class Charge {
 public:
  Charge() = default;
  Charge(std::shared_ptr<Meter> meter, std::size_t bytes) : meter_(std::move(meter)), bytes_(bytes) {
    *meter_ += bytes;
  }
  Charge(Charge&& other) noexcept = default;
  Charge& operator=(Charge&& other) noexcept {
    std::swap(meter_, other.meter_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Charge() {
    TALUS_ASSERT(!meter_ || *meter_ >= bytes_);
    if (meter_) *meter_ -= bytes_;
  }

 private:
  std::shared_ptr<Meter> meter_;
  std::size_t bytes_ = 0;
};

// Charges for so many bytes, after making room for them. Throws OverBudget if there is none to be made.
using ChargeBudget = std::function<Charge(std::size_t)>;
struct OverBudget {};

// A whole state, packed chunk by chunk. Keyframes share the chunks, materials, particles, bodies and air that they have
// in common.
class Keyframe {
 public:
  // `base`, if there is one, holds what the world was at `base_revision`.
  Keyframe(const World& world, const Keyframe* base, std::uint64_t base_revision, const ChargeBudget& pay);

  [[nodiscard]] WorldState state() const;

  // Gives a world this state at the cost of what has changed, with `base` as above. Returns false, and does nothing,
  // unless the world has this size and these materials and is on the CPU.
  [[nodiscard]] bool rewind(World& world, const Keyframe* base, std::uint64_t base_revision) const;

 private:
  struct Chunk {
    Charge charge;
    PlaneSet planes;  // the rest are zeros
    std::vector<char> packed;
  };
  struct Materials {
    Charge charge;
    std::shared_ptr<const MaterialTable> table;
  };
  template <typename Box>
  struct Kept {
    Charge charge;
    Box box;
  };

  struct KeptAir {
    Charge charge;
    std::size_t size;
    std::vector<char> packed;
  };

  void keep_air(const AirState& air, const ChargeBudget& pay);
  [[nodiscard]] std::string packed_air() const;
  bool write_chunk(Grid& grid, const Rectangle& area, PlaneSet in_use) const;  // returns whether a cell has changed

  Charge charge_;
  Rectangle bounds_;
  std::uint64_t seed_;
  std::uint64_t tick_;
  Fixtures fixtures_;
  std::shared_ptr<const Materials> materials_;
  std::shared_ptr<const Kept<ParticleBox>> particles_;  // these two are null if the world has never had any
  std::shared_ptr<const Kept<BodyBox>> bodies_;
  std::shared_ptr<const KeptAir> air_;                // null if it is still
  std::vector<std::shared_ptr<const Chunk>> chunks_;  // row by row; null for one of Air
};

// Generous estimates of the memory that these keep alive.
[[nodiscard]] std::size_t footprint(const MaterialTable& materials);
[[nodiscard]] std::size_t footprint(const ParticleState& state);
[[nodiscard]] std::size_t footprint(const BodyState& state);
[[nodiscard]] std::size_t footprint(const Command& command);

}  // namespace talus
