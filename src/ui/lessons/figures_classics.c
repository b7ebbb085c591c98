/* The five classic tests, with the constructions that the `classics` scene draws. */
#include "base/digits.h"
#include "ui/lessons/figure.h"
#include "ui/shared/figures.h"
#include "ui/shared/stations.h"

static Station station_of(shv_shape shape, shv_shape probe, const FigureState *state) {
    return (Station){shape, probe, shv_pose_at(0, 0, 0), to_library(state->points[0])};
}

static Text draw_station(const Sketch *sketch, Station station) {
    const StationResult result = station_test(&station);
    const Language language = sketch->language;
    figure_shape(sketch->canvas, &sketch->camera, &station.shape, station.pose,
                 (Paint){.fill = colour_fade(COLOUR_GHOST, 0.2), .line = COLOUR_GHOST, .width = 2});
    figure_shape(sketch->canvas, &sketch->camera, &station.probe,
                 shv_pose_at(station.centre.x, station.centre.y, 0),
                 (Paint){.fill = colour_fade(COLOUR_B, 0.2), .line = COLOUR_B, .width = 2});
    station_construct(&station, &(StationView){sketch->canvas, &sketch->camera,
                                               sketch->camera.viewport, language, true});
    const int decimals = result.hit ? 2 : decimals_apart(result.figures[0], result.figures[1], 2);
    const Text reason =
        TEXT_FORMAT(language, result.reason, rounded_number(result.figures[0], decimals).chars,
                    rounded_number(result.figures[1], decimals).chars);
    return TEXT_FORMAT(language, result.hit ? TEXT_FIGURE_HIT_SINCE : TEXT_FIGURE_MISS_SINCE,
                       reason.chars);
}

static Text draw_rects(const Sketch *sketch, const FigureState *state) {
    return draw_station(sketch, station_of(shv_box(4, 3), shv_box(2, 2), state));
}

static Text draw_circles(const Sketch *sketch, const FigureState *state) {
    return draw_station(sketch, station_of(shv_circle(2), shv_circle(1.25), state));
}

static Text draw_circle_rect(const Sketch *sketch, const FigureState *state) {
    return draw_station(sketch, station_of(shv_box(5, 3), shv_circle(1.25), state));
}

static Text draw_stick(const Sketch *sketch, const FigureState *state) {
    const shv_shape stick = shv_capsule((shv_vec2){-3, 1}, (shv_vec2){3, -0.5}, 0.5);
    return draw_station(sketch, station_of(stick, shv_circle(1), state));
}

static Station sector_station(const FigureState *state) {
    Station station = station_of(shv_sector(5, 60), shv_circle(1), state);
    station.pose.position.x = -3;
    return station;
}

static Text draw_sector(const Sketch *sketch, const FigureState *state) {
    return draw_station(sketch, sector_station(state));
}

static bool hits_by_an_edge(const FigureState *state) {
    const Station station = sector_station(state);
    return station_test(&station).reason == TEXT_CLASSIC_EDGE;
}

const Figure FIGURE_RECTS = {
    &CENTRED_BOUNDS, {.points = {{2.25, -1.75}}}, 1, 0.05, .draw = draw_rects};
const Figure FIGURE_CIRCLES = {
    &CENTRED_BOUNDS, {.points = {{2.5, -1.5}}}, 1, 0.05, .draw = draw_circles};
const Figure FIGURE_CIRCLE_RECT = {
    &CENTRED_BOUNDS, {.points = {{3.55, -2.5}}}, 1, 0.05, .draw = draw_circle_rect};
const Figure FIGURE_STICK = {
    &CENTRED_BOUNDS, {.points = {{0.5, -2.5}}}, 1, 0.05, .draw = draw_stick};
const Figure FIGURE_SECTOR = {&CENTRED_BOUNDS,     {.points = {{2.5, -0.75}}}, 1, 0.05,
                              .draw = draw_sector, .answers = hits_by_an_edge};
