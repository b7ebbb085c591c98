#include "ui/shared/game_view.h"

#include "base/vector.h"
#include "ui/shared/contacts.h"
#include "ui/shared/figures.h"
#include "ui/shared/motion_marks.h"

/* In points. Where the whole scene would leave the player narrower than LEAST_PLAYER, the camera
 * follows it at a width of FOLLOWED_PLAYER. */
enum { FIT_MARGIN = 22, LEAST_PLAYER = 14, FOLLOWED_PLAYER = 20, MOST_PLAYER = 96 };

/* A puzzle must be seen whole, so a scene of up to this many players' widths is, on any phone. */
enum { PUZZLE_WIDTH = 40 };

/* A narrower view keeps its few points for the scene. */
enum { PHONE_WIDTH = 500, PHONE_MARGIN = 6 };

/* Centres on `target`, but keeps a view that extends `reach` to each side between the two ends. */
static double follow(double target, double low, double high, double reach) {
    return high - low <= 2 * reach ? (low + high) / 2
                                   : fmax(low + reach, fmin(target, high - reach));
}

Camera game_view_camera(const Session *session, Area viewport) {
    const GameBody player = game_body(session->game, game_player(session->game));
    const shv_shape *first_shape = &game_scene(session->game)->player.shape;
    const shv_vec2 centre =
        shv_pose_apply(session_shown_pose(session, &player), shv_shape_centroid(first_shape));
    /* The shape as written sets the zoom, so that turning and Tab leave the camera still. */
    const double width = shv_shape_width(first_shape);
    const shv_vec2 half = {width / 2, width / 2};
    shv_rect bounds = rect_union(session->scene_bounds,
                                 (shv_rect){vector_sub(centre, half), vector_add(centre, half)});
    shv_rect fitted = bounds;
    /* In a side view no jump changes the zoom, and a player that falls drops out of the picture. */
    if (side_view_is_on(&game_scene(session->game)->side)) {
        fitted = session->scene_bounds;
        bounds.max.y = fitted.max.y;
    }

    const double margin = viewport.w < PHONE_WIDTH ? PHONE_MARGIN : FIT_MARGIN;
    Camera camera = camera_fit(viewport, fitted, margin);
    const bool is_legible = camera.zoom * width >= fmin(LEAST_PLAYER, viewport.w / PUZZLE_WIDTH);
    const shv_rect own = shape_spec_bounds(&game_scene(session->game)->player);
    const double most = fmin(MOST_PLAYER / width, camera_fit(viewport, own, 2 * FIT_MARGIN).zoom);
    camera.zoom = fmin(is_legible ? camera.zoom : FOLLOWED_PLAYER / width, most);
    camera.centre.x =
        follow(centre.x, bounds.min.x, bounds.max.x, (viewport.w / 2 - margin) / camera.zoom);
    camera.centre.y =
        follow(centre.y, bounds.min.y, bounds.max.y, (viewport.h / 2 - margin) / camera.zoom);
    return camera;
}

static void draw_goals(const Session *session, Canvas *canvas, const Camera *camera) {
    const Scene *scene = game_scene(session->game);
    for (size_t i = 0; i < scene->goal_count; i++) {
        figure_goal(canvas, camera, &scene->goals[i].shape, shape_spec_pose(&scene->goals[i]),
                    game_goal_lit(session->game, i));
    }
}

static bool is_among(size_t body, GameBodies bodies) {
    for (size_t i = 0; i < bodies.count; i++) {
        if (bodies.items[i] == body) {
            return true;
        }
    }
    return false;
}

static void draw_paths(const Game *game, Canvas *canvas, const Camera *camera) {
    const GameBodies movers = game_movers(game);
    for (size_t i = 0; i < movers.count; i++) {
        const SceneObject *object = &game_scene(game)->objects[movers.items[i]];
        if (object->motion.path_count > 0 &&
            game_body(game, movers.items[i]).fate == FATE_IN_PLAY) {
            motion_marks_path(canvas, camera, object);
        }
    }
}

/* From the bottom up. */
typedef enum Layer { LAYER_BELTS, LAYER_WALLS, LAYER_OTHERS, LAYER_COUNT } Layer;

static Layer layer_of(const SceneObject *object) {
    if (motion_has_belt(&object->motion)) {
        return LAYER_BELTS;
    }
    return object->mode == SHV_MODE_WALL ? LAYER_WALLS : LAYER_OTHERS;
}

