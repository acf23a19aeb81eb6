#include "game.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace dig {
namespace {

constexpr int kTicksPerFrame = 2;  // half speed, as each cell is drawn large
constexpr float kReach = 42;
constexpr int kTunnelRadius = 6;
constexpr int kCraterRadius = 22;

TalusFilter with(TalusFilter filter, const talus::MaterialsRef& materials, std::initializer_list<const char*> names,
                 bool chosen = true) {
  for (const char* name : names) talus_filter_set(&filter, materials.find(name), chosen);
  return filter;
}

TalusVector along(TalusVector start, TalusVector direction, float distance) {
  const float scale = distance / std::max(std::hypot(direction.x, direction.y), 0.001F);
  return {start.x + direction.x * scale, start.y + direction.y * scale};
}

TalusShape disc_at(TalusVector center, int radius) {
  return talus_disc(static_cast<int>(center.x), static_cast<int>(center.y), radius);
}

}  // namespace

Game::Game(std::uint32_t seed) : cave_(make_cave(seed)), chip_(cave_.world.materials().find("Chip")) {
  const talus::MaterialsRef materials = cave_.world.materials();
  diggable_ = with(materials.of_phases(TALUS_PHASE_SOLID | TALUS_PHASE_POWDER), materials, {"Gem", "Chip"}, false);
  solid_ = with(diggable_, materials, {"Wood", "Leaves"}, false);
  liquid_ = materials.of_phases(TALUS_PHASE_LIQUID);
  harmful_ = with(materials.with_tag("hot"), materials, {"Acid"});
  ore_ = with({}, materials, {"Ore"});
  gem_ = with({}, materials, {"Gem"});
  air_ = materials.of_phases(TALUS_PHASE_AIR);
  miner_.feet = {kCaveWidth / 2.0F, surface_at(kCaveWidth / 2) - 4.0F};
  keep_checkpoint();
}

void Game::advance(const Controls& controls) {
  ++frame_;
  if (!cave_.gems.empty()) ++frames_played_;
  shake_ *= 0.88F;
  hurt_ *= 0.93F;
  beam_end_.reset();

  move(controls);
  if (controls.drill) drill(*controls.drill);
  tend_bomb(controls.bomb);
  cave_.world.step(kTicksPerFrame);
  for (const TalusEvent& event : cave_.world.events()) {
    const float distance = std::hypot(event.position.x - miner_.feet.x, event.position.y - miner_.feet.y);
    if (event.kind == TALUS_EVENT_BLAST) shake_ = std::max(shake_, 3 - distance / 60);
  }
  suffer();
  take_gems();
}

int Game::depth() const {
  return std::max(0, (static_cast<int>(miner_.feet.y) - surface_at(static_cast<int>(miner_.feet.x))) / 6);
}

std::int64_t Game::touching(TalusVector feet, const TalusFilter& filter) const {
  const int left = static_cast<int>(feet.x) - kMinerWidth / 2;
  return world().count(talus_rectangle(left, static_cast<int>(feet.y) - kMinerHeight + 1, kMinerWidth, kMinerHeight),
                       filter);
}

// Sand may have fallen on the miner, so any move will do that buries them no deeper.
bool Game::try_move(float across, float down) {
  const TalusVector to{miner_.feet.x + across, miner_.feet.y + down};
  if (to.x < 3 || to.x > kCaveWidth - 3 || to.y < kMinerHeight || to.y >= kCaveHeight) return false;
  if (touching(to, solid_) > std::min<std::int64_t>(touching(miner_.feet, solid_), 25)) return false;
  miner_.feet = to;
  return true;
}

void Game::move(const Controls& controls) {
  TalusVector& velocity = miner_.velocity;
  const float drag = touching(miner_.feet, liquid_) > 20 ? 0.86F : 0.97F;
  velocity.x += (controls.walk * 0.95F - velocity.x) * 0.2F;
  velocity.y = (velocity.y + (controls.fly ? -0.06F : 0.08F)) * drag;
  if (controls.walk != 0) miner_.facing = controls.walk;
  if (controls.fly) {
    const TalusVector nozzle{miner_.feet.x - 3 * miner_.facing, miner_.feet.y - 1};
    cave_.world.paint(disc_at(nozzle, 1), chip_, &air_, 30);
  }

  for (int climb = 0; climb <= 3 && !try_move(velocity.x, -climb); ++climb) continue;
  for (int part = 0; part < 3; ++part) {  // each less than a cell, so that no floor is too thin
    if (!try_move(0, velocity.y / 3)) velocity.y = 0;
  }
}

