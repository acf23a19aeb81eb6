#include "render/gl/gl.hpp"

#include <array>
#include <stdexcept>
#include <string>

namespace talus::gl {
namespace {

template <typename Generate>
Name generated(Generate generate, Name::Deleter deleter) {
  GLuint name = 0;
  generate(1, &name);
  return {name, deleter};
}

Name compile(GLenum stage, const std::string& text) {
  Name shader(glCreateShader(stage), [](GLuint name) { glDeleteShader(name); });
  const char* characters = text.c_str();
  glShaderSource(shader.get(), 1, &characters, nullptr);
  glCompileShader(shader.get());
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader.get(), GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_TRUE) return shader;
  std::array<char, 2048> log{};
  glGetShaderInfoLog(shader.get(), log.size(), nullptr, log.data());
  throw std::runtime_error(std::string("the graphics driver refused a shader: ") + log.data());
}

}  // namespace

Name make_buffer() {
  return generated(glGenBuffers, [](GLuint name) { glDeleteBuffers(1, &name); });
}

Name make_vertex_array() {
  return generated(glGenVertexArrays, [](GLuint name) { glDeleteVertexArrays(1, &name); });
}

Texture::Texture(Size size, Format format)
    : name_(generated(glGenTextures, [](GLuint name) { glDeleteTextures(1, &name); })), size_(size), format_(format) {
  bind(0);
  glTexImage2D(GL_TEXTURE_2D, 0, format.storage, size.width, size.height, 0, format.channels, format.type, nullptr);
  if (glGetError() != GL_NO_ERROR) {
    throw std::runtime_error("the graphics driver cannot hold a picture of " + std::to_string(size.width) + " x " +
                             std::to_string(size.height) + "; --cpu draws without it");
  }
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, format.filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, format.filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Texture::upload(const Rectangle& part, const void* texels, int stride) const {
  bind(0);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, stride);
  glTexSubImage2D(GL_TEXTURE_2D, 0, part.left, part.top, part.width(), part.height(), format_.channels, format_.type,
                  texels);
}

void Texture::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, name());
}

void upload_plane(const Plane<Pixel>& plane, std::optional<Texture>& texture) {
  const Rectangle& area = plane.area();
  const Size size{area.width(), area.height()};
  if (!texture || texture->size() != size) texture.emplace(size, kColors);
  texture->upload(plane.at(area.left, area.top));
}

Target::Target(Size size, Format format)
    : texture_(size, format),
      framebuffer_(generated(glGenFramebuffers, [](GLuint name) { glDeleteFramebuffers(1, &name); })) {
  draw_into();
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error("the graphics driver cannot draw into a texture");
  }
}

void Target::add(const Texture& second) const {
  constexpr std::array<GLenum, 2> kBoth{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
  draw_into();
  glFramebufferTexture2D(GL_FRAMEBUFFER, kBoth[1], GL_TEXTURE_2D, second.name(), 0);
  glDrawBuffers(kBoth.size(), kBoth.data());
}

void Target::draw_into() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  glViewport(0, 0, texture_.size().width, texture_.size().height);
}

void draw_into_window(Size pixels) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, pixels.width, pixels.height);
}

void cover_target(const Name& no_vertices) {
  glBindVertexArray(no_vertices.get());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

Program::Program(const ShaderSource& source, std::string_view version)
    : name_(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); }) {
  const std::string head = std::string(version) + shader_prelude();
  const Name vertex = compile(GL_VERTEX_SHADER, head + source.vertex);
  const Name fragment = compile(GL_FRAGMENT_SHADER, head + source.fragment);
  glAttachShader(name_.get(), vertex.get());
  glAttachShader(name_.get(), fragment.get());
  glLinkProgram(name_.get());
  GLint linked = GL_FALSE;
  glGetProgramiv(name_.get(), GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  std::array<char, 2048> log{};
  glGetProgramInfoLog(name_.get(), log.size(), nullptr, log.data());
  throw std::runtime_error(std::string("the graphics driver could not link a shader: ") + log.data());
}

GLint Program::location_of(const char* uniform) const {
  auto known = locations_.find(std::string_view(uniform));
  if (known == locations_.end()) known = locations_.emplace(uniform, glGetUniformLocation(name_.get(), uniform)).first;
  return known->second;
}

void Program::set(const char* uniform, float value) const { glUniform1f(location_of(uniform), value); }

void Program::set(const char* uniform, float x, float y) const { glUniform2f(location_of(uniform), x, y); }

void Program::set(const char* uniform, int unit, const Texture& texture) const {
  texture.bind(unit);
  glUniform1i(location_of(uniform), unit);
}

}  // namespace talus::gl
