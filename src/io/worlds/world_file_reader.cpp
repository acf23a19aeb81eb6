#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "engine/limits.hpp"
#include "engine/rule/rule.hpp"
#include "io/canvases/grid_for.hpp"
#include "io/files/gzip.hpp"
#include "io/materials/material_file.hpp"
#include "io/text/text.hpp"
#include "io/worlds/world_file.hpp"
#include "io/worlds/world_file_layout.hpp"
#include "io/worlds/world_slices.hpp"
#include "platform/byte_order.hpp"

namespace talus {
namespace {

using namespace world_layout;

// These bound what is unpacked to no purpose, and so the time that a gzip bomb can take.
constexpr std::uint64_t kMostSkippedBytes = std::uint64_t{256} << 20;
constexpr int kMostSkippedSections = 64;
constexpr std::uint64_t kDamageProbe = std::uint64_t{16} << 20;

}  // namespace

class WorldReader::Parts {
 public:
  Parts(std::istream& input, const std::string& file, std::shared_ptr<const MaterialTable> likely)
      : file_(file), file_size_(size_of(input)), gzip_(input, file), likely_(std::move(likely)) {}

  bool read_on() {
    if (!state_) {
      read_start();
    } else if (rows_left_ > 0) {
      Grid& grid = state_->grid;
      for_each_plane(planes_, [&](int plane) { read_into(grid.row(plane, grid.height() - rows_left_), grid.width()); });
      --rows_left_;
    } else if (next_ <= &rest_.back()) {
      const Section* section = begin_section(next_);
      next_ = section + 1;
      section->unpack != nullptr ? read_packed(*section, *state_) : expect_planes(section->planes, state_->grid);
    } else {
      if (gzip_.skip(1) > 0) refuse("the file goes on after its last section");
      check(*state_);
      return false;
    }
    return true;
  }

  WorldState take(Problems& problems) {
    problems.insert(problems.end(), warnings_.begin(), warnings_.end());
    return std::move(*state_);
  }

 private:
  void read_start() {
    read_versions();

    begin_section(&kHeadSection);
    expect_size(kHeadSize);
    const int width = read_side("width");
    const int height = read_side("height");
    const std::uint64_t seed = read_number(8);
    const std::uint64_t tick = read_number(8);
    if (bytes_in(kRequiredPlanes, width, height) / kMostGzipExpansion > file_size_) {
      refuse(fmt::format("a file of {} bytes cannot hold a {} x {} world; it is cut short or damaged", file_size_,
                         width, height));
    }

    begin_section(&kMaterialsSection);
    state_ = WorldState{read_materials(), grid_for(file_, width, height), seed, tick};
  }

  // Damage is the likeliest cause of nonsense, but gzip notices it only further on.
  [[noreturn]] void refuse(std::string cause) {
    gzip_.skip(kDamageProbe);
    throw Refused(file_, place_, std::move(cause));
  }

  Problem& warn(std::string cause) {
    return warnings_.emplace_back(Problem{Severity::kWarning, file_, "", std::move(cause)});
  }

  void read_into(void* bytes, std::uint32_t size) {
    if (gzip_.read(bytes, size) < size) refuse("the file ends too soon");
  }

  std::string read_bytes(std::size_t size) {
    std::string bytes(size, '\0');
    read_into(bytes.data(), size);
    return bytes;
  }

  std::uint64_t read_number(std::size_t size) { return from_little_endian(read_bytes(size)); }

  void read_versions() {
    std::string magic(kMagic.size(), '\0');
    gzip_.read(magic.data(), magic.size());
    if (magic != kMagic) refuse("this is a gzip file, but not a .talus world");
    const std::uint64_t format = read_number(4);
    if (format != kWorldFormatVersion) {
      refuse(fmt::format("its format is version {}, and this Talus reads version {}{}", format, kWorldFormatVersion,
                         format > kWorldFormatVersion ? "; it needs a newer Talus" : ""));
    }
    const std::uint64_t rule = read_number(4);
    if (rule != kRuleVersion) {
      warn(fmt::format("it was saved under rule version {} and now runs under version {}, so it may go on differently",
                       rule, kRuleVersion));
    }
  }

