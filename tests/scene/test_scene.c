#include "scene/loading.h"

#include "base/array.h"
#include "base/file.h"
#include "base/limits.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define VERSION_1 "tests/scene/data/version1.json"
#define VERSION_2 "tests/scene/data/version2.json"
#define PLAYER "\"player\": {\"shape\": \"box\", \"size\": [40, 40]}"
#define WITH(members) "{" PLAYER ", " members "}"
#define WITH_OBJECT(...) WITH("\"objects\": [" #__VA_ARGS__ "]")
#define WITH_PLAYER(members)                                                                       \
    "{\"version\": 2, \"player\": {\"shape\": \"circle\", \"radius\": 1, " members "}}"
#define WITH_MOVER(members)                                                                        \
    WITH("\"version\": 2, \"objects\": [{\"shape\": \"circle\", \"radius\": 1, " members "}]")

static Text refusal_of(const char *text) {
    Scene scene;
    Problem problem = {.file = "a.json"};
    assert_false(scene_parse(&scene, text, strlen(text), &problem));
    return problem_text(&problem);
}

static void assert_same_scene(const char *a, const char *b) {
    Scene scenes[] = {scene_from(a), scene_from(b)};
    char *texts[] = {scene_text(&scenes[0]), scene_text(&scenes[1])};
    assert_string_equal(texts[0], texts[1]);
    for (int i = 0; i < 2; i++) {
        free(texts[i]);
        scene_free(&scenes[i]);
    }
}

static void a_version_1_file_keeps_its_meaning(void **state) {
    (void)state;
    Scene scene = scene_from(VERSION_1);
    assert_string_equal(phrase_in(&scene.name, LANGUAGE_KOREAN), "모든 필드");
    assert_mentions(phrase_in(&scene.hint, LANGUAGE_KOREAN), "Never edit");
    assert_string_equal(phrase_in(&scene.objects[2].name, LANGUAGE_ENGLISH), "부채");
    assert_int_equal(scene.banned & (KEY_BIT(KEY_1) | KEY_BIT(KEY_2)), KEY_BIT(KEY_2));
    assert_int_equal(scene.object_count, 4);
    assert_int_equal(scene.objects[0].mode, SHV_MODE_SOLID);
    assert_int_equal(shv_shape_part_count(&scene.objects[1].spec.shape), 2);
    assert_true(scene.objects[1].spec.angle == -15.5 && scene.objects[2].spec.spread == 270);
    assert_int_equal(scene.objects[2].mode, SHV_MODE_GHOST);
    assert_int_equal(scene.objects[3].spec.shape.kind, SHV_SHAPE_CAPSULE);

    /* Turned, the player is 20 wide. 10 ticks at 2 units reach the crate; 60 at 1 push it. */
    scene_free(&scene);
}

static void a_version_2_file_is_read_and_written_whole(void **state) {
    (void)state;
    Scene scene = scene_from(VERSION_2);
    const Motion *door = &scene.objects[0].motion;
    assert_true(scene.weight == 2 && scene.rank == 1 && scene.objects[1].rank == -3);
    assert_true(door->path_count == 2 && door->path[1].x == 140.5 && door->stops_at_end);
    assert_true(motion_speed(door) == 30 && door->spin == -45 && door->crushes);
    assert_true(scene.objects[1].motion.chases && motion_speed(&scene.objects[1].motion) == 120);
    assert_true(scene.objects[2].motion.belt.y == 0.5);
    assert_true(scene_bounds(&scene).max.x == 145.5 && scene_bounds(&scene).max.y == 120);

    Scene copy;
    assert_true(scene_copy(&copy, &scene));
    char *written = scene_text(&copy);
    size_t size = 0;
    char *original = file_read(VERSION_2, &size, &(Problem){0});
    assert_string_equal(written, original);
    free(original);
    free(written);
    scene_free(&copy);
    scene_free(&scene);
}

static int version_of(const char *source) {
    Scene scene = scene_from(source);
    const int version = scene_version(&scene);
    scene_free(&scene);
    return version;
}

