#include "workspace/capture_files.hpp"

#include <string>
#include <system_error>

#include "formats/file_io.hpp"
#include "platform/files.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

void release_if_empty(const fs::path& path) {
  std::error_code ignored;
  if (fs::file_size(path, ignored) == 0) fs::remove(path, ignored);
}

}  // namespace

fs::path write_capture(const Score& score, const fs::path& folder, std::int64_t unix_seconds) {
  for (int clashes = 0;; ++clashes) {
    std::string stem = "talus-capture-" + std::to_string(unix_seconds);
    if (clashes > 0) stem.append("-").append(std::to_string(clashes));
    fs::path midi = folder / (stem + ".mid");
    const fs::path wave = folder / (stem + ".wav");
    if (!claim_file(midi)) continue;
    if (!claim_file(wave)) {
      release_if_empty(midi);
      continue;
    }
    try {
      stream_to_file(midi, [&](const ByteSink& sink) { write_midi(score, sink); });
      stream_to_file(wave, [&](const ByteSink& sink) { write_wave(score, sink); });
    } catch (...) {
      release_if_empty(midi);
      release_if_empty(wave);
      throw;
    }
    return midi;
  }
}

}  // namespace talus
