// What a window takes from its surroundings.
#include "shells/desktop/window.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <utility>
#include <vector>

#include "io/materials/material_file.hpp"
#include "shells/desktop/presenter.hpp"

namespace talus {
namespace {

constexpr Size kSmallWindow{720, 420};

TEST(Window, FallsBackOnTheCpuAndSaysSoOnce) {
  setenv("SDL_VIDEODRIVER", "dummy", 1);  // which has no OpenGL
  testing::internal::CaptureStderr();
  {
    const Window window("Fallback", kSmallWindow);
    EXPECT_EQ(window.drawing(), Drawing::kCpu);
    window.presenter().draw(World({shipped_material_table(), Grid(200, 99)}), {{40, 30, 360, 230}, {}, {}, {1, 2, 3}},
                            nullptr);
    window.presenter().show();
    const std::vector<std::uint8_t> rgb = window.presenter().read_pixels().rgb;
    EXPECT_EQ((Color{rgb.at(0), rgb.at(1), rgb.at(2)}), (Color{1, 2, 3}));
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "note: " + window.fallback_reason() + ", so Talus draws on the CPU\n");
  }
  setenv("SDL_VIDEODRIVER", "x11", 1);
}

TEST(Window, TakesItsScaleFromTheEnvironment) {
  for (const auto& [text, scale] : {std::pair{"1.5", 1.5F}, {"1,25", 1.25F}, {"99", 1.0F}, {"big", 1.0F}}) {
    setenv("TALUS_SCALE", text, 1);
    EXPECT_EQ(Window("Scale", kSmallWindow, Drawing::kCpu).interface_scale(), scale) << text;
  }
  unsetenv("TALUS_SCALE");
}

}  // namespace
}  // namespace talus
