#include "ui/inspector/cameras.h"

#include "base/vector.h"
#include "explain/diagram.h"
#include "ui/shared/game_view.h"

static const double CAMERA_RATE = 12; /* a camera goes 1 - 1/e of its way in 1/this seconds */

/* In points. */
enum { FIT_MARGIN = 46, LEAST_PLAYER = 44 };

/* How much of a long wall the answer's view shows, in sizes of the smaller shape. */
static const double ANSWER_REACH = 3;

/* Near enough to the player to see a contact, with the objects round it still in view. */
static Camera playing_camera(const Inspector *inspector, Area viewport) {
    const Game *game = inspector->session->game;
    const GameBody player = game_body(game, game_player(game));
    Camera camera = game_view_camera(inspector->session, viewport);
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

static Camera fitting_camera(const Inspector *inspector, PaneId id, Area viewport) {
    const Explanation *explanation = &inspector->explanation;
    /* The steps reach to the far ends of both shapes, but the answer is all in one place. */
    const bool near = inspector->screen.runs_game && inspector->step == STEP_ANSWER;
    if (explanation->step_count == 0) {
        return playing_camera(inspector, viewport);
    }
    if (near && id == PANE_SHAPES && inspector->source != SOURCE_PAST_CONTACT) {
        /* A contact down a chain can be out of the player's sight. */
        Camera camera = playing_camera(inspector, viewport);
        const shv_vec2 contact = explanation->answer.point_b;
        const bool sought = inspector->subject.contact > 0 &&
                            (inspector->session->paused || inspector->selection.body != NO_BODY);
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

void inspector_aim(Inspector *inspector, double seconds) {
    const InspectorLayout layout = inspector_layout(inspector->context);
    const bool running = inspector->screen.runs_game && !inspector->session->paused;
    for (PaneId id = 0; id < PANE_COUNT; id++) {
        Pane *pane = &inspector->panes[id];
        Camera goal = fitting_camera(inspector, id, layout.panes[id]);
        goal.y_up = pane->camera.y_up;
        pane->camera.viewport = goal.viewport;
        if (!pane->manual) {
            glide(&pane->camera, goal, seconds);
        } else if (running && id == PANE_SHAPES) {
            pane->camera.centre =
                vector_add(pane->camera.centre, vector_sub(goal.centre, pane->aim));
        }
        pane->aim = goal.centre;
    }
}
