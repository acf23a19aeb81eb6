#include "render/gl/shaders.hpp"

#include <cmath>
#include <cstdint>

#include "engine/air/air_state.hpp"
#include "engine/rule/dice.hpp"
#include "render/cpu/lighting.hpp"
#include "render/cpu/palette.hpp"
#include "render/cpu/texels.hpp"

namespace talus {
namespace {

std::string whole(const char* name, std::uint32_t value) {
  return std::string("const uint ") + name + " = " + std::to_string(value) + "u;\n";
}

// Written without a decimal point, which a locale could turn into a comma.
std::string real(const char* name, float value) {
  return std::string("const float ") + name + " = " + std::to_string(std::lround(value * 1e6)) + "e-6;\n";
}

std::string flow_constants() {
  const auto integer = [](const char* name, int value) {
    return std::string("const int ").append(name).append(" = ").append(std::to_string(value)).append(";\n");
  };
  return whole("kMiddleShade", kMiddleShade) + whole("kInertia", Look::kInertia) + whole("kAiry", Look::kAiry) +
         integer("kAirBlock", AirState::kBlock) + integer("kFrothShift", Look::kFrothShift) +
         integer("kFoamShift", kFoamShift) + integer("kMostFroth", kMostFroth) + integer("kFrothRed", kFrothColor.red) +
         integer("kFrothGreen", kFrothColor.green) + integer("kFrothBlue", kFrothColor.blue) +
         integer("kCloudPerFoam", kCloudPerFoam) + integer("kShadesPerFoam", kShadesPerFoam) +
         integer("kBubblePerShade", kBubblePerShade) + integer("kWhitestBubble", kWhitestBubble) +
         integer("kWheelSide", FlowWheel::kSide) + integer("kWheelStep", FlowWheel::kStep) +
         integer("kWheelReach", FlowWheel::kReach) + integer("kDullestGrain", FlowWheel::kDullestGrain) +
         integer("kFirstSpeck", FlowWheel::kFirstSpeck) + integer("kSpeckWhiteness", FlowWheel::kSpeckWhiteness);
}

}  // namespace

std::string shader_constant(const char* name, float value) { return real(name, value); }

std::string shader_prelude() {
  return "precision highp float; precision highp int; precision highp sampler2D; precision highp usampler2D;\n" +
         whole("kAir", kAir) + whole("kNoMaterial", kNoMaterial) + whole("kShadeMask", kShadeMask) +
         whole("kFoams", Look::kFoams) + whole("kMixFirst", kMixFirst) + whole("kMixSecond", kMixSecond) +
         real("kHaze", kHaze) + real("kReflection", kReflection) + real("kSelfShading", kSelfShading) +
         real("kClippedGain", kClippedGain) + whole("kHeatBelowRoom", -heat_at(kColdest)) +
         whole("kHeatPerDegree", kHeatPerDegree) + whole("kTintsInRow", HeatLook::kTintsInRow) + R"(
uint speckle(ivec2 place) {
  uint value = uint(place.y) << 16 | uint(place.x);
  value = (value ^ value >> 16) * kMixFirst;
  value = (value ^ value >> 15) * kMixSecond;
  return value ^ value >> 16;
}
)";
}

