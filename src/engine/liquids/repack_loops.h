// repack_plainly() on vectors. The lines' cells become one byte each, the few places where that changes give the
// pieces, and the fitted steps go back into bytes by which 64 cells at a time are gathered.

// What a cell is. A mobile one is kStill and its step.
inline constexpr std::uint8_t kAirCode = 0;
inline constexpr std::uint8_t kGasCode = 1;
inline constexpr std::uint8_t kWallCode = 2;
inline constexpr std::uint8_t kStill = 16;

// Lines of bytes: one of any length, or 64 side by side.
struct Lines {
  std::vector<std::uint8_t> codes;
  std::vector<std::uint8_t> arrivals;  // the code of the cell that ends up here, with its fitted step; or 0
  std::array<std::vector<Piece>, kChunkWidth> pieces;
  Fitter fitter;
  std::array<std::vector<int>, kChunkWidth> lefts;  // the places that cells leave open
};

// Returns the cells that want to move.
HWY_INLINE std::uint64_t encode(const Move& move, int x, int y, const std::int16_t* thresholds, std::uint8_t* codes) {
  const std::uint8_t* materials = move.grid.material_row(y) + x;
  const std::ptrdiff_t next = move.grid.plane_stride();
  const std::uint8_t* stirs = materials + Grid::kStirPlane * next;
  const std::uint8_t* low = materials + (Grid::kVelocityPlane + (moves_along_rows(move.tick) ? 0 : 2)) * next;
  PerCell<std::uint8_t> kinds;
  look_up(move.tables.kinds, move.tables.count, materials, kinds.data());
  if (bits_having(stirs, 255) == 0) {
#pragma omp simd
    for (int cell = 0; cell < kChunkWidth; ++cell) {
      const std::uint8_t open = materials[cell] != kAir ? kGasCode : kAirCode;
      codes[cell] = kinds[cell] == kOpen ? open : kWallCode;
    }
    return 0;
  }
#pragma omp simd
  for (int cell = 0; cell < kChunkWidth; ++cell) {
    const std::int16_t velocity = bounded(joined(low[cell], low[next + cell]));
    const bool sticks = static_cast<std::uint16_t>(velocity + kStiction - 1) < 2 * kStiction - 1;
    const auto rounded = static_cast<std::int16_t>((sticks ? 0 : velocity) + thresholds[cell]);
    const auto moving = static_cast<std::uint8_t>((rounded >> kStepShift) + kStill);
    const std::uint8_t stir = stirs[cell] & ((kinds[cell] & kLoose) != 0 ? 255 : 0);
    const std::uint8_t solid = stir != 0 ? moving : kWallCode;
    const std::uint8_t open = materials[cell] != kAir ? kGasCode : kAirCode;
    codes[cell] = kinds[cell] == kOpen ? open : solid;
  }
  const Block all = load(codes);
  return greater_signed(all, splat(kWallCode)) & ~equal(all, kStill);
}

HWY_INLINE void add_piece(std::vector<Piece>& pieces, int start, int end, std::uint8_t code) {
  if (code <= kGasCode) return;
  Piece& piece = pieces.emplace_back();  // a whole one would be put together in memory, and then waited for
  piece.start = start;
  piece.length = end - start;
  piece.step = code == kWallCode ? Piece::kWall : code - kStill;
}

// Rewrites words of 64 cells in order. Each is kept back until those that may read it have been gathered.
class Rewriter {
 public:
  // `along` is the bytes from a cell to the next of its line.
  Rewriter(const Move& move, std::ptrdiff_t along)
      : along_(along), stirs_(std::popcount(move.planes & ((1U << Grid::kStirPlane) - 1))) {
    for_each_plane(move.planes, [&](int plane) { offsets_[planes_++] = plane * move.grid.plane_stride(); });
  }

