/* The window on the desktop, or the canvas of a page, which shows finished pixels. */
#ifndef UI_PLATFORM_WINDOW_H
#define UI_PLATFORM_WINDOW_H

#include "base/problem.h"

#include <stdint.h>

enum { WINDOW_LEAST_WIDTH = 640, WINDOW_LEAST_HEIGHT = 400 }; /* on a desktop */

typedef struct Window Window;

typedef struct WindowSize {
    int width, height; /* in pixels */
    int units_across;  /* the width in the units of mouse positions, fewer on a dense screen */
    double density;    /* pixels to the length that is one pixel on an ordinary screen */
} WindowSize;

/* Opens it at this size, or smaller if the display is. NULL on failure. */
Window *window_open(int width, int height, Problem *problem);
void window_close(Window *window);

bool window_is_minimised(const Window *window);
/* The time between two refreshes of the display that it is on. */
double window_refresh_seconds(const Window *window);

bool window_measure(Window *window, WindowSize *size, Problem *problem);

/* The window's own pixels, until it is next measured. Drawing into them spares a copy of each
 * frame. NULL if they are not laid out as a canvas's are. */
uint32_t *window_pixels(const Window *window);
/* Shows rows of 0xffRRGGBB pixels, of the size that window_measure last gave. */
bool window_present(Window *window, const uint32_t *pixels, Problem *problem);
void window_hold_off_screensaver(bool holds);
void window_set_title(Window *window, const Text *title);

#endif
