#include "io/scenes/scene_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "engine/air/commands.hpp"
#include "engine/limits.hpp"
#include "engine/liquids/motion.hpp"
#include "io/files/file_io.hpp"
#include "io/materials/material_fields.hpp"
#include "io/materials/overlay.hpp"
#include "io/scenes/body_reader.hpp"
#include "io/scenes/figure_reader.hpp"
#include "io/scenes/lettering.hpp"
#include "io/scenes/particle_reader.hpp"
#include "io/scenes/props.hpp"
#include "io/scenes/trimmings_reader.hpp"
#include "io/text/json_reader.hpp"
#include "io/text/text.hpp"

namespace talus {
namespace {

constexpr int kVersion = 1;
constexpr int kLatestTick = 10'000'000;
constexpr int kLatestPreviewTick = 20'000;
constexpr int kHighestNumber = 9999;
constexpr double kMostFlow = 100'000;
constexpr std::size_t kMostFixtures = 1000;         // of each kind
constexpr std::size_t kMostCopiedPoints = 200'000;  // keeps a small file from making a huge scene

Timing read_timing(JsonObject& fields) {
  const auto ticks = [&](const char* key) { return fields[key].integer(0, kLatestTick).value_or(0); };
  const Timing timing{ticks("start"), ticks("duration"), ticks("period")};
  if (timing.period > 0 && timing.duration == 0) fields["period"].warn(R"(it means nothing without a "duration")");
  return timing;
}

Sky read_sky(JsonObject& fields) {
  static const NameIndex names(std::vector<std::string>(kBackdropNames.begin(), kBackdropNames.end()));
  const double hour = fields["hour"].number(0, 24).value_or(12);
  return {static_cast<Backdrop>(fields["backdrop"].choice(names, "backdrop").value_or(0)), Sky::minute_of(hour)};
}

class SceneReader {
 public:
  SceneReader(const MaterialSet& materials, bool shipped) : set_(materials), shipped_(shipped) {
    for (const Material& material : materials.materials) materials_.add(material.name);
  }

  Scene read(const JsonField& root) {
    JsonObject fields = root.object();
    const JsonField version = fields["version"];
    if (version.number(0, 1e9).value_or(kVersion) != kVersion) {
      version.fail("this Talus reads only version " + std::to_string(kVersion) + " of the scene format");
      return {};
    }
    fields["$schema"];
    scene_.title = tidy(fields["title"].text().value_or(""));
    scene_.description = tidy(fields["description"].text().value_or(""));
    scene_.group = tidy(fields["group"].text().value_or(""));
    scene_.number = fields["number"].integer(0, kHighestNumber);
    scene_.preview_tick = fields["preview_tick"].integer(0, kLatestPreviewTick).value_or(0);
    if (const JsonField extent = fields["extent"]; extent.present()) {
      scene_.extent = read_pair(extent, {1, 1}, {kMaxSide, kMaxSide});
    }
    fields["parts"].for_each_item([&](const JsonField& part) { read_part(part.object()); });
    read_drawing(fields, scene_);
    read_fixtures(fields["spawners"], &SceneReader::read_spawner);
    read_fixtures(fields["currents"], &SceneReader::read_current);
    read_fixtures(fields["fans"], &SceneReader::read_fan);
    scene_.wind = fields["wind"].number(-kTopWind, kTopWind).value_or(0);
    scene_.sky = read_sky(fields);
    scene_.signs = read_signs(fields["signs"], scene_.extent);
    scene_.edges = read_edges(fields["edges"]);
    if (const JsonField block = fields["block"]; block.present()) scene_.block = read_rectangle(block, scene_.extent);
    if (const JsonField particles = fields["particles"]; particles.present()) {
      scene_.particles = read_particles(particles, scene_.extent);
    }
    fields.warn_of_unknown_keys();
    return std::move(scene_);
  }

 private:
  void read_part(JsonObject fields) {
    SceneDrawing part;
    read_drawing(fields, part);
    const JsonField name = fields.require("name");
    if (const auto text = name.text()) {
      if (part_names_.find(*text)) name.fail("there is already a part " + quote(*text));
      part_names_.add(*text);
      parts_.push_back(std::move(part));
    }
    fields.warn_of_unknown_keys();
  }

