// The Talus library: the whole C API, for C99 and later. base.h states the rules that all of it follows.
#ifndef TALUS_TALUS_H
#define TALUS_TALUS_H

#include "talus/base.h"
#include "talus/cells.h"
#include "talus/materials.h"
#include "talus/particles.h"
#include "talus/view.h"
#include "talus/world.h"

#endif
