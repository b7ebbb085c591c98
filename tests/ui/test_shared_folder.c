/* Several windows on one folder: what each says of its work is what the folder holds. */
#include "fixture.h"

#include "base/array.h"
#include "base/file.h"
#include "base/scratch.h"
#include "edit/property.h"
#include "scene/scene_write.h"
#include "support/random.h"
#include "ui/controls.h"
#include "ui/editor/model.h"
#include "ui/keeping.h"
#include "ui/navigation.h"
#include "ui/sharing.h"

#include <stdlib.h>

static const char HALL[] = "./scenes/Hall.json";
static const char COPY[] = "./scenes/scene-unsaved-1.json";

static App *open_room(void) {
    App *app = open_app("demo", "./");
    assert_true(navigate_to_new_scene(app, &(Problem){0}));
    return app;
}

static void entitle(App *app, char *title) {
    Editor *editor = (Editor *)app->screen;
    const Piece scene = editor_selection(editor);
    assert_true(editor_change(editor, property_set_text(&scene, PROPERTY_NAME_ENGLISH, title)));
}

static const Entry *press_save(App *app) {
    app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = 's', .ctrl = true});
    return &((const Editor *)app->screen)->entry;
}

static void save_as(App *app, const char *name) {
    if (press_save(app)->kind == ENTRY_FILE_NAME) {
        app_event(app, &(Event){.kind = EVENT_TEXT, .text = name});
        tap(app, KEYCODE_ENTER);
    }
}

static void ask(App *app, RequestKind kind, const char *path) {
    controls_perform(app, (Request){kind, .scene = path});
}

static void delete_level(App *app, const char *path) {
    ask(app, REQUEST_OPEN_MENU, NULL);
    ask(app, REQUEST_DELETE_SCENE, path);
    ask(app, REQUEST_BACK, NULL);
}

static void a_deleted_level_is_not_saved_and_its_name_is_free(void **state) {
    (void)state;
    App *here = open_room();
    save_as(here, "Hall");
    App *there = open_app(HALL, "./");
    App *playing = open_app(HALL, "./");
    tap(there, KEYCODE_F2);
    delete_level(here, HALL);
    app_update(there, 1);
    tap(playing, KEYCODE_F2);
    assert_false(document_is_saved(here->document));
    assert_false(document_is_saved(there->document));
    assert_false(document_is_saved(playing->document));
    app_destroy(there);
    assert_true(navigate_to_new_scene(here, &(Problem){0}));
    assert_int_equal(scene_folder_list("scenes/", &(Path){0}, 1), 0);
    save_as(here, "Hall");
    assert_true(file_exists(HALL));
    app_destroy(here);
    app_destroy(playing);
}

static void a_deleted_copy_is_made_again_for_the_window_that_needs_it(void **state) {
    (void)state;
    App *here = open_room();
    App *there = open_room();
    entitle(here, "Hall");
    tap(here, KEYCODE_F2);
    delete_level(there, COPY);
    assert_false(file_exists(COPY));
    app_update(here, 1);
    assert_true(file_exists(COPY));
    app_destroy(here);
    app_destroy(there);
}

static void assert_offered(App *app, const char *name) {
    assert_string_equal(press_save(app)->field.chars, name);
    tap(app, KEYCODE_ESC);
}

static void work_under_a_lesson_outlives_its_copy(void **state) {
    (void)state;
    App *left = open_room();
    entitle(left, "Hall");
    tap(left, KEYCODE_F3);
    char *fragment = sharing_fragment(left);
    char *work = sharing_work(left);
    assert_non_null(work);
    assert_string_equal(sharing_bookmark(left).file, COPY);
    app_destroy(left);
    for (int is_deleted = 0; is_deleted <= 1; is_deleted++) {
        App *app = open_app("demo", "./");
        if (is_deleted) {
            delete_level(app, COPY);
        }
        sharing_resume(app, fragment, COPY, work, false);
        assert_int_equal(app->screen_kind, SCREEN_LESSONS);
        assert_string_equal(document_holder(app->document), COPY);
        assert_true(file_holds(COPY, work, strlen(work)));
        app_destroy(app);
    }
    free(fragment);
    free(work);
}

