#include "engine/rule/gpu/remote_grid.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>
#include <vector>

#include "engine/rule/gpu/shader_source.hpp"
#include "platform/desktop/opengl.hpp"

namespace talus::gpu {
namespace {

constexpr int kChunkCells = kChunkWidth * kChunkHeight;
constexpr std::size_t kMostInBatch = 2048;  // chunks
constexpr std::size_t kLayerCount = kCellFields.size() - kFirstOptionalPlane;

std::size_t layers_for(PlaneSet planes) {
  std::size_t layers = kLayerCount;
  while (layers > 0 && (planes_of(kCellFields[kFirstOptionalPlane + layers - 1]) & planes) == 0) --layers;
  return layers;
}
static_assert(Grid::kHeatPlane == kFirstOptionalPlane, "the shaders take the first layer for heat");

// Calls copy(plane, y, left, offset, bytes) for each row of each plane of each run of chunks. A parcel has the first
// row of all its chunks, then the second, and so on for each plane, so chunks that lie side by side are copied as one.
// The rows of a chunk that hang over the world's bottom are there too.
template <typename Copy>
void for_each_parcel_row(const std::vector<std::uint32_t>& places, PlaneSet planes, const WorkSharer& sharer,
                         const Copy& copy) {
  constexpr std::size_t kCostOfPlane = 200;  // of one chunk, in rough nanoseconds
  const std::size_t cost = places.size() * std::popcount(planes) * kCostOfPlane;
  const std::size_t parts = std::min(sharer.jobs_for(cost), places.size());
  sharer.share(parts, cost, [&](std::size_t part) {
    const std::size_t last = places.size() * (part + 1) / parts;
    for (std::size_t first = places.size() * part / parts, end = first + 1; first < last; first = end++) {
      while (end < last && places[end] == places[end - 1] + 1) ++end;
      const int left = static_cast<int>(places[first] & 0xffff) * kChunkWidth;
      const int top = static_cast<int>(places[first] >> 16) * kChunkHeight;
      std::size_t offset = first * kChunkWidth;
      for_each_plane(planes, [&](int plane) {
        for (int y = top; y < top + kChunkHeight; ++y, offset += places.size() * kChunkWidth) {
          copy(plane, y, left, offset, (end - first) * kChunkWidth);
        }
      });
    }
  });
}

}  // namespace

std::string field_declarations() {
  std::string starts;
  for (const CellField& field : kCellFields) {
    if (field.optional()) starts += std::to_string(plane_of(field.name)) + ", ";
  }
  return constant("kPlanes", Grid::kPlanes) + constant("kStirPlane", Grid::kStirPlane) +
         constant("kLidPlane", Grid::kLidPlane) + constant("kTravellingPlanes", kTravellingPlanes) +
         constant("kLayerCount", static_cast<int>(kLayerCount)) + "const int kLayerPlanes[] = int[](" + starts +
         "kPlanes);\n";
}

// As in a Grid, one row's right border is the next row's left border.
RemoteGrid::RemoteGrid(Device& device, const Rectangle& world, std::shared_ptr<Executor> executor)
    : device_(device), sharer_(std::move(executor)), transfer_(device.pass("transfer", kChunkCells / 4)) {
  settings.width = world.width();
  settings.height = world.height();
  settings.chunk_columns = chunk_columns(world.width());
  settings.chunk_rows = chunk_rows(world.height());
  settings.stride = (settings.chunk_columns + 1) * kChunkWidth;
  settings.origin = kAhead * settings.stride + kChunkWidth;
  cell_count_ =
      static_cast<std::size_t>(settings.chunk_rows * kChunkHeight + 2 * kAhead) * settings.stride + kChunkWidth;
  for (Buffer* copy : {&cells_, &next_cells_}) {
    copy->allocate(cell_count_ * sizeof(std::uint32_t));
    copy->fill(kOutsideWorld);
  }
  control_.allocate(sizeof(ListHeads) + kStampKinds * chunk_count() * sizeof(std::uint32_t));
  control_.fill(0);
}

// There is room for the layers up to the last that is in use.
void RemoteGrid::use(PlaneSet planes) {
  const std::size_t had = layers_for(settings.planes_in_use) * cell_count_ * sizeof(std::int32_t);
  if (const std::size_t needed = layers_for(planes) * cell_count_ * sizeof(std::int32_t); needed > had) {
    std::array<Buffer, 2> larger;
    for (Buffer& copy : larger) {
      copy.allocate(needed);
      copy.fill(0);
    }
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    layers_.copy_start_to(larger[0], had);
    next_layers_.copy_start_to(larger[1], had);
    layers_.swap(larger[0]);
    next_layers_.swap(larger[1]);
    settings.layer_size = static_cast<std::int32_t>(cell_count_);
  }
  settings.planes_in_use |= planes;
  settings.warm = (settings.planes_in_use & kHeatPlanes) != 0 ? 1 : 0;
}

void RemoteGrid::bind() const {
  uniforms_.write(&settings, sizeof settings);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms_.name());
  glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, control_.name());
  control_.bind(Binding::kControl);
  bind_copies();
}

