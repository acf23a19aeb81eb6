#include "engine/history/keyframe.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "engine/air/air_state.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/grid/chunks.hpp"
#include "engine/history/packing.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/world/difference.hpp"

namespace talus {
namespace {

constexpr int kChunkBytes = Grid::kPlanes * kChunkWidth * kChunkHeight;
constexpr std::size_t kOverhead = 64;  // of an allocation, and of a shared pointer's count

// Calls copy(row, length, offset) for each row of some planes of a chunk, and returns how many bytes they make.
template <typename AnyGrid, typename Copy>
int for_each_row(AnyGrid& grid, const Rectangle& cells, PlaneSet planes, const Copy& copy) {
  int offset = 0;
  for_each_plane(planes, [&](int plane) {
    for (int y = cells.top; y < cells.bottom; ++y, offset += cells.width()) {
      copy(grid.row(plane, y) + cells.left, cells.width(), offset);
    }
  });
  return offset;
}

template <typename... Elements>
std::size_t bytes_of_lists(const std::vector<Elements>&... lists) {
  return ((lists.size() * sizeof(Elements) + kOverhead) + ...);
}

std::size_t bytes_of_scene(const ParticleScene& scene) {
  std::size_t bytes = bytes_of_lists(scene.walls, scene.wells, scene.emitters);
  for (const Wall& wall : scene.walls) bytes += bytes_of_lists(wall.points);
  return bytes;
}

std::size_t bytes_of_shape(const Shape& shape) {
  const auto* polygon = std::get_if<Polygon>(&shape);
  return polygon != nullptr ? bytes_of_lists(polygon->corners) : 0;
}

std::size_t bytes_of_command(const BodyCommand& command) {
  if (const auto* pin = std::get_if<Pin>(&command)) return bytes_of_shape(pin->shape);
  const auto* loosen = std::get_if<Loosen>(&command);
  if (loosen == nullptr) return 0;
  std::size_t bytes = bytes_of_lists(loosen->shapes);
  for (const Shape& shape : loosen->shapes) bytes += bytes_of_shape(shape);
  return bytes;
}

std::size_t bytes_of_fixtures(const Fixtures& fixtures) {
  std::size_t bytes = fixtures.spawners.size() * sizeof(Spawner) + fixtures.currents.size() * sizeof(Current) +
                      fixtures.fans.size() * sizeof(Fan) + fixtures.actors.size() * sizeof(Actor);
  for (const Sign& sign : fixtures.signs) bytes += sizeof(Sign) + sign.text.size();
  return bytes;
}

}  // namespace

Keyframe::Keyframe(const World& world, const Keyframe* base, std::uint64_t base_revision, const ChargeBudget& pay)
    : bounds_(world.grid().bounds()),
      seed_(world.state().seed),
      tick_(world.tick()),
      fixtures_(world.state().fixtures) {
  TALUS_ASSERT(base == nullptr || base_revision <= world.revision());
  const int columns = chunk_columns(bounds_.right);
  const std::size_t count = static_cast<std::size_t>(columns) * chunk_rows(bounds_.bottom);
  charge_ = pay(sizeof(Keyframe) + 4 * kOverhead + count * sizeof(chunks_[0]) + bytes_of_fixtures(fixtures_));
  if (base != nullptr && base->materials_->table == world.state().materials) {
    materials_ = base->materials_;
  } else {
    materials_ = std::make_shared<Materials>(Materials{pay(footprint(world.materials())), world.state().materials});
  }
  const auto keep = [&]<typename Box>(std::shared_ptr<const Kept<Box>> Keyframe::*kept, const Box& box,
                                      std::uint64_t revision) {
    if (base != nullptr && revision <= base_revision) {
      this->*kept = base->*kept;
    } else if (box.used()) {
      this->*kept = std::make_shared<Kept<Box>>(Kept<Box>{pay(footprint(*box)), box});
    }
  };
  keep(&Keyframe::particles_, world.particles(), world.particle_revision());
  keep(&Keyframe::bodies_, world.bodies(), world.body_revision());
  if (base != nullptr && world.air_revision() <= base_revision) {
    air_ = base->air_;
  } else {
    keep_air(*world.air(), pay);
  }
  if (base != nullptr && base->bounds_ != bounds_) base = nullptr;

  std::array<char, kChunkBytes> plain{};
  std::array<char, most_packed_bytes(kChunkBytes)> packed{};
  const Grid& grid = world.grid();
  chunks_.resize(count);
  for (std::size_t index = 0; index < count; ++index) {
    const int column = static_cast<int>(index % columns);
    const int row = static_cast<int>(index / columns);
    if (base != nullptr) chunks_[index] = base->chunks_[index];
    if (base != nullptr && world.chunk_revision(column, row) <= base_revision) continue;

    const Rectangle area = chunk_cells(column, row, bounds_);
    const PlaneSet planes = grid.planes_in_use(area);
    const int size = for_each_row(grid, area, planes, [&](const std::uint8_t* cells, int length, int offset) {
      std::memcpy(&plain[offset], cells, length);
    });
    if (plain[0] == 0 && std::memcmp(plain.data(), &plain[1], size - 1) == 0) {
      chunks_[index] = nullptr;
      continue;
    }
    const char* first = packed.data();
    const char* end = first + pack_chunk(std::span<const char>(plain.data(), size), packed);
    // A chunk that was awake may still be as it was.
    const Chunk* old = chunks_[index].get();
    if (old != nullptr && old->planes == planes && std::equal(first, end, old->packed.begin(), old->packed.end()))
      continue;
    chunks_[index] =
        std::make_shared<Chunk>(Chunk{pay(sizeof(Chunk) + kOverhead + (end - first)), planes, {first, end}});
  }
}

void Keyframe::keep_air(const AirState& air, const ChargeBudget& pay) {
  const std::string plain = pack(air);
  if (plain == pack(AirState{})) return;
  std::vector<char> packed(most_packed_bytes(static_cast<int>(plain.size())));
  packed.resize(pack_chunk(plain, packed));
  packed.shrink_to_fit();
  Charge charge = pay(sizeof(KeptAir) + 2 * kOverhead + packed.size());
  air_ = std::make_shared<KeptAir>(KeptAir{std::move(charge), plain.size(), std::move(packed)});
}

std::string Keyframe::packed_air() const {
  if (!air_) return pack(AirState{});
  std::string bytes(air_->size, '\0');
  bytes.resize(unpack_chunk(air_->packed, bytes));
  return bytes;
}

// The grid's other planes than those `in_use` are zeros there.
bool Keyframe::write_chunk(Grid& grid, const Rectangle& area, PlaneSet in_use) const {
  const Chunk* chunk = chunks_[area.top / kChunkHeight * chunk_columns(bounds_.right) + area.left / kChunkWidth].get();
  static constexpr std::array<char, kChunkWidth> kZeros{};
  bool changed = false;
  const auto write = [&](std::uint8_t* cells, const char* kept, int length) {
    changed = changed || std::memcmp(cells, kept, length) != 0;
    std::memcpy(cells, kept, length);
  };
  for_each_row(grid, area, in_use & ~(chunk != nullptr ? chunk->planes : 0),
               [&](std::uint8_t* cells, int length, int /*offset*/) { write(cells, kZeros.data(), length); });
  if (chunk == nullptr) return changed;
  std::array<char, kChunkBytes> plain{};
  [[maybe_unused]] const int size = unpack_chunk(chunk->packed, plain);
  TALUS_ASSERT(size == std::popcount(chunk->planes) * area.width() * area.height());
  for_each_row(grid, area, chunk->planes,
               [&](std::uint8_t* cells, int length, int offset) { write(cells, &plain[offset], length); });
  return changed;
}

WorldState Keyframe::state() const {
  WorldState state{materials_->table, Grid(bounds_.right, bounds_.bottom), seed_, tick_, fixtures_};
  if (particles_) state.particles = particles_->box;
  if (bodies_) state.bodies = bodies_->box;
  if (air_) state.air.edit() = unpack_air(packed_air(), bounds_);
  for (int row = 0; row < chunk_rows(bounds_.bottom); ++row) {
    for (int column = 0; column < chunk_columns(bounds_.right); ++column)
      write_chunk(state.grid, chunk_cells(column, row, bounds_), 0);
  }
  return state;
}

bool Keyframe::rewind(World& world, const Keyframe* base, std::uint64_t base_revision) const {
  const bool alike = world.bounds() == bounds_ && world.material_table() == materials_->table;
  if (!alike || world.remote_stepper() != nullptr) return false;
  if (base != nullptr && base->bounds_ != bounds_) base = nullptr;

  Difference difference{seed_, tick_, fixtures_};
  const auto differs = [&](auto Keyframe::*part, std::uint64_t revision) {
    return base == nullptr || revision > base_revision || base->*part != this->*part;
  };
  if (differs(&Keyframe::particles_, world.particle_revision()))
    difference.particles = particles_ ? particles_->box : ParticleBox{};
  if (differs(&Keyframe::bodies_, world.body_revision())) difference.bodies = bodies_ ? bodies_->box : BodyBox{};
  if (differs(&Keyframe::air_, world.air_revision()) && (air_ || world.air().used())) difference.air = packed_air();

  std::size_t index = 0;
  for (int row = 0; row < chunk_rows(bounds_.bottom); ++row) {
    for (int column = 0; column < chunk_columns(bounds_.right); ++column, ++index) {
      if (base == nullptr || base->chunks_[index] != chunks_[index] ||
          world.chunk_revision(column, row) > base_revision)
        difference.chunks.push_back(chunk_cells(column, row, bounds_));
    }
  }
  difference.write = [this](Grid& grid, const Rectangle& area) {
    return write_chunk(grid, area, grid.planes_in_use(area));
  };
  world.become(std::move(difference));
  return true;
}

std::size_t footprint(const MaterialTable& materials) {
  std::size_t bytes = sizeof(MaterialTable);
  for (const Material& material : materials.set().materials) {
    std::size_t transitions =
        material.lifespan.on_death.size() + material.heat.above.becomes.size() + material.heat.below.becomes.size();
    for (const Reaction& reaction : material.reactions) {
      transitions += reaction.self_transitions.size() + reaction.target_transitions.size();
    }
    bytes += sizeof(Material) + material.description.size() + (material.tags.size() + transitions + 4) * 2 * kOverhead +
             material.reactions.size() * 2 * (sizeof(Reaction) + sizeof(CompiledReaction));
  }
  return bytes;
}

std::size_t footprint(const ParticleState& state) {
  const Particles& all = state.particles;
  const ParticleMemory& memory = state.memory;
  return sizeof(ParticleState) + bytes_of_scene(state.scene) + bytes_of_scene(state.home) +
         bytes_of_lists(all.x, all.y, all.velocity_x, all.velocity_y, all.radius, all.traits, all.previous_x,
                        all.previous_y, state.grains, memory.passages, memory.chimes, memory.births, memory.contacts);
}

std::size_t footprint(const BodyState& state) {
  std::size_t bytes = sizeof(BodyState) + bytes_of_lists(state.bodies, state.joints);
  for (const Body& body : state.bodies) bytes += bytes_of_lists(body.cells.words, body.strays, body.presses);
  return bytes;
}

std::size_t footprint(const Command& command) {
  const auto* particles = std::get_if<ParticleCommand>(&command);
  if (const auto* start = std::get_if<StartParticles>(particles)) return bytes_of_scene(start->scene);
  if (const auto* put = std::get_if<PutWall>(particles)) return bytes_of_lists(put->wall.points);
  if (const auto* change = std::get_if<SetMaterials>(&command)) return footprint(*change->materials);
  if (const auto* paste = std::get_if<Paste>(&command)) {
    const Clipping& clipping = *paste->clipping;
    std::size_t bytes = bytes_of_lists(clipping.cells, clipping.bodies) + footprint(*clipping.materials);
    for (const BodyCommand& part : clipping.bodies) bytes += bytes_of_command(part);
    return bytes;
  }
  if (const auto* bodies = std::get_if<BodyCommand>(&command)) return bytes_of_command(*bodies);
  if (const auto* paint = std::get_if<Paint>(&command)) return bytes_of_shape(paint->shape);
  if (const auto* warm = std::get_if<Warm>(&command)) return bytes_of_shape(warm->shape);
  if (const auto* recolor = std::get_if<Recolor>(&command)) return bytes_of_shape(recolor->shape);
  if (const auto* stir = std::get_if<Stir>(&command)) return bytes_of_shape(stir->shape);
  if (const auto* blow = std::get_if<Blow>(&command)) return bytes_of_shape(blow->shape);
  if (const auto* pump = std::get_if<Pump>(&command)) return bytes_of_shape(pump->shape);
  if (const auto* set = std::get_if<SetFixtures>(&command)) return bytes_of_fixtures(set->fixtures);
  return 0;
}

}  // namespace talus
