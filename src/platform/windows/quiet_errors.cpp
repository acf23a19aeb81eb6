// Here only RtMidi complains, and through std::cerr.
#include "platform/quiet_errors.hpp"

#include <iostream>

namespace talus {

QuietErrors::QuietErrors() : kept_(std::cerr.rdstate()) { std::cerr.setstate(std::ios::failbit); }

QuietErrors::~QuietErrors() { std::cerr.clear(static_cast<std::ios::iostate>(kept_)); }

}  // namespace talus
