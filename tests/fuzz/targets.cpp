#include "fuzz/targets.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "app/puzzle/replay.hpp"
#include "engine/rule/dice.hpp"
#include "io/canvases/canvas.hpp"
#include "io/files/embedded.hpp"
#include "io/files/file_io.hpp"
#include "io/files/file_kind.hpp"
#include "io/files/gzip.hpp"
#include "io/links/world_link.hpp"
#include "io/materials/material_file.hpp"
#include "io/presets/preset_export.hpp"
#include "io/presets/preset_file.hpp"
#include "io/scenes/scene_file.hpp"
#include "io/worlds/world_file.hpp"
#include "platform/byte_order.hpp"

namespace talus::fuzz {
namespace {

constexpr const char* kFile = "fuzzed";
constexpr int kWidth = 24;
constexpr int kHeight = 16;
constexpr int kTicks = 4;  // each phase of the rule has its turn
constexpr int kPuzzleTicks = 20;

// Sound files that ask for more than this are read, but not run.
constexpr int kMostCells = 1 << 12;
constexpr int kMostParticles = 200;

void require(bool holds, const char* claim) {
  if (!holds) throw std::logic_error(std::string("it is not true that ") + claim);
}

void refuse_errors(const Problems& problems) {
  for (const Problem& problem : problems) {
    if (problem.severity != Severity::kWarning) throw Refused(problem);
  }
}

std::string sample(const char* name) { return read_file(std::filesystem::path(TALUS_SAMPLES) / name, kMegabyte); }

std::vector<std::string> with_shipped(std::string own, std::string_view prefix) {
  std::vector<std::string> seeds{std::move(own)};
  for (const EmbeddedFile& file : embedded_files(prefix)) seeds.emplace_back(file.bytes);
  return seeds;
}

bool is_small(const Grid& grid) { return grid.width() * grid.height() <= kMostCells; }

// Whatever opens must run alike on both paths, into a state that could be saved and opened.
void run_both_ways(const WorldState& state) {
  if (!is_small(state.grid)) return;
  StepOptions plain;
  plain.backend = Backend::kReference;
  World reference(state, plain);
  World tuned(state);
  for (int tick = 0; tick < kTicks; ++tick) {
    reference.step();
    tuned.step();
  }
  check_state(tuned.state());
  require(hash_of(tuned.state()) == hash_of(reference.state()), "the tuned path matches the reference");
}

// The materials of a file's own, side by side in many ways.
WorldState mixture(const MaterialSet& set, std::size_t first) {
  WorldState state{std::make_shared<const MaterialTable>(set), Grid(kWidth, kHeight)};
  for (int y = 0; y < kHeight; ++y) {
    const RowDice dice = Dice(1, 0).row(Purpose::kAge, y);
    for (int x = 0; x < kWidth; ++x) {
      const std::uint32_t roll = dice.roll(x);
      const std::size_t id = first + below(roll, static_cast<int>(set.materials.size() - first + 1));
      state.grid.set(x, y, state.materials->create(id < set.materials.size() ? id : kAir, roll >> 8, roll));
    }
  }
  return state;
}

void use_materials(std::string_view bytes) {
  const MaterialSet core = read_core_materials(bytes, kFile).set;
  require(read_material_snapshot(write_material_snapshot(core), kFile) == core, "a snapshot keeps every value");
  require(!has_errors(read_core_materials(write_core_materials(core), kFile).problems), "what is written loads");
  run_both_ways(mixture(core, 0));

  const MaterialSet overlaid = read_overlay(shipped_materials(), bytes, kFile).set;
  require(read_material_snapshot(write_material_snapshot(overlaid), kFile) == overlaid, "a snapshot keeps an overlay");
  require(!has_errors(read_overlay(shipped_materials(), write_overlay(overlaid), kFile).problems),
          "an overlay that is written loads");
  run_both_ways(mixture(overlaid, overlaid.core_count));
}

std::vector<std::string> material_seeds() {
  return {sample("materials.json"), sample("makings.json"), R"({"tags": ["sweet"], "materials": [
      {"name": "Water", "amend": true, "without": ["heat.below", "tags.wet"], "tags": {"sweet": 5},
       "reactions": [{"target_type": "any", "chance": 0.5, "self_transitions": "Syrup"}]},
      {"name": "Syrup", "like": "Water", "color_min": "#841"}, {"name": "Silk", "like": "Silk"}]})"};
}

