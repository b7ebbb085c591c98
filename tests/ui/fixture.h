/* What the tests of the window share. */
#ifndef TESTS_UI_FIXTURE_H
#define TESTS_UI_FIXTURE_H

#include "ui/app.h"
#include "ui/app_state.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define assert_near(value, expected, tolerance)                                                    \
    assert_true(fabs((value) - (expected)) <= (tolerance))

/* A black canvas of the design size, where a point is a pixel. */
Canvas *black_canvas(void);

/* The blue channel, from 0 to 1. */
double brightness(const Canvas *canvas, int x, int y);
double total_brightness(const Canvas *canvas);

App *open_app(const char *scene, const char *folder);
void play(App *app, const char *keys);
void tap(App *app, Keycode key);
shv_vec2 player_position(const App *app);

#endif
