#pragma once

#include <cstdint>
#include <filesystem>

#include "music/score.hpp"

namespace talus {

// Writes talus-capture-SECONDS.mid and .wav, with a number after the seconds if either name is taken, and returns the
// path of the first. It never replaces a file. Throws std::runtime_error with the path and the cause; the .mid is
// written first, and stays.
std::filesystem::path write_capture(const Score& score, const std::filesystem::path& folder, std::int64_t unix_seconds);

}  // namespace talus