  // Returns whether any of the cells changes.
  HWY_INLINE bool rewrite(std::uint8_t* cells, const std::uint8_t* codes, const std::uint8_t* arrivals) {
    const Block coming = load(arrivals);
    const Block were = load(codes);
    const std::uint64_t filled = ~equal(coming, 0);
    const std::uint64_t vacated = ~filled & greater_signed(were, splat(kWallCode));
    std::uint64_t moved = filled & ~equal(coming, kStill);
    if ((moved | vacated) == 0) return false;

    const Block marks = select(moved, splat(kBorne | kShifted), splat(0));
    Pending& pending = pending_[count_++ % kKept];
    if (count_ > kKept) put(pending);
    pending.cells = cells;
    const std::uint8_t* source = cells;
    if (vacated == 0 && moved == ~std::uint64_t{0}) {
      source -= (arrivals[0] - kStill) * along_;
      moved &= ~equal(coming, arrivals[0]);
    }
    const Block kept = select(vacated, splat(0), splat(255));
    for (int plane = 0; plane < planes_; ++plane)
      store(load(source + offsets_[plane]) & kept, pending.bytes[plane].data());
    while (moved != 0) {
      const std::uint8_t code = arrivals[std::countr_zero(moved)];
      const std::uint64_t alike = equal(coming, code);
      moved &= ~alike;
      source = cells - (code - kStill) * along_;
      const Block chosen = select(alike, splat(255), splat(0));
      for (int plane = 0; plane < planes_; ++plane) {
        const Block old = load(pending.bytes[plane].data());
        store(old ^ ((old ^ load(source + offsets_[plane])) & chosen), pending.bytes[plane].data());
      }
    }
    store((load(pending.bytes[stirs_].data()) | marks) ^ (marks & splat(kBorne)), pending.bytes[stirs_].data());
    return true;
  }

  void finish() {
    for (std::size_t index = 0; index < std::min(count_, kKept); ++index) put(pending_[index]);
    count_ = 0;
  }

 private:
  static constexpr std::size_t kKept = kLongestStep + 1;

  struct alignas(64) Pending {
    std::array<PerCell<std::uint8_t>, Grid::kPlanes> bytes;
    std::uint8_t* cells;
  };

  HWY_INLINE void put(const Pending& pending) const {
    std::uint8_t* const cells = pending.cells;
    for (int plane = 0; plane < planes_; ++plane) store(load(pending.bytes[plane].data()), cells + offsets_[plane]);
  }

  std::array<Pending, kKept> pending_;
  std::ptrdiff_t along_;
  int stirs_;  // which of the planes
  std::array<std::ptrdiff_t, Grid::kPlanes> offsets_{};
  int planes_ = 0;
  std::size_t count_ = 0;
};

// For lines in which cells arrive on a gas. Of each word of `codes`, the cells in `among` count. place(at) is where a
// byte is in the world, and line(at) which line it is of.
template <typename Place, typename Line>
HWY_INLINE void save_gases(const Move& move, Lines& lines, const std::uint8_t* codes, int bytes, std::uint64_t among,
                           const Place& place, const Line& line) {
  const std::uint8_t* const arrivals = lines.arrivals.data();
  for (int word = bytes / kChunkWidth - 1; word >= 0; --word) {
    const int first = word * kChunkWidth;
    std::uint64_t left =
        among & greater_signed(load(codes + first), splat(kWallCode)) & equal(load(arrivals + first), 0);
    for (int bit = 0; left != 0; left ^= std::uint64_t{1} << bit) {
      bit = 63 - std::countl_zero(left);
      lines.lefts[line(first + bit)].push_back(first + bit);
    }
  }
  for (int first = 0; first < bytes; first += kChunkWidth) {
    const std::uint64_t taken =
        greater_signed(splat(kWallCode), load(codes + first)) & ~equal(load(arrivals + first), 0);
    for_each_cell(among & taken, first / kChunkWidth, [&](int at) {
      std::vector<int>& lefts = lines.lefts[line(at)];
      if (codes[at] == kGasCode)
        move.gases.push_back({move.grid.at(place(at).x, place(at).y), place(at), place(lefts.back())});
      lefts.pop_back();
    });
  }
}

HWY_INLINE std::uint64_t arriving_on_gas(const std::uint8_t* codes, const std::uint8_t* arrivals) {
  return equal(load(codes), kGasCode) & ~equal(load(arrivals), 0);
}