namespace {

// The colour of a cell, with `noise` for Air. It follows the functions that read a cell's parts.
constexpr std::string_view kCellColor = R"(
uniform sampler2D swatches, looks, tints, wheel, air;  // the covers lie below the swatches
uniform bool flow_view, lit, recolored;
uniform float air_side;  // of its texels, in cells; 0: there are none
uniform vec2 air_start;  // the cell at their corner
layout(location = 0) out vec4 result;
layout(location = 1) out vec4 covering;

vec4 look(uint material) { return texelFetch(looks, ivec2(material, 0), 0); }
bool has(uint material, uint flag) { return (uint(look(material).a * 255.0 + 0.5) & flag) != 0u; }
int wet(ivec2 cell) { return int(has(material_at(cell), kFoams)); }
vec4 swatch(uint material, uint column) { return texelFetch(swatches, ivec2(column, material), 0); }
vec4 cover_of(uint material, uint life) { return texelFetch(swatches, ivec2(life, material + 256u), 0); }

// As tinted().
vec3 with_tint(vec3 tint, vec3 own, vec3 middle) {
  return clamp(tint + trunc(dot(own - middle, vec3(85.002))) / 255.0, 0.0, 1.0);
}

vec4 with_heat(uint material, int heat, vec4 own) {
  ivec4 range = ivec4(texelFetch(looks, ivec2(material, 2), 0) * 255.0 + 0.5);
  uint index = uint(max(heat + int(kHeatBelowRoom), 0)) / kHeatPerDegree;
  index = clamp(index, uint(range.r | range.g << 8), uint(range.b | range.a << 8));
  ivec2 tint = ivec2(index % kTintsInRow * 2u, index / kTintsInRow);
  return round(own * texelFetch(tints, tint, 0) * 255.0) / 255.0 + texelFetch(tints, tint + ivec2(1, 0), 0);
}

// As Palette::with_motion().
vec3 with_motion(ivec2 cell, uint material, uint stir, vec3 own) {
  int shade = int(grain_at(cell) & kShadeMask);
  if (!flow_view) {
    int foam = int(stir) >> kFoamShift, froth = int(look(material).a * 255.0 + 0.5) >> kFrothShift;
    int bubble = clamp((foam * kShadesPerFoam - (int(kShadeMask) - shade)) * kBubblePerShade, 0, kWhitestBubble);
    float share = float((foam * kCloudPerFoam + bubble) * froth / kMostFroth) / 255.0;
    return mix(own, vec3(kFrothRed, kFrothGreen, kFrothBlue) / 255.0, share);
  }
  ivec2 velocity = velocity_at(cell), size = abs(velocity);
  ivec2 steps = (size * kWheelReach / max(kWheelReach, max(size.x, size.y)) + shade % kWheelStep) / kWheelStep;
  vec4 hue = texelFetch(wheel, kWheelSide / 2 + sign(velocity) * steps, 0);
  if (shade >= kFirstSpeck) {
    return mix(own, mix(hue.rgb, vec3(1.0), float(kSpeckWhiteness) / 255.0), min(2.0 * hue.a, 1.0));
  }
  return mix(own, hue.rgb, float(int(hue.a * 255.0 + 0.5) * (kDullestGrain + shade / 2) / 255) / 255.0);
}

// As AirLight::on().
vec4 with_air(ivec2 cell, uint material, vec4 own) {
  if (air_side == 0.0 || !has(material, kAiry)) return own;
  vec2 place = (vec2(cell) + 0.5 - air_start) / air_side;
  if (air_side > float(kAirBlock)) place = floor(place) + 0.5;
  return vec4(own.rgb + textureLod(air, place / vec2(textureSize(air, 0)), 0.0).rgb, own.a);
}

bool flows(ivec2 cell) { return stir_at(cell) != 0u && has(material_at(cell), kInertia); }

vec4 color_of(ivec2 cell, uint noise, out vec4 cover) {
  cover = vec4(0.0);
  const ivec2 right = ivec2(1, 0), down = ivec2(0, 1);
  uint material = material_at(cell);
  // Air that takes a liquid's colour covers as the liquid above it does, or else the one to its left.
  bool hole = material == kAir;
  uint beside = hole ? material_at(cell - (wet(cell - down) != 0 ? down : right)) : kAir;
  if (hole && has_motion()) {  // a hole in moving liquid is drawn as its neighbour
    if (flows(cell - right) && flows(cell + right)) {
      cell -= right;
    } else if (flows(cell - down) && flows(cell + down)) {
      cell -= down;
    }
    material = material_at(cell);
  }
  if (material != kAir && material != kNoMaterial) {  // a wall is left as Air, and the block is drawn afterwards
    uvec2 masks = uvec2(texelFetch(looks, ivec2(material, 1), 0).rg * 255.0 + 0.5);  // its Palette::Lookup
    uint column = (life_at(cell) & masks.x) | (grain_at(cell) & masks.y);
    vec4 own = swatch(material, column);
    vec3 tint = recolored ? tint_at(cell) : vec3(0.0);
    if (tint != vec3(0.0)) {
      own.rgb = with_tint(tint, own.rgb, swatch(material, (life_at(cell) & masks.x) | (kMiddleShade & masks.y)).rgb);
    }
    own = with_heat(material, heat_at(cell), own);
    cover = cover_of(hole ? beside : material, life_at(cell));
    uint stir = has_motion() ? stir_at(cell) : 0u;
    if (stir != 0u) own.rgb = with_motion(cell, material, stir, min(own.rgb, 1.0));
    return with_air(cell, material, own);
  }
  int above = wet(cell - down);
  if (material == kAir && above + wet(cell + down) + wet(cell - right) + wet(cell + right) >= 3) {
    uint liquid = material_at(above != 0 ? cell - down : cell + down);
    cover = cover_of(beside, 0u);
    return vec4(look(liquid).rgb, swatch(liquid, 0u).a);
  }
  return with_air(cell, material, swatch(kAir, noise & kShadeMask));
}
)";

