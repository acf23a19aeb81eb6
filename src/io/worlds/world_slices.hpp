// A .talus file, a row or so at a time: for a host that has frames to draw in between, and no thread to spare.
#pragma once

#include <iosfwd>
#include <memory>
#include <string>

#include "engine/world/world_state.hpp"
#include "io/files/problem.hpp"
#include "io/files/streams.hpp"

namespace talus {

// Throws what write_world() does. The state must last, unchanged, for as long as this.
class WorldWriter {
 public:
  WorldWriter(const WorldState& state, ByteSink sink);
  ~WorldWriter();

  // Returns false once it has ended the file, and must then not be called again.
  bool write_on();

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

// Throws what read_world() does.
class WorldReader {
 public:
  // If the file's materials are just those of `likely`, the world takes that table, which is quicker than reading them.
  WorldReader(std::istream& input, const std::string& file, std::shared_ptr<const MaterialTable> likely = nullptr);
  ~WorldReader();

  // Returns false once the world is ready to be taken, and must then not be called again.
  bool read_on();
  [[nodiscard]] WorldState take(Problems& problems);

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace talus
