#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "engine/rule/rule.hpp"
#include "io/files/gzip.hpp"
#include "io/text/json.hpp"
#include "io/worlds/world_file.hpp"
#include "io/worlds/world_file_layout.hpp"
#include "io/worlds/world_slices.hpp"
#include "platform/byte_order.hpp"

namespace talus {

namespace {

constexpr std::size_t kBytesAtATime = 1 << 14;

std::string start_of_section(const world_layout::Section& section, std::uint64_t size) {
  TALUS_ASSERT(section.tag.size() == 4);
  return std::string(section.tag) + to_little_endian(size, 8);
}

// A snapshot spells out every default, so it can pass a limit that the material files did not.
bool can_be_read_back(const std::string& materials) {
  if (materials.size() > world_layout::kMaxMaterialsSize) return false;
  try {
    if (materials.size() > kMaxJsonValues) const JsonDocument parsed(materials, "");
    return true;
  } catch (const Refused&) {
    return false;
  }
}

std::string start_of_file(const WorldState& state) {
  using namespace world_layout;
  const std::string materials = snapshot_of(state.materials);
  if (!can_be_read_back(materials)) throw std::length_error("the materials are too large for a .talus file");
  return std::string(kMagic) + to_little_endian(kWorldFormatVersion, 4) + to_little_endian(kRuleVersion, 4) +
         start_of_section(kHeadSection, kHeadSize) + to_little_endian(state.grid.width(), 4) +
         to_little_endian(state.grid.height(), 4) + to_little_endian(state.seed, 8) + to_little_endian(state.tick, 8) +
         start_of_section(kMaterialsSection, materials.size()) + materials;
}

}  // namespace

// All that can be too large is packed before a byte is written.
class WorldWriter::Parts {
 public:
  Parts(const WorldState& state, ByteSink sink) : state_(state), gzip_(std::move(sink)) {}

  bool write_on() {
    if (pieces_.empty()) {
      pieces_.push_back({start_of_file(state_)});
    } else if (planned_ < sections_.size()) {
      plan(sections_[planned_++]);
    } else if (written_ < pieces_.size()) {
      write_some_of(pieces_[written_]);
    } else {
      gzip_.finish();
      return false;
    }
    return true;
  }

 private:
  // The bytes come first, and then the rows of the planes.
  struct Piece {
    std::string bytes;
    PlaneSet planes = 0;
    std::size_t bytes_written = 0;
    int rows_written = 0;
  };

  void plan(const world_layout::Section& section) {
    const Grid& grid = state_.grid;
    std::string packed = section.pack != nullptr ? section.pack(state_) : "";
    if (packed.size() > section.most_bytes) {
      throw std::length_error(std::string("there are too many ") + section.contents + " for a .talus file");
    }
    const PlaneSet planes = section.planes & grid.planes_in_use(grid.bounds(), kRequiredPlanes | ~section.planes);
    const std::uint64_t size = packed.size() + world_layout::bytes_in(planes, grid.width(), grid.height());
    if (size == 0 && section.optional) return;
    pieces_.push_back({start_of_section(section, size)});
    pieces_.push_back({std::move(packed), planes});
  }

  void write_some_of(Piece& piece) {
    const Grid& grid = state_.grid;
    if (piece.bytes_written < piece.bytes.size()) {
      gzip_.write(std::string_view(piece.bytes).substr(piece.bytes_written, kBytesAtATime));
      piece.bytes_written += kBytesAtATime;
    } else if (piece.planes != 0 && piece.rows_written < grid.height()) {
      for_each_plane(piece.planes, [&](int plane) { gzip_.write(grid.row(plane, piece.rows_written), grid.width()); });
      ++piece.rows_written;
    } else {
      ++written_;
    }
  }

  const WorldState& state_;
  GzipWriter gzip_;
  std::vector<world_layout::Section> sections_ = world_layout::sections();
  std::vector<Piece> pieces_;
  std::size_t planned_ = 0;
  std::size_t written_ = 0;
};

WorldWriter::WorldWriter(const WorldState& state, ByteSink sink)
    : parts_(std::make_unique<Parts>(state, std::move(sink))) {}

WorldWriter::~WorldWriter() = default;

bool WorldWriter::write_on() { return parts_->write_on(); }

void write_world(const WorldState& state, const ByteSink& sink) {
  WorldWriter writer(state, std::cref(sink));
  while (writer.write_on()) {
  }
}

void save_world(const WorldState& state, const std::filesystem::path& path) {
  stream_to_file(path, [&](const ByteSink& sink) { write_world(state, sink); });
}

}  // namespace talus
