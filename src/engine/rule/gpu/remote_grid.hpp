#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "engine/grid/chunk_set.hpp"
#include "engine/grid/grid.hpp"
#include "engine/rule/gpu/buffer.hpp"
#include "engine/rule/gpu/device.hpp"
#include "engine/work_sharer.hpp"

namespace talus::gpu {

using ListHeads = std::array<ListHead, static_cast<std::size_t>(List::kCount)>;

struct ListSizes {
  ListHeads heads;

  [[nodiscard]] std::size_t operator[](List list) const { return heads[static_cast<std::size_t>(list)].size; }
};

// A world's cells in the GPU's memory, with what every pass needs: the settings, the lists' heads and the chunks'
// stamps. There are two copies of the cells, as the move phase reads one and writes the other.
class RemoteGrid {
 public:
  // All kOutsideWorld. Throws BeyondAccelerator if it does not fit, as does use().
  RemoteGrid(Device& device, const Rectangle& world, std::shared_ptr<Executor> executor);

  // From now on these planes too are sent, moved and fetched. Those that are new are 0 everywhere.
  void use(PlaneSet planes);

  // With the border.
  [[nodiscard]] std::size_t cell_count() const { return cell_count_; }
  [[nodiscard]] std::int64_t chunk_count() const { return std::int64_t{settings.chunk_columns} * settings.chunk_rows; }

  // Sends the settings, and binds all this for the passes that follow. The rest needs that.
  void bind() const;
  void empty_lists() const;
  void trade_copies();

  void send(const Grid& grid, const ChunkSet& chunks);
  void fetch(Grid& grid, const ChunkSet& chunks);

  // These wait for the GPU. A pass leaves its answer in the outbox, for which it first needs room.
  [[nodiscard]] ListSizes list_sizes();
  void make_outbox(std::size_t bytes);
  void read_outbox(void* into, std::size_t bytes) const { outbox_.read(into, bytes); }

  Settings settings;

 private:
  template <typename Move>
  void in_batches(const ChunkSet& chunks, const Move& move);
  void run_transfer(std::size_t chunks, bool outwards);
  void bind_copies() const;

  Device& device_;
  WorkSharer sharer_;
  Pass transfer_;
  std::size_t cell_count_;
  Buffer cells_;
  Buffer next_cells_;
  Buffer layers_;
  Buffer next_layers_;
  Buffer control_;
  Buffer uniforms_{Buffer::Use::kSent};
  Buffer places_{Buffer::Use::kSent};
  Buffer inbox_{Buffer::Use::kRefilled};
  Buffer outbox_{Buffer::Use::kReadBack};
};

}  // namespace talus::gpu
