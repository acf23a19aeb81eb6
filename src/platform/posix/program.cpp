#include "platform/program.hpp"

namespace talus {

int run_program(int count, char** words, const std::function<int(const std::vector<std::string>&)>& work) {
  return work({words + 1, words + count});
}

void leave_own_terminal() {}

}  // namespace talus
