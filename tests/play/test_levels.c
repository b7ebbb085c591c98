#include "playing.h"

#include "base/array.h"
#include "scene/builtin.h"

static bool wins(Scene scene, const char *keys) {
    Game *game = game_of(scene);
    play(game, keys ? keys : game_scene(game)->solution);
    const bool won = game_status(game).has_won;
    game_destroy(game);
    return won;
}

static void every_built_in_is_named_in_each_language_and_starts_still(void **state) {
    (void)state;
    for (size_t i = 0; i < builtin_count; i++) {
        Game *game = game_from(builtins[i].id);
        const Scene *scene = game_scene(game);
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            assert_true(scene->name.in[language] && scene->hint.in[language]);
        }
        assert_int_equal(game_leftovers_in(game, scene_bounds(scene)).count, 0);
        game_destroy(game);
    }
}

static void each_level_is_won_by_its_solution_and_by_no_single_arrow(void **state) {
    (void)state;
    static const char *const arrows[] = {"left:600", "right:600", "up:600", "down:600"};
    int count = 0;
    for (const Builtin *level = builtin_find("ramp"); level; level = builtin_next_level(level)) {
        print_message("%s\n", level->id);
        assert_true(wins(scene_from(level->id), NULL));
        for (size_t i = 0; i < COUNT_OF(arrows); i++) {
            assert_false(wins(scene_from(level->id), arrows[i]));
        }
        count++;
    }
    assert_int_equal(count, 22);
}

static void a_solution_fails_without_its_levels_idea(void **state) {
    (void)state;
    static const char *const need_their_keys[] = {"keyhole", "switch", "morph", "wiper", "sword"};
    for (size_t i = 0; i < COUNT_OF(need_their_keys); i++) {
        Scene scene = scene_from(need_their_keys[i]);
        scene.banned = KEYS_PLAY_CHANGING;
        assert_false(wins(scene, NULL));
    }
    /* The slope, and each ball of the train. */
    static const struct {
        const char *level;
        size_t object;
    } needed[] = {{"ramp", 1}, {"tunnel", 0}, {"tunnel", 1}, {"tunnel", 2}};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        Scene scene = scene_from(needed[i].level);
        scene.objects[needed[i].object].mode = SHV_MODE_GHOST;
        assert_false(wins(scene, NULL));
    }
    Scene light = scene_from("anvil");
    light.objects[0].weight = light.objects[3].weight = 0;
    assert_false(wins(light, NULL));
}

/* For each puzzle, what a player tries first. */
static const struct {
    const char *level, *keys;
} OBVIOUS[] = {
    {"queue", "up:150 wait:300"},
    {"leash", "down:30 right:225 wait:60 left:225 wait:60"},
    {"tow", "down:60 wait:300"},
    {"ox", "right:900"},
    {"sieve", "up:40 right:120 down:49 wait:90 left:100 wait:120"},
    {"reach",
     "right:45 up:74 down:78 right:65 up:18 left:48 down:15 left:11 up:121 down:35 wait:240"},
    {"stairs", "right:200 wait:60"},
    {"gangplank", "right:200 right+up:120"},
    {"porter", "left:50 up:90 wait:20 right:300 wait:60 left:200"},
    {"cart", "right+up:1 right:900"},
    {"siding", "right:300"},
    {"totem", "wait:70 right:82 left:15 wait:90 right:66 right+up:1 right:44 wait:150 left:70 "
              "right:15 wait:400"},
};

static void the_obvious_move_fails_in_each_puzzle(void **state) {
    (void)state;
    const Builtin *level = builtin_next_level(builtin_find("sword"));
    for (size_t i = 0; i < COUNT_OF(OBVIOUS); i++, level = builtin_next_level(level)) {
        assert_non_null(level);
        assert_string_equal(level->id, OBVIOUS[i].level);
        const Scene scene = scene_from(level->id);
        assert_int_equal(scene.banned, KEYS_PLAY_CHANGING);
        assert_int_equal(side_view_is_on(&scene.side), level->chapter == CHAPTER_FROM_THE_SIDE);
        assert_false(wins(scene, OBVIOUS[i].keys));
    }
    assert_null(level);
}

static void a_version_1_file_is_won_by_its_solution(void **state) {
    (void)state;
    Game *game = game_from("tests/scene/data/version1.json");
    play(game, game_scene(game)->solution);
    assert_at(game, game_player(game), 80, 0.1);
    assert_at(game, 0, 120, 0.1);
    assert_true(game_status(game).won);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_is_named_in_each_language_and_starts_still),
        cmocka_unit_test(each_level_is_won_by_its_solution_and_by_no_single_arrow),
        cmocka_unit_test(a_solution_fails_without_its_levels_idea),
        cmocka_unit_test(the_obvious_move_fails_in_each_puzzle),
        cmocka_unit_test(a_version_1_file_is_won_by_its_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
