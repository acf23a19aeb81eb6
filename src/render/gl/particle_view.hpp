#pragma once

#include <optional>

#include "engine/world/world.hpp"
#include "render/cpu/framing.hpp"
#include "render/cpu/particle_look.hpp"
#include "render/gl/particle_shaders.hpp"

namespace talus {

// Draws a world's particles, marks and trails on the GPU as ParticleLayer does on the CPU, with one instanced call for
// each kind of shape.
class ParticleView {
 public:
  // Over the cells, which are in the window already.
  void draw(const World& world, const Palette& palette, const Framing& framing, bool glows, float between, Size window);

  void forget() { watch_.forget(); }

 private:
  // An array of shapes that each begin with two places and some lengths, and end with a colour.
  class Instances {
   public:
    Instances(GLsizei bytes_each, GLint lengths);
    void upload(const void* shapes, std::size_t count);
    void draw() const;

   private:
    gl::Name array_ = gl::make_vertex_array();
    gl::Name buffer_ = gl::make_buffer();
    GLsizei bytes_each_;
    GLsizei count_ = 0;
  };

  struct Trails {
    explicit Trails(Size size);

    gl::Texture depths;
    gl::Target colors;
  };

  // `area` is in the pixels of a target that is this high.
  void use(const gl::Program& program, const Rectangle& area, int target_height) const;
  void lay_trails();
  void mirror(const Rectangle& shown, Size window);
  void cover_target() const;

  gl::Program mark_program_ = particle_program(ParticleShader::kMark);
  gl::Program halo_program_ = particle_program(ParticleShader::kHalo);
  gl::Program disc_program_ = particle_program(ParticleShader::kDisc);
  gl::Program trail_program_ = particle_program(ParticleShader::kTrail);
  gl::Program trails_program_ = particle_program(ParticleShader::kTrails);
  gl::Program mirror_program_ = particle_program(ParticleShader::kMirror);
  gl::Name no_vertices_ = gl::make_vertex_array();
  Instances marks_{sizeof(Mark), 3};
  Instances discs_{sizeof(Disc), 1};

  DiscWatch watch_;
  Framing framing_;
  Placement placement_;  // under the kaleidoscope, its canvas is the first quarter
  std::optional<Trails> trails_;
  double faded_ = kFirstTrailHalving;
  std::optional<gl::Texture> quarter_;
};

}  // namespace talus