void use_canvas(std::string_view bytes) {
  std::istringstream input{std::string(bytes)};
  static_cast<void>(kind_of(input, kFile));
  Problems problems;
  const WorldState state = read_canvas(input, kFile, shipped_material_table(), 1, problems);
  if (!is_small(state.grid)) return;
  std::string written;
  write_canvas(state, [&](std::string_view piece) { written += piece; });
  std::istringstream again(written);
  require(census(read_canvas(again, kFile, shipped_material_table(), 1, problems)) == census(state),
          "a canvas keeps its cells");
  run_both_ways(state);
}

// The bytes are the stream inside the gzip, or no change to them would get past its checksum.
void use_world(std::string_view bytes) {
  std::stringstream file;
  GzipWriter gzip([&](std::string_view piece) { file << piece; });
  gzip.write(bytes);
  gzip.finish();
  Problems problems;
  run_both_ways(read_world(file, kFile, problems));
}

std::string unpacked(const std::string& file) {
  std::istringstream input(file);
  std::string stream(kMegabyte, '\0');
  stream.resize(GzipReader(input, kFile).read(stream.data(), stream.size()));
  return stream;
}

constexpr std::string_view kSceneWithAll = R"({"extent": [24, 16], "backdrop": "sea", "edges": {"left": "loop"},
  "signs": [{"text": "Hi", "at": [4, 4]}],
  "shapes": [{"material": "Water", "rectangle": [[0, 12], [24, 16]]},
             {"material": "Wood", "rectangle": [[2, 2], [12, 5]], "loose": "plank", "spin": 90, "tint": "#c43"},
             {"material": "Glass", "disc": [18, 8], "radius": 2, "loose": true, "velocity": [-50, 200]}],
  "hinges": [{"at": [3, 3], "joins": ["plank"], "motor": {"speed": 45}}],
  "ropes": [{"from": [10, 3], "to": [18, 8], "length": 14}]})";

std::string saved_with_all() {
  const Scene scene = read_scene(kSceneWithAll, kFile, shipped_materials()).scene;
  World world = make_world(scene, {shipped_material_table(), kWidth, kHeight});
  world.apply(PutActor{{.id = 1, .area = {20, 0, 22, 3}, .gravity = 600}});
  for (int tick = 0; tick < 4 * kTicks; ++tick) world.step();
  std::string file;
  write_world(world.state(), [&](std::string_view piece) { file += piece; });
  return file;
}

std::vector<std::string> world_seeds() {
  return {unpacked(sample("world.talus")), unpacked(sample("air.talus")), unpacked(sample("machines.talus")),
          unpacked(saved_with_all())};
}

// The bytes are a link's text, or else its two parts, where changes get past its checksum.
void use_link(std::string_view bytes) {
  Problems problems;
  if (bytes.starts_with(kWorldFragment)) {
    return run_both_ways(read_linked_world(bytes.substr(kWorldFragment.size()), kFile, problems).state);
  }
  const std::size_t size = from_little_endian(bytes.substr(0, 2));
  bytes.remove_prefix(std::min<std::size_t>(2, bytes.size()));
  const links::LinkParts parts{std::string(bytes.substr(0, size)),
                               std::string(bytes.substr(std::min(size, bytes.size())))};
  const WorldState state = read_linked_world(parts, kFile, problems).state;
  run_both_ways(state);
  if (!is_small(state.grid)) return;
  const WorldLink again = link_to(state, {});
  require(hash_of(read_linked_world(again.fragment.substr(kWorldFragment.size()), kFile, problems).state) ==
              hash_of(again.reshaded.value_or(state)),
          "a link keeps its world");
}

