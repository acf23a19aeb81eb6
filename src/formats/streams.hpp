// Reading and writing files that may be too large to hold in memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <istream>
#include <memory>
#include <string>
#include <string_view>

namespace talus {

// Takes the bytes of a file, a piece at a time. It may throw.
using ByteSink = std::function<void(std::string_view)>;

// A stream that can seek; a pipe is read into memory first. Throws Refused if the file cannot be read.
[[nodiscard]] std::unique_ptr<std::istream> open_input(const std::filesystem::path& path);

// These leave the stream at its start.
[[nodiscard]] std::uint64_t size_of(std::istream& input);
[[nodiscard]] std::string first_bytes(std::istream& input, std::size_t most);
// Throws Refused, naming `file`, if there are more than `limit`, which is a whole number of megabytes.
[[nodiscard]] std::string all_bytes(std::istream& input, const std::string& file, std::size_t limit);

// As write_file(), for bytes that come in pieces. If `produce` throws, the old file stays and nothing is left behind.
void stream_to_file(const std::filesystem::path& path, const std::function<void(const ByteSink&)>& produce);

}  // namespace talus
