/* Each sentence of Why, in a scene that is made to have its cause. Every scene is played in three
 * units, and must give the same reasons. */
#include "replay/takes.h"

#include "replay/why.h"
#include "replay/wording.h"

enum { MOST_CAST = 9, TICKS = 30 };

#define WALKER(x, y) shv_box(40, 40), {x, y}, .mode = SHV_MODE_PUSHABLE
#define HERO(x, y) WALKER(x, y), .up = {0, -1}
#define BLOCK(kind, x, y, width, height) shv_box(width, height), {x, y}, .mode = SHV_MODE_##kind
#define FLOOR BLOCK(WALL, 0, 40, 2000, 40)

/* The question is about body 0. A wish goes to the body of its index, unless it is all zero. */
typedef struct Case {
    const char *answer;
    shv_body bodies[MOST_CAST];
    shv_wish wishes[MOST_CAST];
    int ticks; /* 0 for TICKS */
    bool moves;
    void (*finish)(shv_world *world, double scale); /* the rest of each tick; may be NULL */
} Case;

static shv_vec2 times(shv_vec2 vector, double scale) {
    return (shv_vec2){vector.x * scale, vector.y * scale};
}

static shv_shape scaled(shv_shape shape, double scale) {
    shape.radius *= scale;
    for (int i = 0; i < 2; i++) {
        shape.as.ends[i] = times(shape.as.ends[i], scale);
    }
    return shape;
}

static bool is_wish(const shv_wish *wish) {
    return wish->by.x != 0 || wish->by.y != 0 || wish->fall != 0 || wish->turn != 0 ||
           wish->shape || wish->no_slip;
}

static void play(shv_world *world, const Case *scene, double scale) {
    shv_wish wishes[MOST_CAST] = {0};
    shv_shape shapes[MOST_CAST];
    size_t count = 0;
    for (uint32_t i = 0; i < MOST_CAST && scene->bodies[i].shape.kind; i++) {
        shv_body body = scene->bodies[i];
        body.shape = scaled(body.shape, scale);
        body.position = times(body.position, scale);
        body.belt = times(body.belt, scale);
        body.step_up *= scale;
        shv_wish *wish = &wishes[count];
        *wish = scene->wishes[i];
        wish->body = add(world, body);
        wish->by = times(wish->by, scale);
        wish->fall *= scale;
        if (wish->shape) {
            shapes[i] = scaled(*wish->shape, scale);
            wish->shape = &shapes[i];
        }
        count += is_wish(wish);
    }
    for (int tick = 0; tick < (scene->ticks ? scene->ticks : TICKS); tick++) {
        if (scene->moves) {
            (void)shv_world_move(world, wishes->body, &(shv_move){.by = wishes->by});
        } else {
            (void)shv_world_step(world, wishes, count);
        }
        if (scene->finish) {
            scene->finish(world, scale);
            shv_world_record_tick(world);
        }
    }
}

static Text ask(const Case *scene, double scale, Reasons *reasons) {
    shv_world *world = shv_world_create(NULL);
    Tape tape = {0};
    assert_int_equal(shv_world_record(world, tape_write, &tape), SHV_OK);
    play(world, scene, scale);
    Replay *replay = open_take(world, &tape);
    const Surroundings around = surroundings_of(replay, 0);
    *reasons = why_of(replay, 0, &around);
    Text answer = {""};
    for (size_t i = 0; i < reasons->count; i++) {
        answer = text_printf("%s%s%s", answer.chars, i ? " " : "",
                             wording_reason(&replay->moment, LANGUAGE_ENGLISH, reasons, i).chars);
        assert_null(
            strchr(wording_reason(&replay->moment, LANGUAGE_KOREAN, reasons, i).chars, '{'));
    }
    replay_close(replay);
    shv_world_destroy(world);
    return answer;
}

static bool was_given[REASON_COUNT];

