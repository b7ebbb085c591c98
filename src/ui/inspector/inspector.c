/* The inspector's life: what it shows, and how that and its cameras change with time. */
#include "ui/inspector/inspector.h"

#include "base/vector.h"
#include "explain/diagram.h"
#include "scene/pair_read.h"
#include "ui/inspector/model.h"

#include <stdlib.h>

static const double SECONDS_A_STEP = 5; /* time to read its sentence */
static const double MOST_SECONDS_FOR_ALL = 60;
static const double CAMERA_RATE = 12; /* a camera goes 1 - 1/e of its way in 1/this seconds */

/* In points. */
enum { FIT_MARGIN = 46, LEAST_PLAYER = 44 };

/* How much of a long wall the answer's view shows, in sizes of the smaller shape. */
static const double ANSWER_REACH = 3;

static bool same_pose(shv_pose a, shv_pose b) {
    return vector_equal(a.position, b.position) && vector_equal(a.axis, b.axis);
}

static bool same_query(const Subject *a, const Subject *b) {
    return a->spec_a == b->spec_a && a->spec_b == b->spec_b &&
           same_pose(a->question.a.pose, b->question.a.pose) &&
           same_pose(a->question.b.pose, b->question.b.pose);
}

void inspector_wish(Inspector *inspector, Wish wish) {
    inspector->wish = wish;
    inspector->step = STEP_ANSWER;
    inspector->autoplay = false;
    if (inspector->source != SOURCE_GAME) {
        inspector->source = SOURCE_GAME;
        inspector->drag.kind = DRAG_NONE;
        inspector->panes[PANE_SHAPES].by_hand = false;
    }
}

bool inspector_recall(Inspector *inspector, App *app) {
    const PastContact *past = app_past_contact(app);
    if (past) {
        inspector_wish(inspector, (Wish){NO_BODY, NO_BODY});
        app_pause(app, true);
        inspector->source = SOURCE_PAST_CONTACT;
        inspector->subject = subject_of_contact(app_game(app), &past->contact);
    }
    return past != NULL;
}

static void follow_game(Inspector *inspector, App *app) {
    Game *game = app_game(app);
    const long tick = game_status(game).tick;
    const bool forgotten = inspector->source == SOURCE_PAST_CONTACT && !app_past_contact(app);
    if (tick != inspector->tick || !app_paused(app) || forgotten) {
        inspector->tick = tick;
        inspector_wish(inspector, inspector->wish);
    }
    if (inspector->source == SOURCE_GAME) {
        inspector->subject = subject_find(game, inspector->wish);
    }
}

void inspector_refresh(Inspector *inspector, App *app) {
    if (inspector->screen.plays) {
        follow_game(inspector, app);
    }
    Explanation *explanation = &inspector->explanation;
    const Subject shown = inspector_shown(inspector);
    if (same_query(&shown, &inspector->explained)) {
        return;
    }
    inspector->explained = shown;
    explanation_free(explanation);
    Problem problem = {0};
    if (shown.spec_a && !explanation_create(explanation, &shown.question, &problem)) {
        app_say(app, TONE_BAD, problem.cause);
    }
    if (inspector->step >= explanation->step_count) {
        inspector->step = explanation->step_count - 1;
    }
}

Subject inspector_shown(const Inspector *inspector) {
    const Subject *subject = &inspector->subject;
    if (!inspector->swapped) {
        return *subject;
    }
    return (Subject){.a = subject->b,
                     .b = subject->a,
                     .spec_a = subject->spec_b,
                     .spec_b = subject->spec_a,
                     .contact = subject->contact,
                     .question = question_swapped(subject->question)};
}

int inspector_position(const Inspector *inspector) {
    return inspector->step == STEP_ANSWER ? inspector->explanation.step_count : inspector->step;
}

void inspector_go_to(Inspector *inspector, App *app, int step) {
    if (inspector->screen.plays) {
        app_pause(app, true);
    }
    inspector->step = step >= 0 && step < inspector->explanation.step_count ? step : STEP_ANSWER;
    inspector->step_age = 0;
    inspector->autoplay = false;
}

