// What the C++ and the shaders must agree on. shader_source.cpp gives the shaders these names.
#pragma once

#include <cstdint>
#include <string>

#include "engine/grid/cell_fields.hpp"

namespace talus::gpu {

enum class Binding : std::uint8_t {
  kCells,
  kLayers,
  kNextCells,
  kNextLayers,
  kTables,
  kControl,
  kAwake,  // or the chunks to transfer
  kSites,
  kNotes,
  kRuns,
  kColumns,
  kPlans,
  kRunMap,
  kInbox,
  kOutbox,
  kCount
};

// A cell's note has the radii of two blasts in its lowest bytes, since it can go off as it changes state and again as
// it dies. Then come these bits, and the gas that it has given, with its sign.
inline constexpr std::uint32_t kNoted = 1 << 16;
inline constexpr std::uint32_t kCut = 1 << 17;
inline constexpr std::uint32_t kFirm = 1 << 18;
inline constexpr int kPuffShift = 19;

// Lists of work. Their heads begin the control buffer, and the chunks' stamps follow.
enum class List : std::uint8_t {
  kAwake,
  kSite,
  kFlowingRow,
  kRun,
  kColumn,
  kChoice,
  kUnlevel,
  kTransfer,
  kNote,
  kTakenNote,
  kFilled,
  kCount
};

struct ListHead {
  std::uint32_t groups_across = 0;
  std::uint32_t groups_down = 0;
  std::uint32_t groups_deep = 1;
  std::uint32_t size = 0;
};

inline constexpr int kStampKinds = 6;

// A dispatch is at most this many groups wide, as one side may not be longer than 65,535.
inline constexpr int kGroupsAcross = 1024;

// The threads in a group of a pass that has one for each item.
inline constexpr int kItemsInGroup = 64;

// The move phase looks this many columns to each side of a strip, which is at most so many chunks high.
inline constexpr int kHalo = 4;
inline constexpr int kMostStripRows = 32;

// It reads half a chunk ahead, so the border has as many rows above and below the world's chunks.
inline constexpr int kAhead = 8;

// The uniform block of shaders/cells.glsl.
struct Settings {
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::int32_t stride = 0;
  std::int32_t origin = 0;
  std::int32_t chunk_columns = 0;
  std::int32_t chunk_rows = 0;
  std::uint32_t serial = 16;  // stamps begin as 0, which must count as long ago
  std::uint32_t dice_key = 0;
  std::uint32_t tick = 0;
  std::uint32_t warm = 0;
  std::uint32_t any_anchors = 0;
  std::uint32_t any_reactions = 0;
  std::uint32_t sleeps = 1;
  std::int32_t zero = 0;
  PlaneSet planes_in_use = kRequiredPlanes;
  std::int32_t layer_size = 0;
};

// GLSL that describes kCellFields: see shaders/cells.glsl.
[[nodiscard]] std::string field_declarations();

}  // namespace talus::gpu
