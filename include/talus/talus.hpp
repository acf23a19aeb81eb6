// The Talus library for C++17 and later: owners for the C API's handles, which throw talus::Error where it fails.
// It is all inline, so it suits any compiler and standard library. The C headers state each function's contract, and
// get() gives a handle for them.
#ifndef TALUS_TALUS_HPP
#define TALUS_TALUS_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "talus/talus.h"

namespace talus {
inline namespace v1 {

class Error : public std::runtime_error {
 public:
  explicit Error(const TalusError& error) : std::runtime_error(error.message), code_(error.code) {}
  [[nodiscard]] int code() const { return code_; }

 private:
  int code_;
};

// Calls any function of the C API that can fail, without its last argument.
template <typename Function, typename... Arguments>
auto call(Function function, Arguments... arguments) {
  TalusError error;
  error.code = 0;
  const auto result = function(arguments..., &error);
  if (error.code != 0) throw Error(error);
  return result;
}

template <typename Handle>
using Owner = std::unique_ptr<Handle, void (*)(Handle*)>;

// A set of materials that someone else owns, such as a world.
class MaterialsRef {
 public:
  explicit MaterialsRef(const TalusMaterials* handle) : handle_(handle) {}
  [[nodiscard]] const TalusMaterials* get() const { return handle_; }

  [[nodiscard]] int count() const { return talus_materials_count(handle_); }
  [[nodiscard]] std::string warnings() const { return talus_materials_warnings(handle_); }
  [[nodiscard]] int find(const std::string& name) const { return call(talus_materials_find, handle_, name.c_str()); }
  [[nodiscard]] TalusFilter of_phases(int phases) const { return talus_materials_of_phases(handle_, phases); }

  [[nodiscard]] TalusFilter with_tag(const std::string& tag) const {
    TalusFilter filter{};
    call(talus_materials_with_tag, handle_, tag.c_str(), &filter);
    return filter;
  }

  [[nodiscard]] TalusMaterialInfo describe(int material) const {
    TalusMaterialInfo info = talus_default_material_info();
    call(talus_materials_describe, handle_, material, &info);
    return info;
  }

 private:
  const TalusMaterials* handle_;
};

// Copies share the set.
class Materials : public MaterialsRef {
 public:
  [[nodiscard]] static Materials shipped() { return Materials(call(talus_materials_shipped)); }
  [[nodiscard]] static Materials read_core(const TalusSource& source) {
    return Materials(call(talus_materials_read_core, &source));
  }
  [[nodiscard]] Materials with_overlay(const TalusSource& source) const {
    return Materials(call(talus_materials_read_overlay, get(), &source));
  }

 private:
  explicit Materials(TalusMaterials* handle) : MaterialsRef(handle), owner_(handle, talus_materials_destroy) {}

  std::shared_ptr<const TalusMaterials> owner_;
};

using Snapshot = std::shared_ptr<const TalusSnapshot>;

class World {
 public:
  explicit World(const TalusWorldDef& def = talus_default_world_def())
      : handle_(call(talus_world_create, &def), talus_world_destroy) {}
  [[nodiscard]] TalusWorld* get() { return handle_.get(); }
  [[nodiscard]] const TalusWorld* get() const { return handle_.get(); }

  void step(int ticks = 1) { call(talus_world_step, get(), ticks); }
  [[nodiscard]] std::vector<TalusEvent> events() const { return last_step(talus_world_events); }
  [[nodiscard]] std::vector<TalusSound> sounds() const { return last_step(talus_world_sounds); }
  [[nodiscard]] std::array<TalusAmbience, TALUS_AMBIENCE_KINDS> ambience(const TalusRectangle& area) const {
    std::array<TalusAmbience, TALUS_AMBIENCE_KINDS> kinds{};
    call(talus_world_ambience, get(), &area, kinds.data());
    return kinds;
  }

  [[nodiscard]] int width() const { return talus_world_width(get()); }
  [[nodiscard]] int height() const { return talus_world_height(get()); }
  [[nodiscard]] std::uint64_t tick() const { return talus_world_tick(get()); }
  [[nodiscard]] bool at_rest() const { return talus_world_at_rest(get()); }
  [[nodiscard]] std::string warnings() const { return talus_world_warnings(get()); }
  [[nodiscard]] std::uint64_t hash() const {
    std::uint64_t hash = 0;
    call(talus_world_hash, get(), &hash);
    return hash;
  }

  [[nodiscard]] MaterialsRef materials() const { return MaterialsRef(talus_world_materials(get())); }
  void set_materials(const MaterialsRef& materials) { call(talus_world_set_materials, get(), materials.get()); }

  // Saving and rewinding.
  void save(const std::string& path, int format = TALUS_FORMAT_WORLD) const {
    call(talus_world_save, get(), format, path.c_str());
  }
  [[nodiscard]] std::string bytes(int format = TALUS_FORMAT_WORLD) const {
    std::string all;
    call(talus_world_write, get(), format, append, &all);
    return all;
  }
  [[nodiscard]] Snapshot snapshot() { return {call(talus_world_snapshot, get()), talus_snapshot_destroy}; }
  void restore(const Snapshot& snapshot) { call(talus_world_restore, get(), snapshot.get()); }

  // An endless world.
  [[nodiscard]] World copy_region(const TalusRectangle& area) const {
    return World(call(talus_world_copy_region, get(), &area));
  }
  void scroll(int across, int down) { call(talus_world_scroll, get(), across, down); }
  void put_region(const World& region, int x, int y) { call(talus_world_put_region, get(), region.get(), x, y); }

  // Commands for the cells.
  void paint(const TalusShape& shape, int material, const TalusFilter* over = nullptr, int coverage = 100) {
    TalusPaintDef def = talus_default_paint_def(shape, material);
    def.over = over;
    def.coverage = coverage;
    call(talus_world_paint, get(), &def);
  }
  void fill(int x, int y, int material) { call(talus_world_fill, get(), x, y, material); }
  void set_cells(const TalusRectangle& area, const std::uint8_t* materials) {
    call(talus_world_set_cells, get(), &area, materials);
  }
  void paste(int x, int y, const World& from, const TalusRectangle& area) {
    call(talus_world_paste, get(), x, y, from.get(), &area);
  }
  void place(const TalusPlaceDef& def) { call(talus_world_place, get(), &def); }
  void resize(const TalusRectangle& frame) { call(talus_world_resize, get(), &frame); }
  void warm(const TalusShape& shape, int degrees) { call(talus_world_warm, get(), &shape, degrees); }
  void stir(const TalusShape& shape, TalusVector velocity) {
    call(talus_world_stir, get(), &shape, velocity.x, velocity.y);
  }
  void blast(TalusVector center, int radius) { call(talus_world_blast, get(), center.x, center.y, radius); }
  void move_block(int x, int y) { call(talus_world_move_block, get(), x, y); }
  void clear() { call(talus_world_clear, get()); }

  // Questions about the cells.
  [[nodiscard]] TalusCell cell(int x, int y) const { return talus_world_cell(get(), x, y); }
  [[nodiscard]] TalusVector velocity(int x, int y) const { return talus_world_velocity(get(), x, y); }
  [[nodiscard]] const std::uint8_t* row(int y) const {
    std::size_t stride = 0;
    const std::uint8_t* cells = talus_world_cells(get(), &stride);
    return cells + stride * static_cast<std::size_t>(y);
  }
  [[nodiscard]] std::int64_t count(const TalusFilter& filter) const {
    return call(talus_world_count, get(), nullptr, &filter);
  }
  [[nodiscard]] std::int64_t count(const TalusShape& shape, const TalusFilter& filter) const {
    return call(talus_world_count, get(), &shape, &filter);
  }
  [[nodiscard]] std::optional<TalusHit> cast_ray(TalusVector from, TalusVector to,
                                                 const TalusFilter* filter = nullptr) const {
    TalusHit hit{};
    if (!talus_world_cast_ray(get(), from.x, from.y, to.x, to.y, filter, &hit)) return std::nullopt;
    return hit;
  }
  [[nodiscard]] std::optional<TalusHit> sweep_box(TalusVector corner, TalusVector extent, TalusVector way,
                                                  const TalusFilter* filter = nullptr) const {
    TalusHit hit{};
    if (!talus_world_sweep_box(get(), corner, extent, way, filter, &hit)) return std::nullopt;
    return hit;
  }
  [[nodiscard]] std::uint64_t revision() const { return talus_world_revision(get()); }
  [[nodiscard]] std::vector<TalusRectangle> changes(std::uint64_t since) const {
    return list<TalusRectangle>(
        [&](TalusRectangle* first, int most) { return call(talus_world_changes, get(), since, first, most); });
  }

  // Actors.
  void put(const TalusActorDef& def) { call(talus_world_put_actor, get(), &def); }
  void remove_actor(std::uint32_t id) { call(talus_world_remove_actor, get(), id); }
  void set_actor_velocity(std::uint32_t id, TalusVector velocity) {
    call(talus_world_set_actor_velocity, get(), id, velocity);
  }
  [[nodiscard]] std::optional<TalusActor> actor(std::uint32_t id) const { return one(talus_world_actor, id); }
  [[nodiscard]] std::vector<TalusActor> actors() const { return listed(talus_world_actors); }

  // Spawners and currents.
  void set_spawners(const std::vector<TalusSpawner>& spawners) {
    call(talus_world_set_spawners, get(), spawners.data(), static_cast<std::int32_t>(spawners.size()));
  }
  [[nodiscard]] std::vector<TalusSpawner> spawners() const { return listed(talus_world_spawners); }
  void set_currents(const std::vector<TalusCurrent>& currents) {
    call(talus_world_set_currents, get(), currents.data(), static_cast<std::int32_t>(currents.size()));
  }
  [[nodiscard]] std::vector<TalusCurrent> currents() const { return listed(talus_world_currents); }

  // The air.
  void blow(const TalusShape& shape, TalusVector velocity) {
    call(talus_world_blow, get(), &shape, velocity.x, velocity.y);
  }
  void pump(const TalusShape& shape, float atmospheres) { call(talus_world_pump, get(), &shape, atmospheres); }
  void set_fans(const std::vector<TalusFan>& fans) {
    call(talus_world_set_fans, get(), fans.data(), static_cast<std::int32_t>(fans.size()));
  }
  [[nodiscard]] std::vector<TalusFan> fans() const { return listed(talus_world_fans); }
  void set_sky(TalusSky sky) { call(talus_world_set_sky, get(), sky); }
  [[nodiscard]] TalusSky sky() const { return talus_world_sky(get()); }
  void set_wind(float across) { call(talus_world_set_wind, get(), across); }
  [[nodiscard]] float wind() const { return talus_world_wind(get()); }
  [[nodiscard]] TalusAir air(int x, int y) const { return talus_world_air(get(), x, y); }

  // Tints, signs and edges.
  void recolor(const TalusShape& shape, std::optional<TalusColor> color, const TalusFilter* filter = nullptr) {
    call(talus_world_recolor, get(), &shape, color ? &*color : nullptr, filter);
  }
  [[nodiscard]] TalusColor tint(int x, int y) const { return talus_world_tint(get(), x, y); }
  void set_signs(const std::vector<TalusSign>& signs) {
    call(talus_world_set_signs, get(), signs.data(), static_cast<std::int32_t>(signs.size()));
  }
  [[nodiscard]] std::vector<TalusSign> signs() const { return listed(talus_world_signs); }
  void set_edges(TalusEdges edges) { call(talus_world_set_edges, get(), edges); }
  [[nodiscard]] TalusEdges edges() const { return talus_world_edges(get()); }

  // Bodies.
  int loosen(const TalusLoosenDef& def) { return call(talus_world_loosen, get(), &def); }
  int loosen(const TalusShape& shape) { return loosen(talus_default_loosen_def(&shape, 1)); }
  int loosen_piece(int x, int y, bool tear = true) { return call(talus_world_loosen_piece, get(), x, y, tear); }
  void pin(const TalusShape& shape) { call(talus_world_pin, get(), &shape); }
  [[nodiscard]] int body_at(int x, int y) const { return talus_world_body_at(get(), x, y); }
  [[nodiscard]] std::optional<TalusBody> body(int id) const { return one(talus_world_body, id); }
  [[nodiscard]] std::vector<TalusBody> bodies() const { return listed(talus_world_bodies); }
  void set_body_motion(int id, TalusVector velocity, float spin = 0) {
    call(talus_world_set_body_motion, get(), id, velocity, spin);
  }
  int grab(TalusVector place) { return call(talus_world_grab, get(), place.x, place.y); }
  void pull(TalusVector place) { call(talus_world_pull, get(), place.x, place.y); }
  void let_go() { call(talus_world_let_go, get()); }
  void add(const TalusHingeDef& def) { call(talus_world_add_hinge, get(), &def); }
  void add(const TalusRopeDef& def) { call(talus_world_add_rope, get(), &def); }
  [[nodiscard]] std::vector<TalusJoint> joints() const { return listed(talus_world_joints); }
  int remove_joints(TalusVector center, float radius) {
    return call(talus_world_remove_joints, get(), center.x, center.y, radius);
  }
  [[nodiscard]] std::vector<TalusImpact> impacts() const { return last_step(talus_world_impacts); }

  // Machines.
  void flip(int x, int y) { call(talus_world_flip, get(), x, y); }
  [[nodiscard]] bool is_live(int x, int y) const { return talus_world_is_live(get(), x, y); }
  [[nodiscard]] bool is_closed(int x, int y) const { return talus_world_is_closed(get(), x, y); }
  [[nodiscard]] std::vector<TalusNote> notes() const { return last_step(talus_world_notes); }

  // Particles.
  void set_option(const std::string& name, double value) { call(talus_world_set_option, get(), name.c_str(), value); }
  void set_choice(const std::string& name, const std::string& word) {
    call(talus_world_set_choice, get(), name.c_str(), word.c_str());
  }
  [[nodiscard]] double option(const std::string& name) const {
    double value = 0;
    call(talus_world_option, get(), name.c_str(), &value);
    return value;
  }
  void start_preset(const std::string& name, const TalusSource* source = nullptr) {
    call(talus_world_start_preset, get(), name.c_str(), source);
  }
  std::uint32_t launch(const TalusParticleDef& def) { return id_from(talus_world_launch, def); }
  void burst(TalusVector center, int count) { call(talus_world_burst, get(), center.x, center.y, count); }
  void populate(int count) { call(talus_world_populate, get(), count); }
  std::uint32_t put(const TalusWallDef& def) { return id_from(talus_world_put_wall, def); }
  std::uint32_t put(const TalusWellDef& def) { return id_from(talus_world_put_well, def); }
  std::uint32_t put(const TalusEmitterDef& def) { return id_from(talus_world_put_emitter, def); }
  void remove_item(std::uint32_t id) { call(talus_world_remove_item, get(), id); }
  void remove_all(int kinds) { call(talus_world_remove_all, get(), kinds); }
  [[nodiscard]] std::vector<TalusParticle> particles() const { return listed(talus_world_particles); }
  [[nodiscard]] std::optional<TalusParticle> particle(std::uint32_t id) const { return one(talus_world_particle, id); }
  void set_particle(const TalusParticle& particle) { call(talus_world_set_particle, get(), &particle); }
  void remove_particle(std::uint32_t id) { call(talus_world_remove_particle, get(), id); }
  [[nodiscard]] std::vector<TalusParticle> grains() const { return listed(talus_world_grains); }

 private:
  explicit World(TalusWorld* handle) : handle_(handle, talus_world_destroy) {}

  static bool append(void* text, const void* piece, std::size_t size) noexcept {
    try {
      static_cast<std::string*>(text)->append(static_cast<const char*>(piece), size);
      return true;
    } catch (const std::exception&) {
      return false;
    }
  }

  template <typename Item, typename Read>
  static std::vector<Item> list(const Read& read) {
    const int size = read(nullptr, 0);
    std::vector<Item> items(static_cast<std::size_t>(size));
    read(items.data(), size);
    return items;
  }

  template <typename Item>
  std::vector<Item> listed(std::int32_t (*read)(const TalusWorld*, Item*, std::int32_t)) const {
    return list<Item>([&](Item* first, int most) { return read(get(), first, most); });
  }

  template <typename Item, typename Id>
  std::optional<Item> one(bool (*find)(const TalusWorld*, Id, Item*), Id id) const {
    Item found{};
    if (!find(get(), id, &found)) return std::nullopt;
    return found;
  }

  template <typename Item>
  std::vector<Item> last_step(const Item* (*read)(const TalusWorld*, std::int32_t*)) const {
    std::int32_t count = 0;
    const Item* first = read(get(), &count);
    return {first, first + count};
  }

  template <typename Function, typename Def>
  std::uint32_t id_from(Function function, const Def& def) {
    return static_cast<std::uint32_t>(call(function, get(), &def));
  }

  Owner<TalusWorld> handle_;
};

class View {
 public:
  View() : handle_(call(talus_view_create), talus_view_destroy) {}
  [[nodiscard]] TalusView* get() { return handle_.get(); }

  const TalusPicture& draw(const World& world, const TalusViewDef& def = talus_default_view_def()) {
    return *call(talus_view_draw, get(), world.get(), &def);
  }

 private:
  Owner<TalusView> handle_;
};

class Mixer {
 public:
  explicit Mixer(int rate) : handle_(call(talus_mixer_create, rate), talus_mixer_destroy) {}
  [[nodiscard]] TalusMixer* get() { return handle_.get(); }

  void play(int kind, float hertz, float gain = 1, float pan = 0) {
    call(talus_mixer_play, get(), kind, hertz, gain, pan);
  }
  void set_ambience(int kind, float level, float pan = 0) { call(talus_mixer_set_ambience, get(), kind, level, pan); }
  void render(float* samples, std::size_t frames) { talus_mixer_render(get(), samples, frames); }

 private:
  Owner<TalusMixer> handle_;
};

}  // namespace v1
}  // namespace talus

#endif
