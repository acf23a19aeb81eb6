#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/rule/gpu/leveller.hpp"
#include "engine/rule/heat.hpp"
#include "engine/rule/simd/byte_tables.hpp"

namespace talus::gpu {

// Runs the passes of a tick, and then waits for the list of the chunks that they touched. Like the tuned path, it
// leaves out what the materials that a world can come to hold have no need of.
class GpuStepper final : public RemoteStepper {
 public:
  GpuStepper(std::shared_ptr<Device> device, const Grid& grid, const MaterialTable& materials,
             const StepOptions& options);

  void step(const Tick& tick) override;
  void wake(const Rectangle& changed) override;
  void meet(const Grid& grid, const Rectangle& cells) override { stock_.meet(grid, cells); }
  [[nodiscard]] Reach reach(const MaterialTable& materials) override;
  [[nodiscard]] bool at_rest() const override;
  [[nodiscard]] const ChunkSet& changed_chunks() const override { return touched_[newest_]; }
  [[nodiscard]] std::vector<Rectangle> awake_chunks() const override;

  void fetch(Grid& grid, const ChunkSet& chunks) override;
  [[nodiscard]] std::int64_t count_filled(const Grid& grid) override;

  // Returns false if the cells are in a context of their own.
  [[nodiscard]] bool bind_for_drawing(const Grid& grid);

 private:
  const tuned::ByteTables& foresee(const MaterialTable& materials);
  void prepare_for(const MaterialTable& materials);
  void send_edits(const Grid& grid);
  void catch_up(const Grid& grid);
  void react_and_flow(const Dice& dice);
  void move(const Dice& dice);
  void take_report(TickLog& log);
  void take_notes(std::size_t count, TickLog& log);

  std::shared_ptr<Device> device_;  // first, as the buffers need its context to the end
  Rectangle world_;
  RemoteGrid grid_;
  tuned::Stock stock_;
  tuned::ByteTables reachable_;  // that the device has been prepared for
  tuned::ByteTables foreseen_;
  Buffer tables_;
  Buffer awake_;
  Buffer sites_;
  Buffer notes_;
  std::optional<Leveller> leveller_;

  // A pass that the world does not need has no program.
  Pass wake_;
  Pass survey_;
  Pass react_;
  Pass flow_;
  Pass move_;
  Pass report_;
  Pass take_notes_;
  Pass count_;

  ChunkSet edited_;  // since they were last sent
  ChunkSet woken_;   // since the last tick
  bool any_edited_ = false;
  std::array<ChunkSet, kPairings> touched_;  // in the last ticks
  int newest_ = 0;
  int quiet_ticks_ = 0;
  std::vector<std::uint64_t> report_words_;
};

}  // namespace talus::gpu