  void read_drawing(JsonObject& fields, SceneDrawing& drawing) {
    BodyReader bodies(drawing, scene_.extent);
    const JsonField shapes = fields.require("shapes");
    shapes.for_each_item([&](const JsonField& shape) { read_shape(shape.object(), drawing, bodies); });
    bodies.read_joints(fields);
    if (drawing.bodies.size() > kMaxBodies) {
      shapes.fail(fmt::format("they make {} bodies, and the limit is {}", drawing.bodies.size(), kMaxBodies));
    }
    if (const std::size_t joints = drawing.hinges.size() + drawing.ropes.size(); joints > kMaxJoints) {
      fields.field().fail(fmt::format("there are {} hinges and ropes, and the limit is {}", joints, kMaxJoints));
    }
  }

  void read_shape(JsonObject fields, SceneDrawing& drawing, BodyReader& bodies) {
    if (!fields.present()) return;
    if (fields["part"].present()) {
      const std::size_t first = drawing.paint.size();
      copy_part(fields, drawing, bodies);
      const Tint tint = read_tint(fields["tint"]);
      for (std::size_t index = first; index < drawing.paint.size(); ++index) {
        if (drawing.paint[index].tint == Tint{}) drawing.paint[index].tint = tint;
      }
    } else {
      SceneLayer layer = read_layer(fields);
      layer.body = bodies.read_body(fields, fields.field().value().line());
      if (layer.body && lacks_strength(layer)) {
        fields["loose"].warn(quote(layer.material) + " is not a solid with a strength, so it cannot be loose");
      }
      if (fields["text"].present()) {
        add_text(fields, layer, drawing);
      } else {
        drawing.paint.push_back(std::move(layer));
      }
    }
    fields.warn_of_unknown_keys();
  }

  void add_text(JsonObject& fields, SceneLayer layer, SceneDrawing& drawing) {
    const std::vector<Figure> lines = read_lettering(fields, scene_.extent);
    if (copied_points_ > kMostCopiedPoints) return;
    for (const Figure& line : lines) {
      layer.figure = line;
      drawing.paint.push_back(layer);
      copied_points_ += line.places.size() + 1;
    }
    check_copies(fields["text"], "letters and copies of parts");
  }

  void check_copies(const JsonField& last, const char* what) const {
    if (copied_points_ <= kMostCopiedPoints) return;
    last.fail(fmt::format("the {} pass the limit of {} points and shapes", what, kMostCopiedPoints));
  }

  struct FoundPart {
    const SceneDrawing* drawing = nullptr;
    bool is_prop = false;
  };

  // The scene's own parts hide the props of the same names, but not from other props.
  FoundPart find_part(const JsonField& field) {
    const std::optional<std::string> name = field.text();
    if (!name) return {};
    if (const auto own = part_names_.find(*name); own && !prop_user_) return {&parts_[*own]};
    if (const auto prop = prop_names().find(*name)) return {&read_prop(*prop, field), true};
    const bool is_like_prop = did_you_mean(*name, part_names_.names()).empty();
    static_cast<void>(field.choice(is_like_prop ? prop_names() : part_names_, "part"));
    return {};
  }

  const SceneDrawing& read_prop(std::size_t index, const JsonField& user) {
    const auto [place, is_new] = props_.try_emplace(index);
    if (!is_new) return place->second;
    const std::optional<JsonField> outer_user = std::exchange(prop_user_, prop_user_.value_or(user));
    const Place extent = std::exchange(scene_.extent, kPropExtent);
    ProblemLog log(kPropsFile);
    JsonObject fields = JsonField(prop_definition(index), log).object();
    read_drawing(fields, place->second);
    scene_.extent = extent;
    prop_user_ = outer_user;
    return place->second;
  }

