#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

#include "engine/rule/gpu/layout.hpp"

namespace talus::gpu {

// A block of the GPU's memory. It needs the context that it was made in.
class Buffer {
 public:
  enum class Use : std::uint8_t { kOnGpu, kSent, kRefilled, kReadBack };

  explicit Buffer(Use use = Use::kOnGpu);
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer();

  // Drops what it held. Throws BeyondAccelerator if the driver cannot give so much.
  void allocate(std::size_t bytes);
  void allocate_at_least(std::size_t bytes) {
    if (bytes > bytes_) allocate(bytes);
  }

  void fill(std::uint32_t word) const;
  void write(const void* from, std::size_t bytes, std::size_t offset = 0) const;
  void read(void* into, std::size_t bytes) const;  // waits for the GPU

  // Lend the first bytes to `use`, which must fill them all, or may read them. These throw as allocate() does.
  void refill(std::size_t bytes, const std::function<void(std::uint8_t*)>& use) const;
  void inspect(std::size_t bytes, const std::function<void(const std::uint8_t*)>& use) const;  // waits for the GPU

  void copy_start_to(const Buffer& other, std::size_t bytes) const;

  void bind(Binding binding) const;
  void swap(Buffer& other) noexcept {
    std::swap(name_, other.name_);
    std::swap(bytes_, other.bytes_);
  }

  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] unsigned name() const { return name_; }

 private:
  unsigned name_ = 0;
  std::size_t bytes_ = 0;
  Use use_;
};

// The most bytes that a shader can see in one buffer.
[[nodiscard]] std::size_t largest_storage_block();

}  // namespace talus::gpu
