// What every function of the C API does at the boundary between the host and the engine.
#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <string>
#include <type_traits>

#include "io/files/problem.hpp"
#include "platform/standard_arithmetic.hpp"
#include "talus/base.h"
#include "talus/materials.h"

namespace talus::c_api {

// Describes the exception that is being handled.
void report_failure(TalusError* error) noexcept;

// What `work` returns, or true if that is nothing. If it throws: false, null or -1.
template <typename Work>
auto guarded(TalusError* error, const Work& work) noexcept {
  using Result = decltype(work());
  const StandardArithmetic arithmetic;
  try {
    if constexpr (std::is_void_v<Result>) {
      work();
      return true;
    } else {
      return work();
    }
  } catch (...) {
    report_failure(error);
  }
  if constexpr (std::is_void_v<Result>) {
    return false;
  } else if constexpr (std::is_pointer_v<Result>) {
    return Result{};
  } else {
    return Result{-1};
  }
}

// These throw std::invalid_argument.
[[noreturn]] void reject(const std::string& cause);
void require_range(const char* name, double value, double least, double most);

template <typename Value>
Value* given(Value* pointer, const char* name) {
  if (pointer == nullptr) reject(std::string(name) + " is null");
  return pointer;
}

// The size that a struct had in the first version. One that grows must keep it here, as a specialization.
template <typename Sized>
inline constexpr std::size_t kFirstSize = sizeof(Sized);
template <>
inline constexpr std::size_t kFirstSize<TalusMaterialInfo> = offsetof(TalusMaterialInfo, strength);

// The `size` that a struct begins with. Throws unless it could be that of some version.
[[nodiscard]] std::size_t checked_size(const void* sized, std::size_t first_size);
void copy_definition(const void* from, std::size_t first_size, void* to, std::size_t size);

// A definition from any version's header, as this version's. What it lacks is 0. What it has beyond must be 0.
template <typename Definition>
[[nodiscard]] Definition accepted(const Definition* from) {
  Definition definition{};
  copy_definition(given(from, "the definition"), kFirstSize<Definition>, &definition, sizeof definition);
  return definition;
}

// A source, opened. Throws Refused if it cannot be read.
struct Input {
  explicit Input(const TalusSource* source);

  std::string name;
  std::unique_ptr<std::istream> stream;
};

// A line for each.
[[nodiscard]] std::string lines_of(const Problems& problems);

}  // namespace talus::c_api