  void copy_part(JsonObject& fields, SceneDrawing& drawing, BodyReader& bodies) {
    const FoundPart found = find_part(fields["part"]);
    const bool each_is_loose = fields["loose"].value().type() == JsonType::kBoolean;
    std::optional<std::size_t> body = bodies.read_body(fields, fields.field().value().line());
    if (found.drawing != nullptr && body && copied_points_ <= kMostCopiedPoints && !can_be_loose(*found.drawing)) {
      fields["loose"].warn("the part has no solid with a strength that is not loose already");
    }
    bool first = true;
    fields.require("at").for_each_item([&](const JsonField& at) {
      const FigurePlacement placement = read_placement(at, scene_.extent);
      if (found.drawing == nullptr || copied_points_ > kMostCopiedPoints) return;
      if (body && each_is_loose && !std::exchange(first, false)) {
        SceneBody another = drawing.bodies[*body];
        another.line = at.value().line();
        drawing.bodies.push_back(another);
        body = drawing.bodies.size() - 1;
      }
      const SceneDrawing& part = *found.drawing;
      const std::size_t first_layer = drawing.paint.size();
      add_copy(drawing, part, found.is_prop ? prop_placement(placement, scene_.extent) : placement, at.value().line(),
               body);
      for (std::size_t layer = first_layer; found.is_prop && layer < drawing.paint.size(); ++layer) {
        drawing.paint[layer].figure.anchor = placement.origin;
      }
      for (const SceneLayer& layer : part.paint) copied_points_ += layer.figure.places.size() + 1;
      copied_points_ += part.bodies.size() + part.hinges.size() + part.ropes.size();
      check_copies(at, "copies of parts");
    });
  }

  // An unknown material has had its own warning.
  [[nodiscard]] bool lacks_strength(const SceneLayer& layer) const {
    const auto index = materials_.find(layer.material);
    return index && (set_.materials[*index].strength == 0 || !fields::stays_put(set_.materials[*index].movement));
  }

  [[nodiscard]] bool can_be_loose(const SceneDrawing& part) const {
    return std::any_of(part.paint.begin(), part.paint.end(),
                       [&](const SceneLayer& layer) { return !layer.body && !lacks_strength(layer); });
  }

  SceneLayer read_layer(JsonObject& fields) {
    SceneLayer layer;
    layer.tint = read_tint(fields["tint"]);
    layer.recolors = layer.tint != Tint{} && !fields["material"].present();
    if (!layer.recolors) layer.material = read_material(fields.require("material"));
    if (!fields["text"].present()) layer.figure = read_figure(fields, scene_.extent);
    layer.coverage = fields["coverage"].integer(0, 100).value_or(100);
    const JsonField over = fields["over"];
    const std::string word = fold_name(over.text().value_or("everything"));
    if (word == "air") {
      layer.over = PaintOver::kAirOnly;
    } else if (word != "everything") {
      layer.over = PaintOver::kOneMaterial;
      layer.replaced = read_material(over);
    }
    read_state(fields, layer);
    return layer;
  }

  void read_state(JsonObject& fields, SceneLayer& layer) {
    layer.closed = fields["closed"].flag().value_or(false);
    layer.makes = read_material(fields["makes"]);
    const auto own = materials_.find(layer.material);
    if (!own) return;
    if (layer.closed && set_.materials[*own].electric.role != ElectricRole::kSwitch) {
      fields["closed"].warn(quote(layer.material) + " is not a switch, so it cannot be closed");
    }
    const auto made = materials_.find(layer.makes);
    if (made && set_.materials[*own].clones == 0) {
      fields["makes"].warn(quote(layer.material) + " does not clone, so it makes nothing");
    } else if (made && (*made == kAir || (fields::stays_put(set_.materials[*made].movement) &&
                                          set_.materials[*made].creature.gait == Gait::kNone))) {
      fields["makes"].warn("only what is loose can be cloned, and " + quote(layer.makes) + " is not");
      layer.makes.clear();
    }
  }

  void read_fixtures(const JsonField& list, void (SceneReader::*read_one)(JsonObject&)) {
    if (!list.expect(JsonType::kArray, "a list")) return;
    if (list.value().size() > kMostFixtures) {
      list.fail("there may be at most " + std::to_string(kMostFixtures));
      return;
    }
    list.for_each_item([&](const JsonField& item) {
      JsonObject fields = item.object();
      (this->*read_one)(fields);
      fields.warn_of_unknown_keys();
    });
  }

