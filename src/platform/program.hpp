// How a program starts and speaks, whether from a terminal or by a click.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace talus {

// The whole of main(), but for `work`, which returns the exit status. Its arguments follow the program's name, in UTF-8
// and with patterns such as *.json expanded. std::cout and std::cerr take UTF-8, and change no byte that goes to a file
// or pipe.
[[nodiscard]] int run_program(int count, char** words, const std::function<int(const std::vector<std::string>&)>& work);

// For a program that is about to open its window. It closes a terminal that the system has opened for it alone. If
// the program then fails, Windows shows what it has written to std::cerr in a box.
void leave_own_terminal();

}  // namespace talus