static void check(const Case *cases, size_t count) {
    int faults = 0;
    for (const Case *scene = cases; scene < cases + count; scene++) {
        Reasons reasons;
        const Text answer = ask(scene, 1, &reasons);
        if (strcmp(answer.chars, scene->answer) != 0) {
            print_error("wanted: %s\n   got: %s\n", scene->answer, answer.chars);
            faults++;
        }
        const double scales[] = {1.0 / 4096, 4096};
        for (size_t i = 0; i < COUNT_OF(scales); i++) {
            Reasons twin;
            (void)ask(scene, scales[i], &twin);
            assert_int_equal(twin.count, reasons.count);
            for (size_t j = 0; j < twin.count; j++) {
                assert_int_equal(twin.items[j].kind, reasons.items[j].kind);
                was_given[twin.items[j].kind] = true;
            }
        }
    }
    assert_int_equal(faults, 0);
}

static void what_holds_a_walker_back(void **state) {
    (void)state;
    const Case cases[] = {
        {"It went as far as it wished.",
         {{WALKER(0, 0)}, {WALKER(50, 0)}},
         .wishes = {{.by.x = 4}}},
        {"It had no wish in this step.", {{WALKER(0, 0)}}, .ticks = 1},
        {"Stopped by wall 1.",
         {{WALKER(0, 0)}, {BLOCK(WALL, 60, 0, 40, 400)}},
         .wishes = {{.by.x = 4}}},
        {"Stopped by wall 1.",
         {{WALKER(0, 0)}, {BLOCK(WALL, 60, 0, 40, 400)}},
         {{.by.x = 4}},
         .moves = true},
        {"Held back by wall 1.",
         {{WALKER(0, 0)}, {BLOCK(WALL, 60, 0, 40, 400)}},
         .wishes = {{.by = {4, 3}}}},
        {"It went as far as it wished.",
         {{WALKER(0, 0)}, {BLOCK(WALL, 40, 0, 40, 400)}},
         .wishes = {{.by.y = 3}}},
        {"Stopped by wall 2. Stopped by wall 1.",
         {{WALKER(0, 0)}, {BLOCK(WALL, 60, 0, 40, 400)}, {BLOCK(WALL, 0, 60, 400, 40)}},
         .wishes = {{.by = {4, 3}}}},
        {"Stopped by wall 2, through crate 1.",
         {{WALKER(0, 0)}, {WALKER(50, 0)}, {BLOCK(WALL, 120, 0, 40, 400)}},
         .wishes = {{.by.x = 4}}},
        {"Stopped by wall 3, through crate 2 and crate 1.",
         {{WALKER(0, 0)}, {WALKER(90, 0)}, {WALKER(45, 0)}, {BLOCK(WALL, 160, 0, 40, 400)}},
         {{.by.x = 4}},
         .moves = true},
        {"Stopped by solid 1. Solid 1 never gives way. A body that is given no mode is solid.",
         {{WALKER(0, 0)}, {shv_box(40, 40), .position.x = 60}},
         .wishes = {{.by.x = 4}}},
        {"Stopped by body 2, through crate 1. Body 2 has a higher rank: 3, against 0.",
         {{WALKER(0, 0)}, {WALKER(50, 0)}, {WALKER(100, 0), .rank = 3}},
         .wishes = {{.by.x = 4}}},
        {"Slowed by body 2, whose weight is 1.5, through crate 1.",
         {{WALKER(0, 0)}, {WALKER(41, 0)}, {WALKER(82, 0), .weight = 1.5}},
         .wishes = {{.by.x = 4}}},
        {"Slowed by body 1, whose weight is 2.",
         {{WALKER(0, 0)}, {WALKER(-50, 0), .weight = 2}},
         .wishes = {{.by.x = 4, .holds = {1, 1}}}},
        {"Held back by body 1, which has the same rank and a wish of its own.",
         {{WALKER(0, 0)}, {WALKER(60, 0)}},
         .wishes = {{.by.x = 4}, {.by.x = 1}}},
        {"Stopped by wall 2, through body 1.",
         {{WALKER(0, 0)}, {WALKER(40, 0)}, {BLOCK(WALL, 120, 0, 40, 400)}},
         .wishes = {{.by.x = 4}, {.by.x = 4}}},
        {"The belt of ghost 1 carried it back. Ghost 1 blocks nothing. It lets body 0 through, and "
         "the overlap is reported.",
         {{WALKER(0, 0)}, {BLOCK(GHOST, 0, 0, 900, 90), .belt.x = -3}},
         .wishes = {{.by.x = 4}}},
        {"Its wish stops at a hit, and it hit body 1.",
         {{WALKER(0, 0)}, {WALKER(90, 0)}},
         {{.by.x = 400, .stops_at_hit = true}},
         .ticks = 1},
        {"It has no wish of its own, since body 1 holds it.",
         {{WALKER(0, 0)}, {WALKER(50, 0)}},
         .wishes = {[1] = {.by.x = 4, .holds = {0, 1}}}},
        {"Stopped by wall 2, through crate 1.",
         {{BLOCK(SOLID, 0, 0, 40, 40)}, {WALKER(50, 0), .rank = 5}, {BLOCK(WALL, 120, 0, 40, 400)}},
         .wishes = {{.by.x = 4}}},
        {"It fell short in a crowd of 8 bodies that press on each other. It pressed against body "
         "1.",
         {{WALKER(0, 0)},
          {WALKER(40, 0)},
          {WALKER(80, 0)},
          {WALKER(120, 0)},
          {WALKER(160, 0)},
          {WALKER(200, 0)},
          {WALKER(240, 0)},
          {WALKER(280, 0)}},
         .wishes = {{.by.x = 4}, [7] = {.by.x = -4}}},
        {"It fell short, and pressed against body 1 on its way.",
         {{WALKER(0, 0)}, {WALKER(40, 0), .rank = -1, .weight = 1}},
         .wishes = {{.by.x = 4}, {.by.y = 0.1}}},
        /* The crate that slides along the slanted wall costs nothing, and is not blamed. */
        {"Slowed by body 3, whose weight is 1.",
         {{BLOCK(PUSHABLE, 0, 0, 40, 200), .ignores = 2},
          {shv_circle(10), {30, -60}, .mode = SHV_MODE_PUSHABLE},
          {shv_capsule((shv_vec2){0, 0}, (shv_vec2){300, 60}, 0),
           {32, -70},
           .mode = SHV_MODE_WALL,
           .layers = 2},
          {WALKER(40, 60), .weight = 1}},
         .wishes = {{.by.x = 0.5}},
         .ticks = 20},
    };
    check(cases, COUNT_OF(cases));
}

