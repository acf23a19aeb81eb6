#include "desktop/shaders.hpp"

#include <cmath>
#include <cstdint>

#include "engine/rule/dice.hpp"
#include "picture/lighting.hpp"
#include "picture/palette.hpp"

namespace talus {
namespace {

std::string whole(const char* name, std::uint32_t value) {
  return std::string("const uint ") + name + " = " + std::to_string(value) + "u;\n";
}

// Written without a decimal point, which a locale could turn into a comma.
std::string real(const char* name, float value) {
  return std::string("const float ") + name + " = " + std::to_string(std::lround(value * 1e6)) + "e-6;\n";
}

constexpr const char* kCoverTarget = R"(
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }
)";

}  // namespace

std::string shader_prelude() {
  return "precision highp float; precision highp int; precision highp sampler2D; precision highp usampler2D;\n" +
         whole("kAir", kAir) + whole("kEdge", kEdge) + whole("kShadeMask", kShadeMask) +
         whole("kByLife", Look::kByLife) + whole("kFoams", Look::kFoams) + whole("kMixFirst", kMixFirst) +
         whole("kMixSecond", kMixSecond) + real("kHaze", kHaze) + real("kReflection", kReflection) +
         real("kSelfShading", kSelfShading) + R"(
uint speckle(ivec2 place) {
  uint value = uint(place.y) << 16 | uint(place.x);
  value = (value ^ value >> 16) * kMixFirst;
  value = (value ^ value >> 15) * kMixSecond;
  return value ^ value >> 16;
}
)";
}

const ShaderSource kCellShader{kCoverTarget, R"(
uniform usampler2D materials, lives, grains;
uniform sampler2D swatches, looks;
out vec4 result;

uint material_at(ivec2 cell) {
  bool inside = all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, textureSize(materials, 0)));
  return inside ? texelFetch(materials, cell, 0).r : kEdge;
}
vec4 look(uint material) { return texelFetch(looks, ivec2(material, 0), 0); }
bool has(uint material, uint flag) { return (uint(look(material).a * 255.0 + 0.5) & flag) != 0u; }
int wet(ivec2 cell) { return int(has(material_at(cell), kFoams)); }
vec4 swatch(uint material, uint column) { return texelFetch(swatches, ivec2(column, material), 0); }

void main() {
  const ivec2 right = ivec2(1, 0), down = ivec2(0, 1);
  ivec2 cell = ivec2(gl_FragCoord.xy);
  uint material = texelFetch(materials, cell, 0).r;
  if (material != kAir) {
    bool by_life = has(material, kByLife);
    result = swatch(material, by_life ? texelFetch(lives, cell, 0).r : texelFetch(grains, cell, 0).r & kShadeMask);
    return;
  }
  int above = wet(cell - down);
  if (above + wet(cell + down) + wet(cell - right) + wet(cell + right) >= 3) {
    uint liquid = material_at(above != 0 ? cell - down : cell + down);
    result = vec4(look(liquid).rgb, swatch(liquid, 0u).a);
  } else {
    result = swatch(kAir, speckle(cell) & kShadeMask);
  }
}
)"};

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

const ShaderSource kPresentShader{kCoverTarget, R"(
uniform sampler2D cells, glow;
uniform vec2 origin;   // of the world's top left corner, from the window's bottom left
uniform float scale;   // pixels along a cell
uniform float detail;  // the mipmap level
out vec4 result;

void main() {
  vec2 size = vec2(textureSize(cells, 0));
  vec2 pixel = (gl_FragCoord.xy - origin) * vec2(1.0, -1.0);
  vec2 place = pixel / scale;
  if (any(lessThan(place, vec2(0.0))) || any(greaterThan(place, size))) discard;

  // Cells blend only in the pixel that straddles their seam, so they are crisp and even at any scale.
  vec2 seam = floor(place + 0.5);
  vec4 swatch = textureLod(cells, (seam + clamp((place - seam) * max(scale, 1.0), -0.5, 0.5)) / size, detail);
  vec3 light = textureLod(glow, place / vec2(2 * textureSize(glow, 0)), 0.0).rgb;

  float shading = 1.0 + kSelfShading * swatch.a;
  vec3 own = swatch.rgb * swatch.rgb;
  vec3 added = light / (shading * shading * shading) * (kHaze + kReflection * own);
  float dither = 0.9 * (float(speckle(ivec2(pixel)) >> 24) / 255.0 - 0.5);
  result = vec4(sqrt((own + added) / (1.0 + added)) + dither / 255.0, 1.0);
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
