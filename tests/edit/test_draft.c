/* The editor's model: changes, handles, properties and undo. */
#include "scene/loading.h"

#include "base/vector.h"
#include "edit/document.h"
#include "edit/handle.h"
#include "edit/property.h"
#include "scene/scene_write.h"
#include "scene/shape_kind.h"
#include "support/random.h"

#include <stdlib.h>

static const Snap GRID = {10, 15};
static const Item PLAYER = {ROLE_PLAYER, 0};
static const Item CRATE = {ROLE_OBJECT, 0};
static const Item TILE = {ROLE_OBJECT, 1};
static const Item GOAL = {ROLE_GOAL, 0};

static int open_draft(void **state) {
    Scene scene = scene_from(
        "{\"player\": {\"shape\": \"circle\", \"radius\": 20},"
        " \"objects\": [{\"name\": \"상자\", \"mode\": \"pushable\", \"shape\": \"box\","
        "                \"size\": [40, 20], \"position\": [100, 0]},"
        "               {\"shape\": \"polygon\","
        "                \"points\": [[200, 0], [260, 0], [260, 60], [200, 60]]}],"
        " \"goals\": [{\"shape\": \"box\", \"size\": [80, 80], \"position\": [100, 0]}]}");
    *state = draft_create(&scene);
    scene_free(&scene);
    return *state ? 0 : -1;
}

static int close_draft(void **state) {
    draft_destroy(*state);
    return 0;
}

/* Grabs the handle that lies at `from`, or else the body. */
static Refusal drag(Draft *draft, Item item, shv_vec2 from, shv_vec2 to) {
    const Piece piece = draft_piece(draft, item);
    static Handles handles;
    Scratch scratch;
    handles_list(&handles, &piece, 16);
    const Handle *handle = handles_pick(&handles, from, 1);
    const Piece changed =
        handle_drag(&piece, handle ? handle : &(Handle){.at = from}, to, GRID, &scratch);
    return draft_replace(draft, item, &changed);
}

static Refusal set(Draft *draft, Item item, Property property, double value) {
    const Piece piece = draft_piece(draft, item);
    const Piece changed = property_set(&piece, property, value);
    return draft_replace(draft, item, &changed);
}

static void assert_written(const Draft *draft, const char *part) {
    char *text = scene_text(draft_scene(draft));
    assert_mentions(text, part);
    free(text);
}

static void picks_the_smallest_piece(void **state) {
    assert_true(item_equal(draft_pick(*state, (shv_vec2){100, 0}, 0), CRATE));
    assert_true(item_equal(draft_pick(*state, (shv_vec2){100, 30}, 0), GOAL));
    assert_true(item_equal(draft_pick(*state, (shv_vec2){-22, 0}, 3), PLAYER));
    assert_int_equal(draft_pick(*state, (shv_vec2){-19, -19}, 3).role, ROLE_NONE);
}

static void a_box_moves_resizes_and_turns(void **state) {
    assert_false(drag(*state, CRATE, (shv_vec2){120, 10}, (shv_vec2){152, 39}));
    assert_written(*state, "\"size\": [70, 50], \"position\": [115, 15]}");
    assert_false(drag(*state, CRATE, (shv_vec2){100, 0}, (shv_vec2){113, -8}));
    assert_written(*state, "\"size\": [70, 50], \"position\": [125, 5]}");
    assert_false(drag(*state, CRATE, (shv_vec2){125, -36}, (shv_vec2){300, 9}));
    assert_written(*state, "\"position\": [125, 5], \"angle\": 90}");
    assert_false(drag(*state, CRATE, (shv_vec2){125, 40}, (shv_vec2){125, 60}));
    assert_written(*state, "\"size\": [90, 50], \"position\": [125, 15], \"angle\": 90}");
}

static void a_polygon_gains_points_scales_and_turns_in_place(void **state) {
    assert_false(drag(*state, TILE, (shv_vec2){230, 0}, (shv_vec2){231, 29}));
    assert_written(*state, "[[200, 0], [230, 30], [260, 0], [260, 60], [200, 60]]");
    assert_false(drag(*state, TILE, (shv_vec2){268, 68}, (shv_vec2){298, 98}));
    assert_written(*state, "[[170, -30], [230, 30], [290, -30], [290, 90], [170, 90]]");
    assert_false(set(*state, TILE, PROPERTY_ANGLE, 90));
    assert_written(*state, "\"position\": [260, -200], \"angle\": 90");
}