static void a_taken_name_is_offered_only_to_that_levels_own_copy(void **state) {
    (void)state;
    App *app = open_room();
    save_as(app, "scene");
    assert_true(navigate_to_new_scene(app, &(Problem){0}));
    assert_offered(app, "scene-2");
    entitle(app, "Second level");
    assert_offered(app, "Second level");
    ask(app, REQUEST_OPEN_SCENE, "demo");
    ask(app, REQUEST_OPEN_SCENE, COPY);
    tap(app, KEYCODE_F2);
    assert_offered(app, "Second level");
    save_as(app, "Hall");
    const Item player = {ROLE_PLAYER, 0};
    const Piece piece = draft_piece(app->document->draft, player);
    const Piece moved = property_set(&piece, PROPERTY_X, 7);
    assert_int_equal(draft_replace(app->document->draft, player, &moved), REFUSAL_NONE);
    ask(app, REQUEST_OPEN_SCENE, "demo");
    ask(app, REQUEST_OPEN_SCENE, "./scenes/Hall-unsaved-1.json");
    tap(app, KEYCODE_F2);
    assert_offered(app, "Hall");
    app_destroy(app);
}

static void a_win_in_another_window_shows(void **state) {
    (void)state;
    App *here = open_app("demo", "./");
    App *there = open_app("ramp", "./");
    ask(here, REQUEST_OPEN_MENU, NULL);
    play(there, game_scene(there->session.game)->solution);
    app_update(here, 1);
    assert_true(progress_has(&here->progress, builtin_find("ramp")));
    app_destroy(here);
    app_destroy(there);
}

enum { WALK_WINDOWS = 3, WALK_STEPS = 400, MOST_FILES = 64 };

static bool is_in_folder(const char *text) {
    static Path files[MOST_FILES];
    const int count = scene_folder_list("./scenes/", files, MOST_FILES);
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= file_holds(files[i].chars, text, strlen(text));
    }
    return found;
}

/* Only this window's user can give up its unsaved work. */
static void close_keeping_work(App *app) {
    char *text = scene_text(draft_scene(app->document->draft));
    const bool is_owed = document_needs_backup(app->document);
    app_destroy(app);
    assert_true(!is_owed || is_in_folder(text));
    free(text);
}

static void take_step(App **app, Random *random, int step) {
    static Path files[MOST_FILES];
    const int count = scene_folder_list("./scenes/", files, MOST_FILES);
    const char *file = count > 0 ? files[random_below(random, count)].chars : NULL;
    char name[16];
    (void)snprintf(name, sizeof name, "%d", step);
    const int choice = count > MOST_FILES / 4 ? 0 : random_below(random, 6);
    if (choice == 0 && file) {
        delete_level(*app, file);
    } else if (choice == 1 && file) {
        close_keeping_work(*app);
        *app = open_app(file, "./");
        tap(*app, KEYCODE_F2);
    } else if (choice == 2) {
        save_as(*app, name);
        assert_true(document_is_saved((*app)->document));
    } else if (choice == 3) {
        tap(*app, KEYCODE_F2);
        tap(*app, KEYCODE_F2);
    } else {
        entitle(*app, name);
    }
}

/* No window is told of a change but the one that makes it, until it looks for itself. */
static void a_walk_of_three_windows_loses_no_work(void **state) {
    (void)state;
    Random random = {1};
    App *apps[WALK_WINDOWS];
    for (int i = 0; i < WALK_WINDOWS; i++) {
        apps[i] = open_room();
    }
    for (int step = 0; step < WALK_STEPS; step++) {
        take_step(&apps[random_below(&random, WALK_WINDOWS)], &random, step);
        App *app = apps[random_below(&random, WALK_WINDOWS)];
        if (random_below(&random, 3) == 0) {
            keeping_look_again(app);
            const char *holder = document_holder(app->document);
            char *text = scene_text(draft_scene(app->document->draft));
            assert_true(!*holder || file_holds(holder, text, strlen(text)));
            free(text);
        }
    }
    for (int i = 0; i < WALK_WINDOWS; i++) {
        close_keeping_work(apps[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_deleted_level_is_not_saved_and_its_name_is_free),
        SCRATCH_TEST(a_deleted_copy_is_made_again_for_the_window_that_needs_it),
        SCRATCH_TEST(work_under_a_lesson_outlives_its_copy),
        SCRATCH_TEST(a_taken_name_is_offered_only_to_that_levels_own_copy),
        SCRATCH_TEST(a_win_in_another_window_shows),
        SCRATCH_TEST(a_walk_of_three_windows_loses_no_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
