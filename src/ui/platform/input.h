/* Turns SDL's events into Events: keyboard, mouse, fingers, controllers and dropped files. */
#ifndef UI_PLATFORM_INPUT_H
#define UI_PLATFORM_INPUT_H

#include "ui/platform/event.h"

typedef struct InputState {
    double points_a_unit; /* mouse positions come in window units, which may not be pixels */
    shv_vec2 size;        /* of the window, in points */
    shv_vec2 mouse;       /* in points */
    shv_vec2 stick;       /* as the controller reports it, from -1 to 1 */
    char *dropped_path;
    char text[32];
    bool takes_text;
    shv_rect text_field;
} InputState;

InputState input_start(void);

/* Switches text input on for a field, given in points, or off for NULL. */
void input_set_text_field(InputState *input, const shv_rect *field);

/* Takes the next event, without waiting. Call it until it returns false, which also frees what
 * the last event pointed to. */
bool input_poll(InputState *input, Event *event);

#endif
