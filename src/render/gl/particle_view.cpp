#include "render/gl/particle_view.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/particles/particle_state.hpp"
#include "render/cpu/particle_layer.hpp"

namespace talus {
namespace {

constexpr gl::Format kTrailDepths{GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, GL_NEAREST};

static_assert(offsetof(Disc, radius) == 16 && offsetof(Disc, color) == sizeof(Disc) - 4);
static_assert(offsetof(Mark, radius) == 16 && offsetof(Mark, feather) == 24 &&
              offsetof(Mark, color) == sizeof(Mark) - 4);

}  // namespace

ParticleView::Instances::Instances(GLsizei bytes_each, GLint lengths) : bytes_each_(bytes_each) {
  glBindVertexArray(array_.get());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
  const auto declare = [&](GLuint location, GLint numbers, GLenum type, std::uintptr_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, numbers, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, bytes_each,
                          reinterpret_cast<const void*>(offset));  // NOLINT(performance-no-int-to-ptr): OpenGL's way
    glVertexAttribDivisor(location, 1);
  };
  declare(0, 4, GL_FLOAT, 0);
  declare(1, lengths, GL_FLOAT, 2 * sizeof(Vector2));
  declare(2, 4, GL_UNSIGNED_BYTE, bytes_each - sizeof(Pixel));
}

void ParticleView::Instances::upload(const void* shapes, std::size_t count) {
  count_ = static_cast<GLsizei>(count);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
  glBufferData(GL_ARRAY_BUFFER, GLsizeiptr{count_} * bytes_each_, shapes, GL_STREAM_DRAW);
}

void ParticleView::Instances::draw() const {
  if (count_ == 0) return;
  glBindVertexArray(array_.get());
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count_);
}

ParticleView::Trails::Trails(Size size) : depths(size, kTrailDepths), colors(size, gl::kColors) {
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths.name(), 0);
}

void ParticleView::draw(const World& world, const Palette& palette, const Framing& framing, bool glows, float between,
                        Size window) {
  const std::vector<Point> creatures = world.creatures();
  const WorldState& state = world.state_within({});  // the cells around particles and creatures are never out of date
  const ParticleSettings& settings = state.particles->settings;
  if (!settings.trails) trails_.reset();
  if (!has_marks_or_discs(state, creatures, palette.view()) || framing.shown.empty()) return forget();

  Placement placement = placement_of(framing);
  if (settings.kaleidoscope) placement.canvas = first_quarter(framing.shown);
  if (framing != framing_ || placement.canvas != placement_.canvas || faded_ > kTrailHalvings / 2) forget();
  framing_ = framing;
  placement_ = placement;

  const std::vector<Disc>& discs = watch_.look(state, palette, between);
  discs_.upload(discs.data(), discs.size());
  const std::vector<Mark> marks = marks_in(palette, placement, state, creatures, between);
  marks_.upload(marks.data(), marks.size());
  if (settings.trails) lay_trails();

  gl::draw_into_window(window);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  if (trails_) {
    use(trails_program_, placement.canvas, window.height);
    trails_program_.set("colors", 0, trails_->colors.texture());
    trails_program_.set("depths", 1, trails_->depths);
    cover_target();
  }
  use(mark_program_, placement.canvas, window.height);
  marks_.draw();
  if (glows && std::any_of(discs.begin(), discs.end(), [](const Disc& disc) { return disc.color.alpha > 0; })) {
    use(halo_program_, placement.canvas, window.height);
    discs_.draw();
  }
  use(disc_program_, placement.canvas, window.height);
  discs_.draw();
  glDisable(GL_BLEND);
  if (settings.kaleidoscope) mirror(framing.shown, window);
}

void ParticleView::use(const gl::Program& program, const Rectangle& area, int target_height) const {
  glViewport(area.left, target_height - area.bottom, area.width(), area.height());
  program.use();
  program.set("first_pixel", area.left, target_height - area.top);
  program.set("pixels", area.width(), area.height());
  program.set("origin", placement_.left - placement_.canvas.left, placement_.top - placement_.canvas.top);
  program.set("scale", placement_.scale);
  program.set("faded", faded_);
}

void ParticleView::lay_trails() {
  const Size size{placement_.canvas.width(), placement_.canvas.height()};
  if (!trails_ || trails_->depths.size() != size) trails_.emplace(size);  // and the watch has begun anew
  trails_->colors.draw_into();
  if (watch_.kept() > 0) {
    faded_ -= std::log2(watch_.kept());
  } else {
    faded_ = kFirstTrailHalving;
    const GLfloat none = 0;
    glClearBufferfv(GL_DEPTH, 0, &none);
  }
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_GREATER);
  use(trail_program_, {0, 0, size.width, size.height}, size.height);
  trail_program_.set("kept", watch_.kept());
  discs_.draw();
  glDisable(GL_DEPTH_TEST);
}

void ParticleView::mirror(const Rectangle& shown, Size window) {
  const Rectangle& part = placement_.canvas;
  const Size size{part.width(), part.height()};
  if (!quarter_ || quarter_->size() != size) quarter_.emplace(size, gl::kPicture);
  use(mirror_program_, shown, window.height);
  mirror_program_.set("quarter", 0, *quarter_);
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, part.left, window.height - part.bottom, size.width, size.height);
  cover_target();
}

void ParticleView::cover_target() const {
  glBindVertexArray(no_vertices_.get());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace talus
