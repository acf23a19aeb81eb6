#include "io/canvases/canvas.hpp"

#include <gmock/gmock.h>

#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "io/files/file_kind.hpp"
#include "io/materials/material_file.hpp"
#include "io/sample_worlds.hpp"
#include "io/text/json_tokens.hpp"

namespace talus::canvas_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

WorldState read(const std::string& text, Problems& problems, std::uint64_t seed = 1) {
  std::istringstream input(text);
  return read_canvas(input, "c.json", sample_materials(), seed, problems);
}

WorldState read(const std::string& text, std::uint64_t seed = 1) {
  Problems problems;
  return read(text, problems, seed);
}

std::string written(const WorldState& state) {
  std::string text;
  write_canvas(state, [&](std::string_view bytes) { text += bytes; });
  return text;
}

std::string with_runs(const std::string& runs) {
  return R"({"version":1,"width":3,"height":2,"palette":["Air","Sand"],"runs":)" + runs + "}";
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

std::string padded(const std::string& text) { return text + std::string(kMegabyte, ' '); }

std::string utf16(const std::string& ascii) {
  std::string bytes = "\xff\xfe";
  for (const char character : ascii) bytes.append({character, '\0'});
  return bytes;
}

TEST(Canvas, RunsWrapRowsAndLifespanZeroIsTheInitialOne) {
  const WorldState state = read(with_runs("[[0,255,2],[1,0,2],[1,7,1],[0,0,1]]"), 5);
  EXPECT_EQ(state.seed, 5U);
  EXPECT_EQ(state.grid.at(0, 0), Cell{});
  EXPECT_EQ(state.grid.at(0, 1).material, 2);
  EXPECT_EQ(written(state), with_runs("[[0,0,2],[1,200,2],[1,7,1],[0,0,1]]") + "\n");
}

TEST(Canvas, TheSeedChoosesTheShades) {
  const std::string text = with_runs("[[1,0,6]]");
  WorldState other = read(text, 2);
  other.seed = 1;
  EXPECT_EQ(hash_of(read(text)), hash_of(read(text)));
  EXPECT_NE(hash_of(read(text)), hash_of(other));
}

TEST(Canvas, KeepsEveryMaterialAndLifespan) {
  for (const auto& [width, height] : {std::pair{1, 1}, {1, 70}, {67, 3}, {450, 330}}) {
    const WorldState before = random_world(width, height, width);
    const std::string text = written(before);
    const WorldState after = read(text);
    for (int i = 0; i < width * height; ++i) {
      ASSERT_EQ(after.grid.at(i % width, i / width).material, before.grid.at(i % width, i / width).material);
      ASSERT_EQ(after.grid.at(i % width, i / width).life, before.grid.at(i % width, i / width).life);
    }
  }
}

TEST(Canvas, ASpentCellDoesNotComeBackNew) {
  WorldState state{sample_materials(), Grid(1, 1)};
  state.grid.set(0, 0, {3, 0, 0});
  EXPECT_EQ(read(written(state)).grid.at(0, 0).life, 1);
}

TEST(Canvas, SpellingChangesNothing) {
  const std::string plain = with_runs("[[0,0,2],[1,9,4]]");
  const std::string other = R"(// mine
      {"height":2.0,"Palette":["air","SAND"],"runs":[[0,0,2],[1,9,4]],"version":1,"width":3})";
  for (const std::string& text :
       {other, "\xef\xbb\xbf" + other, utf16(other), padded(other), utf16(padded(other)),
        padded("\xef\xbb\xbf" + other), with_runs("[[0,0,2],[1,9,4],]"), padded(with_runs("[[0,0,2],[1,9,4],]"))}) {
    Problems problems;
    EXPECT_EQ(hash_of(read(text, problems)), hash_of(read(plain)));
    EXPECT_TRUE(problems.empty());
  }
}

TEST(Canvas, UnknownNamesAndKeysAreWarnings) {
  Problems problems;
  const std::string text = replaced(with_runs(R"([[1,0,6]],"widht":[[1,2]])"), "Sand", "Snad");
  EXPECT_EQ(census(read(text, problems))[kAir], 6);
  ASSERT_EQ(problems.size(), 2U);
  EXPECT_THAT(to_string(problems[0]), AllOf(HasSubstr("warning"), HasSubstr("widht"), HasSubstr("\"width\"")));
  EXPECT_THAT(to_string(problems[1]), AllOf(HasSubstr("palette[1]"), HasSubstr("Snad"), HasSubstr("\"Sand\"")));
}

