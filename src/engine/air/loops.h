// Each stage of a step, for one tile or for a run of them. The including file gives look_up() and bits_having().

inline void survey(const Grid& grid, const Kinds& kinds, bool warm, Tile tile, Word* words) {
  const int left = tile.column * kChunkWidth;
  const int top = tile.row * kChunkHeight;
  for (int y = top; y < std::min(top + kChunkHeight, grid.height()); ++y) {
    // The next tile is mostly the one on the right, and the processor does not foresee so many rows at once.
    __builtin_prefetch(grid.material_row(y) + left + kChunkWidth);
    __builtin_prefetch(grid.grain_row(y) + left + kChunkWidth);
    if (warm) __builtin_prefetch(grid.row(Grid::kHeatPlane + 1, y) + left + kChunkWidth);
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

// The wind at the two faces of each cell's block, along one row of blocks.
struct Faces {
  alignas(64) std::array<float, kChunkWidth> before;
  alignas(64) std::array<float, kChunkWidth> after;
};

[[gnu::always_inline]] inline void find_faces(const Gust& gust, Tile tile, int row, bool across, Faces& faces) {
  const float* before = gust.air.at(across ? AirState::kAcross : AirState::kDown, tile.left(), row);
  const float* after = before + (across ? 1 : gust.air.stride());
  for (int x = 0; x < kTileWidth; ++x) {
    const float near = before[x];
    const float far = (across ? tile.left() + x : row) >= gust.exit ? near : after[x];
#pragma omp simd
    for (int cell = 0; cell < kBlock; ++cell) {
      faces.before[x * kBlock + cell] = near;
      faces.after[x * kBlock + cell] = far;
    }
  }
}

// A step is rounded by dice, which mixes a cloud a little, as small eddies would.
inline void find_steps(const Gust& gust, Tile tile, const Word* words, Steps& steps) {
  using RowBytes = std::array<std::uint8_t, kChunkWidth>;
  const bool across = gust.dice.tick() % 2 == 0;
  steps.going = {};
  Faces faces;
  alignas(64) std::array<float, kChunkWidth> winds;
  int known = -1;  // the row of blocks that those are of
  for (int row = 0; row < kChunkHeight; ++row) {
    const std::uint64_t light = words[row].light & words[row].room;
    if (light == 0) continue;
    const int y = tile.row * kChunkHeight + row;
    if (known != y / kBlock) {
      find_faces(gust, tile, y / kBlock, across, faces);
#pragma omp simd
      for (int x = 0; x < kChunkWidth; ++x) winds[x] = wind_between(faces.before[x], faces.after[x], x);
      known = y / kBlock;
    }
    if (!across) {
#pragma omp simd
      for (int x = 0; x < kChunkWidth; ++x) winds[x] = wind_between(faces.before[x], faces.after[x], y);
    }
    const RowDice dice = gust.dice.row(Purpose::kWind, y);
    std::array<std::uint32_t, kTileWidth> fours;  // see RowDice::byte
#pragma omp simd
    for (int x = 0; x < kTileWidth; ++x) fours[x] = dice.roll(tile.left() + x);
    const auto rolls = __builtin_bit_cast(RowBytes, fours);
    alignas(64) RowBytes drags;
    look_up(gust.drags.bits, gust.drags.count, gust.grid.material_row(y) + tile.column * kChunkWidth, drags.data());
    alignas(64) RowBytes signed_steps;
    std::uint8_t* const lengths = steps.lengths.data() + row * kChunkWidth;
#pragma omp simd
    for (int x = 0; x < kChunkWidth; ++x) {
      const float parts = winds[x] * static_cast<float>(drags[x]) * (2.0F * 256 / 100 / kTicksPerSecond);
      const int step = (static_cast<int>(parts) + rolls[x]) >> 8;
      const int capped = step < kLongestStep ? step : kLongestStep;
      signed_steps[x] = static_cast<std::uint8_t>(capped > -kLongestStep ? capped : -kLongestStep);
    }
#pragma omp simd
    for (int x = 0; x < kChunkWidth; ++x) {
      const auto reversed = static_cast<std::uint8_t>(-signed_steps[x]);
      lengths[x] = reversed < signed_steps[x] ? reversed : signed_steps[x];
    }
    const std::uint64_t backwards = bits_having(signed_steps.data(), 128);
    steps.going[0][row] = light & backwards;
    steps.going[1][row] = light & ~backwards & bits_having(signed_steps.data(), 255);
  }
}

// Vector units differ in what std::min and std::max do with zeros of either sign.
[[gnu::always_inline]] inline float larger(float first, float second) { return first > second ? first : second; }
[[gnu::always_inline]] inline float smaller(float first, float second) { return first < second ? first : second; }
[[gnu::always_inline]] inline float positive(float value) { return 0.5F * (value + std::abs(value)); }
[[gnu::always_inline]] inline float shrunk(float value, float by) {
  return std::copysign(positive(std::abs(value) - by), value);
}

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
[[gnu::always_inline]] inline float brought_by(float blocks) {
  return blocks * (0.5F + 0.6F * blocks) + 0.08F * std::abs(blocks);
}

// `own` is the speed through the faces that `along` crosses, and `other` that through those that `aside` does. What
// would go more than about half a block goes only so far.
[[gnu::always_inline]] inline float advected(const float* own, const float* openings, const float* other,
                                             std::ptrdiff_t along, std::ptrdiff_t aside) {
  static_assert(kAdvectionPeriod == 2, "the sum of two speeds is taken for a distance");
  constexpr float kFarthest = 0.45F;
  const float speed = *own;
  const float back = own[-along] + speed;
  const float front = own[along] + speed;
  const float near = other[-along] + other[0];
  const float far = other[aside - along] + other[aside];
  const float ahead_most = larger(std::abs(back), std::abs(front));
  const float beside_most = larger(std::abs(near), std::abs(far));
  const float share =
      kFarthest / std::sqrt(larger(ahead_most * ahead_most + beside_most * beside_most, kFarthest * kFarthest));
  // A narrower face counts only for its width, and still air comes in for the rest. Otherwise a jet would give its
  // speed to more air than it holds, and a gale could feed on itself for ever.
  const auto from = [&](float blocks, std::ptrdiff_t face) {
    const float brought = brought_by(blocks);
    const float shut = larger(*openings - openings[face], 0);
    return (1 - shut) * brought * (own[face] - speed) - shut * larger(brought, 0) * speed;
  };
  const float ahead = from(share * back, -along) + from(-share * front, along);
  const float beside = from(share * near, -aside) + from(-share * far, aside);
  return speed + (ahead + beside);
}

inline void advect(FloatPlanes& state, FloatPlanes& spare, Run run) {
  for (int row = 0; row < kTileHeight; ++row) {
    const Rows at(state, spare, run.first, row);
    const std::ptrdiff_t down = at.down;
    const float* across = at[AirState::kAcross];
    const float* falling = at[AirState::kDown];
    const float* warmth = at[AirState::kWarmth];
    const float* spent = at[AirState::kSpent];
#pragma omp simd
    for (std::ptrdiff_t x = 0; x < run.blocks(); ++x) {
      const float heat = 0.5F * (warmth[x] + warmth[x - down]);
      const float lift = kLift * kAdvectionPeriod * heat / larger(kKelvin + heat, kKelvin / 2);
      at[kNextAcross][x] = advected(across + x, at[kLeftOpening] + x, falling + x, 1, down);
      at[kNextDown][x] = advected(falling + x, at[kTopOpening] + x, across + x, down, 1) - lift;
    }
#pragma omp simd
    for (std::ptrdiff_t x = 0; x < run.blocks(); ++x) {
      const auto inflow = [](float speed, float opening) { return positive(speed * opening) * kAdvectionPeriod; };
      const float left = inflow(across[x], at[kLeftOpening][x]);
      const float right = inflow(-across[x + 1], at[kLeftOpening][x + 1]);
      const float above = inflow(falling[x], at[kTopOpening][x]);
      const float below = inflow(-falling[x + down], at[kTopOpening][x + down]);
      constexpr float kMostTaken = 1 - 4 * kMixing;  // so that a block stays between its neighbours
      const float share = kMostTaken / larger((left + right) + (above + below), kMostTaken);
      const auto carried = [&](const float* value, float mixing) {
        const auto from = [&](float inflowing, float opening, std::ptrdiff_t other) {
          return (share * inflowing + mixing * opening) * (value[other] - value[x]);
        };
        return value[x] +
               ((from(left, at[kLeftOpening][x], x - 1) + from(right, at[kLeftOpening][x + 1], x + 1)) +
                (from(above, at[kTopOpening][x], x - down) + from(below, at[kTopOpening][x + down], x + down)));
      };
      at[kNextWarmth][x] = rounded(shrunk(carried(warmth, 0) * (1 - kCooling), 0.02F), AirState::kWarmth);
      at[kNextSpent][x] = rounded(shrunk(carried(spent, kMixing), kFreshening), AirState::kSpent);
    }
  }
}

inline void adopt(FloatPlanes& state, FloatPlanes& spare, Run run) {
  for (int row = 0; row < kTileHeight; ++row) {
    const Rows at(state, spare, run.first, row);
#pragma omp simd
    for (std::ptrdiff_t x = 0; x < run.blocks(); ++x) {
      at[AirState::kAcross][x] = at[kLeftOpening][x] > 0 ? at[kNextAcross][x] : 0;
      at[AirState::kDown][x] = at[kTopOpening][x] > 0 ? at[kNextDown][x] : 0;
      at[AirState::kWarmth][x] = at[kNextWarmth][x];
      at[AirState::kSpent][x] = at[kNextSpent][x];
    }
  }
}

inline void compress(FloatPlanes& state, FloatPlanes& spare, Run run) {
  for (int row = 0; row < kTileHeight; ++row) {
    const Rows at(state, spare, run.first, row);
#pragma omp simd
    for (std::ptrdiff_t x = 0; x < run.blocks(); ++x) {
      const auto across = [&](std::ptrdiff_t face) { return at[AirState::kAcross][face] * at[kLeftOpening][face]; };
      const auto falling = [&](std::ptrdiff_t face) { return at[AirState::kDown][face] * at[kTopOpening][face]; };
      const float gain = (across(x) - across(x + 1)) + (falling(x) - falling(x + at.down));
      const float pressure = at[AirState::kPressure][x] + gain;
      const float kept = shrunk(pressure, std::abs(pressure) < kSlight ? kSeepage : 0);
      at[AirState::kPressure][x] = rounded(smaller(larger(kept, kLeastPressure), kMostPressure), AirState::kPressure);
      at[kSurge][x] = kRinging * gain;
    }
  }
}

// `push` is what the world's wind adds to each speed.
inline void accelerate(FloatPlanes& state, FloatPlanes& spare, Run run, Vector2 push) {
  for (int row = 0; row < kTileHeight; ++row) {
    const Rows at(state, spare, run.first, row);
    const float* pressure = at[AirState::kPressure];
    const float* surge = at[kSurge];
    const auto drive = [&](float* speeds, const float* openings, std::ptrdiff_t back, float added) {
#pragma omp simd
      for (std::ptrdiff_t x = 0; x < run.blocks(); ++x) {
        const float fall = (pressure[x - back] + surge[x - back]) - (pressure[x] + surge[x]);
        const float free = speeds[x] * (1 - kDrag) + kStiffness * fall + added;
        const float size = smaller(positive(std::abs(free) - kFriction), kFastest * openings[x]);
        speeds[x] = rounded(std::copysign(size, free), AirState::kAcross);
      }
    };
    drive(at[AirState::kAcross], at[kLeftOpening], 1, push.x);
    drive(at[AirState::kDown], at[kTopOpening], at.down, push.y);
  }
}

// Calls visit(x) for each block of a tile, with its offset from the first. Returns the greatest result.
template <typename Visit>
[[gnu::always_inline]] inline float most_of(std::ptrdiff_t down, const Visit& visit) {
  std::array<float, kTileWidth / 2> most{};
#pragma omp simd
  for (std::ptrdiff_t x = 0; x < kTileWidth / 2; ++x) {
    const auto pair = [&](std::ptrdiff_t first) { return larger(visit(first), visit(first + kTileWidth / 2)); };
    most[x] = larger(larger(pair(x), pair(x + down)), larger(pair(x + 2 * down), pair(x + 3 * down)));
  }
  return larger(larger(larger(most[0], most[4]), larger(most[1], most[5])),
                larger(larger(most[2], most[6]), larger(most[3], most[7])));
}

inline int review(FloatPlanes& state, FloatPlanes& spare, Tile tile, float strain) {
  const Rows at(state, spare, tile, 0);
  const auto most_in = [&](const float* values) {
    return most_of(at.down, [values](std::ptrdiff_t x) { return std::abs(values[x]); });
  };
  const float* pressures = at[AirState::kPressure];
  const auto slight = [pressures](std::ptrdiff_t x) {
    return std::abs(pressures[x]) * positive(kSlight - std::abs(pressures[x]));
  };
  const float warmth = most_in(at[AirState::kWarmth]);
  const float pressure = most_in(pressures);
  const bool stirs = warmth > 0 || *at[AirState::kAcross] != 0 || most_in(at[AirState::kAcross]) > 0 ||
                     most_in(at[AirState::kDown]) > 0 || most_in(at[AirState::kSpent]) > 0 ||
                     most_of(at.down, slight) > 0;
  return (stirs ? kStirs : 0) | (pressure > 0 ? kPresses : 0) | (pressure > strain ? kStrains : 0) |
         (warmth > kLeastWarmth ? kWarms : 0);
}