static void advance_autoplay(Inspector *inspector, App *app, double seconds) {
    const double each =
        fmin(SECONDS_A_STEP, MOST_SECONDS_FOR_ALL / inspector->explanation.step_count);
    inspector->step_age += seconds;
    if (inspector->step_age >= each) {
        inspector_go_to(inspector, app, inspector->step + 1);
        inspector->autoplay = inspector->step != STEP_ANSWER;
    }
}

/* Near enough to the player to see a contact, with the objects round it still in view. */
static Camera playing_camera(const App *app, Area viewport) {
    const Game *game = app_game(app);
    const GameBody player = game_body(game, game_player(game));
    Camera camera = app_camera(app, viewport);
    const double least = LEAST_PLAYER / shv_shape_width(&game_scene(game)->player.shape);
    if (camera.zoom < least) {
        camera.zoom = least;
        camera.centre = shv_pose_apply(player.pose, shv_shape_centroid(&player.spec->shape));
    }
    return camera;
}

static shv_rect part_near(const Explanation *explanation, shv_rect bounds, shv_vec2 place) {
    const double smaller =
        fmin(placed_size(explanation->question.a), placed_size(explanation->question.b));
    const double reach = ANSWER_REACH * smaller + fabs(explanation->answer.distance);
    if (explanation->size < 2 * reach || reach == 0) {
        return bounds;
    }
    return (shv_rect){{fmax(bounds.min.x, place.x - reach), fmax(bounds.min.y, place.y - reach)},
                      {fmin(bounds.max.x, place.x + reach), fmin(bounds.max.y, place.y + reach)}};
}

static Camera fitting_camera(const Inspector *inspector, const App *app, PaneId id, Area viewport) {
    const Explanation *explanation = &inspector->explanation;
    /* The steps reach to the far ends of both shapes, but the answer is all in one place. */
    const bool near = inspector->screen.plays && inspector->step == STEP_ANSWER;
    if (explanation->step_count == 0) {
        return playing_camera(app, viewport);
    }
    if (near && id == PANE_SHAPES && inspector->source != SOURCE_PAST_CONTACT) {
        /* A contact down a chain can be out of the player's sight. */
        Camera camera = playing_camera(app, viewport);
        const shv_vec2 contact = explanation->answer.point_b;
        const bool sought =
            inspector->subject.contact > 0 && (app_paused(app) || inspector->wish.body != NO_BODY);
        if (sought && !area_holds(area_inset(viewport, FIT_MARGIN, FIT_MARGIN),
                                  camera_to_screen(&camera, contact))) {
            camera.centre = contact;
        }
        return camera;
    }
    if (id == PANE_SHAPES) {
        const shv_rect shapes = diagram_shapes_bounds(explanation);
        return camera_fit(
            viewport, near ? part_near(explanation, shapes, explanation->answer.point_b) : shapes,
            FIT_MARGIN);
    }
    const shv_rect bounds = diagram_difference_bounds(explanation);
    /* It stands a little to the left, to leave room for the close-up. */
    Area room = viewport;
    const double spare = area_cut_right(&room, CLOSE_UP_WIDTH - FIT_MARGIN / 2.0).w;
    Camera camera = camera_fit(
        room, near ? part_near(explanation, bounds, (shv_vec2){0, 0}) : bounds, FIT_MARGIN);
    camera.viewport = viewport;
    camera.centre.x += spare / 2 / camera.zoom;
    return camera;
}

/* It glides, so that the eye can follow. With no time passing, as in `shove render`, it jumps. */
static void glide(Camera *camera, Camera goal, double seconds) {
    const double share = 1 - exp(-CAMERA_RATE * seconds);
    const bool arrived = vector_length(vector_sub(goal.centre, camera->centre)) * goal.zoom < 0.2 &&
                         fabs(goal.zoom - camera->zoom) < 1e-3 * goal.zoom;
    if (seconds == 0 || camera->zoom == 0 || arrived) {
        *camera = goal;
        return;
    }
    camera->centre = vector_lerp(camera->centre, goal.centre, share);
    camera->zoom = 1 / (1 / camera->zoom + (1 / goal.zoom - 1 / camera->zoom) * share);
}