static void what_holds_an_upright_body_back(void **state) {
    (void)state;
    const shv_shape slope = shv_capsule((shv_vec2){0, 0}, (shv_vec2){300, 0}, 0);
    const shv_shape tall = shv_box(40, 80);
    const Case cases[] = {
        {"It walked as far as it wished. It stands on wall 1, which stops its fall.",
         {{HERO(0, 0)}, {FLOOR}},
         .wishes = {{.by.x = 4, .fall = 1}}},
        {"It walked as far as it wished. It stands on wall 2, which stops its fall.",
         {{HERO(0, 0)}, {FLOOR}, {slope, {40, 20}, -49, .mode = SHV_MODE_WALL}},
         .wishes = {{.by.x = 4, .fall = 1}}},
        {"Stopped by wall 2. That slope is 54°, and its limit is 50° (max_slope). It stands on "
         "wall 1, which stops its fall.",
         {{HERO(0, 0)}, {FLOOR}, {slope, {40, 20}, -54, .mode = SHV_MODE_WALL}},
         .wishes = {{.by.x = 4, .fall = 1}}},
        {"Stopped by wall 2. That slope is 30.04°, and its limit is 30° (max_slope). It stands on "
         "wall 1, which stops its fall.",
         {{shv_circle(20), .mode = SHV_MODE_PUSHABLE, .up.y = -1, .max_slope = 30},
          {FLOOR},
          {slope, {40, 20}, -30.04, .mode = SHV_MODE_WALL}},
         .wishes = {{.by.x = 4, .fall = 1}}},
        {"Stopped by wall 2. That lip is 12 high, and its step_up is 3. It stands on wall 1, which "
         "stops its fall.",
         {{shv_circle(20), .mode = SHV_MODE_PUSHABLE, .up.y = -1, .step_up = 3},
          {FLOOR},
          {BLOCK(WALL, 100, 14, 100, 12)}},
         .wishes = {{.by.x = 4, .fall = 1}}},
        {"Stopped by wall 3. It stands on wall 1, which stops its fall.",
         {{HERO(0, 0)}, {FLOOR}, {BLOCK(WALL, 60, 15, 10, 10)}, {BLOCK(WALL, 60, -40, 10, 100)}},
         .wishes = {{.by.x = 4, .fall = 1}}},
        {"Stopped by body 2. Body 2 has a higher rank: 1, against 0. It stands on wall 1, which "
         "stops its fall.",
         {{HERO(0, 0)}, {FLOOR}, {HERO(60, 0), .rank = 1}},
         .wishes = {{.by.x = 4, .fall = 1}, [2] = {.fall = 1}}},
        {"Stopped by wall 2. That lip is 22 high, and its step_up is 20. It stands on wall 1, "
         "which stops its fall.",
         {{HERO(0, 0), .step_up = 20}, {FLOOR}, {BLOCK(WALL, 100, 9, 100, 22)}},
         .wishes = {{.by.x = 4, .fall = 1}}},
        /* The lip is the near end of a plank that rises far higher. */
        {"Stopped by wall 2. That lip is 3 high, and its step_up is 2. It stands on wall 1, which "
         "stops its fall.",
         {{HERO(0, 0), .step_up = 2}, {FLOOR}, {slope, {40, 17}, -2, .mode = SHV_MODE_WALL}},
         .wishes = {{.by.x = 4, .fall = 1}}},
        {"There is no room to go on up wall 2, under wall 3. It stands on wall 2, which stops its "
         "fall.",
         {{HERO(0, 0)},
          {FLOOR},
          {slope, {40, 20}, -25, .mode = SHV_MODE_WALL},
          {BLOCK(WALL, 0, -40, 900, 20)}},
         .wishes = {{.by.x = 4, .fall = 1}}},
        {"It slides off wall 1. They meet at a slope of 60°, and its limit is 50° (max_slope).",
         {{HERO(0, 0)}, {slope, {-50, 150}, -60, .mode = SHV_MODE_WALL}},
         .wishes = {{.fall = 1}}},
        {"It walked as far as it wished. It was also carried a distance of 4. It stands on wall 1, "
         "which stops its fall.",
         {{HERO(0, 0)}, {FLOOR, .belt.x = -4}},
         .wishes = {{.by.x = 4, .fall = 1}}},
        {"Its rise was stopped by wall 2.",
         {{HERO(0, 0)}, {WALKER(0, -40)}, {BLOCK(WALL, 0, -90, 90, 20)}},
         .wishes = {{.fall = -4, .holds = {1, 1}}}},
        {"Its rise was stopped by wall 1.",
         {{HERO(0, 0)}, {BLOCK(WALL, 0, -50, 90, 20)}},
         {{.fall = -50}},
         .ticks = 1},
        {"There is no room for the new shape. It stands on wall 1, which stops its fall.",
         {{HERO(0, 0)}, {FLOOR}, {BLOCK(WALL, 0, -40, 900, 20)}},
         .wishes = {{.fall = 1, .shape = &tall}}},
        {"There is no room for the whole turn.",
         {{WALKER(0, 0)}, {FLOOR}, {BLOCK(WALL, 0, -30, 900, 20)}},
         .wishes = {{.turn = 20}}},
    };
    check(cases, COUNT_OF(cases));
}