std::vector<std::string> link_seeds() {
  std::vector<std::string> seeds;
  for (const std::string& file : {sample("world.talus"), sample("air.talus"), sample("flow.talus"), saved_with_all()}) {
    std::istringstream input(file);
    Problems problems;
    const std::string fragment = link_to(read_world(input, kFile, problems), {"A seed"}).fragment;
    const links::LinkParts parts = links::parts_of(fragment.substr(kWorldFragment.size()));
    seeds.push_back(to_little_endian(parts.outline.size(), 2) + parts.outline + parts.planes);
  }
  const std::string link = sample("link.txt");
  seeds.push_back(link.substr(link.find(kWorldFragment)));
  return seeds;
}

std::vector<std::string> scene_seeds() {
  std::vector<std::string> seeds = with_shipped(sample("scene.json"), "scenarios/");
  seeds.emplace_back(kSceneWithAll);
  seeds.push_back(sample("forces-scene.json"));
  return seeds;
}

bool is_modest(const ParticleSettings& settings) { return settings.particles <= kMostParticles; }

void use_scene(std::string_view bytes) {
  const Scene scene = read_scene(bytes, kFile, shipped_materials()).scene;
  require(!has_errors(check_scene(bytes, kFile, shipped_materials())), "what opens also passes the check");
  if (scene.particles && !is_modest(scene.particles->settings)) return;
  run_both_ways(make_world(scene, {shipped_material_table(), kWidth, kHeight}).state());
}

void use_presets(std::string_view bytes) {
  const Preset preset = read_preset(bytes, kFile);
  if (!is_modest(preset.settings)) return;
  World world({shipped_material_table(), Grid(2 * kWidth, 2 * kHeight)});
  world.apply(start_of(preset, 2 * kWidth, 2 * kHeight));
  run_both_ways(world.state());
  try {
    static_cast<void>(read_preset(write_preset(world.state(), "exported"), kFile));
  } catch (const Refused& refused) {
    throw std::logic_error(std::string("an exported preset is refused: ") + refused.what());
  }
}

void use_puzzle_config(std::string_view bytes) {
  Problems problems;
  const puzzle::PuzzleConfig config = puzzle::read_config(bytes, kFile, problems);
  refuse_errors(problems);
  if (config.rules.width * config.rules.height > 8 * kMostCells) return;
  puzzle::PuzzleGame game(config, puzzle::GameMode::kArcade, 1);
  for (int tick = 0; tick < kPuzzleTicks; ++tick) {
    if (tick == 2) game.play({.kind = puzzle::GameMove::Kind::kHardDrop});
    game.tick();
  }
}

void use_replay(std::string_view bytes) {
  const puzzle::PuzzleReplay replay = puzzle::read_replay(bytes, kFile);
  if (replay.rules.width * replay.rules.height > 8 * kMostCells) return;
  puzzle::ReplayPlayer player(replay, puzzle::shipped_config());
  for (int tick = 0; tick < 10 * kPuzzleTicks && !player.finished(); ++tick) player.step();
  if (player.finished()) static_cast<void>(player.discrepancy());
}

constexpr std::array kTargets{
    Target{"materials", use_materials, material_seeds},
    Target{"canvas", use_canvas, [] { return std::vector{sample("canvas.json")}; }},
    Target{"world", use_world, world_seeds},
    Target{"link", use_link, link_seeds},
    Target{"scene", use_scene, scene_seeds},
    Target{"presets", use_presets, [] { return std::vector{sample("presets.toml")}; }},
    Target{"puzzle-config", use_puzzle_config, [] { return with_shipped(sample("puzzle.toml"), "puzzle.toml"); }},
    Target{"replay", use_replay,
           [] {
             return std::vector{sample("classic-replay.toml"), sample("arcade-replay.toml")};
           }},
};

}  // namespace

std::span<const Target> targets() { return kTargets; }

const Target& target_named(std::string_view name) {
  std::string names;
  for (const Target& target : kTargets) {
    if (name == target.name) return target;
    names += std::string(" ") + target.name;
  }
  throw std::invalid_argument("there is no fuzz target named '" + std::string(name) + "'; there are" + names);
}

bool accepts(const Target& target, std::string_view bytes) {
  try {
    target.use(bytes);
    return true;
  } catch (const Refused& refused) {
    require(refused.problem().file == kFile && !refused.problem().cause.empty(), "a refusal names file and cause");
    return false;
  }
}

}  // namespace talus::fuzz
