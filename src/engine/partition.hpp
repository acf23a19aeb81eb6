#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace talus {

// Numbers in sets that can be joined. The least of a set stands for it.
class Partition {
 public:
  explicit Partition(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

  [[nodiscard]] std::size_t root(std::size_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  void join(std::size_t one, std::size_t other) {
    one = root(one);
    other = root(other);
    parents_[one < other ? other : one] = one < other ? one : other;
  }

 private:
  std::vector<std::size_t> parents_;
};

}  // namespace talus
