// The .talus file: a whole world, from which it goes on exactly. docs/file-formats.md gives the bytes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>

#include "engine/world/world.hpp"
#include "io/files/problem.hpp"
#include "io/files/streams.hpp"

namespace talus {

// Raise this only if an existing section changes its layout; a new section needs no new version.
inline constexpr std::uint32_t kWorldFormatVersion = 1;

// Returns a state that World accepts, or throws Refused. Warnings are added to `problems`. `input` must be able to
// seek. Neither reading nor writing needs much memory beyond the grid. If the file's materials are the `likely` ones,
// the state shares those, which saves reading them.
[[nodiscard]] WorldState read_world(std::istream& input, const std::string& file, Problems& problems,
                                    std::shared_ptr<const MaterialTable> likely = nullptr);
[[nodiscard]] WorldState load_world(const std::filesystem::path& path, Problems& problems);

void write_world(const WorldState& state, const ByteSink& sink);
void save_world(const WorldState& state, const std::filesystem::path& path);

}  // namespace talus
