#include "platform/paths.hpp"

#include <string>

namespace talus {

bool is_device_name(std::string_view name) {
  std::string stem(name.substr(0, name.find('.')));
  stem.erase(stem.find_last_not_of(' ') + 1);
  for (char& letter : stem) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  if (stem.starts_with("com") || stem.starts_with("lpt")) {
    const std::string port = stem.substr(3);
    return (port.size() == 1 && port >= "0" && port <= "9") || port == "¹" || port == "²" || port == "³";
  }
  return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" || stem == "conin$" || stem == "conout$";
}

}  // namespace talus
