#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace talus {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;

// All the bytes of a file or pipe. Throws Refused if it cannot be read or holds more than `limit` bytes.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t limit);

// Replaces a file whole or not at all, and returns once the bytes are on the disk. It follows a symbolic link and
// keeps the old file's permissions; a device or pipe is written in place. Throws std::runtime_error, with the path and
// the cause and safe to print, and then leaves nothing behind.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// The same, for bytes that come in pieces. If `produce` throws, the old file stays and nothing is left behind.
void stream_to_file(const std::filesystem::path& path, const std::function<void(const ByteSink&)>& produce);

}  // namespace talus
