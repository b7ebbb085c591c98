/* Links: what they hold comes back whole, and any damage is noticed. */
#include "link/permalink.h"

#include "base/array.h"
#include "scene/pair_read.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* These were made with Python's zlib and base64. Links like them must open for ever. */
static const char PAIR_LINK[] =
    "pair=eJxNi0EKgCAUBe_y1p_4lSuvEi3Ugj5YihZE0t2zVi1nmCkw0AV5MXGGhg0nCFmuCoNiUjzeBPtPnCTn51o"
    "lM8mRoTsmxJBll7DVq2f6JueNrJW5aV_xAJqdH8M.105";
static const char SCENE_LINK[] =
    "scene=eJyrVspLzE1VslKySbJTLVZ4vWGljX6SnZKOUkFOYmVqkZJVtVJxRmIBSEVyZlFyTipQqigxJbO0WMnKyK"
    "BWRyk_KSs1uQTIi0aoTMqvACorzqwCcqJNDHRMDGKBBuYXZ5Zk5ucBhSwNdAxia2NrARPGKFQ.125";
static const char BAD_SCENE_LINK[] =
    "scene=eJyrVirISaxMLVKyqlYqzkgsSFWyUkrOLErOSVXSUSpKTMksLVay0jWsrQUAJ_MN0Q.41";

static PermalinkFault fault_of(const char *fragment) {
    Permalink link;
    const PermalinkFault fault = permalink_parse(&link, fragment, &(Problem){0});
    if (fault == PERMALINK_GOOD && link.kind == PERMALINK_PAIR) {
        pair_free(&link.pair);
    } else if (fault == PERMALINK_GOOD && link.kind == PERMALINK_SCENE) {
        scene_free(&link.scene);
    }
    return fault;
}

static char *written(const Permalink *link) {
    char *fragment = NULL;
    assert_int_equal(permalink_write(link, &fragment, &(Problem){0}), PERMALINK_GOOD);
    return fragment;
}

static Permalink parsed(const char *fragment, PermalinkKind kind) {
    Permalink link;
    assert_int_equal(permalink_parse(&link, fragment, &(Problem){0}), PERMALINK_GOOD);
    assert_int_equal(link.kind, kind);
    return link;
}

/* It frees the fragment. */
static void assert_no_beginning_opens(char *fragment) {
    for (size_t length = strlen(fragment); length-- > 0;) {
        fragment[length] = '\0';
        const PermalinkFault fault = fault_of(fragment);
        assert_true(fault == PERMALINK_UNKNOWN || fault == PERMALINK_DAMAGED);
    }
    free(fragment);
}

static void every_level_and_lesson_has_a_link_that_fails_if_cut_short(void **state) {
    (void)state;
    for (const Builtin *level = builtins; level < builtins + builtin_count; level++) {
        char *fragment = written(&(Permalink){PERMALINK_LEVEL, .level = level});
        assert_ptr_equal(parsed(fragment, PERMALINK_LEVEL).level, level);
        assert_no_beginning_opens(fragment);
    }
    for (LessonId lesson = 0; lesson < LESSON_COUNT; lesson++) {
        char *fragment = written(&(Permalink){PERMALINK_LESSON, .lesson = lesson});
        assert_int_equal(parsed(fragment, PERMALINK_LESSON).lesson, lesson);
        assert_no_beginning_opens(fragment);
    }
}

static void links_of_the_documented_format_open(void **state) {
    (void)state;
    assert_string_equal(parsed("level=ramp", PERMALINK_LEVEL).level->id, "ramp");
    assert_int_equal(parsed("lesson=gjk", PERMALINK_LESSON).lesson, LESSON_GJK);
    Permalink link = parsed(SCENE_LINK, PERMALINK_SCENE);
    assert_string_equal(phrase_in(&link.scene.name, LANGUAGE_ENGLISH), "<b>%s 방</b>");
    scene_free(&link.scene);

    link = parsed(PAIR_LINK, PERMALINK_PAIR);
    char *fragment = written(&link);
    pair_free(&link.pair);
    link = parsed(fragment, PERMALINK_PAIR);
    assert_int_equal(link.pair.claim.kind, CLAIM_VECTOR);
    assert_true(link.pair.claim.vector.x == 0.1 && link.pair.b.position.x == 30);
    pair_free(&link.pair);
    assert_no_beginning_opens(fragment);
}

