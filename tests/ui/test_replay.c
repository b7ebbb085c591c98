/* The replay's screen, by keys, mouse and fingers. */
#include "phone.h"

#include "base/scratch.h"
#include "base/vector.h"
#include "ui/controls.h"
#include "ui/inspector/inspector.h"
#include "ui/replay/layout.h"
#include "ui/replay/model.h"

#include <stdlib.h>

enum { HERO, CRATE, WALL, ZONE, FLOOR, FAR_AWAY, STEPS = 100 };

static bool write_bytes(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size;
}

/* A hero pushes a crate against a wall. `up` is 1 or -1. */
static void record_game(double unit, double up) {
    const shv_body bodies[] = {
        {shv_box(unit, 2 * unit), {0, up * unit}, .mode = SHV_MODE_PUSHABLE, .up.y = up},
        {shv_circle(unit), {3 * unit, up * unit}, .mode = SHV_MODE_PUSHABLE, .up.y = up},
        {shv_box(2 * unit, 8 * unit), {7 * unit, up * 4 * unit}, .mode = SHV_MODE_WALL},
        {shv_box(20 * unit, 20 * unit), .mode = SHV_MODE_GHOST, .ignores = 1},
        {shv_box(40 * unit, unit), {0, -up * unit / 2}, .mode = SHV_MODE_WALL},
        {shv_circle(unit), {1e6 * unit, 0}, .mode = SHV_MODE_WALL}};
    FILE *file = fopen("game.shvr", "wb");
    shv_world *world = shv_world_create(NULL);
    for (int i = HERO; i <= FAR_AWAY; i++) {
        assert_int_equal(shv_body_add(world, &bodies[i], NULL), SHV_OK);
    }
    assert_int_equal(shv_world_record(world, write_bytes, file), SHV_OK);
    for (int step = 0; step < STEPS; step++) {
        const shv_wish wish = {{HERO, 1}, .by.x = unit / 10, .fall = unit / 100};
        assert_int_equal(shv_world_step(world, &wish, 1).status, SHV_OK);
    }
    shv_world_destroy(world);
    assert_int_equal(fclose(file), 0);
}

static void drop(App *app, const char *path) {
    app_event(app, &(Event){EVENT_DROP_FILE, .path = path});
}

static void click(App *app, shv_vec2 at) {
    app_event(app, &(Event){EVENT_MOUSE_DOWN, .at = at});
    app_event(app, &(Event){EVENT_MOUSE_UP, .at = at});
}

static shv_vec2 place_on_screen(const App *app, uint32_t index) {
    const Viewer *viewer = app->viewer;
    return camera_to_screen(&viewer->camera, viewer->replay->moment.bodies[index].fields.position);
}

static void it_looks_the_same_in_any_units_and_with_y_up(void **state) {
    (void)state;
    const double games[][2] = {{16, -1}, {1.0 / 64, 1}, {4096, 1}};
    Canvas *canvas = black_canvas();
    shv_vec2 first = {0, 0};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        App *app = open_app(NULL, NULL);
        record_game(games[i][0], games[i][1]);
        drop(app, "game.shvr");
        tap(app, KEYCODE_END);
        app_draw(app, canvas);
        const shv_vec2 wall = place_on_screen(app, WALL);
        first = i == 0 ? wall : first;
        assert_true(vector_length(vector_sub(wall, first)) < 0.01);
        assert_true(wall.y < place_on_screen(app, HERO).y - 10);
        click(app, place_on_screen(app, HERO));
        assert_int_equal(app->viewer->findings.reasons.chain.end, WALL);
        app_draw(app, canvas);
        const Pixels pixels = canvas_pixels(canvas);
        const uint32_t at_wall = pixels.data[(int)wall.y * pixels.width + (int)wall.x];
        assert_true((at_wall >> 16 & 0xff) > (at_wall & 0xff));
        app_destroy(app);
    }
    canvas_destroy(canvas);
}

static App *open_game(Canvas *canvas) {
    App *app = open_app(NULL, NULL);
    record_game(16, -1);
    drop(app, "game.shvr");
    assert_int_equal(app->screen_kind, SCREEN_REPLAY);
    app_draw(app, canvas);
    return app;
}

static void clicks_go_through_the_bodies_at_a_place(void **state) {
    (void)state;
    Canvas *canvas = black_canvas();
    App *app = open_game(canvas);
    const uint32_t in_turn[] = {CRATE, ZONE, CRATE};
    for (size_t i = 0; i < sizeof in_turn / sizeof *in_turn; i++) {
        click(app, place_on_screen(app, CRATE));
        assert_int_equal(app->viewer->chosen.index, in_turn[i]);
    }
    click(app, (shv_vec2){5, 60});
    assert_null(viewer_chosen(app->viewer));
    app_destroy(app);
    canvas_destroy(canvas);
}