static void what_a_file_cannot_hold_is_refused(void **state) {
    Draft *draft = *state;
    assert_int_equal(drag(draft, TILE, (shv_vec2){200, 0}, (shv_vec2){300, 30}), REFUSAL_CROSSING);
    assert_int_equal(set(draft, CRATE, PROPERTY_WIDTH, 0), REFUSAL_TOO_THIN);
    assert_int_equal(set(draft, PLAYER, PROPERTY_RADIUS, 0), REFUSAL_TOO_THIN);
    assert_int_equal(set(draft, CRATE, PROPERTY_WEIGHT, -1), REFUSAL_OUT_OF_RANGE);
    assert_int_equal(set(draft, GOAL, PROPERTY_X, 1e10), REFUSAL_OUT_OF_RANGE);
    assert_int_equal(set(draft, PLAYER, PROPERTY_SPEED, NAN), REFUSAL_OUT_OF_RANGE);
    assert_int_equal(draft_remove(draft, PLAYER), REFUSAL_PLAYER_NEEDED);
    assert_false(draft_can_undo(draft));

    Piece line = draft_piece(draft, CRATE);
    line.object.mode = SHV_MODE_WALL;
    line.object.spec.size.x = 0;
    assert_false(draft_replace(draft, CRATE, &line));
}

static void a_gesture_is_one_step_and_can_be_cancelled(void **state) {
    Draft *draft = *state;
    for (int keep = 0; keep <= 1; keep++) {
        draft_begin_gesture(draft);
        assert_false(set(draft, CRATE, PROPERTY_X, 110));
        assert_false(set(draft, CRATE, PROPERTY_X, 120));
        draft_end_gesture(draft, keep);
        assert_true(draft_piece(draft, CRATE).object.spec.position.x == (keep ? 120 : 100));
        assert_false(draft_can_redo(draft));
    }
    assert_true(item_equal(draft_undo(draft), CRATE));
    assert_int_equal(draft_revision(draft), 0);
}

static void snapped_numbers_are_tidy(void **state) {
    (void)state;
    assert_true(snap_number(0.31, 0.1) == 0.3);
    assert_false(signbit(snap_number(-1, 10)));
    assert_true(snap_angle(-181, 15) == 180);
    assert_true(snap_angle(271, 15) == -90);
    assert_true(snap_round_step(0.049) == 0.02);
}

static Item random_item(const Scene *scene, Random *random) {
    const size_t count = scene->object_count + scene->goal_count;
    const size_t index = (size_t)random_below(random, (int)count + 1);
    if (index < scene->object_count) {
        return (Item){ROLE_OBJECT, index};
    }
    return index < count ? (Item){ROLE_GOAL, index - scene->object_count} : PLAYER;
}

static void edit_at_random(Draft *draft, Random *random) {
    static Handles handles;
    Scratch scratch;
    Item item = random_item(draft_scene(draft), random);
    Piece piece = draft_piece(draft, item);
    const int choice = random_below(random, 10);
    if (choice == 0) {
        draft_remove(draft, item);
    } else if (choice <= 2) {
        piece = (Piece){.role = choice == 1 ? ROLE_OBJECT : ROLE_GOAL};
        piece.object.spec =
            scratch_starter(&scratch, shape_kinds[random_below(random, shape_kind_count)].id, 80);
        assert_false(draft_add(draft, &piece, &item));
    } else {
        const shv_vec2 to = {random_between(random, -99, 99), random_between(random, -99, 99)};
        handles_list(&handles, &piece, 16);
        const Handle *handle = &handles.items[random_below(random, handles.count)];
        const Piece changed = handle_drag(&piece, handle, to, GRID, &scratch);
        draft_replace(draft, item, &changed);
    }
}

static void assert_text(const Scene *scene, const char *expected) {
    char *text = scene_text(scene);
    assert_string_equal(text, expected);
    free(text);
}

static void every_state_loads_again_and_undo_retraces_them(void **state) {
    enum { STEPS = 300 };
    Draft *draft = *state;
    Random random = {5};
    char *texts[STEPS + 1] = {scene_text(draft_scene(draft))};
    for (int step = 1; step <= STEPS; step++) {
        const size_t revision = draft_revision(draft);
        while (draft_revision(draft) == revision) {
            edit_at_random(draft, &random);
        }
        texts[step] = scene_text(draft_scene(draft));
        Scene loaded = scene_from(texts[step]);
        assert_text(&loaded, texts[step]);
        scene_free(&loaded);
    }
    for (int step = STEPS; step > 0; step--) {
        draft_undo(draft);
        assert_text(draft_scene(draft), texts[step - 1]);
    }
    for (int step = 0; step <= STEPS; step++) {
        assert_text(draft_scene(draft), texts[step]);
        draft_redo(draft);
        free(texts[step]);
    }
}

