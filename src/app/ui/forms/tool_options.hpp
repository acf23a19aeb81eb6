// The card of the present tool: the settings of the joints to come, of fixtures, of the wind, of the mirrors and the
// grid, or of the selection.
#pragma once

#include <span>

#include "app/ui/form.hpp"

namespace talus {

[[nodiscard]] bool has_tool_options(const Controller& controller);
// Lists nothing unless there are any. What it changes in the world is an amendment.
void list_tool_options(Form& form, Controller& controller);

// Its part for the air's tools, in air_options.cpp.
void list_air_options(Form& form, Controller& controller);

// Its parts for building, in building_options.cpp.
[[nodiscard]] bool has_piece_options(const Controller& controller);
void list_piece_options(Form& form, Controller& controller);
[[nodiscard]] bool has_aid_options(const Controller& controller);
void list_aid_options(Form& form, Controller& controller);

// A slider that stops only at these values, which rise. It leaves any other alone until it is moved.
void list_stops(Form& form, const Control& control, std::span<const float> stops, float usual, float& value,
                const std::string& reading);

// Says which material controls a fan or a motor from that place, if any does.
void list_wiring_hint(Form& form, const MaterialTable& table, const std::string& place);

}  // namespace talus
