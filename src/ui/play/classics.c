#include "ui/play/classics.h"

#include "base/vector.h"
#include "ui/app_state.h"
#include "ui/play/hud.h"
#include "ui/play/readout.h"
#include "ui/play/stations.h"
#include "ui/shared/figures.h"

#include <string.h>

/* The stations are the scene's first objects, each in the middle of a card of this size. */
static const shv_vec2 CARD = {348, 218};

enum { VERDICT_WIDTH = 96, ROOMY_CARD = 240 };

bool classics_shown(const App *app) {
    return app->builtin && !app->edited && strcmp(app->builtin->id, "classics") == 0;
}

static size_t station_count(const App *app) {
    const Scene *scene = game_scene(app->game);
    size_t count = 0;
    while (count < scene->object_count && scene->objects[count].mode != SHV_MODE_WALL) {
        count++;
    }
    return count;
}

/* The first test is for two rectangles, so there the round player stands in as its square. */
static Station station_at(const App *app, size_t index) {
    const GameBody body = game_body(app->game, index);
    const GameBody player = game_body(app->game, game_player(app->game));
    const double radius = player.spec->shape.radius;
    return (Station){body.spec->shape,
                     index == 0 ? shv_box(2 * radius, 2 * radius) : shv_circle(radius), body.pose,
                     app_shown_pose(app, &player).position};
}

static shv_vec2 card_centre(const App *app, size_t index) {
    const ShapeSpec *spec = &game_scene(app->game)->objects[index].spec;
    return rect_centre(shape_spec_bounds(spec));
}

static size_t nearest_station(const App *app) {
    const shv_vec2 player = station_at(app, 0).centre;
    size_t nearest = 0;
    for (size_t i = 1; i < station_count(app); i++) {
        if (vector_length(vector_sub(card_centre(app, i), player)) <
            vector_length(vector_sub(card_centre(app, nearest), player))) {
            nearest = i;
        }
    }
    return nearest;
}

static shv_pose probe_pose(const Station *station) {
    return shv_pose_at(station->centre.x, station->centre.y, 0);
}

static bool gjk_hits(const Station *station) {
    return shv_overlap(&station->shape, station->pose, &station->probe, probe_pose(station),
                       &(shv_query_options){.method = SHV_METHOD_GJK})
        .hit;
}

static const char *verdict_word(const App *app, bool hit) {
    return app_text(app, hit ? TEXT_CLASSIC_HIT : TEXT_CLASSIC_MISS);
}

bool classics_event(App *app, const Event *event) {
    const Area stage = hud_stage(app->bounds);
    if (event->kind == EVENT_MOUSE_DOWN || event->kind == EVENT_MOUSE_UP) {
        app->dragging =
            event->kind == EVENT_MOUSE_DOWN && classics_shown(app) && area_holds(stage, event->at);
    } else if (event->kind != EVENT_MOUSE_MOVE) {
        return false;
    }
    if (app->dragging) {
        const Camera camera = app_camera(app, stage);
        const shv_vec2 at = camera_to_world(&camera, event->at);
        const shv_rect room = app->scene_bounds;
        const double radius = game_scene(app->game)->player.radius;
        game_place(app->game, game_player(app->game),
                   (shv_vec2){clamp(at.x, room.min.x + radius, room.max.x - radius),
                              clamp(at.y, room.min.y + radius, room.max.y - radius)},
                   0);
    }
    return app->dragging;
}

static void draw_verdict(const App *app, Canvas *canvas, Area *row, TextId method, bool hit) {
    const Text text = TEXT_FORMAT(app->language, TEXT_CLASSIC_VERDICT, app_text(app, method),
                                  verdict_word(app, hit));
    const Type type = {.size = 12, .bold = hit, .colour = hit ? COLOUR_VECTOR : COLOUR_FAINT};
    area_cut_left(row, label_in(canvas, *row, text.chars, type) + 16);
}

static Area card_area(const App *app, const Camera *camera, size_t index) {
    return area_around(camera_to_screen(camera, card_centre(app, index)), CARD.x * camera->zoom,
                       CARD.y * camera->zoom);
}

static void draw_card(const App *app, Canvas *canvas, const Camera *camera, size_t index) {
    const Station station = station_at(app, index);
    const bool visited = index == nearest_station(app);
    const Area card = card_area(app, camera, index);
    canvas_box(
        canvas, card, 10,
        (Paint){.fill = visited ? COLOUR_PANEL : colour_mix(COLOUR_BACKDROP, COLOUR_PANEL, 0.5),
                .line = visited ? COLOUR_WALL : COLOUR_RAISED,
                .width = 1});
    Area inner = area_inset(card, 14, 8);
    label_in(canvas, area_cut_top(&inner, 24),
             phrase_in(&game_scene(app->game)->objects[index].name, app->language),
             (Type){.size = 14, .bold = true, .colour = visited ? COLOUR_TEXT : COLOUR_MUTED});
    if (card.w >= ROOMY_CARD) {
        Area row = area_cut_bottom(&inner, 22);
        draw_verdict(app, canvas, &row, TEXT_CLASSIC_DIRECT, station_rule(&station).hit);
        draw_verdict(app, canvas, &row, TEXT_CLASSIC_GJK, gjk_hits(&station));
    }
    figure_shape(canvas, camera, &station.shape, station.pose,
                 (Paint){.fill = colour_fade(COLOUR_GHOST, 0.2), .line = COLOUR_GHOST, .width = 2});
}

void classics_draw(const App *app, Canvas *canvas, const Camera *camera) {
    const size_t nearest = nearest_station(app);
    canvas_fill(canvas, camera->viewport, COLOUR_BACKDROP);
    for (size_t i = 0; i < station_count(app); i++) {
        draw_card(app, canvas, camera, i);
    }
    const Station visited = station_at(app, nearest);
    figure_shape(
        canvas, camera, &visited.probe, probe_pose(&visited),
        (Paint){.fill = colour_fade(COLOUR_PLAYER, 0.35), .line = COLOUR_PLAYER, .width = 2});
    for (size_t i = 0; i < station_count(app); i++) {
        const Station station = station_at(app, i);
        const Area card = card_area(app, camera, i);
        if (card.w >= ROOMY_CARD) {
            station_construct(&station,
                              &(Board){canvas, camera, card, app->language, i == nearest});
        }
    }
    canvas_circle(canvas, camera_to_screen(camera, visited.centre), 3,
                  (Paint){.fill = COLOUR_TEXT});
}

void classics_draw_readout(const App *app, Canvas *canvas, Area strip) {
    const Station station = station_at(app, nearest_station(app));
    const Ruling ruling = station_rule(&station);
    const bool gjk = gjk_hits(&station);
    readout_cell(canvas, &strip, VERDICT_WIDTH, app_text(app, TEXT_CLASSIC_DIRECT),
                 verdict_word(app, ruling.hit), ruling.hit ? COLOUR_VECTOR : COLOUR_MUTED);
    readout_cell(canvas, &strip, VERDICT_WIDTH, app_text(app, TEXT_CLASSIC_GJK),
                 verdict_word(app, gjk), gjk ? COLOUR_VECTOR : COLOUR_MUTED);
    const Text reason =
        TEXT_FORMAT(app->language, ruling.reason, readout_number(ruling.figures[0], 1).chars,
                    readout_number(ruling.figures[1], 1).chars);
    readout_cell(canvas, &strip, strip.w, app_text(app, TEXT_CLASSIC_DECIDED_BY), reason.chars,
                 COLOUR_TEXT);
}