static void a_scene_is_saved_as_the_lowest_version_that_holds_it(void **state) {
    (void)state;
    static const char *const newer[] = {
        WITH_MOVER("\"path\": [[1, 1]]"), WITH_MOVER("\"loop\": false"),
        WITH_MOVER("\"chases\": true"),   WITH_MOVER("\"speed\": 0"),
        WITH_MOVER("\"spin\": 1"),        WITH_MOVER("\"crushes\": true"),
        WITH_MOVER("\"belt\": [0, 1]"),   WITH_MOVER("\"rank\": -1"),
        WITH_MOVER("\"one_way\": true"),  WITH("\"version\": 2, \"gravity\": 1"),
        WITH_PLAYER("\"jump\": 0"),       WITH_PLAYER("\"step_up\": 1"),
        WITH_PLAYER("\"slip\": 1"),       WITH_MOVER("\"slip\": 1"),
        WITH_PLAYER("\"max_slope\": 45"), WITH_PLAYER("\"rank\": 1"),
        WITH_PLAYER("\"weight\": 1")};
    for (size_t i = 0; i < COUNT_OF(newer); i++) {
        assert_int_equal(version_of(newer[i]), 2);
    }
    assert_int_equal(version_of(VERSION_1), 1);
    assert_int_equal(version_of(WITH_PLAYER("\"jump\": 100, \"max_slope\": 50")), 1);
    assert_int_equal(version_of(WITH_MOVER("\"path\": [], \"speed\": 120, \"rank\": 0")), 1);
}

static void a_side_view_is_kept_and_checked(void **state) {
    (void)state;
    Scene scene = scene_from("tests/fuzz/seeds/scene/side_view.json");
    Scene copy;
    assert_true(scene_copy(&copy, &scene));
    char *text = scene_text(&copy);
    assert_mentions(text, "\"gravity\": 1800,");
    assert_mentions(text, "\"slip\": 3, \"jump\": 80, \"step_up\": 8.5, \"max_slope\": 35}");
    assert_mentions(text, "\"one_way\": true}");
    assert_mentions(text, "\"slip\": 2,");
    free(text);
    scene_free(&copy);
    scene_free(&scene);

    static const char *const refusals[][2] = {
        {WITH("\"version\": 2, \"gravity\": -1"),
         "gravity: must be from 0 to the limit of 1000000"},
        {WITH_PLAYER("\"slip\": -1"), "player.slip: must be from 0"},
        {WITH_MOVER("\"slip\": 2e9"), "objects[0].slip: must be from 0"},
        {WITH_PLAYER("\"jump\": -1"), "player.jump: must be from 0"},
        {WITH_PLAYER("\"step_up\": 2e9"), "player.step_up: must be from 0"},
        {WITH_PLAYER("\"max_slope\": 0"), "player.max_slope: must be over 0 and under 90"},
        {WITH_PLAYER("\"max_slope\": 90"), "player.max_slope: must be over 0 and under 90"},
        {WITH_MOVER("\"one_way\": 1"), "objects[0].one_way: "}};
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        assert_mentions(refusal_of(refusals[i][0]).chars, refusals[i][1]);
    }
}

static void every_known_key_is_read_whatever_the_version(void **state) {
    (void)state;
#define NEWER_KEYS                                                                                 \
    "\"gravity\": 900, \"player\": {\"shape\": \"circle\", \"radius\": 1, \"jump\": 5, \"rank\": " \
    "1}, "                                                                                         \
    "\"objects\": [{\"shape\": \"box\", \"size\": [1, 1], \"rounding\": 5, \"path\": [[3, 4]]}]}"
    assert_same_scene("{" NEWER_KEYS, "{\"version\": 2, " NEWER_KEYS);
    assert_same_scene("{\"version\": 1, " NEWER_KEYS, "{\"version\": 2, " NEWER_KEYS);
    Scene scene = scene_from("{" NEWER_KEYS);
    assert_true(scene.side.gravity == 900 && scene.objects[0].motion.path[0].y == 4);
    scene_free(&scene);
}

static void files_as_people_save_them_load_like_clean_ones(void **state) {
    (void)state;
    const char *clean = WITH_OBJECT(
        {"mode" : "pushable", "shape" : "polygon", "points" : [ [ 0, 0 ], [ 9, 0 ], [ 0, 9 ] ]});
    assert_same_scene(clean, "\xEF\xBB\xBF\r\n\r\n" WITH_OBJECT({
                          "mode" : "Pushable ",
                          "shape" : "POLYGON",
                          "points" : [ [ 0, 0 ], [ 9.0, 0 ], [ 0, 0.9e1 ], [ 0, 0 ] ]
                      }) "\r\n");
    assert_same_scene(WITH("\"allow\": [1, \"Tab\", \"r\"]"), WITH("\"allow\": [\"tab\", \"1\"]"));
}

