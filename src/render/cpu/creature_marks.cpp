#include "render/cpu/creature_marks.hpp"

#include <array>
#include <cmath>
#include <cstddef>

#include "engine/life/creature_cell.hpp"
#include "engine/particles/geometry.hpp"
#include "render/cpu/creature_figure.hpp"

namespace talus {
namespace {

constexpr std::array kBeatsASecond{0.0, 1.5, 2.6, 3.4, 1.2};  // by Gait
constexpr double kGaspsASecond = 5;

class Poser {
 public:
  Poser(const WorldState& state, Point place, double moment)
      : grid_(state.grid),
        materials_(*state.materials),
        place_(place),
        cell_(grid_.at(place.x, place.y)),
        own_(materials_.definition(cell_.material)),
        seconds_(moment / kTicksPerSecond) {}

  [[nodiscard]] CreatureFigure figure(const Palette& palette) const {
    CreatureFigure figure = figure_of(own_);
    const bool live = own_.electric.role != ElectricRole::kNone && (cell_.grain & kLive) != 0;
    if (own_.interpolate_color || (live && own_.electric.color)) figure.body = swatch_of(materials_, cell_).color;
    figure.cargo = cargo();
    const auto show = [&](Color& color) {
      color = palette.heat().tint(cell_.material, cell_.heat).on(palette.in_view({color})).color;
    };
    show(figure.body);
    show(figure.trim);
    if (figure.cargo) show(*figure.cargo);
    pose(figure);
    return figure;
  }

 private:
  void pose(CreatureFigure& figure) const {
    const Point heading = life::kHeadings[life::heading_of(cell_)];
    const Vector2 way{static_cast<float>(heading.x), static_cast<float>(heading.y)};
    const float facing = heading.x < 0 ? -1 : 1;
    const auto size = static_cast<float>(figure.size);
    figure.middle = {place_.x + 0.5F, place_.y + 0.5F};
    figure.beat = turns(kBeatsASecond.at(static_cast<std::size_t>(figure.gait)));

    Vector2 ahead = way;
    if (figure.gait == Gait::kWalk) return stand(figure, way);
    if (figure.gait == Gait::kFly) {
      figure.perched = bears(0, 1);
      if (figure.perched) figure.middle.y += 0.5F - 0.2F * size;
      ahead = {facing, figure.perched ? 0 : 0.35F * way.y};
    } else if (figure.gait == Gait::kSwim && stranded()) {
      figure.beat = turns(kGaspsASecond);
      ahead = {facing, 0.5F * physics::sine(turns(kGaspsASecond / 2))};
    } else if (figure.gait == Gait::kSwim) {
      ahead.y /= 2;
    }
    figure.ahead = physics::unit_or(ahead, {1, 0}) * size;
    figure.up = physics::perpendicular(figure.ahead) * -facing;
  }

  // On the slope of what lies around it, up a wall or under a roof. Its legs move only as it does.
  void stand(CreatureFigure& figure, Vector2 way) const {
    Vector2 pull{0, 0.6F};
    for (int down = -2; down <= 2; ++down) {
      for (int across = -2; across <= 2; ++across) {
        const Vector2 offset{static_cast<float>(across), static_cast<float>(down)};
        if (offset != Vector2{} && bears(across, down)) pull = pull + offset * (1 / physics::square(offset));
      }
    }
    // In a tunnel the walls cancel out, and it lies along its way.
    const Vector2 level = physics::unit_or(physics::perpendicular(way), {}) * (way.x < 0 ? -1.0F : 1.0F);
    const Vector2 down = physics::length(pull) < 1.5F ? level : physics::unit_or(pull, level);
    const Vector2 along = physics::perpendicular(down);
    const auto size = static_cast<float>(figure.size);
    figure.ahead = along * (physics::dot(along, way) > 0 ? size : -size);
    figure.up = down * -size;
    figure.middle = figure.middle + down * 0.5F;
    figure.stride = static_cast<float>((place_.x + 2 * place_.y) % 5) / 5;
  }

  // Creatures have no identity, so what keeps them out of step is where they are and how well fed.
  [[nodiscard]] float turns(double a_second) const {
    const double all = seconds_ * a_second + (place_.x + 3 * place_.y) / 97.0 + cell_.life / 41.0;
    return static_cast<float>(all - std::floor(all));
  }

  [[nodiscard]] const Behaviour& beside(int across, int down) const {
    return materials_[grid_.material_row(place_.y + down)[place_.x + across]];
  }
  [[nodiscard]] bool bears(int across, int down) const {
    const Behaviour& other = beside(across, down);
    return !other.fluid && !other.roams();
  }
  [[nodiscard]] bool stranded() const {
    return !own_.creature.habitat.empty() &&
           !(beside(-1, 0).pools() || beside(1, 0).pools() || beside(0, -1).pools() || beside(0, 1).pools());
  }

  [[nodiscard]] std::optional<Color> cargo() const {
    const auto carried = static_cast<std::size_t>(life::cargo_of(cell_));
    if (carried == 0 || carried > own_.creature.digs.size()) return std::nullopt;
    return second_color_of(materials_.definition(materials_.find(own_.creature.digs[carried - 1]).value_or(kAir)));
  }

  const Grid& grid_;
  const MaterialTable& materials_;
  Point place_;
  Cell cell_;
  const Material& own_;
  double seconds_;
};

}  // namespace

void add_creature_marks(const WorldState& state, std::span<const Point> creatures, const Palette& palette,
                        const Placement& placement, double moment, std::vector<Mark>& marks) {
  const Rectangle seen = cells_shown_by(placement).grown(kFigureReach);
  for (const Point place : creatures) {
    if (!seen.contains(place.x, place.y)) continue;
    CreatureFigure figure = Poser(state, place, moment).figure(palette);
    figure.scale = static_cast<float>(placement.scale);
    add_figure_marks(figure, marks);
  }
}

}  // namespace talus