void Game::drill(TalusVector direction) {
  talus::World& world = cave_.world;
  const TalusVector hands = miner_.hands();
  const std::optional<TalusHit> hit = world.cast_ray(hands, along(hands, direction, kReach), &diggable_);
  beam_end_ = hit ? hit->position : along(hands, direction, kReach);
  if (direction.x != 0) miner_.facing = direction.x < 0 ? -1 : 1;
  if (frame_ % 3 != 0) return;

  // The beam bites two cells deep, and clears all the way there.
  const float distance = hit ? std::max(2.0F, hit->fraction * kReach - kTunnelRadius + 2.5F) : 3;
  const TalusVector end = along(hands, direction, distance);
  const TalusShape tunnel = talus_stroke(hands.x, hands.y, end.x, end.y, kTunnelRadius);
  miner_.gold += static_cast<int>(world.count(tunnel, ore_));
  world.paint(tunnel, TALUS_AIR, &diggable_);
  if (!hit) return;
  world.paint(disc_at(hit->position, 2), chip_, &air_, 35);
  world.blast(hit->position, 3);
}

void Game::tend_bomb(const std::optional<TalusVector>& direction) {
  talus::World& world = cave_.world;
  if (fuse_ == 0 && direction) {
    TalusParticleDef bomb = talus_default_particle_def();
    bomb.position = miner_.hands();
    bomb.velocity = along({0, -60}, *direction, 280);
    bomb.radius = 2;
    world.launch(bomb);
    fuse_ = 80;
  }
  if (fuse_ == 0) return;
  const TalusVector place = world.particles().at(0).position;
  world.paint(disc_at({place.x, place.y - 3}, 1), chip_, &air_, 20);
  if (--fuse_ > 0) return;

  // Rock does not fly, so some of it becomes gravel first.
  const TalusShape crater = disc_at(place, kCraterRadius);
  miner_.gold += static_cast<int>(world.count(crater, ore_));
  world.remove_all(TALUS_ALL_PARTICLES);
  const TalusFilter rock = with(diggable_, world.materials(), {"Gunpowder"}, false);
  world.paint(crater, TALUS_AIR, &rock);
  world.paint(crater, world.materials().find("Gravel"), &air_, 8);
  world.paint(crater, chip_, &air_, 25);
  world.blast(place, kCraterRadius + 10);
  world.paint(crater, world.materials().find("Fire"), &air_, 45);
  shake_ = 5;
}

// With no health left, the whole cave goes back to how it was at the last gem.
void Game::suffer() {
  const float harm = std::min(0.02F, touching(miner_.feet, harmful_) * 0.0012F);
  miner_.health = std::min(1.0F, miner_.health + (harm > 0 ? -harm : 0.001F));
  hurt_ = std::max(hurt_, harm * 25);
  if (miner_.health > 0) return;
  cave_.world.restore(checkpoint_);
  cave_.world.remove_all(TALUS_ALL_PARTICLES);
  miner_ = miner_at_checkpoint_;
  fuse_ = 0;
  hurt_ = 1.5F;
  // The checkpoint may have caught the miner beside lava.
  cave_.world.paint(disc_at(miner_.hands(), 30), TALUS_AIR, &harmful_);
}

void Game::take_gems() {
  if (touching(miner_.feet, gem_) == 0) return;
  const auto gem = std::min_element(cave_.gems.begin(), cave_.gems.end(), [&](TalusPoint one, TalusPoint other) {
    return std::abs(one.y - miner_.feet.y) < std::abs(other.y - miner_.feet.y);
  });
  const TalusVector place{static_cast<float>(gem->x), static_cast<float>(gem->y)};
  cave_.world.paint(disc_at(place, 10), chip_, &gem_);
  cave_.world.blast(place, 10);
  cave_.gems.erase(gem);
  ++gems_taken_;
  miner_.health = 1;
  shake_ = 2;
  keep_checkpoint();
}

void Game::keep_checkpoint() {
  checkpoint_ = cave_.world.snapshot();
  miner_at_checkpoint_ = miner_;
}

}  // namespace dig