static void a_bad_scene_names_the_place_and_the_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "a.json: there is nothing in it"},
        {"\xFF\xFE{", "UTF-16"},
        {"{\"name\": \"a\",\n}", "line 2: column 1: JSON allows no comma"},
        {"{\"name\": \"a\"", "name: the text ends before"},
        {"// mine\n{}", "no comments"},
        {"[]", "must be a scene"},
        {"{}", "a.json: player: is missing"},
        {"{\n\n \"player\": }", "line 3: column 12: player: "},
        {WITH("\"name\": \"\xB1\xE6\""), "not UTF-8"},
        {WITH("\"version\": 3"), "version: 3 is newer"},
        {WITH("\"version\": 1.5"), "version: must be a whole number from 1 to 2, not 1.5"},
        {WITH_MOVER("\"path\": [1, 2]"), "objects[0].path[0]: must be two numbers"},
        {WITH_MOVER("\"path\": [[0, 0], [2e9, 0]]"),
         "objects[0].path[1]: must be from -1000000000"},
        {WITH_MOVER("\"path\": [[0, 0]], \"chases\": true"), "objects[0]: cannot both follow"},
        {WITH_MOVER("\"loop\": 0"), "objects[0].loop: must be true or false, not a number"},
        {WITH_MOVER("\"speed\": -1"), "objects[0].speed: must be from 0"},
        {WITH_MOVER("\"spin\": -3601"), "objects[0].spin: must be from -3600"},
        {WITH_MOVER("\"belt\": 60"), "objects[0].belt: must be two numbers"},
        {WITH_MOVER("\"belt\": [0, 2e6]"), "objects[0].belt: must be from -1000000"},
        {WITH_MOVER("\"rank\": 0.5"), "objects[0].rank: must be a whole number"},
        {WITH_MOVER("\"rank\": 1e30"), "objects[0].rank: must be a whole number"},
        {"{\"version\": 2, \"player\": {\"shape\": \"circle\", \"radius\": 1, \"weight\": -1}}",
         "player.weight: must be from 0"},
        {WITH("\"version\": \"1\""), "version: must be a number, not a string"},
        {WITH("\"solution\": \"rihgt:3\""), "solution: word 1 (rihgt:3): there is no key"},
        {WITH("\"allow\": [\"spcae\"]"),
         "allow[0]: there is no key \"spcae\"; the nearest is \"space\""},
        {WITH("\"hint\": {\"ko\": 3}"), "hint.ko: must be a string"},
        {WITH("\"goals\": {}"), "goals: must be a list"},
        {JSON({"player" : {"shape" : "circle", "radius" : 0}}), "player: needs some width"},
        {JSON({"player" : {"shape" : "circle", "radius" : 1, "speed" : 2e6}}),
         "player.speed: 2000000 is past the limit"},
        {WITH_OBJECT({"shape" : "circle", "radius" : -1}),
         "objects[0].radius: must not be negative"},
        {WITH_OBJECT({"shape" : "circle", "radius" : "5"}), "objects[0].radius: must be a number"},
        {WITH_OBJECT({"shape" : "circle", "radius" : NaN}),
         "objects[0].radius: must be a finite number"},
        {WITH_OBJECT({"shape" : "circle", "radius" : 1e999}),
         "objects[0].radius: the number is too large"},
        {WITH_OBJECT({"shape" : "circle", "radius" : 1, "radius" : 2}),
         "objects[0]: duplicate object key near '\"radius\"'"},
        {WITH_OBJECT({"shape" : "circle", "radius" : 1, "position" : [ 2e9, 0 ]}),
         "objects[0].position[0]: 2000000000 is past the limit"},
        {WITH_OBJECT({"shape" : "circle", "radius" : 1, "weight" : -1}), "objects[0].weight"},
        {WITH_OBJECT({"shape" : "circle", "radius" : 1, "mode" : "soft"}),
         "objects[0].mode: must be \"solid\""},
        {WITH_OBJECT({"shape" : "oval"}), "objects[0].shape: must be \"circle\""},
        {WITH_OBJECT({"shape" : "box", "size" : [ 1, 2, 3 ]}),
         "objects[0].size: must be two numbers"},
        {WITH_OBJECT({"shape" : "box", "size" : [ 9, 0 ]}), "only a wall can be"},
        {WITH_OBJECT({"shape" : "sector", "radius" : 1, "spread" : 361}), "objects[0].spread"},
        {WITH_OBJECT({"shape" : "capsule", "radius" : 1, "points" : [[ 0, 0 ]]}),
         "a capsule has 2 points, not 1"},
        {WITH_OBJECT({"shape" : "polygon", "points" : [ [ 0, 0 ], [ 9, null ] ]}),
         "objects[0].points[1][1]"},
        {WITH_OBJECT({"shape" : "polygon", "points" : [ [ 0, 0 ], [ 9, 9 ], [ 9, 0 ], [ 0, 9 ] ]}),
         "edge 0 (points[0] to points[1]) crosses edge 2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Text message = refusal_of(cases[i][0]);
        assert_mentions(message.chars, cases[i][1]);
    }
}

