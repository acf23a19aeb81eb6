// The rules that span the fields of one object of a material file, beyond those of idle_fields.hpp. Each runs once the
// object has been read without error. The object is not present if all of the value is inherited.
#pragma once

#include "engine/materials/material.hpp"
#include "io/text/json_reader.hpp"

namespace talus::fields {

template <class Owner>
void check(JsonObject& /*object*/, Owner& /*owner*/) {}
void check(JsonObject& object, Transition& outcome);
void check(JsonObject& object, Reaction& reaction);
void check(JsonObject& object, Lifespan& lifespan);
void check(JsonObject& object, Threshold& threshold);
void check(JsonObject& object, Heat& heat);
void check(JsonObject& object, Electric& electric);
void check(JsonObject& object, Material& material);

// Visits a list's items, or a lone value that stands for a list of one.
void for_one_or_each(const JsonField& field, const std::function<void(const JsonField&)>& visit);

}  // namespace talus::fields
