#include "render/gl/light_shaders.hpp"

#include "render/cpu/light/light_map.hpp"
#include "render/cpu/light/shading_numbers.hpp"

namespace talus {
namespace {

std::string with_stage(const char* body) {
  return shader_constant("kMistSide", 1 << kMistLevel) + shader_constant("kMistDensity", kMistDensity) +
         shader_constant("kMistOffMatter", kMistOffMatter) + shader_constant("kFlameGain", kFlameGain) +
         shader_constant("kSelfLit", kSelfLit) + shader_constant("kTopLight", kTopLight) +
         shader_constant("kUnderShade", kUnderShade) + shader_constant("kSideLight", kSideLight) +
         shader_constant("kEdgeOpacity", kEdgeOpacity) + shader_constant("kSurfaceShine", kSurfaceShine) +
         shader_constant("kBrightest", LightMap::kBrightest) + R"(
uniform sampler2D swatches, covers, on_matter;  // a cover is opacity, firm, wet and mist
uniform vec2 corner;  // the first texel
uniform float nodes_in_texel;
out vec4 result;

vec4 nearest(sampler2D plane, ivec2 place) {
  return texelFetch(plane, clamp(place, ivec2(0), textureSize(plane, 0) - 1), 0);
}
vec4 smoothly(sampler2D plane, vec2 place) { return textureLod(plane, place / vec2(textureSize(plane, 0)), 0.0); }

// A sampler may round its blend to 8 bits, and the light doubles that error.
vec4 light_at(vec2 node) {
  ivec2 first = ivec2(floor(node - 0.5));
  vec2 share = fract(node - 0.5);
  return mix(mix(nearest(on_matter, first), nearest(on_matter, first + ivec2(1, 0)), share.x),
             mix(nearest(on_matter, first + ivec2(0, 1)), nearest(on_matter, first + 1), share.x), share.y);
}
float self_light(vec4 swatch) { return min(1.0, kSelfLit * swatch.a); }
)" + body;
}

}  // namespace

ShaderSource gather_mist_shader() {
  static const std::string source = with_stage(R"(
uniform float halo;

void main() {
  vec3 light = light_at((gl_FragCoord.xy * kMistSide + corner) * nodes_in_texel).rgb * kBrightest;
  ivec2 first = ivec2(gl_FragCoord.xy) * int(kMistSide), end = min(first + int(kMistSide), textureSize(covers, 0));
  vec4 sum = vec4(0.0);
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      vec4 swatch = texelFetch(swatches, ivec2(x, y), 0), cover = texelFetch(covers, ivec2(x, y), 0);
      vec3 own = swatch.rgb * halo * swatch.a * max(cover.w, cover.x);
      sum += vec4(swatch.rgb * (own + cover.w * mix(light, vec3(kFlameGain), self_light(swatch))), cover.w);
    }
  }
  result = sum / (kMistSide * kMistSide);
}
)");
  return {kCoverTarget, source.c_str()};
}

ShaderSource blur_mist_shader() {
  static const std::string source = with_stage(R"(
uniform sampler2D gathered;

// Four reads between texels weigh nine of them by 1 2 1.
void main() {
  vec2 place = gl_FragCoord.xy;
  vec4 dense = (smoothly(gathered, place - 0.5) + smoothly(gathered, place + vec2(0.5, -0.5)) +
                smoothly(gathered, place + 0.5) + smoothly(gathered, place + vec2(-0.5, 0.5))) * kMistDensity / 4.0;
  result = dense / sqrt(1.0 + dense.a * dense.a);
}
)");
  return {kCoverTarget, source.c_str()};
}

ShaderSource shade_shader() {
  static const std::string source = with_stage(R"(
uniform sampler2D backdrop, behind, mist;

float filled(vec4 cover) { return min(1.0, cover.y + cover.z); }

vec3 matter_over(vec3 back, ivec2 texel, vec4 cover, vec3 light) {
  vec4 swatch = texelFetch(swatches, texel, 0);
  vec4 above = nearest(covers, texel - ivec2(0, 1)), higher = nearest(covers, texel - ivec2(0, 2));
  float left = nearest(covers, texel - ivec2(1, 0)).y, right = nearest(covers, texel + ivec2(1, 0)).y;
  float below = nearest(covers, texel + ivec2(0, 1)).y;
  float relief = 1.0 + cover.y * (kTopLight * (1.5 - above.y - 0.5 * higher.y) - kUnderShade * (1.0 - below) +
                                  kSideLight * (right - left));
  float surface = cover.z * (1.0 - 0.75 * filled(above) - 0.25 * filled(higher));
  float edge = cover.y * kEdgeOpacity * (1.0 - min(min(left, right), min(above.y, below))) + surface;
  float self = self_light(swatch);
  float opacity = max(max(mix(cover.x, filled(cover), edge * filled(cover)), self * filled(cover)), cover.x);
  vec3 shining = swatch.rgb + (swatch.rgb + 0.6) * surface * kSurfaceShine;
  return mix(back, shining * mix(light * relief, vec3(1.0), self), opacity);
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec2 node = (gl_FragCoord.xy + corner) * nodes_in_texel;
  vec4 light = light_at(node), glow = smoothly(behind, node);
  vec4 far = texelFetch(backdrop, texel, 0), cover = texelFetch(covers, texel, 0);
  vec3 color = far.rgb * glow.a + glow.rgb * (1.0 + (2.0 * far.a - 1.0) * light.a);
  if (cover != vec4(0.0)) color = matter_over(color, texel, cover, light.rgb * kBrightest);
  vec4 over = smoothly(mist, gl_FragCoord.xy / kMistSide) * (1.0 - kMistOffMatter * max(cover.y, cover.z));
  result = vec4(color * (1.0 - over.a) + over.rgb, 1.0);
}
)");
  return {kCoverTarget, source.c_str()};
}

std::string light_samples_shader(const std::string& cells) {
  std::string places;
  for (const auto [x, y] : LightSurvey::kSampled) {
    places += (places.empty() ? "ivec2(" : ", ivec2(") + std::to_string(x) + ", " + std::to_string(y) + ")";
  }
  return cells + cell_readers_in_place() + "const ivec2 kSampled[4] = ivec2[](" + places + R"();
uniform float level;
out vec4 result;

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy) / ivec2(2, 1);
  ivec2 cell = (place / 2 * 4 + kSampled[place.x % 2 + place.y % 2 * 2]) << int(level) >> 2;
  cell = min(cell, ivec2(width, height) - 1);
  vec4 first = vec4(material_at(cell), life_at(cell), grain_at(cell), heat_at(cell) >> 8 & 255) / 255.0;
  result = int(gl_FragCoord.x) % 2 == 0 ? first : vec4(tint_at(cell), 0.0);
}
)";
}

}  // namespace talus