static void every_level_comes_back_whole_as_a_scene_of_ones_own(void **state) {
    (void)state;
    for (const Builtin *level = builtin_find("ramp"); level; level = builtin_next_level(level)) {
        Permalink link = {.kind = PERMALINK_SCENE};
        assert_true(scene_load(&link.scene, level->id, &(Problem){0}));
        char *fragment = written(&link);
        Permalink again = parsed(fragment, PERMALINK_SCENE);
        char *texts[] = {scene_text(&link.scene), scene_text(&again.scene)};
        assert_string_equal(texts[0], texts[1]);
        free(texts[0]);
        free(texts[1]);
        scene_free(&link.scene);
        scene_free(&again.scene);
        assert_no_beginning_opens(fragment);
    }
}

/* A change to padding bits or to the stream's header can leave the contents as they were. */
static void no_changed_character_gives_another_scene(void **state) {
    (void)state;
    Permalink link = parsed(SCENE_LINK, PERMALINK_SCENE);
    char *expected = scene_text(&link.scene);
    scene_free(&link.scene);
    for (size_t at = strlen("scene="); SCENE_LINK[at]; at++) {
        for (const char *other = "AQgw019-_.% \xff"; *other; other++) {
            char fragment[sizeof SCENE_LINK];
            memcpy(fragment, SCENE_LINK, sizeof fragment);
            fragment[at] = *other;
            const PermalinkFault fault = permalink_parse(&link, fragment, &(Problem){0});
            if (fault == PERMALINK_GOOD) {
                char *text = scene_text(&link.scene);
                assert_string_equal(text, expected);
                free(text);
                scene_free(&link.scene);
            } else {
                assert_int_equal(fault, PERMALINK_DAMAGED);
            }
        }
    }
    free(expected);
}

static void each_fault_is_told_apart(void **state) {
    (void)state;
    static const struct {
        const char *fragment;
        PermalinkFault fault;
    } cases[] = {
        {"", PERMALINK_UNKNOWN},
        {"level=../progress.json", PERMALINK_UNKNOWN},
        {"lesson=1", PERMALINK_UNKNOWN},
        {"scene=.5", PERMALINK_DAMAGED},
        {"scene=eJwDAAAAAAE.0", PERMALINK_DAMAGED},
        {"pair=eJwDAAAAAAE.-1", PERMALINK_DAMAGED},
        {"scene=eJwDAAAAAAE.1048577", PERMALINK_TOO_LARGE},
        {"scene=eJwDAAAAAAE.99999999999999999999999", PERMALINK_TOO_LARGE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(fault_of(cases[i].fragment), cases[i].fault);
    }
    static char huge[PERMALINK_MOST_CHARACTERS + 2] = "scene=";
    memset(huge + strlen(huge), 'A', sizeof huge - 1 - strlen(huge));
    assert_int_equal(fault_of(huge), PERMALINK_TOO_LARGE);

    Problem problem = {0};
    assert_int_equal(permalink_parse(&(Permalink){0}, BAD_SCENE_LINK, &problem), PERMALINK_PROBLEM);
    assert_string_equal(problem.place, "player.radius");
}

static void a_scene_that_no_link_can_hold_is_refused(void **state) {
    (void)state;
    Permalink link = parsed(SCENE_LINK, PERMALINK_SCENE);
    const Scene small = link.scene;
    link.scene.object_count = 8000;
    link.scene.objects = calloc(link.scene.object_count, sizeof *link.scene.objects);
    assert_non_null(link.scene.objects);
    for (size_t i = 0; i < link.scene.object_count; i++) {
        link.scene.objects[i] = small.objects[0];
        link.scene.objects[i].spec.position = (shv_vec2){(double)i / 7.001, 1e5 / (double)(i + 3)};
    }
    char *fragment = NULL;
    assert_int_equal(permalink_write(&link, &fragment, &(Problem){0}), PERMALINK_TOO_LARGE);
    assert_null(fragment);
    free(link.scene.objects);
    link.scene = small;
    scene_free(&link.scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_and_lesson_has_a_link_that_fails_if_cut_short),
        cmocka_unit_test(links_of_the_documented_format_open),
        cmocka_unit_test(every_level_comes_back_whole_as_a_scene_of_ones_own),
        cmocka_unit_test(no_changed_character_gives_another_scene),
        cmocka_unit_test(each_fault_is_told_apart),
        cmocka_unit_test(a_scene_that_no_link_can_hold_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
