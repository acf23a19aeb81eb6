// Owners of OpenGL objects. They keep to what OpenGL 3.3 and WebGL2 share, and need a current context.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include "platform/desktop/opengl.hpp"
#endif

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "engine/grid/rectangle.hpp"
#include "render/cpu/plane.hpp"
#include "render/cpu/size.hpp"
#include "render/gl/shaders.hpp"

namespace talus::gl {

class Name {
 public:
  using Deleter = void (*)(GLuint);

  Name(GLuint name, Deleter deleter) : name_(name), deleter_(deleter) {}
  Name(Name&& other) noexcept : name_(std::exchange(other.name_, 0)), deleter_(other.deleter_) {}
  Name& operator=(Name&& other) noexcept {
    std::swap(name_, other.name_);
    std::swap(deleter_, other.deleter_);
    return *this;
  }
  ~Name() {
    if (name_ != 0) deleter_(name_);
  }

  [[nodiscard]] GLuint get() const { return name_; }

 private:
  GLuint name_;
  Deleter deleter_;
};

[[nodiscard]] Name make_buffer();
[[nodiscard]] Name make_vertex_array();

struct Format {
  GLint storage;
  GLenum channels;
  GLenum type;
  GLint filter;
};

inline constexpr Format kBytes{GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE, GL_NEAREST};
inline constexpr Format kColors{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR};
inline constexpr Format kPicture{GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE, GL_LINEAR};
inline constexpr Format kLight{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, GL_LINEAR};

class Texture {
 public:
  // Throws std::runtime_error if the driver cannot hold it.
  Texture(Size size, Format format);

  void upload(const void* texels) const { upload({0, 0, size_.width, size_.height}, texels, size_.width); }
  // `texels` begins with the part's top left one, and `stride` is in texels.
  void upload(const Rectangle& part, const void* texels, int stride) const;
  void bind(int unit) const;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] GLuint name() const { return name_.get(); }

 private:
  Name name_;
  Size size_;
  Format format_;
};

// Makes the texture first, unless it has the plane's size already.
void upload_plane(const Plane<Pixel>& plane, std::optional<Texture>& texture);

// A texture that can be drawn into.
class Target {
 public:
  Target(Size size, Format format);

  // From now on a shader's second output goes to this, which has the same size.
  void add(const Texture& second) const;

  void draw_into() const;
  [[nodiscard]] const Texture& texture() const { return texture_; }

 private:
  Texture texture_;
  Name framebuffer_;
};

void draw_into_window(Size pixels);

// With a program that has kCoverTarget.
void cover_target(const Name& no_vertices);

class Program {
 public:
  // Throws std::runtime_error with the compiler's message.
  explicit Program(const ShaderSource& source, std::string_view version = kOwnVersion);

  void use() const { glUseProgram(name_.get()); }

  // These set uniforms of the program in use.
  void set(const char* uniform, float value) const;
  void set(const char* uniform, float x, float y) const;
  void set(const char* uniform, int unit, const Texture& texture) const;

 private:
  [[nodiscard]] GLint location_of(const char* uniform) const;

  Name name_;
  mutable std::map<std::string, GLint, std::less<>> locations_;  // to ask may mean waiting for the driver's thread
};

}  // namespace talus::gl