TEST(Canvas, FaultsAreRefusedByTheirPlace) {
  const std::string good = with_runs("[[0,0,6]]");
  std::vector<std::pair<std::string, std::string>> cases{
      {"[]", "a canvas is a JSON object"},
      {replaced(good, ":1,", ":2,"), "version: Talus reads canvases of version 1, not 2"},
      {replaced(good, R"("version":1,)", ""), "version: a canvas needs this key"},
      {replaced(good, ":3,", ":32769,"), "width: expected a whole number from 1 to the limit of 32768"},
      {replaced(good, ":2,", ":\"2\","), "height: expected"},
      {replaced(good, "\"Sand\"", "7"), "palette[1]: expected a material's name"},
      {replaced(good, R"(3,"height":2)", R"(32768,"height":32768)"), "cover only 6 of the 1073741824 cells"},
      {with_runs("[[0,0,6]],\"runs\":[]"), "runs: this key appears twice"},
      {with_runs("{}"), "runs: expected a list"},
      {with_runs("[[0,0,5]]"), "runs: they cover only 5 of the 6 cells"},
      {with_runs("[[0,0,5],[0,0,2]]"), "runs[1]: this run goes past"},
      {with_runs("[[0,0,5] [0,0,1]]"), "line 1, column"},
      {with_runs(std::string(100, '[')), "nesting"}};
  for (const char* run : {"[2,0,1]", "[-1,0,1]", "[0,256,1]", "[0,0,0]", "[0,0,1.5]", "[0,0,1e30]", "[0,0]",
                          "[0,0,1,1]", "[0,null,1]", "[0,0,[1]]", "[0,0,\"1\"]", "1", "[]", R"({"a":0,"b":0,"c":1})"}) {
    cases.emplace_back(with_runs(std::string("[[0,0,5],") + run + "]"), "c.json: runs[1]: ");
  }
  for (const auto& faulty : cases) {
    EXPECT_THAT(refusal_of([&] { return read(faulty.first); }), HasSubstr(faulty.second)) << faulty.first;
  }
}

TEST(Canvas, EveryFaultyRunIsListed) {
  Problems problems;
  EXPECT_THROW(read(with_runs("[[5,0,1],[0,0,1],[0,300,1],[0]]"), problems), Refused);
  ASSERT_EQ(problems.size(), 3U);
  EXPECT_EQ(problems[0].place + problems[1].place + problems[2].place, "runs[0]runs[2]runs[3]");
}

// The junk at the end would be a syntax error, were it reached.
TEST(Canvas, AHopelessOneIsNotReadToItsEnd) {
  std::string runs = "[";
  while (runs.size() <= kMegabyte) runs += "[0,0,1],";
  const std::string overfull = with_runs(runs + "junk");
  EXPECT_THAT(refusal_of([&] { return read(overfull); }), HasSubstr("runs[6]: this run goes past"));
  EXPECT_THAT(refusal_of([&] { return read(replaced(overfull, ":3,", ":40000,")); }), HasSubstr("width: expected"));
  const std::string endless = R"({"palette":[")" + std::string(kMaxJsonTokenBytes, 'x');
  EXPECT_THAT(refusal_of([&] { return read(endless); }), HasSubstr("passes the limit of 16 MB"));
}

TEST(FileKind, GoesByContent) {
  const auto kind = [](const std::string& bytes) {
    std::istringstream input(bytes);
    return kind_of(input, "f");
  };
  EXPECT_EQ(kind("\x1f\x8b\x08"), FileKind::kWorld);
  EXPECT_EQ(kind(utf16(with_runs("[]"))), FileKind::kCanvas);
  EXPECT_EQ(kind(R"(/* x */ {"Materials": [{"runs": 1}]})"), FileKind::kMaterials);
  EXPECT_EQ(kind(R"({"materials": [], "shapes": []})"), FileKind::kScene);
  for (const char* toml : {"# mine\n[mine]", "\n[mine]", "[ \"my own\" ]", "mine.gravity = 3"})
    EXPECT_EQ(kind(toml), FileKind::kPresets);
  for (const char* other : {"", "{}", "[1, 2]", "\x89PNG", R"({"name": "runs"})"}) EXPECT_THROW(kind(other), Refused);
}