// The processor does not foresee so many planes at once, nor a sweep down a column.
HWY_INLINE void foresee(const Move& move, PlaneSet planes, int x, int y) {
  const std::uint8_t* cells = move.grid.material_row(std::min(y, move.area.bottom - 1)) + x;
  for (; planes != 0; planes &= planes - 1) hwy::Prefetch(cells + std::countr_zero(planes) * move.grid.plane_stride());
}

inline void repack_row(const Move& move, int y, Lines& lines, Rewriter& rewriter, std::vector<bool>& changed) {
  const int length = move.area.width();
  std::uint8_t* const codes = lines.codes.data() + kChunkWidth;
  std::uint8_t* const arrivals = lines.arrivals.data();
  const std::uint8_t* const stirs = std::as_const(move.grid).row(Grid::kStirPlane, y) + move.area.left;
  int unstirred = 0;
  while (unstirred < length && bits_having(stirs + unstirred, 255) == 0) unstirred += kChunkWidth;
  if (unstirred == length) return;

  PerCell<std::int16_t> thresholds;
  thresholds.fill(static_cast<std::int16_t>(threshold_of(move.tick, y)));
  std::uint64_t wanted = 0;
  for (int x = 0; x < length; x += kChunkWidth) {
    const std::uint64_t some = encode(move, move.area.left + x, y, thresholds.data(), codes + x);
    foresee(move, some != 0 ? move.planes : 1U | 1U << Grid::kStirPlane, move.area.left + x, y + 1);
    wanted |= some;
  }
  if (wanted == 0) return;

  std::vector<Piece>& pieces = lines.pieces[0];
  pieces.clear();
  int start = 0;
  for (int x = 0; x < length; x += kChunkWidth) {
    const std::uint64_t breaks = bits_differing(codes + x, codes + x - 1) & (x == 0 ? ~1ULL : ~0ULL);
    for_each_cell(breaks, x / kChunkWidth,
                  [&](int end) { add_piece(pieces, std::exchange(start, end), end, codes[end - 1]); });
  }
  add_piece(pieces, start, length, codes[length - 1]);
  lines.fitter.fit(pieces, 0, length);

  // Each piece overwrites what the one before has spilt.
  std::fill_n(arrivals, length, 0);
  for (const Piece& piece : pieces) {
    if (piece.step == Piece::kWall) continue;
    std::uint8_t* const first = arrivals + piece.start + piece.step;
    const Block code = splat(static_cast<std::uint8_t>(kStill + piece.step));
    for (int done = 0; done < piece.length; done += kChunkWidth) store(code, first + done);
    store(splat(0), first + piece.length);
  }

  std::uint64_t on_gas = 0;
  for (int x = 0; x < length; x += kChunkWidth) on_gas |= arriving_on_gas(codes + x, arrivals + x);
  if (on_gas != 0) {
    const auto place = [&](int at) { return Point{move.area.left + at, y}; };
    save_gases(move, lines, codes, length, ~0ULL, place, [](int /*at*/) { return 0; });
  }
  std::uint8_t* const cells = move.grid.material_row(y) + move.area.left;
  for (int x = 0; x < length; x += kChunkWidth) {
    if (rewriter.rewrite(cells + x, codes + x, arrivals + x)) changed[x / kChunkWidth] = true;
  }
  rewriter.finish();
}

inline void repack_rows(const Move& move, Lines& lines) {
  lines.codes.resize(move.area.width() + kChunkWidth);
  lines.arrivals.resize(move.area.width() + kChunkWidth);
  Rewriter rewriter(move, 1);
  std::vector<bool> changed(move.area.width() / kChunkWidth);
  for (int y = move.area.top; y < move.area.bottom; ++y) repack_row(move, y, lines, rewriter, changed);
  for (int index = 0; index < std::ssize(changed); ++index) {
    if (changed[index]) move.changed.assign(move.area.left / kChunkWidth + index, move.area.top / kChunkHeight, true);
  }
}

inline constexpr int kForesight = 8;  // rows of a column

// The rows of a column of chunks that a stirred cell can reach. It begins with an even one, as a line must.
inline Rectangle reachable_part(const Grid& grid, const Rectangle& area) {
  const auto still = [&](int y) HWY_ATTR { return bits_having(grid.row(Grid::kStirPlane, y) + area.left, 255) == 0; };
  Rectangle part = area;
  while (part.top < part.bottom && still(part.top)) ++part.top;
  while (part.top < part.bottom && still(part.bottom - 1)) --part.bottom;
  return Rectangle{area.left, (part.top - kLongestStep) & ~1, area.right, part.bottom + kLongestStep}.clipped_to(area);
}