const char* cells_from_planes() {
  static const std::string source = flow_constants() + R"(
uniform usampler2D materials, lives, grains, low_heats, high_heats, stirs, low_xs, high_xs, low_ys, high_ys;
uniform sampler2D cell_tints;
uniform bool stirred;  // if not, the planes of motion hold nothing
uniform bool heated;  // if not, the heats hold nothing and count as 0
uniform vec2 corner;  // the cell of the first texel

uint material_at(ivec2 cell) { return texelFetch(materials, cell, 0).r; }
uint life_at(ivec2 cell) { return texelFetch(lives, cell, 0).r; }
uint grain_at(ivec2 cell) { return texelFetch(grains, cell, 0).r; }
int heat_at(ivec2 cell) {
  int heat = heated ? int(texelFetch(low_heats, cell, 0).r | texelFetch(high_heats, cell, 0).r << 8) : 0;
  return heat >= 32768 ? heat - 65536 : heat;
}
vec3 tint_at(ivec2 cell) { return texelFetch(cell_tints, cell, 0).rgb; }
bool has_motion() { return stirred; }
uint stir_at(ivec2 cell) { return texelFetch(stirs, cell, 0).r; }
ivec2 velocity_at(ivec2 cell) {
  ivec2 bits = ivec2(texelFetch(low_xs, cell, 0).r | texelFetch(high_xs, cell, 0).r << 8,
                     texelFetch(low_ys, cell, 0).r | texelFetch(high_ys, cell, 0).r << 8);
  return (bits ^ 32768) - 32768;
}
)" + std::string(kCellColor) + R"(
void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  result = color_of(texel + 1, speckle(texel + ivec2(corner)), covering);  // past the border
}
)";
  return source.c_str();
}

}  // namespace

ShaderSource cell_shader() { return {kCoverTarget, cells_from_planes()}; }

std::string cell_readers_in_place() {
  static_assert(kCellFields[4].name == "velocity" && kCellFields[5].name == "stir", "they are layers 1 and 2");
  static_assert(kCellFields[8].name == "tint", "it is layer 5");
  return whole("kVelocityPlane", Grid::kVelocityPlane) + whole("kStirPlane", Grid::kStirPlane) +
         whole("kTintPlane", Grid::kTintPlane) + R"(
uint material_at(ivec2 cell) { return material_in(cells[index_of(cell.x, cell.y)]); }
uint life_at(ivec2 cell) { return life_in(cells[index_of(cell.x, cell.y)]); }
uint grain_at(ivec2 cell) { return grain_in(cells[index_of(cell.x, cell.y)]); }
int heat_at(ivec2 cell) { return warm ? heats[index_of(cell.x, cell.y)] : 0; }
vec3 tint_at(ivec2 cell) {
  if ((planes_in_use >> kTintPlane & 1u) == 0u) return vec3(0.0);
  return unpackUnorm4x8(uint(layers[5 * layer_size + index_of(cell.x, cell.y)])).rgb;
}
bool has_motion() { return (planes_in_use >> kStirPlane & 1u) != 0u; }
uint stir_at(ivec2 cell) { return uint(layers[2 * layer_size + index_of(cell.x, cell.y)]) & 255u; }
ivec2 velocity_at(ivec2 cell) {
  int word = (planes_in_use >> kVelocityPlane & 1u) != 0u ? layers[layer_size + index_of(cell.x, cell.y)] : 0;
  return ivec2(bitfieldExtract(word, 0, 16), bitfieldExtract(word, 16, 16));
}
)";
}

// From afar it takes the same samples as color_texels().
std::string texels_in_place_shader(const std::string& cells) {
  return cells + flow_constants() + whole("kMostSampledRows", kMostSampledRows) + cell_readers_in_place() +
         std::string(kCellColor) + R"(
uniform vec2 corner;  // the first texel
uniform float level;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy) + ivec2(corner);
  uint noise = speckle(texel);
  int side = 1 << int(level);
  int samples = side == 1 ? 1 : clamp(side, 4, int(kMostSampledRows));
  vec4 sum = vec4(0.0), covers = vec4(0.0);
  float count = 0.0;
  for (int number = 0; number < samples; ++number) {
    uint roll = noise + (noise >> 16 | 1u) * uint(number);
    ivec2 cell = texel * side + ivec2(int(roll) & side - 1, number * side / samples);
    vec4 cover, color = clamp(color_of(min(cell, ivec2(width, height) - 1), roll, cover), 0.0, 1.0);
    if (lit && cover == vec4(0.0)) continue;
    sum += color;
    covers += cover;
    count += 1.0;
  }
  result = sum / max(count, 1.0);
  covering = covers / float(samples);
}
)";
}