static void why_two_that_overlap_do_not_meet(void **state) {
    (void)state;
    const Case cases[] = {
        {"It went as far as it wished. Wall 1 and body 0 do not meet: wall 1 ignores the layer of "
         "bit 3, which body 0 is on.",
         {{WALKER(0, 0), .layers = 8}, {BLOCK(WALL, 120, 0, 40, 400), .ignores = 10}},
         .wishes = {{.by.x = 4}}},
        {"It went as far as it wished. Body 0 and wall 1 do not meet: body 0 ignores the layer of "
         "bit 0, which wall 1 is on.",
         {{WALKER(0, 0), .layers = 2, .ignores = 1}, {BLOCK(WALL, 520, 0, 4, 400)}},
         {{.by.x = 400}},
         .ticks = 2},
        {"It walked as far as it wished. Body 0 and wall 1 do not meet: body 0 ignores the layer "
         "of bit 1, which wall 1 is on.",
         {{HERO(0, -30), .ignores = 2}, {BLOCK(WALL, 0, 0, 900, 2), .layers = 2}},
         {{.by.x = 4, .fall = 90}},
         .ticks = 1},
        {"It went as far as it wished. Body 0 and body 1 do not meet: body 0 ignores the layer of "
         "bit 1, which body 1 is on.",
         {{WALKER(0, 0), .ignores = 2}, {WALKER(90, 0), .layers = 2}},
         {{.by.x = 400}, {.by.y = 1}},
         .ticks = 1},
        {"Ghost 0 does not block wall 1, nor report it: that is not pushable, and is on no layer "
         "that the ghost senses.",
         {{BLOCK(GHOST, 0, 0, 40, 40), .senses = 2}, {BLOCK(WALL, 10, 0, 40, 40)}},
         .ticks = 1},
        {"Ghost 0 blocks nothing. It lets wall 1 through, and the overlap is reported.",
         {{BLOCK(GHOST, 0, 0, 40, 40), .senses = 1}, {BLOCK(WALL, 10, 0, 40, 40)}},
         .ticks = 1},
        {"It had no wish in this step.",
         {{WALKER(0, 0)}, {BLOCK(GHOST, 0, 0, 50, 50), .parent = {0, 1}}},
         .ticks = 1},
        {"It went as far as it wished. Solid 0 goes through wall 1. It is not pushable, so its "
         "wish makes it a machine, which fixed bodies do not stop.",
         {{shv_box(40, 40), .position.x = 0}, {BLOCK(WALL, 120, 0, 40, 400)}},
         .wishes = {{.by.x = 4}}},
        {"Wall 0 and solid 1 may overlap, since neither is pushable.",
         {{BLOCK(WALL, 0, 0, 40, 40)},
          {BLOCK(SOLID, 10, 0, 40, 40)},
          {BLOCK(WALL, -40, 0, 40, 40)}},
         .ticks = 1},
        {"It went as far as it wished. Body 0 holds body 1, so the two do not collide.",
         {{WALKER(0, 0)}, {WALKER(10, 0)}},
         .wishes = {{.by.x = 4, .holds = {1, 1}}}},
        {"Wall 1 is one-way. It blocks only from its own −y side, which is drawn bright, and "
         "nothing that is inside it.",
         {{HERO(0, 30)}, {BLOCK(WALL, 0, 0, 90, 0), .one_way = true}},
         .wishes = {{.fall = -1}}},
        {"Wall 1 is one-way, and the wish of body 0 drops through it.",
         {{HERO(0, -20)}, {BLOCK(WALL, 0, 0, 90, 0), .one_way = true}},
         .wishes = {{.fall = 1, .drops = true}}},
        {"Wall 1 is one-way, and upside down. It blocks only from its own −y side, and at its "
         "angle of 180° that side faces down for body 0.",
         {{HERO(0, -30)}, {BLOCK(WALL, 0, 0, 90, 0), .angle = 180, .one_way = true}},
         .wishes = {{.fall = 1}}},
        {"Wall 1 is one-way, and upside down. It blocks only from its own −y side, and at its "
         "angle of 0° that side faces down for body 0.",
         {{WALKER(0, 30), .up.y = 1}, {BLOCK(WALL, 0, 0, 90, 0), .one_way = true}},
         .wishes = {{.fall = 1}}},
    };
    check(cases, COUNT_OF(cases));
}