void RemoteGrid::bind_copies() const {
  cells_.bind(Binding::kCells);
  layers_.bind(Binding::kLayers);
  next_cells_.bind(Binding::kNextCells);
  next_layers_.bind(Binding::kNextLayers);
}

void RemoteGrid::empty_lists() const {
  const ListHeads heads{};
  control_.write(heads.data(), sizeof heads);
}

void RemoteGrid::trade_copies() {
  cells_.swap(next_cells_);
  layers_.swap(next_layers_);
  bind_copies();
}

template <typename Move>
void RemoteGrid::in_batches(const ChunkSet& chunks, const Move& move) {
  std::vector<std::uint32_t> places;
  const auto move_listed = [&] {
    places_.allocate_at_least(kMostInBatch * sizeof(places[0]));
    places_.write(places.data(), places.size() * sizeof(places[0]));
    places_.bind(Binding::kAwake);
    move(places, places.size() * std::popcount(settings.planes_in_use) * kChunkCells);
    places.clear();
  };
  chunks.for_each([&](int column, int row) {
    places.push_back(column | row << 16);
    if (places.size() == kMostInBatch) move_listed();
  });
  if (!places.empty()) move_listed();
}

void RemoteGrid::send(const Grid& grid, const ChunkSet& chunks) {
  in_batches(chunks, [&](const std::vector<std::uint32_t>& places, std::size_t bytes) {
    inbox_.allocate_at_least(bytes);
    inbox_.refill(bytes, [&](std::uint8_t* parcel) {
      for_each_parcel_row(places, settings.planes_in_use, sharer_,
                          [&](int plane, int y, int left, std::size_t offset, std::size_t length) {
                            std::memcpy(parcel + offset, grid.row(plane, std::min(y, grid.height())) + left, length);
                          });
    });
    run_transfer(places.size(), false);
  });
}

void RemoteGrid::fetch(Grid& grid, const ChunkSet& chunks) {
  in_batches(chunks, [&](const std::vector<std::uint32_t>& places, std::size_t bytes) {
    outbox_.allocate_at_least(bytes);
    run_transfer(places.size(), true);
    outbox_.inspect(bytes, [&](const std::uint8_t* parcel) {
      for_each_parcel_row(places, settings.planes_in_use, sharer_,
                          [&](int plane, int y, int left, std::size_t offset, std::size_t length) {
                            if (y < grid.height()) std::memcpy(grid.row(plane, y) + left, parcel + offset, length);
                          });
    });
  });
}

void RemoteGrid::run_transfer(std::size_t chunks, bool outwards) {
  inbox_.bind(Binding::kInbox);
  outbox_.bind(Binding::kOutbox);
  const auto count = static_cast<int>(chunks);
  device_.run_groups(transfer_, count, {outwards ? 1 : 0, count});
}

// A driver may move a buffer that is read from out of the GPU's own memory, so the heads go by way of the outbox.
ListSizes RemoteGrid::list_sizes() {
  ListHeads heads{};
  make_outbox(sizeof heads);
  control_.copy_start_to(outbox_, sizeof heads);
  read_outbox(heads.data(), sizeof heads);
  return {heads};
}

void RemoteGrid::make_outbox(std::size_t bytes) {
  outbox_.allocate_at_least(bytes);
  outbox_.bind(Binding::kOutbox);
}

}  // namespace talus::gpu
