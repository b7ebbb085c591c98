#include "ui/play/classics.h"

#include "base/digits.h"
#include "base/vector.h"
#include "ui/gfx/label.h"
#include "ui/gfx/number.h"
#include "ui/play/readout.h"
#include "ui/shared/figures.h"
#include "ui/shared/stations.h"

#include <string.h>

/* The stations are the scene's first objects, each in the middle of a card of this size. */
static const shv_vec2 CARD = {348, 218};

enum { VERDICT_WIDTH = 96, ROOMY_CARD = 240, LEAST_STRIP_FOR_CELLS = 860 };

bool classics_shown(const Session *session) {
    return session->builtin && !session->edited && strcmp(session->builtin->id, "classics") == 0;
}

/* The first test is for two rectangles, so there a square stands in for the round player. */
static Station station_at(const Session *session, size_t index) {
    const GameBody body = game_body(session->game, index);
    const GameBody player = game_body(session->game, game_player(session->game));
    const double radius = player.spec->shape.radius;
    return (Station){body.spec->shape,
                     index == 0 ? shv_box(2 * radius, 2 * radius) : shv_circle(radius), body.pose,
                     session_shown_pose(session, &player).position};
}

static bool is_station(const Session *session, size_t index) {
    const Station station = station_at(session, index);
    return game_scene(session->game)->objects[index].mode != SHV_MODE_WALL &&
           station_has_test(&station);
}

static size_t station_count(const Session *session) {
    size_t count = 0;
    while (count < game_scene(session->game)->object_count && is_station(session, count)) {
        count++;
    }
    return count;
}

static shv_vec2 card_centre(const Session *session, size_t index) {
    const ShapeSpec *spec = &game_scene(session->game)->objects[index].spec;
    return rect_centre(shape_spec_bounds(spec));
}

static size_t nearest_station(const Session *session) {
    const shv_vec2 player = station_at(session, 0).centre;
    size_t nearest = 0;
    for (size_t i = 1; i < station_count(session); i++) {
        if (vector_length(vector_sub(card_centre(session, i), player)) <
            vector_length(vector_sub(card_centre(session, nearest), player))) {
            nearest = i;
        }
    }
    return nearest;
}

Camera classics_close_camera(const Session *session, Area viewport) {
    const shv_vec2 centre = card_centre(session, nearest_station(session));
    const shv_vec2 half = vector_scale(CARD, 0.5);
    return camera_fit(viewport, (shv_rect){vector_sub(centre, half), vector_add(centre, half)}, 4);
}

static shv_pose probe_pose(const Station *station) {
    return shv_pose_at(station->centre.x, station->centre.y, 0);
}

static bool gjk_hits(const Station *station) {
    return shv_overlap(&station->shape, station->pose, &station->probe, probe_pose(station),
                       &(shv_query_options){.method = SHV_METHOD_GJK})
        .hit;
}

static const char *verdict_word(Language language, bool hit) {
    return text_get(language, hit ? TEXT_CLASSIC_HIT : TEXT_CLASSIC_MISS);
}

void classics_place_player(Session *session, shv_vec2 at) {
    const shv_rect room = session->scene_bounds;
    const double radius = game_scene(session->game)->player.radius;
    game_place(session->game, game_player(session->game),
               (shv_vec2){clamp(at.x, room.min.x + radius, room.max.x - radius),
                          clamp(at.y, room.min.y + radius, room.max.y - radius)},
               0);
}

static void draw_verdict(Language language, Canvas *canvas, Area *row, TextId method, bool hit) {
    const Text text = TEXT_FORMAT(language, TEXT_CLASSIC_VERDICT, text_get(language, method),
                                  verdict_word(language, hit));
    const TextStyle style = {.size = 12, .bold = hit, .colour = hit ? COLOUR_VECTOR : COLOUR_FAINT};
    area_cut_left(row, label_in(canvas, *row, text.chars, style) + 16);
}

static Area card_area(const Session *session, const Camera *camera, size_t index) {
    return area_around(camera_to_screen(camera, card_centre(session, index)), CARD.x * camera->zoom,
                       CARD.y * camera->zoom);
}