static void what_else_goes_wrong(void **state) {
    (void)state;
    const Case cases[] = {
        {"A call moved nothing, since the library refused the wish of solid 1: fall is only for a "
         "pushable body "
         "with an up.",
         {{HERO(0, 0)}, {shv_box(9, 9), .position.x = 90}},
         .wishes = {{.fall = 1}, {.fall = 1}}},
        {"It was crushed: a machine went on where it had no room. It had no wish in this step.",
         {{BLOCK(PUSHABLE, 0, 0, 40, 20)},
          {BLOCK(SOLID, -40, 0, 40, 400)},
          {BLOCK(WALL, 40, 0, 40, 400)}},
         .wishes = {[1] = {.by.x = 1, .crushes = true}}},
        {"It is stuck: it overlaps another body, and has no way out. It had no wish in this step.",
         {{WALKER(0, 0)},
          {BLOCK(WALL, 15, 0, 0, 90)},
          {BLOCK(WALL, -15, 0, 0, 90)},
          {BLOCK(WALL, 0, 45, 900, 0)},
          {BLOCK(WALL, 0, -45, 900, 0)},
          {BLOCK(WALL, 45, 0, 0, 90)},
          {BLOCK(WALL, -45, 0, 0, 90)}},
         .ticks = 2},
        {"This step reached the bound on work, and was cut short.",
         {{WALKER(0, 0)}, {BLOCK(WALL, 47, 0, 40, 40)}},
         {{.turn = 1e9}},
         .ticks = 1},
    };
    check(cases, COUNT_OF(cases));
}

