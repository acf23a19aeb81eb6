// Between the cells of a strip and its blocks. Like multigrid_loops.h, this is compiled once plainly and once for each
// target. Whoever includes it supplies look_up(), spread_bits() and bits_having() for 64 bytes at a time.

template <typename Value>
using PerCell = std::array<Value, kChunkWidth>;

[[gnu::always_inline]] inline std::int16_t joined(std::uint8_t low, std::uint8_t high) {
  return static_cast<std::int16_t>(low | high << 8);
}

[[gnu::always_inline]] inline std::int16_t bounded(std::int16_t velocity) {
  constexpr std::int16_t kMost = kFastest;
  const std::int16_t capped = velocity < kMost ? velocity : kMost;
  return capped > -kMost ? capped : static_cast<std::int16_t>(-kMost);
}

// The least calm of the chunk's stirred cells, or 0 if it has none.
inline int survey(const Grid& grid, const Tables& tables, Masks& masks, int column, int row) {
  const int left = column * kChunkWidth;
  PerCell<std::uint8_t> least;
  least.fill(255);
  std::uint64_t any_stirred = 0;
  for (int y = row * kChunkHeight; y < std::min((row + 1) * kChunkHeight, grid.height()); ++y) {
    const std::uint8_t* materials = grid.material_row(y) + left;
    __builtin_prefetch(materials + kChunkWidth);
    __builtin_prefetch(&masks.at(column + 1, y), 1);
    PerCell<std::uint8_t> kinds;
    look_up(tables.kinds, tables.count, materials, kinds.data());
    Word& word = masks.at(column, y);
    word = {bits_having(kinds.data(), kLiquid),
            bits_having(kinds.data(), kOpen | kDrain),
            bits_having(kinds.data(), kPowder),
            0,
            0,
            0,
            0,
            0};
    if (tables.any_lid && word.open != 0) word.open &= ~bits_having(grid.row(Grid::kLidPlane, y) + left, 255);
    word.room = word.open;
    if ((word.liquid | word.powder) == 0) continue;
    word.airborne = bits_having(grid.grain_row(y) + left, kAirborne);
    word.layered = bits_differing(materials, materials + grid.stride());
    if (!grid.has_motion()) continue;
    const std::uint8_t* stirs = grid.row(Grid::kStirPlane, y) + left;
    word.stirred = bits_having(stirs, 255) & (word.liquid | word.powder);
    any_stirred |= word.stirred;
#pragma omp simd
    for (int x = 0; x < kChunkWidth; ++x) {
      const std::uint8_t ignored = (stirs[x] == 0 ? 255 : 0) | ((kinds[x] & kLoose) == 0 ? 255 : 0);
      const std::uint8_t calm = (stirs[x] & kCalmMask) | ignored;
      least[x] = calm < least[x] ? calm : least[x];
    }
  }
  if (any_stirred == 0) return 0;
  std::uint8_t calm = 255;
  for (const std::uint8_t one : least) calm = one < calm ? one : calm;
  return std::max<int>(calm, kLiveliest);
}