static void draw_objects(const Session *session, Language language, Canvas *canvas,
                         const Camera *camera, GameBodies seen, GameBodies left_out, Layer layer) {
    const Game *game = session->game;
    const Scene *scene = game_scene(game);
    const GameBody player = game_body(game, game_player(game));
    const shv_vec2 quarry = shv_pose_apply(player.pose, shv_shape_centroid(&player.spec->shape));
    const double seconds =
        ((double)game_status(game).tick - session->ticks_ahead) / TICKS_PER_SECOND;
    for (size_t i = 0; i < seen.count; i++) {
        const size_t index = seen.items[i];
        if (index < scene->object_count && layer_of(&scene->objects[index]) == layer &&
            !is_among(index, left_out)) {
            const GameBody body = game_body(game, index);
            const shv_pose pose = session_shown_pose(session, &body);
            figure_object(canvas, camera, &body.spec->shape, pose,
                          (ObjectLook){body.mode, body.number, body.weight,
                                       figure_mode_name(language, body.mode), body.flash, body.rank,
                                       body.motion->crushes});
            motion_marks_draw(canvas, camera, &body.spec->shape, pose,
                              (MotionLook){body.motion, body.mode, seconds, quarry,
                                           side_view_is_on(&scene->side)});
            if (body.mode == SHV_MODE_PUSHABLE) {
                motion_marks_slip(canvas, camera, &body.spec->shape, pose,
                                  scene->objects[index].slip);
            }
        }
    }
}

static void draw_sword(const Session *session, Canvas *canvas, const Camera *camera, shv_vec2 lag) {
    GameSword sword = game_sword(session->game);
    if (!sword.swinging) {
        return;
    }
    sword.pose.position = vector_add(sword.pose.position, lag);
    figure_shape(canvas, camera, &sword.shape, sword.pose,
                 (Paint){.fill = colour_fade(COLOUR_TEAL, 0.1),
                         .line = colour_fade(COLOUR_TEAL, 0.6),
                         .width = 1});
    const shv_vec2 hilt = camera_to_screen(camera, sword.pose.position);
    const double length = sword.shape.radius * camera->zoom;
    const double spread = sword.spread / DEGREES_PER_RADIAN;
    const double start = vector_angle(sword.pose.axis) - spread / 2;
    const double swept = spread * sword.progress;
    canvas_path_point(canvas, hilt);
    canvas_path_arc(canvas, hilt, length, start, swept);
    canvas_path_close(canvas, (Paint){.fill = colour_fade(COLOUR_TEAL, 0.25)});
    const shv_vec2 blade = {cos(start + swept), sin(start + swept)};
    canvas_line(canvas, hilt, vector_add(hilt, vector_scale(blade, length)),
                (Paint){.line = COLOUR_TEXT, .width = 3});
}

void game_view_draw(const Session *session, Language language, Canvas *canvas, const Camera *camera,
                    GameBodies left_out) {
    const Area old_clip = canvas_clip(canvas, camera->viewport);
    figure_backdrop(canvas, camera);
    draw_goals(session, canvas, camera);
    draw_paths(session->game, canvas, camera);

    /* Bodies are drawn a little behind where they are, so look a little wider. */
    Camera wider = *camera;
    wider.viewport = area_inset(camera->viewport, -FIT_MARGIN, -FIT_MARGIN);
    const shv_rect view = camera_visible(&wider);
    const GameBodies seen = game_bodies_in(session->game, view);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        draw_objects(session, language, canvas, camera, seen, left_out, layer);
    }

    const GameBody player = game_body(session->game, game_player(session->game));
    const shv_pose pose = session_shown_pose(session, &player);
    draw_sword(session, canvas, camera, vector_sub(pose.position, player.position));
    if (player.fate != FATE_IN_PLAY) {
        figure_shape(
            canvas, camera, &player.spec->shape, pose,
            (Paint){.fill = colour_fade(COLOUR_ERROR, 0.6), .line = COLOUR_TEXT, .dash = 4});
    } else if (!is_among(game_player(session->game), left_out)) {
        figure_player(canvas, camera, &player.spec->shape, pose, player.rank);
        motion_marks_slip(canvas, camera, &player.spec->shape, pose,
                          game_scene(session->game)->slip);
    }

    if (game_status(session->game).naive || game_status(session->game).move == SHV_STUCK) {
        contacts_draw_leftovers(session->game, canvas, camera,
                                game_leftovers_in(session->game, view));
    }
    canvas_clip(canvas, old_clip);
}
