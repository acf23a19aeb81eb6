#include "game.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <utility>

#include "noise.hpp"

namespace dig {
namespace {

constexpr std::uint32_t kMiner = 1;
constexpr int kTicksPerFrame = 2;  // half speed, as each cell is drawn large
constexpr std::size_t kMomentsKept = 12 * kFramesPerSecond / Game::kFramesInMoment;
constexpr float kWalkingSpeed = 130;
constexpr float kReach = 40;
constexpr int kTunnelRadius = 9;
constexpr int kBiteFrames = 22;

TalusFilter with(TalusFilter filter, const talus::MaterialsRef& materials, std::initializer_list<const char*> names,
                 bool chosen = true) {
  for (const char* name : names) talus_filter_set(&filter, materials.find(name), chosen);
  return filter;
}

TalusVector along(TalusVector start, TalusVector direction, float distance) {
  const float scale = distance / std::max(std::hypot(direction.x, direction.y), 0.001F);
  return {start.x + direction.x * scale, start.y + direction.y * scale};
}

float distance_between(TalusVector one, TalusVector other) { return std::hypot(one.x - other.x, one.y - other.y); }

TalusShape disc_at(TalusVector center, int radius) {
  return talus_disc(static_cast<int>(center.x), static_cast<int>(center.y), radius);
}

TalusShape around(const TalusRectangle& area, int reach) {
  return talus_rectangle(area.x - reach, area.y - reach, area.width + 2 * reach, area.height + 2 * reach);
}

}  // namespace

Game::Game(std::uint32_t seed) : land_(seed), chip_(world().materials().find("Chip")) {
  talus::World& world = land_.world();
  const talus::MaterialsRef materials = world.materials();
  diggable_ =
      with(materials.of_phases(TALUS_PHASE_SOLID | TALUS_PHASE_POWDER), materials, {"Gem", "Chip", "Blossom"}, false);
  talus_filter_set(&diggable_, TALUS_EDGE, false);  // the miner's own cells
  solid_ = materials.of_phases(TALUS_PHASE_SOLID);
  harmful_ = with(materials.with_tag("hot"), materials, {"Acid"});
  ore_ = with({}, materials, {"Ore", "Gold Dust"});
  gem_ = with({}, materials, {"Gem"});
  air_ = materials.of_phases(TALUS_PHASE_AIR);

  world.set_choice("spawn-mode", "off");
  world.set_option("gravity", 900);
  world.set_option("wall-elasticity", 0.4);
  const TalusPoint origin = land_.origin();
  TalusActorDef miner = talus_default_actor_def(
      kMiner, {kStartX - origin.x, surface_at(kStartX, seed) - kMinerHeight - 6 - origin.y, kMinerWidth, kMinerHeight});
  miner.gravity = 1100;
  miner.density = 0.92F;
  miner.strength = 900;
  miner.step = 5;
  world.put(miner);
  past_.push_back({land_.moment(), now_});
}

TalusActor Game::miner() const { return world().actor(kMiner).value(); }

TalusVector Game::hands() const {
  const TalusRectangle area = miner().area;
  return {area.x + kMinerWidth / 2.0F, area.y + kMinerHeight / 2.0F};
}

TalusVector Game::in_land(TalusVector place) const { return {place.x + land_.origin().x, place.y + land_.origin().y}; }

std::optional<TalusVector> Game::way_to_gem() const {
  const TalusVector from = in_land(hands());
  for (std::size_t index = 0; index < now_.gems.size(); ++index) {
    if (!now_.gems[index]) return TalusVector{gem_place(index).x - from.x, gem_place(index).y - from.y};
  }
  return std::nullopt;
}

int Game::metres_down() const { return std::max(0, static_cast<int>(in_land(hands()).y - 90) / 8); }

void Game::advance(const Controls& controls) {
  sounds_.clear();
  rewinding_ = controls.rewind;
  if (controls.rewind) {
    if (past_.size() > 1 && past_.back().progress.frame == now_.frame) past_.pop_back();
    land_.go_back_to(past_.back().land);
    now_ = past_.back().progress;
    if (past_.size() > 1 && now_.frame % 10 == 0) sound(TALUS_SOUND_PING, 300 + 2.0F * past_.size(), 0.2F);
  } else if (now_.health > 0) {
    play(controls);
    if (now_.frame % kFramesInMoment == 0) past_.push_back({land_.moment(), now_});
    if (past_.size() > kMomentsKept) past_.pop_front();
  }
}

void Game::play(const Controls& controls) {
  talus::World& world = land_.world();
  land_.follow({miner().area.x, miner().area.y});
  ++now_.frame;
  ++now_.frames_since_bomb;
  now_.frames_played += now_.gems.all() ? 0 : 1;
  now_.shake *= 0.88F;
  now_.hurt *= 0.93F;
  now_.beam.reset();
  for (Flash& flash : now_.flashes) ++flash.age;
  if (!now_.flashes.empty() && now_.flashes.front().age > 24) now_.flashes.erase(now_.flashes.begin());
  if (now_.frame % 30 == 1) {  // it blows only while the sky is in the window
    world.set_wind(land_.origin().y > 0 ? 0 : 30 + 90 * noise(now_.frame / 240.0F, 0, land_.seed()));
  }

  move(controls);
  if (controls.drill) drill(*controls.drill);
  if (controls.bomb) throw_bomb(*controls.bomb);
  loosen_round_bites();
  burn_fuses();
  const TalusActor before = miner();
  world.step(kTicksPerFrame);
  for (const TalusSound& heard : world.sounds()) sounds_.push_back(heard);
  feel(before);
  suffer();
  take_treasure();
}

void Game::move(const Controls& controls) {
  talus::World& world = land_.world();
  const TalusActor self = miner();
  const bool stands = (self.blocked & TALUS_SIDE_BELOW) != 0;
  const bool swims = self.depth > kMinerHeight / 2;
  const TalusVector left = world.air(self.area.x - 4, self.area.y + 6).velocity;
  const TalusVector right = world.air(self.area.x + kMinerWidth + 4, self.area.y + 6).velocity;
  const float drift = swims ? 0.5F * self.flow.x : stands ? 0 : 0.15F * (left.x + right.x);
  now_.frames_aloft = stands || swims ? 0 : now_.frames_aloft + 1;
  now_.flying = controls.up && now_.frames_aloft > 10 && now_.fuel > 0;
  now_.fuel = std::clamp(now_.fuel + (now_.flying ? -0.006F : now_.frames_aloft == 0 ? 0.03F : 0), 0.0F, 1.0F);
  if (controls.walk != 0) now_.facing = controls.walk;

  TalusVector velocity = self.velocity;
  velocity.x += (controls.walk * kWalkingSpeed + drift - velocity.x) * (stands ? 0.35F : 0.15F);
  if (std::abs(velocity.x) < 1) velocity.x = 0;
  velocity.y += 0.06F * std::min({0.0F, left.y + 60, right.y + 60});  // an updraught
  if (swims) velocity.y += controls.up ? -9.0F : controls.down ? 9.0F : 0;
  if (controls.up && stands && !swims) {
    velocity.y = -200;
    sound(TALUS_SOUND_PLOP, 330, 0.15F);
  }
  if (now_.flying) {
    velocity.y = std::max(velocity.y - 19, std::min(velocity.y, -170.0F));
    world.paint(disc_at({hands().x - 5 * now_.facing, hands().y + 8}, 1), chip_, &air_, 40);
    if (now_.frame % 4 == 0) sound(TALUS_SOUND_HI_HAT, 200, 0.1F);
  }
  world.set_actor_velocity(kMiner, {std::clamp(velocity.x, -400.0F, 400.0F), std::clamp(velocity.y, -400.0F, 480.0F)});
  if (stands && controls.walk != 0 && now_.frame % 12 == 0)
    sound(self.depth > 0 ? TALUS_SOUND_PLOP : TALUS_SOUND_THUD, 220, 0.12F);
}

void Game::drill(TalusVector direction) {
  talus::World& world = land_.world();
  const TalusVector start = hands();
  const TalusVector farthest = along({}, direction, kReach);
  // The beam is a box, so that it finds whatever would stop the miner.
  const std::optional<TalusHit> hit =
      world.sweep_box({start.x - kMinerWidth / 2.0F, start.y - 5}, {kMinerWidth, 10}, farthest, &diggable_);
  const float length = hit ? hit->fraction * kReach : kReach;
  now_.beam = along({}, direction, length + 5);
  if (std::abs(direction.x) > 0.2F * std::abs(direction.y)) now_.facing = direction.x < 0 ? -1 : 1;
  if (now_.frame % 5 != 0) return;

  const TalusVector end = along(start, direction, hit ? std::max(1.0F, length - 1) : 1);
  const TalusShape tunnel = talus_stroke(start.x, start.y, end.x, end.y, kTunnelRadius);
  const auto gold = static_cast<int>(world.count(tunnel, ore_));
  now_.gold += gold;
  if (gold > 0) sound(TALUS_SOUND_CLINK, 1800 + 40.0F * (now_.gold % 12), 0.25F);
  world.paint(tunnel, TALUS_AIR, &diggable_);
  now_.bites.push_back({in_land(end), now_.frame});
  if (!hit) return;
  const TalusVector face = along(end, direction, kTunnelRadius - 3);
  world.paint(disc_at(face, 2), chip_, &air_, 30);
  world.blast(face, 3);
  sound(TALUS_SOUND_CLACK, 150 + 10.0F * (now_.frame % 7), 0.13F);
}

// What has been cut free falls. Each stretch of solid round a bite may be a piece of its own. The miner holds up what
// it touches, so each bite is looked at again a little later.
void Game::loosen_round_bites() {
  talus::World& world = land_.world();
  for (const Bite& bite : now_.bites) {
    if (bite.frame != now_.frame && bite.frame + kBiteFrames != now_.frame) continue;
    const TalusVector center{bite.place.x - land_.origin().x, bite.place.y - land_.origin().y};
    bool in_solid = false;
    for (int step = 0; step < 64; ++step) {
      const TalusVector rim = along(center, {std::cos(step * 0.0982F), std::sin(step * 0.0982F)}, kTunnelRadius + 2);
      const TalusPoint cell{static_cast<int>(rim.x), static_cast<int>(rim.y)};
      const bool solid = talus_filter_has(&solid_, world.cell(cell.x, cell.y).material);
      if (!std::exchange(in_solid, solid) && solid) world.loosen_piece(cell.x, cell.y, false);
    }
  }
  if (!now_.bites.empty() && now_.bites.front().frame + kBiteFrames <= now_.frame) now_.bites.erase(now_.bites.begin());
}

void Game::throw_bomb(TalusVector direction) {
  if (now_.spare_bombs < 1 || now_.frames_since_bomb < 25) return;
  TalusParticleDef bomb = talus_default_particle_def();
  bomb.position = hands();
  bomb.velocity = along({0, -70}, direction, 300);
  bomb.radius = 2.5F;
  now_.bombs.push_back({land_.world().launch(bomb), 100});
  now_.spare_bombs -= 1;
  now_.frames_since_bomb = 0;
  sound(TALUS_SOUND_PLUCK, 196, 0.3F);
}

void Game::burn_fuses() {
  talus::World& world = land_.world();
  now_.spare_bombs = std::min<float>(kMostBombs, now_.spare_bombs + 0.004F);
  for (Bomb& bomb : now_.bombs) {
    std::optional<TalusParticle> particle = world.particle(bomb.particle);
    if (--bomb.fuse > 0 && particle) {
      const bool blinks = bomb.fuse % (bomb.fuse < 40 ? 8 : 20) < 4;
      particle->color = blinks ? TalusColor{255, 70, 50, 255} : TalusColor{70, 74, 96, 255};
      particle->velocity.x *= 0.98F;
      world.set_particle(*particle);
    } else if (particle) {
      world.remove_particle(bomb.particle);
      world.paint(disc_at(particle->position, 3), world.materials().find("TNT"));
      world.warm(disc_at(particle->position, 3), 900);
    }
  }
  if (!now_.bombs.empty() && now_.bombs.front().fuse <= 0) now_.bombs.erase(now_.bombs.begin());
}

// What the last step did to the miner.
void Game::feel(const TalusActor& before) {
  const TalusActor self = miner();
  if (before.depth == 0 && self.depth > 0 && before.velocity.y > 60) sound(TALUS_SOUND_SPLASH, 500, 0.5F);
  if (before.velocity.y > 180 && self.velocity.y == 0) sound(TALUS_SOUND_THUD, 120, before.velocity.y / 700);

  for (const TalusImpact& impact : world().impacts()) {
    const float distance = distance_between(impact.position, hands());
    now_.shake = std::max(now_.shake, std::min(2.5F, impact.mass * impact.speed / 60'000) - distance / 80);
    const bool on_head = impact.struck == TALUS_EDGE && distance < 11 && impact.position.y < self.area.y + 2;
    if (on_head && now_.hurt < 0.1F) harm(std::min(0.35F, impact.mass * impact.speed / 150'000));
  }
  for (const TalusEvent& event : world().events()) {
    const bool seen = !now_.flashes.empty() && now_.flashes.back().age < 6;
    if (event.kind != TALUS_EVENT_BLAST || seen) continue;
    const float distance = distance_between(event.position, hands());
    now_.flashes.push_back({in_land(event.position), event.radius});
    now_.shake = std::max(now_.shake, event.radius / 9 - distance / 60);
    if (distance >= event.radius) continue;
    const float force = 1 - distance / event.radius;
    harm(force * event.radius / 70);
    land_.world().set_actor_velocity(
        kMiner, along({0, -80}, {hands().x - event.position.x, hands().y - event.position.y}, 500 * force));
  }
}

void Game::suffer() {
  const TalusActor self = miner();
  const bool smothered = self.depth == kMinerHeight || self.load > 60;
  now_.breath = std::clamp(now_.breath + (smothered ? -0.0016F : 0.02F), 0.0F, 1.0F);
  const float burning = std::min(0.012F, world().count(around(self.area, 1), harmful_) * 0.0007F);
  harm(burning + (now_.breath == 0 ? 0.004F : 0));
  if (now_.health > 0 && now_.hurt < 0.01F) now_.health = std::min(1.0F, now_.health + 0.0007F);
}

void Game::harm(float share) {
  if (share > 0 && now_.hurt < 0.1F) sound(TALUS_SOUND_DRUM, 110, 0.5F);
  now_.health = std::max(0.0F, now_.health - share);
  now_.hurt = std::max(now_.hurt, std::min(1.0F, share * 40));
}

void Game::take_treasure() {
  talus::World& world = land_.world();
  if (world.count(around(miner().area, 3), gem_) == 0) return;
  for (std::size_t index = 0; index < now_.gems.size(); ++index) {
    const TalusVector gem{static_cast<float>(gem_place(index).x - land_.origin().x),
                          static_cast<float>(gem_place(index).y - land_.origin().y)};
    if (distance_between(gem, hands()) > 40) continue;
    world.paint(disc_at(gem, 12), chip_, &gem_);
    world.blast(gem, 12);
    now_.gems.set(index);
    now_.health = 1;
    now_.flashes.push_back({in_land(gem), 36});
    for (const float ratio : {1.0F, 1.25F, 1.5F, 2.0F}) sound(TALUS_SOUND_BELL, (392 + 44 * index) * ratio, 0.35F);
  }
}

void Game::sound(int kind, float hertz, float gain) {
  sounds_.push_back({world().tick(), kind, hands(), hertz, std::min(gain, 1.0F), {}});
}

}  // namespace dig
