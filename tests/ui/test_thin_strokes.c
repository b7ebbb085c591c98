/* Nothing thin may vanish, whatever the window's size. */
#include "fixture.h"

#include "base/array.h"
#include "ui/inspector/layout.h"

static double ink_of(Fonts *fonts, Face face, uint32_t code_point) {
    const Mask mask = fonts_glyph(fonts, face, code_point)->mask;
    double ink = 0;
    for (int i = 0; i < mask.width * mask.height; i++) {
        ink += mask.data[i] / 255.0;
    }
    return ink / (face.pixels * face.pixels);
}

static void every_glyph_keeps_its_ink_at_every_size(void **state) {
    (void)state;
    Canvas *canvas = black_canvas();
    Fonts *fonts = canvas_fonts(canvas);
    const char *text = "−-–—_=+|/\\.,:;'\"`!il1IEFHTt()[]<>≤×…·←↑→↓“”그으이느트를프스민";
    int faint = 0;
    while (*text) {
        const uint32_t code_point = label_next_character(&text);
        for (int bold = 0; bold < 2; bold++) {
            const double whole = ink_of(fonts, (Face){96, bold}, code_point);
            for (int pixels = 4; pixels <= 32; pixels++) {
                if (ink_of(fonts, (Face){pixels, bold}, code_point) < 0.5 * whole) {
                    print_error("U+%04X is faint at %d pixels\n", code_point, pixels);
                    faint++;
                }
            }
        }
    }
    canvas_destroy(canvas);
    assert_int_equal(faint, 0);
}

static void a_hairline_is_a_pixel_wide_wherever_it_lies(void **state) {
    (void)state;
    const Colour white = 0xffffffffU;
    Canvas *canvas = black_canvas();
    for (int width = 200; width < 1024; width += 37) {
        assert_true(canvas_resize(canvas, width, width, &(Problem){0}));
        for (int x = 20; x < 1000; x += 49) {
            canvas_fill(canvas, (Area){0, 0, 1024, 100}, 0xff000000U);
            canvas_fill(canvas, (Area){x, 0, 1, 30}, white);
            canvas_box(canvas, (Area){x, 30, 1, 30}, 0, (Paint){.fill = white});
            canvas_line(canvas, (shv_vec2){x, 60}, (shv_vec2){x, 90},
                        (Paint){.line = white, .width = 1});
            for (int y = 15; y < 90; y += 30) {
                double across = 0;
                for (int column = 0; column < width; column++) {
                    across += brightness(canvas, column, (int)(y * canvas_scale(canvas)));
                }
                assert_near(across, 1, 0.02);
            }
        }
    }
    canvas_destroy(canvas);
}

static bool has_border_near(const Canvas *canvas, shv_vec2 at) {
    const Pixels pixels = canvas_pixels(canvas);
    const long x = lround(at.x * canvas_scale(canvas));
    const long y = lround(at.y * canvas_scale(canvas));
    bool found = false;
    for (long step = -1; step <= 1; step++) {
        found |= pixels.data[(y + step) * pixels.width + x + step] == COLOUR_BORDER;
    }
    return found;
}

static void the_inspector_keeps_its_dividers(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    Canvas *canvas = black_canvas();
    play(app, "i");
    for (int width = 280; width < 1100; width += 30) {
        assert_true(canvas_resize(canvas, width, width * 3 / 4, &(Problem){0}));
        app_draw(app, canvas);
        const InspectorLayout layout =
            inspector_layout(&(Context){.bounds = canvas_bounds(canvas)});
        const Area right = layout.captions[PANE_DIFFERENCE];
        const shv_vec2 dividers[] = {{10, right.y},
                                     {10, layout.legend.y},
                                     {10, layout.step_panel.y},
                                     {10, layout.keys.y},
                                     {right.x, right.y + right.h / 2}};
        for (size_t i = 0; i < COUNT_OF(dividers); i++) {
            assert_true(has_border_near(canvas, dividers[i]));
        }
    }
    canvas_destroy(canvas);
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_glyph_keeps_its_ink_at_every_size),
        cmocka_unit_test(a_hairline_is_a_pixel_wide_wherever_it_lies),
        cmocka_unit_test(the_inspector_keeps_its_dividers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
