/* libshove: exact 2D collision and pushing. This header brings in all the others. */
#ifndef SHV_SHOVE_H
#define SHV_SHOVE_H

#include "shove/base.h"
#include "shove/classic.h"
#include "shove/draw.h"
#include "shove/query.h"
#include "shove/record.h"
#include "shove/save.h"
#include "shove/shape.h"
#include "shove/step.h"
#include "shove/trace.h"
#include "shove/world.h"

#endif