static void draw_card(const Session *session, Language language, Canvas *canvas,
                      const Camera *camera, size_t index) {
    const Station station = station_at(session, index);
    const bool visited = index == nearest_station(session);
    const Area card = card_area(session, camera, index);
    canvas_box(
        canvas, card, 10,
        (Paint){.fill = visited ? COLOUR_PANEL : colour_mix(COLOUR_BACKDROP, COLOUR_PANEL, 0.5),
                .line = visited ? COLOUR_WALL : COLOUR_RAISED,
                .width = 1});
    Area inner = area_inset(card, 14, 8);
    label_in(canvas, area_cut_top(&inner, 24),
             phrase_in(&game_scene(session->game)->objects[index].name, language),
             (TextStyle){.size = 14, .bold = true, .colour = visited ? COLOUR_TEXT : COLOUR_MUTED});
    if (card.w >= ROOMY_CARD) {
        Area row = area_cut_bottom(&inner, 22);
        draw_verdict(language, canvas, &row, TEXT_CLASSIC_DIRECT, station_test(&station).hit);
        draw_verdict(language, canvas, &row, TEXT_CLASSIC_GJK, gjk_hits(&station));
    }
    figure_shape(canvas, camera, &station.shape, station.pose,
                 (Paint){.fill = colour_fade(COLOUR_GHOST, 0.2), .line = COLOUR_GHOST, .width = 2});
}

void classics_draw(const Session *session, Language language, Canvas *canvas,
                   const Camera *camera) {
    const size_t nearest = nearest_station(session);
    canvas_fill(canvas, camera->viewport, COLOUR_BACKDROP);
    for (size_t i = 0; i < station_count(session); i++) {
        draw_card(session, language, canvas, camera, i);
    }
    const Station visited = station_at(session, nearest);
    figure_shape(
        canvas, camera, &visited.probe, probe_pose(&visited),
        (Paint){.fill = colour_fade(COLOUR_PLAYER, 0.35), .line = COLOUR_PLAYER, .width = 2});
    for (size_t i = 0; i < station_count(session); i++) {
        const Station station = station_at(session, i);
        const Area card = card_area(session, camera, i);
        if (card.w >= ROOMY_CARD) {
            station_construct(&station,
                              &(StationView){canvas, camera, card, language, i == nearest});
        }
    }
    canvas_circle(canvas, camera_to_screen(camera, visited.centre), 3,
                  (Paint){.fill = COLOUR_TEXT});
}

void classics_draw_readout(const Session *session, Language language, Canvas *canvas, Area strip) {
    const Station station = station_at(session, nearest_station(session));
    const StationResult result = station_test(&station);
    const bool gjk = gjk_hits(&station);
    const int decimals = result.hit ? 1 : decimals_apart(result.figures[0], result.figures[1], 1);
    const Text reason =
        TEXT_FORMAT(language, result.reason, format_number(result.figures[0], decimals).chars,
                    format_number(result.figures[1], decimals).chars);
    if (strip.w < LEAST_STRIP_FOR_CELLS) {
        strip = area_inset(strip, 0, -8);
        Area row = area_cut_top(&strip, 20);
        draw_verdict(language, canvas, &row, TEXT_CLASSIC_DIRECT, result.hit);
        draw_verdict(language, canvas, &row, TEXT_CLASSIC_GJK, gjk);
        label_wrap(canvas, (Area){strip.x, strip.y, strip.w, 40}, reason.chars,
                   (TextStyle){.size = SIZE_SMALL});
        return;
    }
    readout_cell(canvas, &strip, VERDICT_WIDTH, text_get(language, TEXT_CLASSIC_DIRECT),
                 verdict_word(language, result.hit), result.hit ? COLOUR_VECTOR : COLOUR_MUTED);
    readout_cell(canvas, &strip, VERDICT_WIDTH, text_get(language, TEXT_CLASSIC_GJK),
                 verdict_word(language, gjk), gjk ? COLOUR_VECTOR : COLOUR_MUTED);
    readout_cell(canvas, &strip, strip.w, text_get(language, TEXT_CLASSIC_DECIDED_BY), reason.chars,
                 COLOUR_TEXT);
}
