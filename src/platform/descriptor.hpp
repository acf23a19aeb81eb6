#pragma once

#include <string_view>
#include <utility>

namespace talus {

// Throws the std::system_error of the system call that has just been made, unless it succeeded.
void check_system_call(bool succeeded);

// An open file, pipe or socket, which is closed with this object. Its functions throw std::system_error.
class Descriptor {
 public:
  Descriptor() = default;
  // Takes what a system call has returned, and throws if that is a failure.
  explicit Descriptor(int number) : number_(number) { check_system_call(number >= 0); }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  [[nodiscard]] int number() const { return number_; }

  void write(std::string_view bytes) const;
  // Some file systems report a failed write only here.
  void close();

 private:
  int number_ = -1;
};

}  // namespace talus
