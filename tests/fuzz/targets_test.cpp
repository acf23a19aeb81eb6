#include "fuzz/targets.hpp"

#include <gtest/gtest.h>

#include <random>

namespace talus::fuzz {
namespace {

TEST(FuzzTargets, AcceptTheirSeedsAndRefuseJunk) {
  for (const Target& target : targets()) {
    SCOPED_TRACE(target.name);
    for (const std::string& seed : target.seeds()) EXPECT_TRUE(accepts(target, seed)) << seed.substr(0, 200);
    EXPECT_FALSE(accepts(target, "\x01}junk"));
  }
}

TEST(FuzzTargets, RefuseOrUseADamagedSeed) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same damage in every run
  for (const Target& target : targets()) {
    const std::string seed = target.seeds().front();
    int refused = 0;
    for (int round = 0; round < 40; ++round) {
      std::string bytes = seed;
      bytes[random() % bytes.size()] = static_cast<char>(random());
      ASSERT_NO_THROW(refused += accepts(target, bytes) ? 0 : 1) << target.name << ", round " << round;
    }
    EXPECT_GT(refused, 0) << target.name;
  }
}

}  // namespace
}  // namespace talus::fuzz