static void a_misspelt_key_warns_and_names_the_nearest(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {WITH("\"objcets\": []"), "objcets: ", "\"objects\""},
        {WITH_OBJECT({"shape" : "circle", "radius" : 1, "pos" : [ 1, 1 ]}),
         "objects[0].pos: ", "\"position\""},
        {WITH_OBJECT({"shape" : "circle", "radius" : 1, "Weight" : 1}),
         "objects[0].Weight: ", "\"weight\""},
        {WITH("\"name\": {\"kr\": \"\"}"), "name.kr: ", "\"ko\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scene scene;
        Problem problem = {0};
        assert_true(scene_parse(&scene, cases[i][0], strlen(cases[i][0]), &problem));
        assert_int_equal(problem.warning_count, 1);
        assert_mentions(problem_warnings(&problem).in[LANGUAGE_ENGLISH].chars, cases[i][1]);
        assert_mentions(problem_warnings(&problem).in[LANGUAGE_ENGLISH].chars, cases[i][2]);
        scene_free(&scene);
    }
}

static void assert_list_refused(const char *before, const char *item, int count, const char *after,
                                const char *cause) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fputs(before, out);
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s%s", i ? "," : "", item);
    }
    fputs(after, out);
    assert_int_equal(fclose(out), 0);
    const Text message = refusal_of(text);
    assert_mentions(message.chars, cause);
    free(text);
}

static void what_is_past_a_limit_is_refused(void **state) {
    (void)state;
    assert_list_refused("{" PLAYER ", \"objects\": [", "{}", LIMIT_OBJECTS + 1, "]}",
                        "objects: has too many items");
    assert_list_refused("{" PLAYER ", \"goals\": [", JSON({"shape" : "circle", "radius" : 1}),
                        LIMIT_GOALS + 1, "]}", "goals: has too many items; the limit is 1000");
    assert_list_refused("{\"player\": {\"shape\": \"polygon\", \"points\": [", "[0, 1]",
                        SHV_MAX_POLYGON_POINTS, ", [5, 5]]}}",
                        "player.points: a polygon has 1 to 1024 points, not 1025");
    assert_list_refused("{\"name\": \"", "x", LIMIT_PHRASE_BYTES, "\"}", "name: is over the limit");
    assert_list_refused("{\"player\": {\"points\": [", "[0, 1]", 5000, "]}}",
                        "player.points: has too many items; the limit is 1024");
    assert_list_refused("{\"version\": 2, " PLAYER
                        ", \"objects\": [{\"shape\": \"circle\", \"radius\": 1, \"path\": [",
                        "[0, 1]", LIMIT_PATH_POINTS + 1, "]}]}",
                        "objects[0].path: has 1025 positions");
    assert_list_refused("", "[0", 100, "", "nested");
}

/* The text is cut short, so only the scan that comes before parsing can name the number. */
static void a_number_past_its_limit_is_refused_before_parsing(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{\"player\": {\"speed\": 1000000.5", "player.speed: 1000000.5 is past the limit"},
        {"{\"goals\": [{}, {\"points\": [[0, 0], [1, -0.2E+10",
         "goals[1].points[1][1]: -2000000000"},
        {"{\"objects\": [{\"weight\": 1000001", "objects[0].weight: 1000001 is past the limit"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Text message = refusal_of(cases[i][0]);
        assert_mentions(message.chars, cases[i][1]);
    }
    /* At the limit, or under a key that is not ours, a number is fine. */
    const char *fine =
        WITH("\"saved\": {\"size\": 1e15}, \"objects\": [{\"shape\": \"circle\", \"radius\": "
             "1000000000, \"weight\": 1000000, \"id\": 1e15, \"own\": {\"size\": 1e15}}]");
    Scene scene;
    assert_true(scene_parse(&scene, fine, strlen(fine), &(Problem){0}));
    assert_true(scene.objects[0].weight == 1e6);
    scene_free(&scene);
}