// Each block's count of set bits, in its own four.
[[gnu::always_inline]] inline std::uint64_t counts_by_block(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  return (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
}

[[gnu::always_inline]] inline void put_counts(std::uint64_t counts, float* plane) {
  constexpr std::array<std::uint32_t, 8> kScales{1U << 28, 1U << 24, 1U << 20, 1U << 16,
                                                 1U << 12, 1U << 8,  1U << 4,  1U};
  for (int half = 0; half < 2; ++half) {
    const auto eight = static_cast<std::uint32_t>(counts >> 32 * half);
#pragma omp simd
    for (int x = 0; x < 8; ++x) plane[8 * half + x] = static_cast<float>(static_cast<int>(eight * kScales[x] >> 28));
  }
}

// The counts of cells, and the gaps, which come from the bit planes alone.
inline void count_cells(const Masks& masks, const BlockStrip& at, Strip strip) {
  constexpr std::uint64_t kFirst = 0x1111111111111111;
  constexpr std::uint64_t kWestHalf = 0x3333333333333333;
  const Word* top = &masks.at(strip.column, strip.top());
  const std::ptrdiff_t down = masks.stride();
  std::array<std::uint64_t, 4> cells{};
  std::array<std::uint64_t, 2> holes{};
  std::uint64_t west_gaps = 0;
  std::uint64_t east_gaps = 0;
  for (int row = 0; row < kBlock; ++row) {
    const Word* word = top + row * down;
    const std::uint64_t members = word->mobile() & word->room;
    cells[0] += counts_by_block(members & kWestHalf);
    cells[1] += counts_by_block(members & ~kWestHalf);
    cells[2 + row / 2] += counts_by_block(members);
    holes[row / 2] += counts_by_block(word->open & word->room);
    west_gaps += word->room & on_left(word, &Word::room) & kFirst;
    east_gaps += (word->room & on_right(word, &Word::room)) >> 3 & kFirst;
  }
  put_counts(cells[0], &at(Blocks::kWestCells, 0));
  put_counts(cells[1], &at(Blocks::kEastCells, 0));
  put_counts(cells[2], &at(Blocks::kNorthCells, 0));
  put_counts(cells[3], &at(Blocks::kSouthCells, 0));
  put_counts(holes[0], &at(Blocks::kHoles, 0));
  put_counts(holes[1], &at(Blocks::kFill, 0));
  put_counts(west_gaps, &at(Blocks::kWestGap, 0));
  put_counts(east_gaps, &at(Blocks::kEastGap, 0));
  put_counts(counts_by_block(top->room & top[-down].room), &at(Blocks::kNorthGap, 0));
  put_counts(counts_by_block(top[3 * down].room & top[4 * down].room), &at(Blocks::kSouthGap, 0));
#pragma omp simd
  for (std::ptrdiff_t x = 0; x < kBlocksInWord; ++x) {
    const float open = at(Blocks::kHoles, x) + at(Blocks::kFill, x);
    const float full = at(Blocks::kWestCells, x) + at(Blocks::kEastCells, x);
    at(Blocks::kHoles, x) = open;
    at(Blocks::kFill, x) = full / larger(full + open, 1);
  }
}

// Sums up the strip's cells.
inline void gather(const Grid& grid, const Tables& tables, const Masks& masks, Blocks& blocks, Strip strip) {
  const BlockStrip at(blocks.planes, strip);
  count_cells(masks, at, strip);
  std::uint64_t members = 0;
  for (int row = 0; row < kBlock; ++row) members |= masks.at(strip.column, strip.top() + row).mobile();
  if (members == 0) {
    std::fill_n(&at(Blocks::kShifts, 0), kBlocksInWord, 0.0F);
    return;
  }
  mend_fills(masks, blocks, strip);

  PerCell<std::int16_t> across{};
  std::array<PerCell<std::int16_t>, 2> down{};
  PerCell<std::int16_t> density{};
  PerCell<std::int16_t> thickness{};
  PerCell<std::int16_t> shifts{};
  for (int row = 0; row < kBlock; ++row) {
    const Word& word = masks.at(strip.column, strip.top() + row);
    if ((word.mobile() & word.room) == 0) continue;
    const std::uint8_t* materials = grid.material_row(strip.top() + row) + strip.left();
    const std::uint8_t* velocity = materials + Grid::kVelocityPlane * grid.plane_stride();
    const std::ptrdiff_t next = grid.plane_stride();
    const std::uint8_t* stirs = materials + Grid::kStirPlane * next;
    for (int plane = 0; plane < 5; ++plane) __builtin_prefetch(velocity + plane * next + kChunkWidth);
    __builtin_prefetch(materials + kChunkWidth);
    PerCell<std::uint8_t> member;
    PerCell<std::uint8_t> densities;
    spread_bits(word.mobile() & word.room, member.data());
    look_up(tables.density, tables.count, materials, densities.data());
    PerCell<std::int16_t>& half = down[row / 2];
#pragma omp simd
    for (int x = 0; x < kChunkWidth; ++x) {
      across[x] += bounded(joined(velocity[x] & member[x], velocity[next + x] & member[x]));
      half[x] += bounded(joined(velocity[2 * next + x] & member[x], velocity[3 * next + x] & member[x]));
      density[x] += densities[x] & member[x];
      shifts[x] += stirs[x] & member[x] & kShifted;
    }
    if (!tables.any_thick) continue;
    look_up(tables.thickness, tables.count, materials, densities.data());
#pragma omp simd
    for (int x = 0; x < kChunkWidth; ++x) thickness[x] += densities[x] & member[x];
  }

#pragma omp simd
  for (std::ptrdiff_t x = 0; x < kBlocksInWord; ++x) {
    const auto pair = [x](const PerCell<std::int16_t>& sums, int first) {
      return static_cast<float>(sums[kBlock * x + first] + sums[kBlock * x + first + 1]);
    };
    at(Blocks::kWestSum, x) = pair(across, 0);
    at(Blocks::kEastSum, x) = pair(across, 2);
    at(Blocks::kNorthSum, x) = pair(down[0], 0) + pair(down[0], 2);
    at(Blocks::kSouthSum, x) = pair(down[1], 0) + pair(down[1], 2);
    const float cells = at(Blocks::kWestCells, x) + at(Blocks::kEastCells, x);
    const float share = 1 / larger(cells, 1);
    const float root = (pair(thickness, 0) + pair(thickness, 2)) * share / 16;
    at(Blocks::kDensity, x) = (pair(density, 0) + pair(density, 2)) * share;
    at(Blocks::kViscosity, x) = root * root;
    at(Blocks::kShifts, x) = (pair(shifts, 0) + pair(shifts, 2)) / kShifted;
  }
}

// What the strip's blocks give their cells, as numbers of one width, which a compiler can keep in vectors.
struct Gifts {
  // For each part of the velocity: the push at the centre, and how it grows with each cell across, and down.
  static constexpr int kTerms = 3;
  std::array<std::array<std::int32_t, kBlocksInWord>, 2 * kTerms> terms;

  // The same byte for each of a block's four columns.
  std::array<std::uint32_t, kBlocksInWord> stirs;
  std::array<std::uint32_t, kBlocksInWord> states;
};
inline constexpr std::uint8_t kIsNode = 1;
inline constexpr std::uint8_t kIsSupported = 2;

[[gnu::always_inline]] inline void find_gifts(const BlockStrip at, int calm, Gifts& gifts) {
  // A little viscosity damps what is as fine as the blocks. A surface's steps would keep that alive.
  constexpr float kSmoothing = 0.025F;
  constexpr float kSmoothingAtEdge = 0.1F;
  constexpr float kMostPush = 2 * kFastest;
  constexpr float kMostSlope = kFastest / 2.0F;
  constexpr int kLeastShifts = 12;  // with fewer a block may be jammed, and its speed must not keep the region awake
  constexpr int kFrothiest = 4;     // holes
#pragma omp simd
  for (std::ptrdiff_t x = 0; x < kBlocksInWord; ++x) {
    const auto shares = [&](Blocks::Plane gap, std::ptrdiff_t beyond) {
      return one_if(at(gap, x) > 0) * one_if(at(Blocks::kDensity, x + beyond) > 0);
    };
    const float west = shares(Blocks::kWestGap, -1);
    const float east = shares(Blocks::kEastGap, 1);
    const float north = shares(Blocks::kNorthGap, -at.down);
    const float south = shares(Blocks::kSouthGap, at.down);
    const float edge = one_if((west + east) + (north + south) < 4);
    const auto rise = [&](Blocks::Plane plane, std::ptrdiff_t beyond) { return at(plane, x + beyond) - at(plane, x); };
    const auto smoothed = [&](Blocks::Plane push, Blocks::Plane flow) {
      const float around =
          (west * rise(flow, -1) + east * rise(flow, 1)) + (north * rise(flow, -at.down) + south * rise(flow, at.down));
      return at(push, x) + (kSmoothing + edge * (kSmoothingAtEdge - kSmoothing)) * around;
    };
    const auto whole = [](float value, float most) {
      return static_cast<int>(smaller(larger(value, -most), most) + 16384.5F) - 16384;
    };
    const float shear_across = south * rise(Blocks::kPushAcross, at.down) - north * rise(Blocks::kPushAcross, -at.down);
    const float shear_down = east * rise(Blocks::kPushDown, 1) - west * rise(Blocks::kPushDown, -1);
    gifts.terms[0][x] = whole(smoothed(Blocks::kPushAcross, Blocks::kAcross), kMostPush);
    gifts.terms[1][x] = whole(at(Blocks::kSpreadAcross, x), kMostSlope);
    gifts.terms[2][x] = whole(shear_across / (2 * kBlock), kMostSlope);
    gifts.terms[3][x] = whole(smoothed(Blocks::kPushDown, Blocks::kDown), kMostPush);
    gifts.terms[4][x] = whole(shear_down / (2 * kBlock), kMostSlope);
    gifts.terms[5][x] = whole(at(Blocks::kSpreadDown, x), kMostSlope);

    const float speed = smaller(larger(std::abs(at(Blocks::kAcross, x)), std::abs(at(Blocks::kDown, x))), kFastest);
    const float supported = one_if(at(Blocks::kSupport, x) > kLeastSupport);
    const float froth =
        smaller(at(Blocks::kHoles, x), kFrothiest) / kFrothiest * one_if(at(Blocks::kViscosity, x) == 0);
    const int own_calm =
        calm_at(static_cast<int>(one_if(at(Blocks::kShifts, x) >= kLeastShifts) * speed - edge * kJitter));
    const int stir = (own_calm < calm ? own_calm : calm) |
                     static_cast<int>(supported * one_if(speed < kMostBorne) * kBorne) |
                     foam_at(static_cast<int>(speed * froth)) << kFoamShift;
    const auto state = static_cast<int>(one_if(at(Blocks::kDensity, x) > 0) * kIsNode + supported * kIsSupported);
    gifts.stirs[x] = static_cast<std::uint32_t>(stir) * 0x01010101U;
    gifts.states[x] = static_cast<std::uint32_t>(state) * 0x01010101U;
  }
}

// In halves of a cell, since a block's centre lies between cells.
inline constexpr PerCell<std::int16_t> kFromCentre = [] {
  PerCell<std::int16_t> halves{};
  for (int x = 0; x < kChunkWidth; ++x) halves[x] = static_cast<std::int16_t>(2 * (x % kBlock) - (kBlock - 1));
  return halves;
}();

using Members = std::array<PerCell<std::uint8_t>, kBlock>;

// One part of the velocity of the strip's first `rows`, from the low bytes at `first`.
[[gnu::always_inline]] inline void push_cells(const Gifts& gifts, int part, const Members& members, int rows,
                                              std::uint8_t* first, std::ptrdiff_t stride, std::ptrdiff_t next) {
  std::array<PerCell<std::int16_t>, Gifts::kTerms> terms;
  for (int term = 0; term < Gifts::kTerms; ++term) {
    std::array<std::uint64_t, kBlocksInWord> fours;
#pragma omp simd
    for (int x = 0; x < kBlocksInWord; ++x) {
      const std::uint32_t one = static_cast<std::uint32_t>(gifts.terms[Gifts::kTerms * part + term][x]) & 0xffff;
      const std::uint64_t two = one | one << 16;
      fours[x] = two | two << 32;
    }
    terms[term] = __builtin_bit_cast(PerCell<std::int16_t>, fours);
  }
  for (int row = 0; row < rows; ++row) {
    std::uint8_t* const low = first + row * stride;
    std::uint8_t* const high = low + next;
    const std::int16_t from_centre = kFromCentre[row];
#pragma omp simd
    for (int x = 0; x < kChunkWidth; ++x) {
      const auto kept = static_cast<std::int16_t>(kKeptQuarters * bounded(joined(low[x], high[x])) + 2);
      const auto slope = static_cast<std::int16_t>(kFromCentre[x] * terms[1][x] + from_centre * terms[2][x]);
      const std::int16_t velocity = bounded(static_cast<std::int16_t>((kept >> 2) + (slope >> 1) + terms[0][x]));
      const std::uint8_t member = members[row][x];
      low[x] ^= (low[x] ^ static_cast<std::uint8_t>(velocity)) & member;
      high[x] ^= (high[x] ^ static_cast<std::uint8_t>(velocity >> 8)) & member;
    }
  }
}

// Gives the flow back to the cells of the strip's nodes, and returns the cells of those nodes in one row.
inline std::uint64_t scatter(Grid& grid, Masks& masks, Blocks& blocks, Strip strip, int calm, bool fades) {
  Gifts gifts;
  find_gifts(BlockStrip(blocks.planes, strip), calm, gifts);
  const auto states = __builtin_bit_cast(PerCell<std::uint8_t>, gifts.states);
  const std::uint64_t nodes = bits_having(states.data(), kIsNode);
  const std::uint64_t supported = bits_having(states.data(), kIsSupported);
  const int rows = std::min(kBlock, grid.height() - strip.top());
  Members members;
  for (int row = 0; row < rows; ++row) {
    Word& word = masks.at(strip.column, strip.top() + row);
    word.supported = word.mobile() & word.room & supported;
    spread_bits(word.mobile() & word.room & nodes, members[row].data());
  }

  for (int part = 0; part < 2; ++part) {
    std::uint8_t* const first = grid.row(Grid::kVelocityPlane + 2 * part, strip.top()) + strip.left();
    push_cells(gifts, part, members, rows, first, grid.stride(), grid.plane_stride());
  }

  // A cell keeps its own foam if that is the whiter.
  const auto given = __builtin_bit_cast(PerCell<std::uint8_t>, gifts.stirs);
  const std::uint8_t fading = fades ? 1 << kFoamShift : 0;
  for (int row = 0; row < rows; ++row) {
    std::uint8_t* const stirs = grid.row(Grid::kStirPlane, strip.top() + row) + strip.left();
    PerCell<std::uint8_t> infirm;
    spread_bits(~masks.firm(strip.column, strip.top() + row, calm >= kCalmToBear), infirm.data());
#pragma omp simd
    for (int x = 0; x < kChunkWidth; ++x) {
      constexpr std::uint8_t kFoam = kMostFoam << kFoamShift;
      const std::uint8_t had = stirs[x] & kFoam;
      const std::uint8_t left = ((had > fading ? had : fading) - fading) | (given[x] & ~kFoam);
      const std::uint8_t stir = (left > given[x] ? left : given[x]) & ~(infirm[x] & kBorne);
      stirs[x] ^= (stirs[x] ^ stir) & members[row][x];
    }
  }
  return nodes;
}
