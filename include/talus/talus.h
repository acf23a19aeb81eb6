// The Talus library: the whole C API, for C99 and later. base.h states the rules that all of it follows.
#ifndef TALUS_TALUS_H
#define TALUS_TALUS_H

#include "talus/actors.h"
#include "talus/air.h"
#include "talus/arranging.h"
#include "talus/base.h"
#include "talus/bodies.h"
#include "talus/cells.h"
#include "talus/circuits.h"
#include "talus/materials.h"
#include "talus/particles.h"
#include "talus/regions.h"
#include "talus/scenery.h"
#include "talus/sound.h"
#include "talus/sources.h"
#include "talus/view.h"
#include "talus/world.h"

#endif
