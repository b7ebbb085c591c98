/* Every string exists in both languages, and the font can draw it. */
#include "fixture.h"

#include "base/array.h"
#include "scene/builtin.h"
#include "scene/scene_read.h"
#include "ui/gfx/fonts.h"

#include <ctype.h>
#include <string.h>

enum { MENU_LINE = 872 }; /* the narrower of the two places that show a hint */

static void assert_drawable(Canvas *canvas, const char *text) {
    assert_true(text && *text);
    for (const char *rest = text; rest && *rest;) {
        const uint32_t code_point = label_next_character(&rest);
        if (!fonts_can_draw(canvas_fonts(canvas), code_point)) {
            fail_msg("the font lacks U+%04X in \"%s\"", code_point, text);
        }
    }
}

static unsigned placeholders_of(const char *text) {
    unsigned found = 0;
    for (const char *brace = strchr(text, '{'); brace; brace = strchr(brace + 1, '{')) {
        if (isdigit((unsigned char)brace[1]) && brace[2] == '}') {
            found |= 1U << (unsigned)(brace[1] - '0');
        }
    }
    return found;
}

static bool has_hangul(const char *text) {
    while (*text) {
        const uint32_t code_point = label_next_character(&text);
        if (code_point >= 0xac00 && code_point <= 0xd7a3) {
            return true;
        }
    }
    return false;
}

/* Names such as GJK, fps and Ctrl are the same in Korean. Four small letters make a word. */
static bool has_word(const char *text) {
    for (; *text; text++) {
        if (strspn(text, "abcdefghijklmnopqrstuvwxyz") >= 4) {
            return true;
        }
    }
    return false;
}

static void assert_translated(Canvas *canvas, const char *english, const char *korean) {
    assert_drawable(canvas, english);
    assert_drawable(canvas, korean);
    if (placeholders_of(english) != placeholders_of(korean)) {
        fail_msg("the placeholders differ: \"%s\", \"%s\"", english, korean);
    }
    if (has_word(english) && !has_hangul(korean)) {
        fail_msg("no Korean for \"%s\"", english);
    }
}

static void the_whole_table_is_in_both_languages(void **state) {
    (void)state;
    Canvas *canvas = black_canvas();
    for (TextId id = 0; id < TEXT_COUNT; id++) {
        assert_translated(canvas, text_get(LANGUAGE_ENGLISH, id), text_get(LANGUAGE_KOREAN, id));
    }
    assert_drawable(canvas, "←↑↓→–−×…·");
    assert_false(fonts_can_draw(canvas_fonts(canvas), 0x10fffd));
    canvas_destroy(canvas);
}

static void assert_phrase(Canvas *canvas, const Phrase *phrase) {
    assert_translated(canvas, phrase->in[LANGUAGE_ENGLISH], phrase->in[LANGUAGE_KOREAN]);
}

static void built_in_scenes_are_in_both_languages_and_their_hints_fit(void **state) {
    (void)state;
    Canvas *canvas = black_canvas();
    for (size_t i = 0; i < builtin_count; i++) {
        Scene scene;
        assert_true(scene_load(&scene, builtins[i].id, &(Problem){0}));
        assert_phrase(canvas, &scene.name);
        assert_phrase(canvas, &scene.hint);
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            const char *hint = phrase_in(&scene.hint, language);
            if (label_width(canvas, hint, (TextStyle){.size = 14}) > MENU_LINE) {
                fail_msg("too long for one line: \"%s\"", hint);
            }
        }
        for (size_t object = 0; object < scene.object_count; object++) {
            if (*phrase_in(&scene.objects[object].name, LANGUAGE_ENGLISH)) {
                assert_phrase(canvas, &scene.objects[object].name);
            }
        }
        scene_free(&scene);
    }
    canvas_destroy(canvas);
}

static void any_text_stays_inside_its_box(void **state) {
    (void)state;
    static const char *const texts[] = {
        "100%s <b> \"quoted\"\nand a second line that goes on for a good while longer",
        "민코프스키 차 안에 원점이 들어 있으면 두 도형은 서로 겹쳐 있는 것입니다",
        "Averyveryveryveryveryveryveryveryveryveryveryveryverylongword",
        "cut short \xed\x95 and stray \x80\xff bytes \xf7\xbf\xbf\xbf and so on and so on \xe0",
    };
    const Area box = {100, 100, 140, 46};
    for (size_t i = 0; i < 2 * COUNT_OF(texts); i++) {
        Canvas *canvas = black_canvas();
        if (i % 2) {
            assert_near(label_wrap(canvas, box, texts[i / 2], (TextStyle){0}), box.h, 0);
        } else {
            label_in(canvas, box, texts[i / 2], (TextStyle){.align = ALIGN_CENTRE});
        }
        assert_true(total_brightness(canvas) > 100);
        canvas_fill(canvas, area_inset(box, -1, -1), 0xff000000U);
        assert_near(total_brightness(canvas), 0, 0);
        canvas_destroy(canvas);
    }
}

static void lines_break_between_words(void **state) {
    (void)state;
    Canvas *canvas = black_canvas();
    const TextStyle style = {0};
    const double width = label_width(canvas, "one two", style);
    const double line = label_line_height(style);
    assert_near(label_wrap_height(canvas, width, "one two one two", style), 2 * line, 0);
    assert_near(label_wrap_height(canvas, width - 2, "one two one two", style), 4 * line, 0);
    assert_near(label_wrap_height(canvas, 1000, "one\ntwo", style), 2 * line, 0);
    canvas_destroy(canvas);
}

static int lowest_inked_row(const char *text, TextStyle style) {
    enum { SIDE = 40 };
    Canvas *canvas = black_canvas();
    label_at(canvas, (shv_vec2){4, SIDE / 2.0}, text, style);
    int lowest = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        lowest = brightness(canvas, i % SIDE, i / SIDE) > 0.45 ? i / SIDE : lowest;
    }
    canvas_destroy(canvas);
    return lowest;
}

static void a_decimal_point_stands_on_the_line_and_a_comma_hangs_below(void **state) {
    (void)state;
    for (int size = 11; size <= SIZE_BODY; size++) {
        const TextStyle style = {.size = size, .bold = true};
        assert_int_equal(lowest_inked_row(".", style), lowest_inked_row("1", style));
        assert_true(lowest_inked_row(",", style) > lowest_inked_row("1", style));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_table_is_in_both_languages),
        cmocka_unit_test(built_in_scenes_are_in_both_languages_and_their_hints_fit),
        cmocka_unit_test(any_text_stays_inside_its_box),
        cmocka_unit_test(lines_break_between_words),
        cmocka_unit_test(a_decimal_point_stands_on_the_line_and_a_comma_hangs_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
