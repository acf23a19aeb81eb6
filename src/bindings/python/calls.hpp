// What every call from Python does around the engine: it lets go of the GIL, borrows threads, and raises on failure.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <chrono>
#include <cstdint>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "talus/talus.h"

namespace talus::python {

namespace nb = nanobind;

// Other Python threads run while this lives, and a fork waits for it to end. Only with one may a lock be taken, and
// nothing of Python's may be touched meanwhile.
class WithoutGil {
 public:
  WithoutGil();
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();

 private:
  PyThreadState* thread_;
};

// A lock that a thread cannot take straight back from one that is waiting, as a long step would between its slices.
class Turns {
 public:
  void lock() {
    const std::scoped_lock next(queue_);
    held_.lock();
  }
  void unlock() { held_.unlock(); }

 private:
  std::mutex queue_;
  std::mutex held_;
};

// Long work takes the GIL when a slice is over, to see to Ctrl+C.
class TimeSlice {
 public:
  [[nodiscard]] bool over() const { return std::chrono::steady_clock::now() >= end_; }

 private:
  std::chrono::steady_clock::time_point end_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
};

// Runs Python's signal handlers, and throws what they raise.
void heed_signals();

// A TalusError, on its way to become the exception that suits its code.
struct Failure : std::runtime_error {
  Failure(int error_code, const std::string& message) : std::runtime_error(message), code(error_code) {}
  int code;
};

// What call(error) returns, unless it fails.
template <typename Call>
auto attempt(const Call& call) {
  TalusError error;
  error.code = 0;
  auto result = call(&error);
  if (error.code != 0) throw Failure(error.code, error.message);
  return result;
}

// One team of threads serves all worlds and batches. It ends before a fork, and starts again when it is next needed.
void run_on_team(void* context, std::int32_t count, TalusJob* job, void* work);

// How many of the team may work for one who asks for so many, or with 0 for all.
[[nodiscard]] int threads_allowed(int asked);

template <typename Value>
using NewArray = nb::ndarray<nb::numpy, Value>;
template <typename Value, std::size_t kDimensions>
using GivenArray = nb::ndarray<Value, nb::ndim<kDimensions>, nb::c_contig, nb::device::cpu>;

// The array owns the values.
template <typename Value>
NewArray<Value> array_of(std::vector<Value> values, std::initializer_list<std::size_t> shape) {
  auto kept = std::make_unique<std::vector<Value>>(std::move(values));
  const nb::capsule owner(kept.get(), [](void* gone) noexcept { delete static_cast<std::vector<Value>*>(gone); });
  return {kept.release()->data(), shape, owner};
}

// Structs of the C API, which never change their layout, for Python to unpack.
template <typename Record>
nb::bytes bytes_of(const std::vector<Record>& records) {
  return nb::bytes(records.data(), records.size() * sizeof(Record));
}

// Each adds its part of talus._core, which _core.pyi describes.
void bind_calls(nb::module_& module);
void bind_materials(nb::module_& module);
void bind_world(nb::module_& module);
void bind_edits(nb::module_& module);
void bind_pictures(nb::module_& module);
void bind_batch(nb::module_& module);
void bind_puzzle(nb::module_& module);

}  // namespace talus::python