static const shv_body_id FIRST = {0, 1};
static const shv_body_id SECOND = {1, 1};

static void move_down(shv_world *world, double scale) {
    (void)shv_world_move(world, FIRST, &(shv_move){.by.y = scale});
}

static void count_in_tags(shv_world *world, double scale) {
    (void)scale;
    for (shv_body_id id = {0}; shv_world_next_body(world, &id);) {
        shv_body body;
        assert_int_equal(shv_body_get(world, id, &body), SHV_OK);
        body.tag++;
        assert_int_equal(shv_body_set(world, id, &body), SHV_OK);
    }
}

static void put_back(shv_world *world, double scale) {
    shv_body body;
    assert_int_equal(shv_body_get(world, FIRST, &body), SHV_OK);
    body.position.x = -90 * scale;
    assert_int_equal(shv_body_set(world, FIRST, &body), SHV_OK);
}

static void replace(shv_world *world, shv_body_id id, double scale) {
    assert_int_equal(shv_body_remove(world, id), SHV_OK);
    const shv_body far = {shv_circle(scale), {0, 900 * scale}, .mode = SHV_MODE_PUSHABLE};
    assert_int_equal(add(world, far).index, id.index);
}

static void replace_first(shv_world *world, double scale) { replace(world, FIRST, scale); }
static void replace_second(shv_world *world, double scale) { replace(world, SECOND, scale); }

static void move_a_removed_body(shv_world *world, double scale) {
    replace_second(world, scale);
    (void)shv_world_move(world, SECOND, &(shv_move){.by.x = scale});
}

static void what_the_rest_of_a_tick_changes(void **state) {
    (void)state;
    const Case cases[] = {
        {"It had 2 wishes in this step, of which the last is shown. Stopped by wall 1.",
         {{WALKER(0, 0)}, {BLOCK(WALL, 60, 0, 40, 400)}},
         {{.by.x = 4}},
         .moves = true,
         .finish = move_down},
        {"It had 2 wishes in this step, of which the last is shown. Stopped by wall 1.",
         {{WALKER(0, 0)}, {BLOCK(WALL, 60, 0, 40, 400)}},
         {{.by.x = 4}},
         .finish = move_down},
        {"Stopped by wall 1.",
         {{WALKER(0, 0)}, {BLOCK(WALL, 60, 0, 40, 400)}},
         {{.by.x = 4}},
         .finish = count_in_tags},
        {"The game changed it after its wish, so it is not shown as that left it.",
         {{WALKER(0, 0)}},
         {{.by.x = 4}},
         .finish = put_back},
        {"It had no wish in this step.",
         {{WALKER(0, 0)}, {BLOCK(WALL, 40, 0, 40, 400)}},
         {{.by.x = 4}},
         .ticks = 1,
         .finish = replace_first},
        {"Its wish stops at a hit, and it hit removed body 1.",
         {{WALKER(0, 0)}, {WALKER(90, 0)}},
         {{.by.x = 400, .stops_at_hit = true}},
         .ticks = 1,
         .finish = replace_second},
        {"A call moved nothing, since the library refused the wish of removed body 1: id was "
         "removed, or never added.",
         {{WALKER(0, 0)}, {WALKER(90, 0)}},
         {{.by.x = 4}},
         .ticks = 1,
         .finish = move_a_removed_body},
    };
    check(cases, COUNT_OF(cases));
}

static void every_sentence_has_had_its_scene(void **state) {
    (void)state;
    for (ReasonKind kind = 0; kind < REASON_COUNT; kind++) {
        if (!was_given[kind]) {
            fail_msg("no scene gave reason %d", kind);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(what_holds_a_walker_back),
        SCRATCH_TEST(what_holds_an_upright_body_back),
        SCRATCH_TEST(why_two_that_overlap_do_not_meet),
        SCRATCH_TEST(what_else_goes_wrong),
        SCRATCH_TEST(what_the_rest_of_a_tick_changes),
        cmocka_unit_test(every_sentence_has_had_its_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
