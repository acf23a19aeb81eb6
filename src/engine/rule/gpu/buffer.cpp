#include "engine/rule/gpu/buffer.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "engine/rule/remote_stepper.hpp"
#include "platform/desktop/opengl.hpp"

namespace talus::gpu {
namespace {

constexpr std::size_t kMegabyte = std::size_t{1} << 20;
constexpr std::size_t kLeastBytes = 256;  // so that one which is not in use can still be bound

std::string megabytes(std::size_t bytes) { return std::to_string((bytes + kMegabyte - 1) / kMegabyte) + " MB"; }

GLenum target_for(unsigned name) {
  glBindBuffer(GL_COPY_WRITE_BUFFER, name);
  return GL_COPY_WRITE_BUFFER;
}

void lend(unsigned name, std::size_t bytes, GLbitfield access, const std::function<void(std::uint8_t*)>& use) {
  void* start = glMapBufferRange(target_for(name), 0, static_cast<GLsizeiptr>(bytes), access);
  if (start == nullptr) throw BeyondAccelerator("the GPU's driver has no memory to pass " + megabytes(bytes));
  use(static_cast<std::uint8_t*>(start));
  glUnmapBuffer(target_for(name));
}

}  // namespace

std::size_t largest_storage_block() {
  GLint64 bytes = 0;
  glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &bytes);
  return std::min<std::size_t>(bytes, std::numeric_limits<std::int32_t>::max());
}

Buffer::Buffer(Use use) : use_(use) {
  glGenBuffers(1, &name_);
  allocate(kLeastBytes);
}

Buffer::~Buffer() { glDeleteBuffers(1, &name_); }

void Buffer::allocate(std::size_t bytes) {
  if (const std::size_t most = largest_storage_block(); bytes > most) {
    throw BeyondAccelerator("the world is too large for the GPU: it needs a storage block of " + megabytes(bytes) +
                            ", and the driver allows " + megabytes(most));
  }
  glGetError();  // an earlier one
  bytes_ = 0;
  const auto size = static_cast<GLsizeiptr>(bytes);
  if (use_ == Use::kOnGpu) {
    glBufferData(target_for(name_), size, nullptr, GL_STATIC_COPY);
  } else if (use_ == Use::kSent || opengl_version() < 44) {
    glBufferData(target_for(name_), size, nullptr, use_ == Use::kReadBack ? GL_STREAM_READ : GL_STREAM_DRAW);
  } else {
    glDeleteBuffers(1, &name_);  // such storage cannot be replaced
    glGenBuffers(1, &name_);
    glBufferStorage(target_for(name_), size, nullptr,
                    GL_CLIENT_STORAGE_BIT | GL_DYNAMIC_STORAGE_BIT | GL_MAP_READ_BIT | GL_MAP_WRITE_BIT);
  }
  if (glGetError() == GL_OUT_OF_MEMORY) {
    throw BeyondAccelerator("the world is too large for the GPU: there is no memory for another " + megabytes(bytes));
  }
  bytes_ = bytes;
}

void Buffer::fill(std::uint32_t word) const {
  glClearBufferData(target_for(name_), GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, &word);
}

void Buffer::write(const void* from, std::size_t bytes, std::size_t offset) const {
  glBufferSubData(target_for(name_), static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes), from);
}

void Buffer::read(void* into, std::size_t bytes) const {
  glGetBufferSubData(target_for(name_), 0, static_cast<GLsizeiptr>(bytes), into);
}

void Buffer::refill(std::size_t bytes, const std::function<void(std::uint8_t*)>& use) const {
  lend(name_, bytes, GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT, use);
}

void Buffer::inspect(std::size_t bytes, const std::function<void(const std::uint8_t*)>& use) const {
  lend(name_, bytes, GL_MAP_READ_BIT, use);
}

void Buffer::copy_start_to(const Buffer& other, std::size_t bytes) const {
  glBindBuffer(GL_COPY_READ_BUFFER, name_);
  glCopyBufferSubData(GL_COPY_READ_BUFFER, target_for(other.name_), 0, 0, static_cast<GLsizeiptr>(bytes));
}

void Buffer::bind(Binding binding) const {
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, static_cast<GLuint>(binding), name_);
}

}  // namespace talus::gpu