  void read_spawner(JsonObject& fields) {
    const JsonField material = fields.require("material");
    scene_.spawners.push_back({read_rectangle(fields.require("rectangle"), scene_.extent), read_material(material),
                               fields.require("flow").number(0, kMostFlow).value_or(0), read_timing(fields)});
    const auto index = materials_.find(scene_.spawners.back().material);
    if (index == kAir) material.warn("a spawner of Air does nothing");

    const JsonField velocity = fields["velocity"];
    if (!velocity.present()) return;
    constexpr double kTop = liquids::kTopSpeed;
    scene_.spawners.back().velocity = read_pair(velocity, {-kTop, -kTop}, {kTop, kTop});
    if (index && !set_.materials[*index].movement.inertia) {
      velocity.warn("it moves only liquids with inertia, and " + quote(set_.materials[*index].name) + " has none");
    }
  }

  void read_current(JsonObject& fields) {
    constexpr int kLongest = Current::kLongestHop;
    SceneCurrent& given = scene_.currents.emplace_back();
    given.area = read_rectangle(fields.require("rectangle"), scene_.extent);
    given.current.across = fields["across"].integer(-kLongest, kLongest).value_or(0);
    given.current.down = fields["down"].integer(-kLongest, kLongest).value_or(0);
    given.current.spread = fields["spread"].integer(0, kLongest).value_or(0);
    given.current.chance = fields["chance"].integer(0, 100).value_or(100);
    given.current.timing = read_timing(fields);
  }

  void read_fan(JsonObject& fields) {
    SceneFan& fan = scene_.fans.emplace_back();
    fan.area = read_rectangle(fields.require("rectangle"), scene_.extent);
    if (const JsonField velocity = fields.require("velocity"); velocity.present()) {
      fan.velocity = read_pair(velocity, {-kTopWind, -kTopWind}, {kTopWind, kTopWind});
    }
    fan.timing = read_timing(fields);
  }

  // A missing material is only a warning, so that a scene still opens under another core file.
  std::string read_material(const JsonField& field) {
    const auto name = field.text();
    if (!name) return {};
    if (const Material* spare = shipped_ ? find_spare(set_, *name) : nullptr) return spare->name;
    if (const auto index = materials_.find(*name)) return materials_.names()[*index];
    if (missing_.size() <= ProblemLog::kMostListed && missing_.insert(*name).second) {
      prop_user_.value_or(field).warn("unknown material " + quote(*name) + ", so whatever uses it is left out" +
                                      did_you_mean(*name, materials_.names()));
    }
    return {};  // and not the name, which each copy of a part would repeat, however long
  }

  const MaterialSet& set_;
  bool shipped_;
  NameIndex materials_;
  std::set<std::string> missing_;
  NameIndex part_names_;
  std::vector<SceneDrawing> parts_;
  std::map<std::size_t, SceneDrawing> props_;  // those that are used, by their index
  std::optional<JsonField> prop_user_;         // while one is read, where the scene names it
  std::size_t copied_points_ = 0;
  Scene scene_;
};

Scene read_logged(std::string_view bytes, const std::string& file, const MaterialSet& materials, ProblemLog& log,
                  bool shipped = false) {
  const JsonDocument document(bytes, file);
  Scene scene = SceneReader(materials, shipped).read(JsonField(document.root(), log));
  scene.file = file;
  return scene;
}

}  // namespace

LoadedScene read_scene(std::string_view bytes, const std::string& file, const MaterialSet& materials, bool shipped) {
  ProblemLog log(file);
  Scene scene = read_logged(bytes, file, materials, log, shipped);
  log.refuse_from();
  return {std::move(scene), log.problems()};
}

LoadedScene load_scene(const std::filesystem::path& path, const MaterialSet& materials) {
  return read_scene(read_file(path, kMaxSceneFileBytes), path.string(), materials);
}

Problems check_scene(std::string_view bytes, const std::string& file, const MaterialSet& materials) {
  ProblemLog log(file);
  read_logged(bytes, file, materials, log);
  return log.problems();
}

}  // namespace talus
