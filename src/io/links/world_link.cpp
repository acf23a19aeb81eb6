// A link is the stream of a .talus file, with each section packed as suits it. So it has whatever a file has, and
// read_world() checks all of it.
#include "io/links/world_link.hpp"

#include <algorithm>
#include <bit>
#include <sstream>
#include <utility>

#include "engine/limits.hpp"
#include "io/files/gzip.hpp"
#include "io/links/fields.hpp"
#include "io/links/material_delta.hpp"
#include "io/links/plane_coder.hpp"
#include "io/text/text.hpp"
#include "io/worlds/world_file.hpp"
#include "io/worlds/world_file_layout.hpp"

namespace talus {
namespace links {
namespace {

enum class Packing : std::uint8_t { kPlain, kMaterials, kGrid, kPlanes };

constexpr int kPausedFlag = 1;
constexpr int kParticlesFlag = 2;
constexpr std::size_t kLongestTitle = 200;
constexpr std::size_t kSectionStart = 12;  // its tag and size
constexpr std::size_t kStreamStart = 16 + kSectionStart + world_layout::kHeadSize;

WorldHead head_from(std::string_view stream_start, std::string_view shading) {
  FieldReader fields{stream_start.substr(kStreamStart - world_layout::kHeadSize)};
  const std::uint64_t width = fields.number();
  const std::uint64_t height = fields.number();
  if (std::min(width, height) < 1 || std::max(width, height) > kMaxSide) {
    throw std::invalid_argument("no world has the size that it gives");
  }
  if (width * height > kMostLinkCells) throw TooLarge();
  return {static_cast<int>(width), static_cast<int>(height), from_little_endian(fields.bytes(8)),
          from_little_endian(fields.bytes(8)), Shading(shading)};
}

int planes_in_section(std::string_view tag) {
  for (const world_layout::Section& section : world_layout::sections()) {
    if (section.tag == tag) return std::popcount(section.planes);
  }
  return 0;
}

// Throws std::length_error if the text would be longer than `most`.
std::string packed(const WorldState& state, const LinkLabel& label, std::size_t most) {
  std::stringstream file;
  write_world(state, [&](std::string_view piece) { file << piece; });
  GzipReader stream(file, "");
  const auto read = [&](std::uint64_t size) {
    std::string bytes(size, '\0');
    bytes.resize(stream.read(bytes.data(), size));
    return bytes;
  };

  const std::string shading = Shading(state).bytes();
  const std::string start = read(kStreamStart);
  const WorldHead head = head_from(start, shading);
  const int flags = (label.paused ? kPausedFlag : 0) | (label.among_particles ? kParticlesFlag : 0);
  std::string outline =
      static_cast<char>(flags) + text_field(label.title.size() > kLongestTitle ? "" : label.title) + start + shading;
  BitCoder coder = BitCoder::writer(most * 3 / 4);
  PlaneCoder planes(coder, head);
  for (std::string tag; !(tag = read(4)).empty();) {
    const std::uint64_t size = from_little_endian(read(8));
    const int count = planes_in_section(tag) == 0 ? 0 : static_cast<int>(size / head.width / head.height);
    if (count == 0 && outline.size() + size > kLargestOutline / 2) throw TooLarge();
    std::string bytes = read(size);
    outline += tag;
    if (tag == world_layout::kMaterialsSection.tag) {
      outline += static_cast<char>(Packing::kMaterials) + text_field(material_delta(bytes));
    } else if (tag == kGridSection) {
      outline += static_cast<char>(Packing::kGrid);
      planes.code_grid(bytes);
    } else if (count > 0) {
      outline += {static_cast<char>(Packing::kPlanes), static_cast<char>(count)};
      planes.code_planes(bytes, count);
    } else {
      outline += static_cast<char>(Packing::kPlain) + text_field(bytes);
    }
  }
  std::string text = text_of({outline, coder.finish()});
  if (text.size() > most) throw TooLarge();
  return text;
}

std::string fragment_within(std::size_t most, const WorldState& state, const LinkLabel& label) {
  try {
    return std::string(kWorldFragment) + packed(state, label, most);
  } catch (const std::length_error&) {
    return {};
  }
}

WorldState stilled(WorldState state) {
  Grid& grid = state.grid;
  for_each_plane(kMotionPlanes | PlaneSet{1} << Grid::kLidPlane, [&](int plane) {
    for (int y = 0; y < grid.height(); ++y) std::fill_n(grid.row(plane, y), grid.width(), 0);
  });
  state.air = {};
  return state;
}

// Turns the sections of an outline back into those of a file.
class SectionUnpacker {
 public:
  SectionUnpacker(std::string_view planes, const WorldHead& head)
      : coder_(BitCoder::reader(planes)),
        planes_(coder_, head),
        cells_(static_cast<std::size_t>(head.width) * head.height) {}