static void it_plays_follows_and_lets_go(void **state) {
    (void)state;
    Canvas *canvas = black_canvas();
    App *app = open_game(canvas);
    const shv_vec2 middle = area_centre(app->viewer->camera.viewport);
    tap(app, 'f');
    tap(app, KEYCODE_UP);
    tap(app, KEYCODE_SPACE);
    for (int frame = 0; frame < 10; frame++) {
        app_update(app, 1.0 / 60 + 1e-9);
    }
    app_draw(app, canvas);
    assert_int_equal(app->viewer->step, 21);
    assert_true(vector_length(vector_sub(place_on_screen(app, HERO), middle)) < 1e-6);
    app_event(app, &(Event){EVENT_MOUSE_DOWN, .at = middle});
    app_event(app, &(Event){EVENT_MOUSE_MOVE, .at = {middle.x + 50, middle.y}});
    app_event(app, &(Event){EVENT_MOUSE_UP, .at = {middle.x + 50, middle.y}});
    app_draw(app, canvas);
    assert_near(place_on_screen(app, HERO).x, middle.x + 50, 1e-6);
    assert_non_null(viewer_chosen(app->viewer));
    app_destroy(app);
    canvas_destroy(canvas);
}

static void other_screens_lie_over_it_and_a_scene_ends_it(void **state) {
    (void)state;
    Canvas *canvas = black_canvas();
    App *app = open_game(canvas);
    tap(app, 'i');
    assert_int_equal(app->screen_kind, SCREEN_REPLAY);
    assert_mentions(app->context.message.text.chars, "Choose a body");
    tap(app, KEYCODE_END);
    tap(app, KEYCODE_TAB);
    tap(app, 'i');
    ShapePair pair;
    assert_true(inspector_shown_pair(app->screen, &pair));
    assert_int_equal(pair.a.kind + pair.b.kind, SHV_SHAPE_BOX + SHV_SHAPE_CIRCLE);
    app_draw(app, canvas);
    tap(app, KEYCODE_ESC);
    tap(app, KEYCODE_F3);
    tap(app, KEYCODE_ESC);
    assert_int_equal(app->screen_kind, SCREEN_REPLAY);
    assert_int_equal(app->viewer->step, STEPS);
    put_file("bad.shvr", "SHVR9999");
    drop(app, "bad.shvr");
    assert_mentions(app->context.message.text.chars, "later release");
    assert_int_equal(app->viewer->step, STEPS);
    controls_perform(app, (Request){REQUEST_OPEN_SCENE, .scene = "train"});
    assert_int_equal(app->screen_kind, SCREEN_PLAY);
    assert_null(app->viewer);
    app_destroy(app);
    canvas_destroy(canvas);
}

static Area button_of(const Viewer *viewer, Keycode key) {
    const Spot *spot = viewer->spots;
    while (spot->kind != SPOT_KEY || spot->value != (uint32_t)key) {
        assert_true(++spot < viewer->spots + viewer->spot_count);
    }
    assert_finger_sized(spot->area);
    return spot->area;
}

static void use_by_fingers(Phone phone) {
    drop(phone.app, "game.shvr");
    phone_draw(phone, NULL);
    const Viewer *viewer = phone.app->viewer;
    const ViewerLayout layout = viewer_layout(&phone.app->context);
    const Area parts[] = {layout.header,   layout.viewport, layout.panel,
                          layout.steppers, layout.timeline, layout.buttons};
    assert_apart(phone.app->context.bounds, parts, sizeof parts / sizeof *parts);
    const shv_vec2 middle = area_centre(layout.timeline);
    phone_drag(phone, middle, (shv_vec2){layout.timeline.x + layout.timeline.w + 5, middle.y});
    phone_tap(phone, button_of(viewer, KEYCODE_LEFT));
    assert_int_equal(viewer->step, STEPS - 1);
    phone_tap(phone, button_of(viewer, 'f'));
    phone_draw(phone, "replay");
    phone_tap(phone, button_of(viewer, 'i'));
    assert_int_equal(phone.app->screen_kind, SCREEN_INSPECTOR);
}

static void a_phone_can_do_it_all(void **state) {
    (void)state;
    record_game(16, -1);
    on_each_phone(use_by_fingers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_looks_the_same_in_any_units_and_with_y_up),
        SCRATCH_TEST(clicks_go_through_the_bodies_at_a_place),
        SCRATCH_TEST(it_plays_follows_and_lets_go),
        SCRATCH_TEST(other_screens_lie_over_it_and_a_scene_ends_it),
        SCRATCH_TEST(a_phone_can_do_it_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