static void a_mover_keeps_its_fields_and_takes_its_path_along(void **state) {
    (void)state;
    const Item door = {ROLE_OBJECT, 0};
    Scene scene = scene_from("tests/scene/data/version2.json");
    Draft *draft = draft_create(&scene);
    assert_int_equal(set(draft, door, PROPERTY_X, 100.1), REFUSAL_NONE);
    assert_int_equal(set(draft, PLAYER, PROPERTY_Y, 7), REFUSAL_NONE);
    assert_int_equal(set(draft, door, PROPERTY_X, 1e9), REFUSAL_OUT_OF_RANGE);
    Piece copy = draft_piece(draft, door);
    copy.object.spec.position.y = 20;
    Item added;
    assert_int_equal(draft_add(draft, &copy, &added), REFUSAL_NONE);

    char *text = scene_text(draft_scene(draft));
    assert_mentions(text, "[0, 7], \"weight\": 2, \"rank\": 1}");
    assert_mentions(text, "[100.1, 0], \"path\": [[100.1, 80], [140.6, 80]], \"loop\": false, "
                          "\"speed\": 30, \"spin\": -45, \"crushes\": true}");
    assert_mentions(text, "[100.1, 20], \"path\": [[100.1, 100], [140.6, 100]]");
    free(text);

    while (draft_can_undo(draft)) {
        draft_undo(draft);
    }
    text = scene_text(&scene);
    assert_text(draft_scene(draft), text);
    free(text);
    draft_destroy(draft);
    scene_free(&scene);
}

static void a_side_view_keeps_its_fields(void **state) {
    (void)state;
    Scene scene = scene_from("tests/fuzz/seeds/scene/side_view.json");
    Draft *draft = draft_create(&scene);
    assert_int_equal(set(draft, PLAYER, PROPERTY_Y, 7), REFUSAL_NONE);
    assert_int_equal(set(draft, PLAYER, PROPERTY_SLIP, 5), REFUSAL_NONE);
    assert_int_equal(set(draft, (Item){ROLE_OBJECT, 1}, PROPERTY_X, 9), REFUSAL_NONE);
    char *text = scene_text(draft_scene(draft));
    assert_mentions(text, "\"gravity\": 1800,");
    assert_mentions(text,
                    "[0, 7], \"slip\": 5, \"jump\": 80, \"step_up\": 8.5, \"max_slope\": 35}");
    assert_mentions(text, "[9, -45], \"one_way\": true}");
    free(text);
    draft_destroy(draft);
    scene_free(&scene);
}

static void a_path_is_laid_by_dragging(void **state) {
    Draft *draft = *state;
    Scratch scratch;
    Piece piece = draft_piece(draft, CRATE);
    piece = handle_add_waypoint(&piece, 200, &scratch);
    assert_false(draft_replace(draft, CRATE, &piece));
    assert_false(drag(draft, CRATE, (shv_vec2){200, 0}, (shv_vec2){201, 79}));
    assert_false(drag(draft, CRATE, (shv_vec2){300, 0}, (shv_vec2){322, 9}));
    assert_written(draft, "\"path\": [[200, 80], [320, 10]]");
    assert_int_equal(set(draft, CRATE, PROPERTY_CHASES, 1), REFUSAL_PATH_AND_CHASE);
    piece = draft_piece(draft, CRATE);
    piece = handle_remove_waypoint(&piece, 0, &scratch);
    assert_false(draft_replace(draft, CRATE, &piece));
    assert_written(draft, "\"path\": [[320, 10]]");
}

static void any_name_gives_a_file_in_the_folder(void **state) {
    (void)state;
    static const char *const names[][2] = {{"../up", "f/_up.json"},
                                           {" 내 방 ", "f/내 방.json"},
                                           {"a.json", "f/a.json"},
                                           {"Con", "f/_Con.json"},
                                           {"50%s?", "f/50%s_.json"}};
    Path path;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        assert_true(scene_folder_path("f/", names[i][0], &path));
        assert_string_equal(path.chars, names[i][1]);
    }
    assert_false(scene_folder_path("f/", " .. ", &path));
}

#define DRAFT_TEST(test) cmocka_unit_test_setup_teardown(test, open_draft, close_draft)

int main(void) {
    const struct CMUnitTest tests[] = {
        DRAFT_TEST(picks_the_smallest_piece),
        DRAFT_TEST(a_box_moves_resizes_and_turns),
        DRAFT_TEST(a_polygon_gains_points_scales_and_turns_in_place),
        DRAFT_TEST(a_path_is_laid_by_dragging),
        cmocka_unit_test(any_name_gives_a_file_in_the_folder),
        DRAFT_TEST(what_a_file_cannot_hold_is_refused),
        DRAFT_TEST(a_gesture_is_one_step_and_can_be_cancelled),
        DRAFT_TEST(every_state_loads_again_and_undo_retraces_them),
        cmocka_unit_test(a_mover_keeps_its_fields_and_takes_its_path_along),
        cmocka_unit_test(a_side_view_keeps_its_fields),
        cmocka_unit_test(snapped_numbers_are_tidy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
