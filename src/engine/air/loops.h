// One tile's part in each stage of a step. The including file gives look_up() and bits_having().

inline void survey(const Grid& grid, const Kinds& kinds, bool warm, Tile tile, Word* words) {
  const int left = tile.column * kChunkWidth;
  const int top = tile.row * kChunkHeight;
  for (int y = top; y < std::min(top + kChunkHeight, grid.height()); ++y) {
    alignas(64) std::array<std::uint8_t, kChunkWidth> bytes;
    look_up(kinds.bits, kinds.count, grid.material_row(y) + left, bytes.data());
    Word& word = words[y - top];
    word.open = bits_having(bytes.data(), kOpen);
    if (const std::uint64_t powder = bits_having(bytes.data(), kPowder); powder != 0) {
      word.open |= powder & bits_having(grid.grain_row(y) + left, kAirborne);
    }
    word.liquid = bits_having(bytes.data(), kLiquid);
    word.light = bits_having(bytes.data(), kLight);
    word.conducts = bits_having(bytes.data(), kConducts);
    word.hot = 0;
    if (!warm || word.conducts == 0) continue;
    const std::uint8_t* upper = grid.row(Grid::kHeatPlane + 1, y) + left;
#pragma omp simd
    for (int x = 0; x < kChunkWidth; ++x) bytes[x] = static_cast<std::uint8_t>(upper[x] + 1);
    word.hot = word.conducts & bits_having(bytes.data(), 254);
  }
}

// Vector units differ in what std::min and std::max do with zeros of either sign.
[[gnu::always_inline]] inline float larger(float first, float second) { return first > second ? first : second; }
[[gnu::always_inline]] inline float smaller(float first, float second) { return first < second ? first : second; }
[[gnu::always_inline]] inline float within(float value, float least, float most) {
  return smaller(larger(value, least), most);
}
[[gnu::always_inline]] inline float shrunk(float value, float by) { return value - within(value, -by, by); }

// A tile's rows in the planes, which all have one stride.
struct Rows {
  Rows(FloatPlanes& state, FloatPlanes& spare, Tile tile, int row)
      : down(state.stride()),
        plane_(state.plane_stride()),
        state_(state.at(0, tile.left(), tile.top() + row)),
        spare_(spare.at(0, tile.left(), tile.top() + row)) {}

  [[gnu::always_inline]] float* operator[](AirState::Plane plane) const { return state_ + plane * plane_; }
  [[gnu::always_inline]] float* operator[](Spare plane) const { return spare_ + plane * plane_; }

  std::ptrdiff_t down;

 private:
  std::ptrdiff_t plane_;
  float* state_;
  float* spare_;
};

// The share of a neighbour's difference that a speed towards one brings in. It is nearly that of Lax and Wendroff,
// which keeps eddies that a plain upwind step would smear. No speed, no share: so nothing crosses a wall.
[[gnu::always_inline]] inline float brought_by(float blocks) { return blocks * (0.5F + 0.6F * blocks) + 0.08F * std::abs(blocks); }

// `own` is the speed through the faces that `along` crosses, and `other` that through those that `aside` does. What
// would go more than about half a block goes only so far.
[[gnu::always_inline]] inline float advected(const float* own, const float* other, std::ptrdiff_t along, std::ptrdiff_t aside) {
  static_assert(kAdvectionPeriod == 2, "the sum of two speeds is taken for a distance");
  constexpr float kFarthest = 0.55F;
  const float speed = *own;
  const float back = own[-along] + speed;
  const float front = own[along] + speed;
  const float near = other[-along] + other[0];
  const float far = other[aside - along] + other[aside];
  const float share = kFarthest / larger(larger(std::abs(back), std::abs(front)) + larger(std::abs(near), std::abs(far)), kFarthest);
  const float ahead = brought_by(share * back) * (own[-along] - speed) + brought_by(-share * front) * (own[along] - speed);
  const float beside = brought_by(share * near) * (own[-aside] - speed) + brought_by(-share * far) * (own[aside] - speed);
  return speed + (ahead + beside);
}