  std::string unpack(FieldReader& outline) {
    const auto packing = static_cast<Packing>(outline.byte());
    if (packing == Packing::kPlain) return std::string(outline.text());
    if (packing > Packing::kPlanes) throw std::invalid_argument("it is packed in a way that needs a newer Talus");
    if (packing == Packing::kMaterials) {
      if (std::exchange(has_materials_, true)) throw std::invalid_argument("it has its materials twice");
      return snapshot_from(outline.text());
    }
    const int count = packing == Packing::kGrid ? 3 : outline.byte();
    planes_left_ -= count;
    if (planes_left_ < 0) throw std::invalid_argument("its cells have fields that need a newer Talus");
    std::string bytes(cells_ * count, '\0');
    packing == Packing::kGrid ? planes_.code_grid(bytes) : planes_.code_planes(bytes, count);
    return bytes;
  }

 private:
  BitCoder coder_;
  PlaneCoder planes_;
  std::size_t cells_;
  int planes_left_ = Grid::kPlanes;
  bool has_materials_ = false;
};

LinkLabel unpack(const LinkParts& parts, std::ostream& file) {
  FieldReader outline{parts.outline};
  const int flags = outline.byte();
  const std::string_view given = outline.text();
  const std::string title = given.size() <= kLongestTitle && is_utf8(given) ? printable(tidy(given)) : "";
  const std::string_view start = outline.bytes(kStreamStart);
  const WorldHead head = head_from(start, outline.bytes(Shading::kBytes));
  SectionUnpacker sections(parts.planes, head);

  GzipWriter stream([&](std::string_view piece) { file << piece; });
  stream.write(start);
  while (!outline.rest.empty()) {
    stream.write(outline.bytes(4));
    const std::string bytes = sections.unpack(outline);
    stream.write(to_little_endian(bytes.size(), 8));
    stream.write(bytes);
  }
  stream.finish();
  return {title.empty() ? "Shared world" : title, (flags & kPausedFlag) != 0, (flags & kParticlesFlag) != 0};
}

template <typename Read>
auto or_refuse(const std::string& file, const Read& read) {
  try {
    return read();
  } catch (const std::invalid_argument& fault) {
    throw Refused(file, "", fault.what());
  } catch (const TooLarge& excess) {
    throw Refused(file, "", excess.what());
  }
}

}  // namespace
}  // namespace links

WorldLink link_to(const WorldState& state, const LinkLabel& label, LinkMotion motion) {
  if (std::int64_t{state.grid.width()} * state.grid.height() > kMostLinkCells) return {};
  if (motion == LinkMotion::kLeftOut) return link_to(links::stilled(state), label);
  if (std::string exact = links::fragment_within(kShortLink, state, label); !exact.empty()) return {std::move(exact)};
  std::optional<WorldState> reshaded = links::with_shades_dealt_afresh(state);
  std::string fragment = links::fragment_within(kLongestLink, reshaded ? *reshaded : state, label);
  if (fragment.empty()) return {};
  return {std::move(fragment), std::move(reshaded)};
}

LinkedWorld read_linked_world(std::string_view text, const std::string& file, Problems& problems) {
  return read_linked_world(links::or_refuse(file, [&] { return links::parts_of(text); }), file, problems);
}

LinkedWorld read_linked_world(const links::LinkParts& parts, const std::string& file, Problems& problems) {
  std::stringstream saved;
  LinkLabel label = links::or_refuse(file, [&] { return links::unpack(parts, saved); });
  return {read_world(saved, file, problems), std::move(label)};
}

}  // namespace talus
