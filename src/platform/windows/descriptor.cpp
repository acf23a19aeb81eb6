// A descriptor is the C library's, but its bytes go straight to Windows, whose errors say more.
#include "platform/descriptor.hpp"

#include <io.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>

#include "platform/windows/win32.hpp"

namespace talus {

void check_system_call(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

Descriptor::~Descriptor() {
  if (is_open()) ::_close(number_);
}

void Descriptor::write(std::string_view bytes) const {
  constexpr std::size_t kMostAtOnce = std::size_t{16} << 20;  // a network drive refuses much more
  while (!bytes.empty()) {
    DWORD count = 0;
    const auto size = static_cast<DWORD>(std::min(bytes.size(), kMostAtOnce));
    win32::check(::WriteFile(win32::handle_of(*this), bytes.data(), size, &count, nullptr) != FALSE);
    bytes.remove_prefix(count);
  }
}

void Descriptor::close() { check_system_call(::_close(std::exchange(number_, -1)) == 0); }

}  // namespace talus
