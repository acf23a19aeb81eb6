#include "app/ui/forms/tool_options.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "app/ui/figures.hpp"
#include "app/ui/forms/scenery.hpp"

namespace talus {
namespace {

constexpr auto kMotorSpeeds =
    std::to_array<float>({0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 270, 360, 540, 720, 1080});
constexpr auto kMotorTorques = std::to_array<float>({0.1F, 0.25F, 0.5F, 1, 2, 3, 5, 10, 20, 50, kMostTorque});

// The sign of the speed is the direction, even at 0.
void list_motor(Form& form, const MaterialTable& table, Motor& motor) {
  std::size_t direction = std::signbit(motor.speed) ? 0 : 1;
  float speed = std::abs(motor.speed);
  form.choice({.id = "Direction"}, {"Anticlockwise", "Clockwise"}, direction);
  list_stops(form, {.label = "Turns at", .help = "In degrees a second. At 0 it is a brake."}, kMotorSpeeds,
             BodyOptions::kUsualMotor.speed, speed, speed > 0 ? with_decimals(speed, 0) + "°/s" : "brake");
  motor.speed = direction == 0 ? -speed : speed;
  list_stops(form, {.label = "Torque", .help = "At 1× it could hold the weight of both bodies at the first one's rim."},
             kMotorTorques, BodyOptions::kUsualMotor.torque, motor.torque, as_times(motor.torque));
  list_wiring_hint(form, table, "beside what it turns");
}

void list_rope(Form& form, int& slack_percent) {
  float share = static_cast<float>(slack_percent) / 100;
  if (form.slider({"Slack", "How much longer a new rope is than the way between its ends."}, share,
                  slack_percent > 0 ? std::to_string(slack_percent) + "%" : "taut")) {
    slack_percent = 5 * static_cast<int>(std::lround(share * 20));
  }
  if (form.wants_default()) slack_percent = 0;
}

}  // namespace

void list_stops(Form& form, const Control& control, std::span<const float> stops, float usual, float& value,
                const std::string& reading) {
  const auto last = static_cast<float>(stops.size() - 1);
  float share = static_cast<float>(std::lower_bound(stops.begin(), stops.end() - 1, value) - stops.begin()) / last;
  if (form.slider(control, share, reading)) value = stops[std::lround(share * last)];
  if (form.wants_default()) value = usual;
}

void list_wiring_hint(Form& form, const MaterialTable& table, const std::string& place) {
  for (const Material& material : table.set().materials) {
    if (material.electric.role == ElectricRole::kNone || !material.electric.drives) continue;
    return form.note(
        {.label = "With " + material.name + ' ' + place + ", it runs only while that is live.", .id = "wiring"});
  }
}

bool has_tool_options(const Controller& controller) {
  const Tool tool = controller.tools().tool();
  return controller.mode() == Mode::kSand &&
         (tool == Tool::kRecolor || tool == Tool::kSign || tool == Tool::kMotor || tool == Tool::kRope ||
          family_of(tool) == ToolFamily::kAirTools || has_piece_options(controller) || has_aid_options(controller));
}

void list_tool_options(Form& form, Controller& controller) {
  if (!has_tool_options(controller)) return;
  const Tool tool = controller.tools().tool();
  BodyOptions& options = controller.tools().body_options();
  if (has_piece_options(controller)) {
    list_piece_options(form, controller);
  } else if (family_of(tool) == ToolFamily::kAirTools) {
    list_air_options(form, controller);
  } else if (tool == Tool::kRecolor) {
    list_recoloring(form, controller);
  } else if (tool == Tool::kSign) {
    list_sign(form, controller);
  } else if (tool == Tool::kMotor) {
    list_motor(form, controller.world().materials(), options.motor);
  } else if (tool == Tool::kRope) {
    list_rope(form, options.slack_percent);
  }
  list_aid_options(form, controller);
}

}  // namespace talus
