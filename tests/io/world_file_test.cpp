#include "io/worlds/world_file.hpp"

#include <gmock/gmock.h>

#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>

#include "engine/particles/particle_state.hpp"
#include "engine/rule/rule.hpp"
#include "io/files/gzip.hpp"
#include "io/sample_worlds.hpp"
#include "io/text/json.hpp"

namespace talus::world_file_test {
namespace {

using testing::HasSubstr;

// Places in the unpacked stream, from docs/file-formats.md.
constexpr std::size_t kFormatVersionAt = 8;
constexpr std::size_t kRuleVersionAt = 12;
constexpr std::size_t kWidthAt = 28;
constexpr std::size_t kMaterialsAt = 52;
constexpr std::size_t kSectionHeader = 12;

std::string saved(const WorldState& state) {
  std::string file;
  write_world(state, [&](std::string_view bytes) { file += bytes; });
  return file;
}

WorldState loaded(const std::string& file, Problems& problems) {
  std::istringstream input(file);
  return read_world(input, "w.talus", problems);
}

WorldState loaded(const std::string& file) {
  Problems problems;
  return loaded(file, problems);
}

std::string refusal(const std::string& file) {
  return refusal_of([&] { return loaded(file); });
}

std::string packed(const std::string& stream) {
  std::string file;
  GzipWriter gzip([&](std::string_view bytes) { file += bytes; });
  gzip.write(stream);
  gzip.finish();
  return file;
}

std::string unpacked(const std::string& file) {
  std::istringstream input(file);
  std::string stream(1U << 16, '\0');
  stream.resize(GzipReader(input, "").read(stream.data(), stream.size()));
  return stream;
}

std::string with_number(std::string stream, std::size_t at, std::uint64_t number, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) stream.at(at + i) = static_cast<char>(number >> 8 * i);
  return stream;
}

std::string section(const std::string& tag, std::uint64_t size, const std::string& content) {
  return with_number(tag + std::string(8, '\0'), 4, size, 8) + content;
}

std::string small_stream() { return unpacked(saved(random_world(5, 4, 1))); }

TEST(WorldFile, HeatIsKeptAndChecked) {
  World world(random_world(70, 9, 1));
  EXPECT_THAT(unpacked(saved(world.state())), testing::Not(HasSubstr("HEAT")));
  world.apply(Warm{Rectangle{0, 0, 30, 9}, 2000});
  world.apply(Warm{Rectangle{40, 0, 70, 9}, -200});
  World twin(loaded(saved(world.state())));
  for (int i = 0; i < 20; ++i) {
    ASSERT_EQ(hash_of(twin.state()), hash_of(world.state())) << i;
    world.step();
    twin.step();
  }

  const std::string stream = unpacked(saved(world.state()));
  const std::size_t first_high_byte = stream.find("HEAT") + 12 + 70;
  EXPECT_THAT(refusal(packed(with_number(stream, first_high_byte, 0x7f, 1))),
              HasSubstr("0, 0 has an impossible state"));
}

TEST(WorldFile, KeepsEveryField) {
  for (const CellField& field : kCellFields) {
    WorldState state = random_world(70, 9, 1);
    MaterialSet set = state.materials->set();
    set.materials[1].electric = {.role = ElectricRole::kConductor, .opens = true};  // so that a door may be 1
    state.materials = std::make_shared<const MaterialTable>(set);
    state.grid.set(66, 5, state.materials->create(2, 0, 0));
    const std::string before = unpacked(saved(state));
    EXPECT_EQ(before.find(field.section) == std::string::npos, field.optional()) << field.name;
    for_each_plane(planes_of(field), [&](int plane) { state.grid.row(plane, 5)[66] ^= 1; });
    EXPECT_NE(unpacked(saved(state)), before) << field.name;
    EXPECT_EQ(hash_of(loaded(saved(state))), hash_of(state)) << field.name;
  }
}

TEST(WorldFile, ParticlesGoOnExactly) {
  World world({sample_materials(), Grid(90, 60), 4});
  world.apply(Paint{Rectangle{0, 45, 90, 60}, 2});
  world.apply(StartParticles{{.matter = true, .min_particles = 30, .wells = 1},
                             {{{.points = {{45, 0}, {50, 60}}, .gate = 2}}, {}, {{{5, 5}, 120, 20}}}});
  for (int i = 0; i < 20; ++i) world.step();
  world.apply(Explode{{20, 46}, 10});
  world.step();
  ASSERT_FALSE(world.state().particles->grains.empty());
  World twin(loaded(saved(world.state())));
  for (int i = 0; i < 40; ++i) {
    ASSERT_EQ(hash_of(twin.state()), hash_of(world.state())) << i;
    world.step();
    twin.step();
  }
}

TEST(WorldFile, RefusesFaultyParticles) {
  WorldState state = random_world(5, 4, 1);
  const std::string plain = unpacked(saved(state));
  const auto with = [&](std::uint64_t size, const std::string& content) {
    return packed(std::string(plain).insert(plain.size() - kSectionHeader, section("PART", size, content)));
  };
  EXPECT_THAT(refusal(with(3, "abc")), HasSubstr("w.talus: section PART: "));
  EXPECT_THAT(refusal(with(kMostPackedParticleBytes + 1, "")), HasSubstr("section PART: it passes the limit"));
  EXPECT_THAT(refusal(with(kMostPackedParticleBytes, "")), HasSubstr("section PART: the file ends too soon"));
  state.particles.edit().settings.gravity = 5000;
  EXPECT_THAT(refusal(saved(state)), HasSubstr("gravity"));
}

TEST(WorldFile, BodiesGoOnExactly) {
  World world = world_with_bodies();
  World twin(loaded(saved(world.state())));
  ASSERT_EQ(twin.bodies()->bodies.size(), 3U);
  for (int i = 0; i < 200; ++i) {
    ASSERT_EQ(hash_of(twin.state()), hash_of(world.state())) << i;
    world.step();
    twin.step();
  }
}

TEST(WorldFile, DamagedBodiesAreRefusedOrGoOnSoundly) {
  const World whole = world_with_bodies();
  const std::string stream = unpacked(saved(whole.state()));
  int refused = 0;
  for (std::size_t at = stream.rfind("BODY") + kSectionHeader; at < stream.size() - kSectionHeader; ++at) {
    for (const int bits : {0x01, 0x40, 0xff}) {
      std::string damaged = stream;
      damaged[at] = static_cast<char>(damaged[at] ^ bits);
      try {
        World world(loaded(packed(damaged)));
        for (int i = 0; i < 12; ++i) world.step();
        ASSERT_NO_THROW(check_state(world.state())) << at << " " << bits;
        ASSERT_EQ(census(world.state())[1], census(whole.state())[1]) << at << " " << bits;
      } catch (const Refused&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, 100);
}

TEST(WorldFile, GoesOnExactly) {
  for (const auto& [width, height] : {std::pair{1, 1}, {1, 70}, {65, 17}, {300, 200}}) {
    World world(random_world(width, height, 0xfedcba9876543210 + width));
    for (int i = 0; i < 3; ++i) world.step();
    Problems problems;
    World resumed(loaded(saved(world.state()), problems));
    EXPECT_TRUE(problems.empty());
    EXPECT_EQ(resumed.materials().set(), world.materials().set());
    EXPECT_EQ(saved(resumed.state()), saved(world.state()));
    for (int i = 0; i < 5; ++i) {
      EXPECT_EQ(hash_of(resumed.state()), hash_of(world.state()));
      world.step();
      resumed.step();
    }
  }
}

TEST(WorldFile, TheSampleOfFormatOneStillOpens) {
  Problems problems;
  const WorldState state = load_world(TALUS_SOURCE_DIR "/tests/samples/cells.talus", problems);
  EXPECT_EQ(state.grid.width(), 4);
  EXPECT_EQ(state.grid.height(), 2);
  EXPECT_EQ(state.seed, 0x0102030405060708U);
  EXPECT_EQ(state.tick, 5'000'000'000U);
  EXPECT_EQ(state.materials->set(), sample_materials()->set());
  EXPECT_EQ(state.grid.at(0, 0), Cell{});
  EXPECT_EQ(state.grid.at(1, 0), (Cell{2, 200, kAirborne | 5}));
  EXPECT_EQ(state.grid.at(3, 0), (Cell{3, 17, 63}));
  EXPECT_EQ(state.grid.at(2, 1), (Cell{1, 255, 9}));
}

TEST(WorldFile, EveryTruncationIsRefused) {
  const std::string file = saved(random_world(5, 4, 1));
  for (std::size_t size = 2; size < file.size(); ++size)
    ASSERT_THAT(refusal(file.substr(0, size)), HasSubstr("cut short"));
  const std::string stream = unpacked(file);
  for (std::size_t size = 8; size < stream.size(); size += 7) {
    ASSERT_THAT(refusal(packed(stream.substr(0, size))), HasSubstr("ends too soon"));
  }
}

// A few bits of gzip mean nothing: padding, and the choice between two equal earlier strings.
TEST(WorldFile, NoFlippedBitChangesTheWorld) {
  const std::string file = saved(random_world(5, 4, 1));
  for (std::size_t at = 2; at < file.size(); ++at) {
    std::string damaged = file;
    damaged[at] = static_cast<char>(damaged[at] ^ 1 << at % 8);
    const std::string message = refusal(damaged);
    if (message == "not refused") {
      ASSERT_EQ(unpacked(damaged), unpacked(file)) << at;
    } else {
      ASSERT_THAT(message, testing::AnyOf(HasSubstr("damaged"), HasSubstr("cut short"))) << at;
    }
  }
}

TEST(WorldFile, NothingMayFollowIt) {
  const std::string stream = small_stream();
  EXPECT_THAT(refusal(packed(stream) + '\0'), HasSubstr("goes on after its end"));
  EXPECT_THAT(refusal(packed(stream) + packed("")), HasSubstr("goes on after its end"));
  EXPECT_THAT(refusal(packed(stream + "x")), HasSubstr("goes on after its last section"));
}

TEST(WorldFile, ImpossibleSizesAreRefusedBeforeTheyAreBelieved) {
  const std::string stream = small_stream();
  const std::string huge = with_number(with_number(stream, kWidthAt, 32768, 4), kWidthAt + 4, 32768, 4);
  EXPECT_THAT(refusal(packed(huge)), HasSubstr("cannot hold a 32768 x 32768 world"));
  EXPECT_THAT(refusal(packed(with_number(stream, kWidthAt, 32769, 4))), HasSubstr("width must be from 1 to the limit"));
  EXPECT_THAT(refusal(packed(with_number(stream, kWidthAt, 6, 4))), HasSubstr("section GRID: its size is 60 bytes"));
  EXPECT_THAT(refusal(packed(with_number(stream, kMaterialsAt + 4, ~0ULL, 8))), HasSubstr("MATS: it passes the limit"));
}

TEST(WorldFile, ABombIsNotUnpackedToItsEnd) {
  std::string file;
  GzipWriter gzip([&](std::string_view bytes) { file += bytes; });
  gzip.write(small_stream().substr(0, kMaterialsAt) + section("bomb", 1ULL << 40, ""));
  gzip.write(std::string(std::size_t{48} << 20, '\0'));
  gzip.finish();
  std::istringstream input(file);
  Problems problems;
  EXPECT_THAT(refusal_of([&] { return read_world(input, "w", problems); }), HasSubstr("pass the limit"));
  EXPECT_FALSE(input.eof());
}

TEST(WorldFile, VersionsAndSectionsOfOtherReleases) {
  const std::string stream = small_stream();
  EXPECT_THAT(refusal("{}"), HasSubstr("not a .talus world"));
  EXPECT_THAT(refusal(packed("hello")), HasSubstr("not a .talus world"));
  EXPECT_THAT(refusal(packed(with_number(stream, kFormatVersionAt, kWorldFormatVersion + 1, 4))),
              HasSubstr("needs a newer Talus"));
  EXPECT_THAT(refusal(packed(std::string(stream).insert(kMaterialsAt, section("HEAT", 2, "ab")))),
              HasSubstr("section \"HEAT\""));

  Problems problems;
  const std::string other =
      with_number(stream, kRuleVersionAt, kRuleVersion + 1, 4).insert(kMaterialsAt, section("note", 2, "ab"));
  EXPECT_EQ(hash_of(loaded(packed(other), problems)), hash_of(loaded(packed(stream))));
  ASSERT_EQ(problems.size(), 2U);
  EXPECT_FALSE(has_errors(problems));
  EXPECT_THAT(problems[0].cause, HasSubstr("rule version"));
  EXPECT_THAT(problems[1].cause, HasSubstr("\"note\""));
}

TEST(WorldFile, BrokenMaterialsAreRefused) {
  const std::string stream = with_number(small_stream(), kMaterialsAt + kSectionHeader, '?', 1);
  EXPECT_THAT(refusal(packed(stream)), HasSubstr("w.talus: section MATS, line 1"));
}

TEST(WorldFile, MaterialsThatWouldNotOpenAgainAreNotWritten) {
  MaterialSet set = sample_materials()->set();
  set.materials[3].lifespan.on_death.resize(kMaxJsonValues / 4, {"Sand", 1});
  EXPECT_THROW(saved({std::make_shared<const MaterialTable>(set), Grid(1, 1)}), std::length_error);
}

TEST(WorldFile, RefusesJustTheCellsThatAWorldDoes) {
  for (const MaterialId material : {0, 1, 2, 3, 4, 255}) {
    for (const std::uint8_t life : {0, 9}) {
      for (const std::uint8_t grain : {std::uint8_t{0}, kShadeMask, kChanged, kAirborne}) {
        WorldState state{sample_materials(), Grid(2, 3)};
        state.grid.set(1, 2, {material, life, grain});
        std::string expected = "not refused";
        try {
          const World world(state);
        } catch (const std::invalid_argument& problem) {
          expected = problem.what();
        }
        EXPECT_THAT(refusal(saved(state)), HasSubstr(expected));
      }
    }
  }
}

WorldState furnished_world() {
  WorldState state = random_world(30, 20, 1);
  state.fixtures.spawners = {{{1, 0, 9, 2}, 2, 400'000, {1, 2, 3}}};
  state.fixtures.currents = {{{0, 1, 30, 20}, -3, 1, 2, 70, {2, 4, 6}}};
  place_block(state, {4, 5, 10, 8});
  return state;
}

TEST(WorldFile, KeepsTheFixtures) {
  World world(furnished_world());
  World resumed(loaded(saved(world.state())));
  EXPECT_EQ(resumed.state().fixtures, world.state().fixtures);
  for (int i = 0; i < 10; ++i) {
    world.step();
    resumed.step();
  }
  EXPECT_EQ(hash_of(resumed.state()), hash_of(world.state()));
}

TEST(WorldFile, ImpossibleFixturesAreRefused) {
  const std::string stream = unpacked(saved(furnished_world()));
  const std::size_t first = stream.find("FIXT") + kSectionHeader;
  const auto refusal_with = [&](std::size_t number, std::uint64_t value) {
    return refusal(packed(with_number(stream, first + 4 * number, value, 4)));
  };
  EXPECT_THAT(refusal_with(0, 3), HasSubstr("the cell at 3, 5 has an impossible state"));
  EXPECT_THAT(refusal_with(2, 31), HasSubstr("the block does not lie within the world"));
  EXPECT_THAT(refusal_with(4, ~0U), HasSubstr("section FIXT: it is too short"));
  EXPECT_THAT(refusal_with(5, 1U << 31), HasSubstr("spawner 1 does not lie within the world"));
  EXPECT_THAT(refusal_with(9, 258), HasSubstr("spawner 1 has an unknown material"));
  EXPECT_THAT(refusal_with(14, 0), HasSubstr("section FIXT: it goes on"));
  EXPECT_THAT(refusal_with(19, 99), HasSubstr("current 1 has a hop out of range"));
  EXPECT_THAT(refusal(packed(with_number(stream, first - 8, ~0ULL, 8))), HasSubstr("FIXT: it passes the limit"));
}

}  // namespace
}  // namespace talus::world_file_test
