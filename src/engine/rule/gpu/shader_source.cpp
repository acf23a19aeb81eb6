#include "engine/rule/gpu/shader_source.hpp"

#include <array>
#include <cstddef>
#include <set>

#include "engine/limits.hpp"
#include "engine/rule/gpu/gpu.hpp"
#include "engine/rule/gpu/layout.hpp"
#include "engine/rule/gpu/tables.hpp"
#include "engine/rule/heat.hpp"
#include "engine/rule/levelling.hpp"

namespace talus::gpu {
namespace {

// The shaders are built around these.
static_assert(kStack == 32 && kChunkHeight == 16 && kChunkWidth == 64 && kMaxSide == 1 << 15 && kColours == 5);
static_assert(kLeansRight == 1 && kSinkCoins == 6 && kAirborne == 0x80 && kLevelPeriod <= kPairings);
static_assert(kCurtain <= kChunkWidth && kSplashReach <= kChunkWidth && kCliffBack <= 32);
static_assert(kChanged == 0x40 && kAhead == 8 && kHalo == 4 && kSplashRoom <= 8);

#define TALUS_INT(name) constant(#name, static_cast<int>(name))
#define TALUS_UINT(name) constant(#name, static_cast<std::uint32_t>(name))
#define TALUS_PURPOSE(name) constant("kFor" #name, static_cast<std::uint32_t>(Purpose::k##name))
#define TALUS_BINDING(name) ("#define k" #name "Binding " + std::to_string(static_cast<int>(Binding::k##name)) + "\n")
#define TALUS_LIST(name) constant("k" #name "List", static_cast<int>(List::k##name))

std::string concatenated(std::initializer_list<std::string> parts) {
  std::string whole;
  for (const std::string& part : parts) whole += part;
  return whole;
}

// clang-format off
std::string cell_constants() {
  return concatenated({TALUS_UINT(kChanged), TALUS_UINT(kAirborne), TALUS_BINDING(Cells), TALUS_BINDING(Layers)});
}

std::string rule_constants() {
  return concatenated({
      TALUS_UINT(kAir), TALUS_UINT(kNoMaterial), TALUS_UINT(kShadeMask), TALUS_UINT(kBorne),
      TALUS_UINT(kSideUp), TALUS_UINT(kSideDown), TALUS_UINT(kSideLeft), TALUS_UINT(kSideRight),
      TALUS_INT(kMaxSide), TALUS_INT(kChunkWidth),
      TALUS_INT(kChunkHeight),

      TALUS_PURPOSE(Age), TALUS_PURPOSE(Death), TALUS_PURPOSE(React),
      TALUS_PURPOSE(Flow), TALUS_PURPOSE(Scatter), TALUS_PURPOSE(Coins), TALUS_PURPOSE(Slump), TALUS_PURPOSE(Mobility),
      TALUS_PURPOSE(Conduct), TALUS_PURPOSE(State), TALUS_PURPOSE(Level), TALUS_PURPOSE(Splash),

      TALUS_INT(kMostOwnAbove), TALUS_INT(kMostLighterAbove), TALUS_INT(kMostTransfers),
      constant("kLifeOfSelf", static_cast<std::uint32_t>(LifespanBase::kSelf)),
      constant("kLifeOfReactor", static_cast<std::uint32_t>(LifespanBase::kReactor)),
      TALUS_INT(kDepthBack), TALUS_INT(kShallowDepth), TALUS_INT(kGreatDepth),
      TALUS_UINT(kLeansRight), TALUS_UINT(kSinkCoins), TALUS_INT(kStack)});
}

std::string layout_constants() {
  return concatenated({
      TALUS_BINDING(NextCells), TALUS_BINDING(NextLayers), TALUS_BINDING(Tables), TALUS_BINDING(Control),
      TALUS_BINDING(Awake), TALUS_BINDING(Sites), TALUS_BINDING(Notes), TALUS_BINDING(Runs), TALUS_BINDING(Columns),
      TALUS_BINDING(Plans), TALUS_BINDING(RunMap), TALUS_BINDING(Inbox), TALUS_BINDING(Outbox),

      TALUS_LIST(Awake), TALUS_LIST(Site), TALUS_LIST(FlowingRow), TALUS_LIST(Run), TALUS_LIST(Column), TALUS_LIST(Choice), TALUS_LIST(Unlevel),
      TALUS_LIST(Transfer), TALUS_UINT(kNoted), TALUS_UINT(kCut), TALUS_UINT(kFirm), TALUS_INT(kPuffShift), TALUS_LIST(Note), TALUS_LIST(TakenNote), TALUS_LIST(Filled),
      constant("kLists", static_cast<int>(List::kCount)),

      TALUS_INT(kGroupsAcross), TALUS_INT(kItemsInGroup), TALUS_INT(kHalo), TALUS_INT(kAhead),
      TALUS_INT(kMostStripRows)});
}
// clang-format on

#undef TALUS_INT
#undef TALUS_UINT
#undef TALUS_PURPOSE
#undef TALUS_BINDING
#undef TALUS_LIST

// A line #include "NAME" stands for that shader, or file of rule/shared, the first time that it is named.
std::string with_includes(const std::string& name, std::set<std::string>& included) {
  if (!included.insert(name).second) return "";
  constexpr std::string_view kDirective = "\n#include \"";
  std::string text(shader_files().at(name.starts_with("shared/") ? name : "gpu/shaders/" + name));
  for (std::size_t at = text.find(kDirective); at != std::string::npos; at = text.find(kDirective, at)) {
    const std::size_t first = at + kDirective.size();
    const std::size_t quote = text.find('"', first);
    text.replace(at, quote + 1 - at, "\n" + with_includes(text.substr(first, quote - first), included));
  }
  return text;
}

}  // namespace

std::string constant(std::string_view name, int value) {
  return "const int " + std::string(name) + " = " + std::to_string(value) + ";\n";
}

std::string constant(std::string_view name, std::uint32_t value) {
  return "const uint " + std::string(name) + " = " + std::to_string(value) + "u;\n";
}

std::string compute_source(std::string_view name, int threads, bool unrolls) {
  std::set<std::string> included;
  return concatenated({"#version 430 core\nlayout(local_size_x = ", std::to_string(threads), ") in;\n",
                       constant("kThreads", threads), unrolls ? "#define UNROLLS 1\n" : "#define UNROLLS 0\n",
                       cell_constants(), rule_constants(), layout_constants(), field_declarations(),
                       table_declarations(), with_includes(std::string(name) + ".glsl", included)});
}

}  // namespace talus::gpu

std::string talus::gpu_cells_source() {
  return gpu::cell_constants() + "#define SHARING readonly\n" +
         std::string(gpu::shader_files().at("gpu/shaders/cells.glsl"));
}
