#include "io/scenes/body_reader.hpp"

#include <cmath>
#include <utility>

namespace talus {
namespace {

Motor read_motor(JsonObject fields) {
  Motor motor;
  motor.speed = static_cast<float>(fields.require("speed").number(-kTopSpin, kTopSpin).value_or(0));
  motor.torque = static_cast<float>(fields["torque"].number(0, kMostTorque).value_or(motor.torque));
  fields.warn_of_unknown_keys();
  return motor;
}

}  // namespace

std::optional<std::size_t> BodyReader::read_body(JsonObject& fields, int line) {
  const std::optional<std::size_t> index = body_of(fields["loose"], line);
  const JsonField velocity = fields["velocity"];
  const JsonField spin = fields["spin"];
  if (!index) {
    for (const JsonField& motion : {velocity, spin}) {
      if (motion.present()) motion.warn(R"(it means nothing without "loose")");
    }
    return std::nullopt;
  }
  SceneBody& body = drawing_.bodies[*index];
  constexpr double kTop = kTopBodySpeed;
  if (velocity.present()) body.velocity = read_pair(velocity, {-kTop, -kTop}, {kTop, kTop});
  body.spin = spin.number(-kTopSpin, kTopSpin).value_or(body.spin);
  return index;
}

void BodyReader::read_joints(JsonObject& fields) {
  fields["hinges"].for_each_item([&](const JsonField& hinge) { read_hinge(hinge.object()); });
  fields["ropes"].for_each_item([&](const JsonField& rope) { read_rope(rope.object()); });
}

std::optional<std::size_t> BodyReader::body_of(const JsonField& loose, int line) {
  std::string name;
  if (loose.present() && loose.value().type() == JsonType::kString) {
    name = loose.text().value_or("");
    if (name.empty()) loose.fail("a body's name cannot be empty");
    if (const auto known = names_.find(name)) return named_[*known];
    names_.add(name);
    named_.push_back(drawing_.bodies.size());
  } else if (!loose.expect(JsonType::kBoolean, "true, false or a body's name") || loose.flag() != true) {
    return std::nullopt;
  }
  drawing_.bodies.push_back({.named = !name.empty(), .line = line});
  return drawing_.bodies.size() - 1;
}

Place BodyReader::read_place(const JsonField& field) const {
  return read_places(field, FigureKind::kDisc, extent_).front();
}

void BodyReader::read_hinge(JsonObject fields) {
  SceneHinge hinge{.pivot = read_place(fields.require("at")), .line = fields.field().value().line()};
  const JsonField joins = fields["joins"];
  if (joins.expect(JsonType::kArray, "a list of one or two names or points")) {
    const std::size_t count = joins.value().size();
    if (count < 1 || count > 2) return joins.fail("expected one or two names or points, not " + std::to_string(count));
    joins.for_each_item([&](const JsonField& end) {
      if (end.value().type() != JsonType::kString) return hinge.ends.push_back({.place = read_place(end)});
      if (const auto name = end.choice(names_, "body")) hinge.ends.push_back({.body = named_[*name]});
    });
  }
  if (hinge.ends.empty()) hinge.ends.push_back({.place = hinge.pivot});
  if (const JsonField motor = fields["motor"]; motor.present()) hinge.motor = read_motor(motor.object());
  fields.warn_of_unknown_keys();
  drawing_.hinges.push_back(std::move(hinge));
}

void BodyReader::read_rope(JsonObject fields) {
  drawing_.ropes.push_back({read_place(fields.require("from")), read_place(fields.require("to")),
                            fields["length"].number(0, 3 * (extent_.x + extent_.y)).value_or(0),
                            fields.field().value().line()});
  fields.warn_of_unknown_keys();
}

void add_copy(SceneDrawing& drawing, const SceneDrawing& part, const FigurePlacement& placement, int line,
              std::optional<std::size_t> body) {
  const std::size_t first_body = drawing.bodies.size();
  const int hand = placement.size < 0 ? -1 : 1;
  for (SceneLayer layer : part.paint) {
    layer.figure = placed(std::move(layer.figure), placement);
    layer.figure.line = line;
    layer.body = layer.body ? first_body + *layer.body : body;
    drawing.paint.push_back(std::move(layer));
  }
  for (const SceneBody& own : part.bodies) {
    drawing.bodies.push_back(
        {turned({own.velocity.x * hand, own.velocity.y}, placement.degrees), own.spin * hand, own.named, line});
  }
  for (SceneHinge hinge : part.hinges) {
    hinge.pivot = placed(hinge.pivot, placement);
    for (SceneHinge::End& end : hinge.ends) {
      end.place = placed(end.place, placement);
      if (end.body) *end.body += first_body;
    }
    if (hinge.motor) hinge.motor->speed *= static_cast<float>(hand);
    hinge.line = line;
    drawing.hinges.push_back(std::move(hinge));
  }
  for (const SceneRope& rope : part.ropes) {
    drawing.ropes.push_back(
        {placed(rope.from, placement), placed(rope.to, placement), rope.length * std::abs(placement.size), line});
  }
}

}  // namespace talus