inline void repack_columns(const Move& move, Lines& lines) {
  const auto [left, top, right, bottom] = reachable_part(move.grid, move.area);
  const int length = bottom - top;
  lines.codes.resize((length + 1) * std::size_t{kChunkWidth});
  std::uint8_t* const codes = lines.codes.data();
  PerCell<std::int16_t> thresholds;
  for (int x = 0; x < kChunkWidth; ++x) thresholds[x] = static_cast<std::int16_t>(threshold_of(move.tick, left + x));
  std::uint64_t wanted = 0;
  constexpr PlaneSet kEncoded = 1U | 3U << (Grid::kVelocityPlane + 2) | 1U << Grid::kStirPlane;
  for (int y = 0; y < length; ++y) {
    foresee(move, kEncoded, left, top + y + kForesight);
    const std::uint64_t some = encode(move, left, top + y, thresholds.data(), codes + y * kChunkWidth);
    if (some != 0) foresee(move, move.planes & ~kEncoded, left, top + y);
    wanted |= some;
  }
  if (wanted == 0) return;

  store(splat(kAirCode), codes + length * kChunkWidth);
  PerCell<int> starts{};
  for (int y = 1; y <= length; ++y) {
    const std::uint8_t* above = codes + (y - 1) * kChunkWidth;
    for_each_cell(bits_differing(above, above + kChunkWidth) & wanted, 0,
                  [&](int x) { add_piece(lines.pieces[x], std::exchange(starts[x], y), y, above[x]); });
  }

  // A piece toggles its code on at its start and off at its end, and a sweep down the rows carries that along.
  lines.arrivals.assign(lines.codes.size(), 0);
  std::uint8_t* const arrivals = lines.arrivals.data();
  for_each_cell(wanted, 0, [&](int x) {
    lines.fitter.fit(lines.pieces[x], 0, length);
    for (const Piece& piece : lines.pieces[x]) {
      if (piece.step == Piece::kWall) continue;
      arrivals[(piece.start + piece.step) * kChunkWidth + x] ^= kStill + piece.step;
      arrivals[(piece.start + piece.step + piece.length) * kChunkWidth + x] ^= kStill + piece.step;
    }
    lines.pieces[x].clear();
  });
  Block running = splat(0);
  std::uint64_t on_gas = 0;
  for (int at = 0; at < length * kChunkWidth; at += kChunkWidth) {
    running = running ^ load(arrivals + at);
    store(select(wanted, load(codes + at), splat(kWallCode)), codes + at);
    store(running, arrivals + at);
    on_gas |= arriving_on_gas(codes + at, arrivals + at);
  }

  const Point corner{left, top};
  if (on_gas != 0) {
    const auto place = [corner](int at) { return Point{corner.x + (at & 63), corner.y + (at >> 6)}; };
    save_gases(move, lines, codes, length * kChunkWidth, on_gas, place, [](int at) { return at & 63; });
  }
  Rewriter rewriter(move, move.grid.stride());
  int reported = -1;
  for (int y = 0; y < length; ++y) {
    if (y + kForesight < length && equal(load(arrivals + (y + kForesight) * kChunkWidth), 0) != ~0ULL) {
      foresee(move, move.planes & ~kEncoded, left, top + y + kForesight);
    }
    std::uint8_t* const cells = move.grid.material_row(top + y) + left;
    if (!rewriter.rewrite(cells, codes + y * kChunkWidth, arrivals + y * kChunkWidth)) continue;
    const int row = (top + y) / kChunkHeight;
    if (std::exchange(reported, row) != row) move.changed.assign(left / kChunkWidth, row, true);
  }
  rewriter.finish();
}

inline void repack(const Move& move) {
  Lines& lines = thread_own<Lines>();
  lines.pieces[0].clear();
  if (moves_along_rows(move.tick)) {
    repack_rows(move, lines);
  } else {
    repack_columns(move, lines);
  }
}