const ShaderSource kHalveShader{kCoverTarget, R"(
uniform sampler2D finer;
uniform bool from_swatches;
out vec4 result;

void main() {
  const vec4 taps = vec4(0.125, 0.375, 0.375, 0.125);
  ivec2 first = 2 * ivec2(gl_FragCoord.xy) - 1, last = textureSize(finer, 0) - 1;
  vec3 sum = vec3(0.0);
  for (int y = 0; y < 4; ++y) {
    for (int x = 0; x < 4; ++x) {
      vec4 texel = texelFetch(finer, clamp(first + ivec2(x, y), ivec2(0), last), 0);
      sum += (from_swatches ? texel.rgb * texel.rgb * texel.rgb * texel.a : texel.rgb) * taps[x] * taps[y];
    }
  }
  result = vec4(sum, 1.0);
}
)"};

const ShaderSource kDoubleShader{kCoverTarget, R"(
uniform sampler2D coarser;
uniform float weight;
out vec4 result;

void main() { result = texture(coarser, gl_FragCoord.xy / vec2(2 * textureSize(coarser, 0))) * weight; }
)"};

const ShaderSource kLightShader{kCoverTarget, R"(
uniform sampler2D swatches, glow;
uniform float weight;
uniform vec2 corner;
uniform bool dithered, tone_mapping;
out vec4 result;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec4 swatch = texelFetch(swatches, texel, 0);
  vec3 light = textureLod(glow, gl_FragCoord.xy / vec2(2 * textureSize(glow, 0)), 0.0).rgb * weight;
  float shading = 1.0 + kSelfShading * swatch.a;
  vec3 own = swatch.rgb * swatch.rgb;
  vec3 added = light / (shading * shading * shading) * (kHaze + kReflection * own);
  vec3 sum = tone_mapping ? (own + added) / (1.0 + added) : own + kClippedGain * added;
  float dither = dithered ? 0.9 * (float(speckle(texel + ivec2(corner)) >> 24) / 255.0 - 0.5) : 0.0;
  result = vec4(sqrt(sum) + dither / 255.0, 1.0);
}
)"};

const ShaderSource kPresentShader{kCoverTarget, R"(
uniform sampler2D texels;
uniform vec2 first_pixel;  // the top left corner of what is shown, from the window's bottom left
uniform vec2 pixels;       // its size
uniform vec2 start;        // that corner, in texels
uniform float pace, footprint, vignette;
out vec4 result;

vec3 at(float x, float y) { return textureLod(texels, vec2(x, y) / vec2(textureSize(texels, 0)), 0.0).rgb; }

void main() {
  vec2 pixel = (gl_FragCoord.xy - first_pixel) * vec2(1.0, -1.0);
  vec2 low = start + pixel * pace - footprint / 2.0;
  vec2 texel = floor(low);
  vec2 first = min((texel + 1.0 - low) / footprint, 1.0);  // the first texel's share, along each axis
  vec3 color;
  if (footprint <= 1.0) {
    vec2 place = texel + 1.5 - first;
    color = at(place.x, place.y);
  } else {
    // Three texels in two filtered reads, which share the middle one.
    vec2 third = max(1.0 - (texel + 2.0 - low) / footprint, 0.0);
    vec2 later = (1.0 - first + third) / 2.0;
    vec2 a = texel + 1.5 - first / (1.0 - later), b = texel + 1.5 + third / later;
    color = mix(mix(at(a.x, a.y), at(b.x, a.y), later.x), mix(at(a.x, b.y), at(b.x, b.y), later.x), later.y);
  }
  vec2 off_centre = 2.0 * pixel / pixels - 1.0;
  vec2 square = off_centre * off_centre;
  vec2 kept = 1.0 - vignette * square * (0.4 + 0.6 * square);
  result = vec4(color * kept.x * kept.y, 1.0);
}
)"};

const ShaderSource kInterfaceShader{R"(
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;
uniform vec2 window;
out vec2 place;
out vec4 tint;

void main() {
  place = texel;
  tint = color;
  gl_Position = vec4((position / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
)",
                                    R"(
uniform sampler2D image;
in vec2 place;
in vec4 tint;
out vec4 result;

void main() { result = tint * texture(image, place); }
)"};

}  // namespace talus