static void saving_loses_nothing(void **state) {
    (void)state;
    char folder[] = "/tmp/shove-저장-XXXXXX";
    assert_non_null(mkdtemp(folder));
    char path[64];
    snprintf(path, sizeof path, "%s/장면.json", folder);

    Scene scene = scene_from(VERSION_1);
    Problem problem = {0};
    assert_true(scene_save(&scene, path, &problem));
    size_t size = 0;
    char *saved = file_read(path, &size, &problem);
    assert_mentions(saved, "\"position\": [0, 0.1], \"angle\": 90, \"speed\": 120}");
    assert_mentions(saved, "{\"name\": {\"ko\": \"부채\"}, \"mode\": \"ghost\", \"shape\": "
                           "\"sector\", \"radius\": 80, \"spread\": 270");
    free(saved);
    assert_same_scene(path, VERSION_1);

    assert_false(scene_save(&scene, "/dev/full", &problem));
    assert_mentions(problem_text(&problem).chars, "No space left");
    scene.speed = -1;
    assert_false(scene_save(&scene, path, &problem));
    assert_same_scene(path, VERSION_1);

    scene_free(&scene);
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(folder), 0); /* so no temporary file was left */
}

static void ellipses_and_rounding_are_version_2(void **state) {
    (void)state;
    static const char *const newer[] = {
        "{\"player\": {\"shape\": \"ellipse\", \"size\": [2, 1]}}",
        WITH("\"version\": 2, \"objects\": [{\"shape\": \"box\", \"size\": [0, 0], \"rounding\": "
             "1}]"),
        WITH("\"version\": 2, \"goals\": [{\"shape\": \"ellipse\", \"size\": [2, 1]}]")};
    for (size_t i = 0; i < COUNT_OF(newer); i++) {
        assert_int_equal(version_of(newer[i]), 2);
    }
    Scene scene = scene_from("tests/fuzz/seeds/scene/curves.json");
    char *text = scene_text(&scene);
    assert_mentions(text, "\"shape\": \"ellipse\", \"size\": [60, 30],");
    assert_mentions(text, "\"size\": [40, 40], \"rounding\": 10,");
    free(text);
    scene_free(&scene);

    static const char *const refusals[][2] = {
        {WITH_OBJECT({"shape" : "ellipse"}), "objects[0].size"},
        {WITH_OBJECT({"shape" : "ellipse", "size" : [ 1, 0 ]}), "needs some width"},
        {WITH("\"version\": 2, \"goals\": [{\"shape\": \"box\", \"size\": [1, 1], \"rounding\": "
              "-1}]"),
         "goals[0].rounding: must not be negative"},
        {WITH("\"version\": 2, \"goals\": [{\"shape\": \"box\", \"size\": [1, 1], \"rounding\": "
              "1e30}]"),
         "goals[0].rounding: 1e+30 is past the limit"}};
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        assert_mentions(refusal_of(refusals[i][0]).chars, refusals[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_file_keeps_its_meaning),
        cmocka_unit_test(a_version_2_file_is_read_and_written_whole),
        cmocka_unit_test(a_scene_is_saved_as_the_lowest_version_that_holds_it),
        cmocka_unit_test(a_side_view_is_kept_and_checked),
        cmocka_unit_test(every_known_key_is_read_whatever_the_version),
        cmocka_unit_test(files_as_people_save_them_load_like_clean_ones),
        cmocka_unit_test(a_bad_scene_names_the_place_and_the_cause),
        cmocka_unit_test(a_misspelt_key_warns_and_names_the_nearest),
        cmocka_unit_test(what_is_past_a_limit_is_refused),
        cmocka_unit_test(a_number_past_its_limit_is_refused_before_parsing),
        cmocka_unit_test(saving_loses_nothing),
        cmocka_unit_test(ellipses_and_rounding_are_version_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
