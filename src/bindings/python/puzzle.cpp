// The classic puzzle, a piece at a time.
#include <mutex>

#include "app/puzzle/replay.hpp"
#include "app/puzzle/view/frame.hpp"
#include "app/puzzle/view/sprites.hpp"
#include "bindings/python/arguments.hpp"
#include "bindings/python/pictures.hpp"

namespace talus::python {
namespace {

using puzzle::kTraySlots;
using puzzle::PuzzleGame;

constexpr std::size_t kPieceSquares = 4;  // along either side, at most

puzzle::PuzzleConfig config_from(const std::string& settings, const std::string& file) {
  Problems problems;
  puzzle::PuzzleConfig config = puzzle::read_config(settings, file, problems);
  for (const Problem& problem : problems) {
    if (problem.severity != Severity::kWarning) throw Refused(problem);
  }
  return config;
}

puzzle::GameMove drop_at(int slot, int column) { return {puzzle::GameMove::Kind::kPlace, slot, {column, 0}}; }

class SharedPuzzle {
 public:
  SharedPuzzle(std::uint64_t seed, const std::string& settings, const std::string& file)
      : game_(config_from(settings, file), puzzle::GameMode::kClassic, seed) {}

  // The rules never change, so they need no turn.
  [[nodiscard]] const puzzle::PuzzleRules& rules() const { return game_.rules(); }

  // Calls work(game), without the GIL.
  template <typename Work>
  auto use(const Work& work) {
    const WithoutGil released;
    const std::scoped_lock turn(turns_);
    return work(game_);
  }

 private:
  Turns turns_;
  PuzzleGame game_;
};

template <typename... Arguments>
auto playing(auto* function) {
  return [function](SharedPuzzle& shared, Arguments... arguments) {
    return shared.use([&](PuzzleGame& game) { return function(game, arguments...); });
  };
}

// Returns the points that it won, or -1 if the rules do not allow it.
std::int64_t drop_piece(PuzzleGame& game, int slot, int column) {
  const std::int64_t before = game.result().score;
  if (!game.play(drop_at(slot, column))) return -1;
  while (!game.waiting()) game.tick();
  static_cast<void>(game.take_events());
  return game.result().score - before;
}

auto result_of(const PuzzleGame& game) {
  const puzzle::GameResult& result = game.result();
  return std::tuple(result.score, result.cleared, result.pieces, puzzle::kEndingNames[static_cast<int>(result.ending)]);
}

std::vector<WholePair> drops_of(const PuzzleGame& game) {
  std::vector<WholePair> drops;
  for (const puzzle::GameMove& move : game.moves()) drops.push_back({move.value, move.corner.x});
  return drops;
}

NewArray<std::uint8_t> board_of(SharedPuzzle& shared) {
  const std::size_t width = shared.rules().width;
  const std::size_t height = shared.rules().height;
  std::vector<std::uint8_t> colors(width * height);
  shared.use([&](const PuzzleGame& game) {
    const Grid& grid = game.board().grid();
    for (int y = 0; y < grid.height(); ++y) std::copy_n(grid.material_row(y), width, &colors[y * width]);
  });
  return array_of(std::move(colors), {height, width});
}

NewArray<std::uint8_t> tray_of(SharedPuzzle& shared) {
  const auto tray = shared.use([](const PuzzleGame& game) { return game.tray(); });
  std::vector<std::uint8_t> colors(kTraySlots * kPieceSquares * kPieceSquares);
  for (std::size_t slot = 0; slot < tray.size(); ++slot) {
    const std::optional<puzzle::Piece>& piece = tray[slot];
    if (!piece) continue;
    for (const Rectangle& square : piece->squares()) {
      const std::size_t row = slot * kPieceSquares + square.top / piece->block;
      colors[row * kPieceSquares + square.left / piece->block] = piece->color;
    }
  }
  return array_of(std::move(colors), {kTraySlots, kPieceSquares, kPieceSquares});
}

NewArray<std::uint8_t> allowed_drops(SharedPuzzle& shared) {
  const int width = shared.rules().width;
  std::vector<std::uint8_t> allowed;
  shared.use([&](const PuzzleGame& game) {
    for (int drop = 0; drop < kTraySlots * width; ++drop) {
      allowed.push_back(game.allows(drop_at(drop / width, drop % width)) ? 1 : 0);
    }
  });
  return array_of(std::move(allowed), {kTraySlots, static_cast<std::size_t>(width)});
}

// The board, and under it the tray at half the size.
Picture table_of(const PuzzleGame& game) {
  const puzzle::PuzzleRules& rules = game.rules();
  const int shelf = 3 * rules.block;
  Plane<Pixel> table({0, 0, rules.width, rules.height + shelf});
  std::fill_n(table.at(0, rules.height), rules.width * shelf, puzzle::PuzzleTheme().control);
  const Plane<Pixel> board = puzzle::board_sprite(game, {}, std::nullopt, false);
  table.copy_from(board, board.area());
  for (int slot = 0; slot < kTraySlots; ++slot) {
    const std::optional<puzzle::Piece>& piece = game.tray()[slot];
    if (!piece) continue;
    const Plane<Pixel> sprite = puzzle::piece_sprite(*piece, game.config(), false, 1);
    const Rectangle half = coarsened(sprite.area(), 1);
    const int left = rules.width * (2 * slot + 1) / (2 * kTraySlots) - half.width() / 2;
    const int top = rules.height + (shelf - half.height()) / 2;
    for (int y = 0; y < half.height(); ++y) {
      for (int x = 0; x < half.width(); ++x) {
        const Pixel pixel = *sprite.at(2 * x, 2 * y);
        if (pixel.alpha != 0 && table.area().contains(left + x, top + y)) *table.at(left + x, top + y) = pixel;
      }
    }
  }
  return picture_of(table);
}

}  // namespace

void bind_puzzle(nb::module_& module) {
  nb::class_<SharedPuzzle>(module, "Puzzle")
      .def(nb::init<std::uint64_t, const std::string&, const std::string&>())
      .def("drop", playing<int, int>(drop_piece))
      .def("result", playing(result_of))
      .def("drops", playing(drops_of))
      .def("replay", playing(+[](const PuzzleGame& game) { return puzzle::replay_text(puzzle::replay_of(game)); }))
      .def("board", board_of)
      .def("tray", tray_of)
      .def("allowed", allowed_drops)
      .def("colors", [](const SharedPuzzle& shared) { return shared.rules().colors; })
      .def("draw", [](SharedPuzzle& shared) { return pixels_of(shared.use(table_of)); });
}

}  // namespace talus::python