TEST(FileKind, NoCommentOrTextChangesIt) {
  const auto kind = [](const std::string& bytes) {
    std::istringstream input(bytes);
    return any_kind_of(input, "f");
  };
  const std::string remark = "# " + std::string(70'000, 'x') + "\n";
  EXPECT_EQ(kind("# not [sand-puzzle]\n[mine]"), FileKind::kPresets);
  EXPECT_EQ(kind("[mine]\ndescription = \"\"\"\n[sand-puzzle-replay]\n\"\"\""), FileKind::kPresets);
  EXPECT_EQ(kind(remark + "['sand-puzzle']"), FileKind::kPuzzleSettings);
  EXPECT_EQ(kind(remark + "[sand-puzzle]\n[sand-puzzle-replay]"), FileKind::kPuzzleReplay);
  EXPECT_EQ(kind("//" + remark + R"(/* "runs": */ {"shapes": []})"), FileKind::kScene);
  EXPECT_EQ(kind(std::string(300, '\n') + R"({"theme": "Kiln"})"), FileKind::kSettings);
}

TEST(FileKind, ABrokenFileGetsTheComplaintOfItsOwnSyntax) {
  const auto refusal = [](const std::string& bytes, const std::string& name) {
    std::istringstream input(bytes);
    return refusal_of([&] { return kind_of(input, name); });
  };
  EXPECT_THAT(refusal("# mine\n{}", "a.json"), HasSubstr("line 1, column 1: this is not valid JSON"));
  EXPECT_THAT(refusal("// mine\n[a]", "a.toml"), HasSubstr("line 1, column 1: this is not valid TOML"));
  EXPECT_THAT(refusal("[a]\nb = yes", "a.txt"), AllOf(HasSubstr("this is neither"), HasSubstr("line 2, column 5")));
}

TEST(Canvas, AWallBecomesStoneWithAWarning) {
  World world({sample_materials(), Grid(3, 2)});
  world.apply(PutWall{{{{0.5F, 0.5F}, {2.5F, 0.5F}}}});
  EXPECT_EQ(census(read(written(world.state()))), (std::vector<std::int64_t>{3, 3, 0, 0}));
  EXPECT_THAT(canvas_losses(world.state(), "c.json").at(0).cause, HasSubstr("walls, which become Stone"));
}

TEST(Canvas, BodiesKeepTheirCellsAndBecomeFixedWithAWarning) {
  const World world = world_with_bodies();
  const WorldState flat = read(written(world.state()));
  EXPECT_EQ(census(flat), census(world.state()));
  EXPECT_TRUE(flat.bodies->bodies.empty());
  EXPECT_THAT(canvas_losses(world.state(), "c.json").at(0).cause, HasSubstr("loose solids become fixed"));
}

TEST(Canvas, AnOpenDoorIsWrittenShutAndLosingAMemoryGivesAWarning) {
  World world({shipped_material_table(), Grid(5, 1)});
  int x = 0;
  for (const char* name : {"Battery", "Door", "Switch", "Cloner"}) {
    world.apply(Paint{Rectangle{x, 0, x + 1, 1}, world.materials().id_of(name)});
    ++x;
  }
  const std::string shut = written(world.state());
  world.step();
  EXPECT_EQ(world.grid().at(1, 0).material, kAir);
  EXPECT_EQ(written(world.state()), shut);
  EXPECT_EQ(canvas_losses(world.state(), "c.json"), Problems{});
  for (const Command& change :
       {Command{Flip{{2, 0}}}, {Paint{Rectangle{4, 0, 5, 1}, world.materials().id_of("Sand")}}}) {
    World changed(world.state());
    changed.apply(change);
    changed.step();
    EXPECT_THAT(canvas_losses(changed.state(), "c.json").at(0).cause, HasSubstr("switches, gates, cloners"));
  }
}

TEST(Canvas, LosingTemperaturesGivesAWarning) {
  World world({sample_materials(), Grid(3, 2)});
  world.apply(Paint{world.grid().bounds(), 1});
  EXPECT_EQ(canvas_losses(world.state(), "c.json"), Problems{});
  world.apply(Warm{Rectangle{2, 1, 3, 2}, 5});
  EXPECT_THAT(canvas_losses(world.state(), "c.json").at(0).cause, HasSubstr("temperatures"));
}

TEST(Canvas, TheBlockBecomesStoneOrAirWithAWarning) {
  WorldState state{sample_materials(), Grid(3, 2)};
  EXPECT_EQ(canvas_losses(state, "c.json"), Problems{});
  place_block(state, {1, 0, 3, 1});
  EXPECT_EQ(census(read(written(state))), (std::vector<std::int64_t>{4, 2, 0, 0}));
  EXPECT_THAT(canvas_losses(state, "c.json").at(0).cause, HasSubstr("the block, which becomes Stone"));

  state.materials = std::make_shared<const MaterialTable>(MaterialSet{});
  EXPECT_EQ(census(read(written(state))), (std::vector<std::int64_t>{6, 0, 0, 0}));
}

}  // namespace
}  // namespace talus::canvas_test
