// Paths as text. A narrow one is UTF-8 on every system.
#pragma once

#include <filesystem>
#include <string_view>

namespace talus {

// These stand for absolute() and lexically_normal(), which with MinGW take \\server\share for a folder of this drive.

// From the root; or as it is, if it is empty or the current folder is unknown.
[[nodiscard]] std::filesystem::path whole_path(const std::filesystem::path& path);
// The same, with no "." or "..".
[[nodiscard]] std::filesystem::path plain_path(const std::filesystem::path& path);

// Whether Windows takes a file's name for a device, as it does "con" and "Aux.talus". Files travel, so Talus makes no
// such name on any system.
[[nodiscard]] bool is_device_name(std::string_view name);

}  // namespace talus