void inspector_aim(Inspector *inspector, const App *app, double seconds) {
    const Layout layout = inspector_layout(app_bounds(app));
    const bool running = inspector->screen.plays && !app_paused(app);
    for (PaneId id = 0; id < PANE_COUNT; id++) {
        Pane *pane = &inspector->panes[id];
        const Camera goal = fitting_camera(inspector, app, id, layout.panes[id]);
        pane->camera.viewport = goal.viewport;
        if (!pane->by_hand) {
            glide(&pane->camera, goal, seconds);
        } else if (running && id == PANE_SHAPES) {
            pane->camera.centre =
                vector_add(pane->camera.centre, vector_sub(goal.centre, pane->aim));
        }
        pane->aim = goal.centre;
    }
}

static void update(Screen *screen, App *app, double seconds) {
    Inspector *inspector = (Inspector *)screen;
    inspector_refresh(inspector, app);
    if (inspector->autoplay) {
        advance_autoplay(inspector, app, seconds);
    }
    inspector_aim(inspector, app, seconds);
}

static Area stage_area(const Screen *screen, const App *app) {
    (void)screen;
    Area stage = app_bounds(app);
    stage.h = inspector_layout(stage).legend.y;
    return stage;
}

static void destroy(Screen *screen) {
    Inspector *inspector = (Inspector *)screen;
    explanation_free(&inspector->explanation);
    pair_free(&inspector->pair);
    free(inspector);
}

static bool is_touching(const Explanation *explanation) {
    return fabs(explanation->answer.distance) <= 1e-6 * explanation->size;
}

static Screen *open_on(App *app, ShapePair *pair) {
    Inspector *inspector = calloc(1, sizeof *inspector);
    if (!inspector) {
        return NULL;
    }
    inspector->screen = (Screen){.plays = pair == NULL,
                                 .event = inspector_event,
                                 .update = update,
                                 .draw = inspector_draw,
                                 .stage = stage_area,
                                 .help = inspector_help,
                                 .about = TEXT_INSPECT_ABOUT,
                                 .destroy = destroy};
    inspector->wish = (Wish){NO_BODY, NO_BODY};
    inspector->step = STEP_ANSWER;
    if (pair) {
        inspector->pair = *pair;
        inspector->subject = (Subject){.spec_a = &inspector->pair.a,
                                       .spec_b = &inspector->pair.b,
                                       .question = question_of_pair(pair)};
    }
    inspector_refresh(inspector, app);
    /* Someone who pushes, lets go and pauses wants that push, not two shapes that merely touch. */
    if (!pair && app_paused(app) && is_touching(&inspector->explanation)) {
        inspector_recall(inspector, app);
    }
    update(&inspector->screen, app, 0);
    return &inspector->screen;
}

Screen *inspector_open(App *app) { return open_on(app, NULL); }

Screen *inspector_open_pair(App *app, ShapePair *pair) {
    Screen *screen = open_on(app, pair);
    if (!screen) {
        pair_free(pair);
    }
    return screen;
}

bool inspector_open_file(App *app, const char *path, Problem *problem) {
    ShapePair pair;
    if (!pair_load(&pair, path, problem)) {
        return false;
    }
    problem->file = NULL;
    return app_show(app, SCREEN_INSPECTOR, inspector_open_pair(app, &pair)) ||
           problem_out_of_memory(problem);
}

bool inspector_show_step(Screen *screen, App *app, int step) {
    Inspector *inspector = (Inspector *)screen;
    inspector_refresh(inspector, app);
    inspector_go_to(inspector, app, step - 1);
    return inspector->step != STEP_ANSWER;
}
