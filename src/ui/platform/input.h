/* Turns SDL's events into the App's: keyboard, mouse, controllers and dropped files. */
#ifndef UI_PLATFORM_INPUT_H
#define UI_PLATFORM_INPUT_H

#include "ui/app.h"

#include <SDL_events.h>

typedef struct InputState {
    double points_a_unit; /* mouse positions come in window units, which may not be pixels */
    shv_vec2 stick;       /* as the controller reports it, from -1 to 1 */
} InputState;

void input_feed(InputState *input, App *app, const SDL_Event *event);

#endif
