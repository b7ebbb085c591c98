/* Numbers as the screen shows them. */
#ifndef UI_GFX_NUMBER_H
#define UI_GFX_NUMBER_H

#include "base/json_write.h"

/* With that many decimals. A value that they would round to zero, or a very large one, gets two
 * significant digits instead. */
NumberText format_number(double value, int decimals);

#endif
