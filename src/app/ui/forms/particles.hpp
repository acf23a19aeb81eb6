// The panels of the Particles workspace.
#pragma once

#include "app/ui/form.hpp"

namespace talus {

void list_particle_counts(Form& form, const Controller& controller);
// From particle_options(), by group. The last is the sound's.
void list_particle_options(Form& form, Controller& controller);
// The few of them that machines play by, for a player among sand.
void list_music(Form& form, Controller& controller);
void list_removals(Form& form, Controller& controller);
// The selected wall, well or emitter, if there is one.
void list_inspector(Form& form, Controller& controller);

}  // namespace talus
