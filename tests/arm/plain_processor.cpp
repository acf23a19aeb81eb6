// A processor like the Raspberry Pi 4's, which has NEON and no AES. qemu has no model of one, so this answers in place
// of the C library when a program asks what the processor has.
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "engine/world/step_options.hpp"

extern "C" unsigned long getauxval(unsigned long entry) noexcept {
  constexpr unsigned long kCapabilities = 16;  // AT_HWCAP
  constexpr unsigned long kFloatsAndNeon = 3;
  return entry == kCapabilities ? kFloatsAndNeon : 0;
}

namespace talus {
namespace {

TEST(PlainProcessor, RunsNeonWithNoComplaint) {
  testing::internal::CaptureStderr();
  const std::vector<std::string> targets = vector_targets();
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  ASSERT_FALSE(targets.empty());
  EXPECT_TRUE(targets.front().starts_with("NEON")) << targets.front();
}

}  // namespace
}  // namespace talus