inline void advect(FloatPlanes& state, FloatPlanes& spare, Tile tile) {
  for (int row = 0; row < kTileHeight; ++row) {
    const Rows at(state, spare, tile, row);
    const std::ptrdiff_t down = at.down;
    const float* across = at[AirState::kAcross];
    const float* falling = at[AirState::kDown];
    const float* warmth = at[AirState::kWarmth];
    const float* spent = at[AirState::kSpent];
#pragma omp simd
    for (std::ptrdiff_t x = 0; x < kTileWidth; ++x) {
      const float heat = 0.5F * (warmth[x] + warmth[x - down]);
      const float lift = kLift * kAdvectionPeriod * heat / larger(kKelvin + heat, kKelvin / 2);
      at[kNextAcross][x] = advected(across + x, falling + x, 1, down);
      at[kNextDown][x] = advected(falling + x, across + x, down, 1) - lift;
    }
#pragma omp simd
    for (std::ptrdiff_t x = 0; x < kTileWidth; ++x) {
      const auto inflow = [](float speed, float opening) {
        return within(speed * opening * kAdvectionPeriod, 0, 0.5F);
      };
      const float left = inflow(across[x], at[kLeftOpening][x]);
      const float right = inflow(-across[x + 1], at[kLeftOpening][x + 1]);
      const float above = inflow(falling[x], at[kTopOpening][x]);
      const float below = inflow(-falling[x + down], at[kTopOpening][x + down]);
      const float share = 1 / larger((left + right) + (above + below), 1);
      const auto carried = [&](const float* value) {
        return value[x] + share * ((left * (value[x - 1] - value[x]) + right * (value[x + 1] - value[x])) +
                                   (above * (value[x - down] - value[x]) + below * (value[x + down] - value[x])));
      };
      at[kNextWarmth][x] = rounded(shrunk(carried(warmth) * (1 - kCooling), 0.07F), AirState::kWarmth);
      at[kNextSpent][x] = rounded(shrunk(carried(spent), kFreshening), AirState::kSpent);
    }
  }
}

inline void adopt(FloatPlanes& state, FloatPlanes& spare, Tile tile) {
  for (int row = 0; row < kTileHeight; ++row) {
    const Rows at(state, spare, tile, row);
#pragma omp simd
    for (std::ptrdiff_t x = 0; x < kTileWidth; ++x) {
      at[AirState::kAcross][x] = at[kLeftOpening][x] > 0 ? at[kNextAcross][x] : 0;
      at[AirState::kDown][x] = at[kTopOpening][x] > 0 ? at[kNextDown][x] : 0;
      at[AirState::kWarmth][x] = at[kNextWarmth][x];
      at[AirState::kSpent][x] = at[kNextSpent][x];
    }
  }
}

inline void compress(FloatPlanes& state, FloatPlanes& spare, Tile tile) {
  for (int row = 0; row < kTileHeight; ++row) {
    const Rows at(state, spare, tile, row);
#pragma omp simd
    for (std::ptrdiff_t x = 0; x < kTileWidth; ++x) {
      const auto across = [&](std::ptrdiff_t face) { return at[AirState::kAcross][face] * at[kLeftOpening][face]; };
      const auto falling = [&](std::ptrdiff_t face) { return at[AirState::kDown][face] * at[kTopOpening][face]; };
      const float gain = (across(x) - across(x + 1)) + (falling(x) - falling(x + at.down));
      const float pressure = at[AirState::kPressure][x] + gain;
      const float kept = shrunk(pressure, std::abs(pressure) < kSlight ? kSeepage : 0);
      at[AirState::kPressure][x] = rounded(within(kept, -1, kMostPressure), AirState::kPressure);
      at[kSurge][x] = kRinging * gain;
    }
  }
}

// `push` is what the world's wind adds to each speed.
inline int accelerate(FloatPlanes& state, FloatPlanes& spare, Tile tile, Vector2 push) {
  int found = 0;
  for (int row = 0; row < kTileHeight; ++row) {
    const Rows at(state, spare, tile, row);
#pragma omp simd reduction(| : found)
    for (std::ptrdiff_t x = 0; x < kTileWidth; ++x) {
      const auto felt = [&](std::ptrdiff_t block) { return at[AirState::kPressure][block] + at[kSurge][block]; };
      const auto next = [&](float speed, std::ptrdiff_t before, float opening, float added) {
        const float free = shrunk(speed * (1 - kDrag) + kStiffness * (felt(before) - felt(x)) + added, kFriction);
        return rounded(opening > 0 ? within(free, -kFastest, kFastest) : 0, AirState::kAcross);
      };
      const float across = next(at[AirState::kAcross][x], x - 1, at[kLeftOpening][x], push.x);
      const float falling = next(at[AirState::kDown][x], x - at.down, at[kTopOpening][x], push.y);
      at[AirState::kAcross][x] = across;
      at[AirState::kDown][x] = falling;
      const float pressure = std::abs(at[AirState::kPressure][x]);
      const float stir =
          (std::abs(across) + std::abs(falling)) + (std::abs(at[AirState::kWarmth][x]) + at[AirState::kSpent][x]);
      found |= (stir + (pressure < kSlight ? pressure : 0) > 0 ? kStirs : 0) | (pressure > 0 ? kPresses : 0) |
               (pressure * kStrengthForAtmosphere > 1 ? kStrains : 0);
    }
  }
  return found;
}