  // Returns which section has begun: `first`, or a later one with only optional ones before it. Skips unknown ones.
  const Section* begin_section(const Section* first) {
    const Section* required = first;
    while (required->optional) ++required;
    while (true) {
      place_ = fmt::format("section {}", required->tag);
      const std::string tag = read_bytes(4);
      size_ = read_number(8);
      const Section* found = std::find_if(first, required + 1, [&](const Section& known) { return known.tag == tag; });
      if (found <= required) {
        place_ = "section " + tag;
        return found;
      }
      if (tag[0] < 'a' || tag[0] > 'z') {
        refuse("found a section " + quote(tag) + " in its place; the file may need a newer Talus");
      }
      place_ = "section " + quote(tag);
      if (size_ > kMostSkippedBytes - skipped_bytes_ || ++skipped_sections_ > kMostSkippedSections) {
        refuse("the unknown sections pass the limit of what can be skipped; the file may need a newer Talus");
      }
      skipped_bytes_ += size_;
      if (gzip_.skip(size_) < size_) refuse("the file ends too soon");
      warn("this version of Talus does not know its " + place_ + ", and leaves it out").drops_content = true;
    }
  }

  void expect_size(std::uint64_t wanted) {
    if (size_ != wanted) refuse(fmt::format("its size is {} bytes, and should be {}", size_, wanted));
  }

  std::string read_section(std::uint64_t most_bytes) {
    if (size_ > most_bytes) refuse(fmt::format("it passes the limit of {} MB", most_bytes >> 20));
    if (size_ / kMostGzipExpansion > file_size_) refuse("the file ends too soon");
    return read_bytes(size_);
  }

  int read_side(const char* name) {
    const std::uint64_t side = read_number(4);
    if (side < 1 || side > std::uint64_t{kMaxSide}) {
      refuse(fmt::format("the {} must be from 1 to the limit of {}, not {}", name, kMaxSide, side));
    }
    return static_cast<int>(side);
  }

  std::shared_ptr<const MaterialTable> read_materials() {
    const std::string snapshot = read_section(kMaxMaterialsSize);
    if (likely_ && snapshot == snapshot_of(likely_)) return likely_;
    try {
      return std::make_shared<const MaterialTable>(read_material_snapshot(snapshot, file_));
    } catch (const Refused& refused) {
      if (!refused.problem().place.empty()) place_ += ", " + refused.problem().place;
      refuse(refused.problem().cause);
    }
  }

  void read_packed(const Section& section, WorldState& state) {
    try {
      section.unpack(read_section(section.most_bytes), state);
    } catch (const std::invalid_argument& problem) {
      refuse(problem.what());
    }
  }

  void expect_planes(PlaneSet planes, const Grid& grid) {
    expect_size(bytes_in(planes, grid.width(), grid.height()));
    planes_ = planes;
    rows_left_ = grid.height();
  }

  void check(const WorldState& state) {
    try {
      check_state(state);
    } catch (const std::invalid_argument& problem) {
      place_.clear();  // the cause names a cell, a fixture or a particle
      refuse(problem.what());
    }
  }

  std::string file_;
  std::uint64_t file_size_;
  GzipReader gzip_;
  std::shared_ptr<const MaterialTable> likely_;
  std::optional<WorldState> state_;
  std::vector<Section> rest_ = sections();
  const Section* next_ = rest_.data();
  PlaneSet planes_ = 0;
  int rows_left_ = 0;
  std::string place_;
  std::uint64_t size_ = 0;  // of the section being read
  std::uint64_t skipped_bytes_ = 0;
  int skipped_sections_ = 0;
  Problems warnings_;
};

WorldReader::WorldReader(std::istream& input, const std::string& file, std::shared_ptr<const MaterialTable> likely) {
  if (first_bytes(input, kGzipMagic.size()) != kGzipMagic) throw Refused(file, "", "this is not a .talus world");
  parts_ = std::make_unique<Parts>(input, file, std::move(likely));
}

WorldReader::~WorldReader() = default;

bool WorldReader::read_on() { return parts_->read_on(); }
WorldState WorldReader::take(Problems& problems) { return parts_->take(problems); }

WorldState read_world(std::istream& input, const std::string& file, Problems& problems,
                      std::shared_ptr<const MaterialTable> likely) {
  WorldReader reader(input, file, std::move(likely));
  while (reader.read_on()) {
  }
  return reader.take(problems);
}

WorldState load_world(const std::filesystem::path& path, Problems& problems) {
  return read_world(*open_input(path), path.string(), problems);
}

}  // namespace talus
