#include "ui/shared/stations.h"

#include "base/array.h"
#include "base/digits.h"
#include "base/vector.h"
#include "shove/classic.h"
#include "ui/gfx/number.h"
#include "ui/gfx/widgets.h"
#include "ui/shared/figures.h"

static const Paint GUIDE = {.line = COLOUR_TEAL, .width = 1.2, .dash = 4};
static const Paint FAINT_GUIDE = {.line = COLOUR_WALL, .width = 1, .dash = 3};
static const TextStyle NOTE = {
    .size = 12, .bold = true, .colour = COLOUR_TEAL, .align = ALIGN_CENTRE};

static shv_vec2 on_screen(const StationView *view, shv_vec2 point) {
    return camera_to_screen(view->camera, point);
}

static void draw_dot(const StationView *view, shv_vec2 point, Colour colour) {
    canvas_circle(view->canvas, on_screen(view, point), 4,
                  (Paint){.fill = colour, .line = COLOUR_BACKDROP, .width = 1});
}

static void draw_line(const StationView *view, shv_vec2 from, shv_vec2 to, Paint paint) {
    canvas_line(view->canvas, on_screen(view, from), on_screen(view, to), paint);
}

static void draw_rect(const StationView *view, shv_rect rect, Paint paint) {
    const shv_vec2 corners[] = {
        on_screen(view, rect.min), on_screen(view, (shv_vec2){rect.max.x, rect.min.y}),
        on_screen(view, rect.max), on_screen(view, (shv_vec2){rect.min.x, rect.max.y})};
    canvas_polygon(view->canvas, corners, 4, paint);
}

/* The distance that a test measures: from a point to the probe's centre. */
static void draw_measure(const StationView *view, const Station *station, shv_vec2 from,
                         bool near) {
    const Colour colour = near ? COLOUR_VECTOR : COLOUR_TEXT;
    if (view->visited) {
        draw_line(view, from, station->centre, (Paint){.line = colour, .width = 2});
        draw_dot(view, from, colour);
    }
}

static shv_rect own_rect(const Station *station) {
    return shv_shape_bounds(&station->shape, station->pose);
}

static shv_rect probe_rect(const Station *station) {
    return shv_shape_bounds(&station->probe, shv_pose_at(station->centre.x, station->centre.y, 0));
}

static StationResult run_rect_rect(const Station *station) {
    const shv_rect_rect_result result = shv_rect_rect(own_rect(station), probe_rect(station));
    static const TextId reasons[2][2] = {{TEXT_CLASSIC_NO_AXIS, TEXT_CLASSIC_ONLY_Y},
                                         {TEXT_CLASSIC_ONLY_X, TEXT_CLASSIC_BOTH_AXES}};
    const shv_vec2 size = rect_size(result.shared);
    return (StationResult){
        result.hit, reasons[result.x_overlaps][result.y_overlaps], {size.x, size.y}};
}

/* A rectangle's projections on the two axes, which meet at `corner`. */
static void draw_intervals(const StationView *view, shv_rect rect, shv_vec2 corner, Paint x_paint,
                           Paint y_paint) {
    draw_line(view, (shv_vec2){rect.min.x, corner.y}, (shv_vec2){rect.max.x, corner.y}, x_paint);
    draw_line(view, (shv_vec2){corner.x, rect.min.y}, (shv_vec2){corner.x, rect.max.y}, y_paint);
}

static void draw_projections(const StationView *view, shv_rect rect, shv_vec2 corner,
                             Colour colour) {
    draw_line(view, rect.min, (shv_vec2){rect.min.x, corner.y}, FAINT_GUIDE);
    draw_line(view, (shv_vec2){rect.max.x, rect.min.y}, (shv_vec2){rect.max.x, corner.y},
              FAINT_GUIDE);
    draw_line(view, rect.min, (shv_vec2){corner.x, rect.min.y}, FAINT_GUIDE);
    draw_line(view, (shv_vec2){rect.min.x, rect.max.y}, (shv_vec2){corner.x, rect.max.y},
              FAINT_GUIDE);
    const Paint bar = {.line = colour, .width = 4};
    draw_intervals(view, rect, corner, bar, bar);
}

static void construct_rect_rect(const Station *station, const StationView *view) {
    const Area area = view->area;
    const shv_vec2 origin = {area.x + 34, area.y + area.h - 52};
    const shv_vec2 x_end = {area.x + area.w - 34, origin.y};
    const shv_vec2 y_end = {origin.x, area.y + 52};
    canvas_line(view->canvas, origin, x_end, (Paint){.line = COLOUR_WALL, .width = 1});
    canvas_line(view->canvas, origin, y_end, (Paint){.line = COLOUR_WALL, .width = 1});
    label_at(view->canvas, (shv_vec2){x_end.x + 10, x_end.y - 1}, "x", NOTE);
    label_at(view->canvas, (shv_vec2){y_end.x, y_end.y - 11}, "y ↓", NOTE);

    const shv_vec2 corner = camera_to_world(view->camera, origin);
    const shv_vec2 lane = vector_scale((shv_vec2){4, -4}, 1 / view->camera->zoom);
    draw_projections(view, own_rect(station), vector_sub(corner, lane), COLOUR_GHOST);
    if (!view->visited) {
        return;
    }
    draw_projections(view, probe_rect(station), vector_add(corner, lane), COLOUR_PLAYER);
    const shv_rect_rect_result result = shv_rect_rect(own_rect(station), probe_rect(station));
    const Paint shared = {.line = COLOUR_VECTOR, .width = 4};
    draw_intervals(view, result.shared, corner, result.x_overlaps ? shared : (Paint){0},
                   result.y_overlaps ? shared : (Paint){0});
    if (result.hit) {
        draw_rect(view, result.shared, (Paint){.fill = colour_fade(COLOUR_VECTOR, 0.7)});
    }
}

static StationResult run_circle_circle(const Station *station) {
    const shv_circle_circle_result result = shv_circle_circle(
        station->pose.position, station->shape.radius, station->centre, station->probe.radius);
    return (StationResult){result.hit,
                           result.hit ? TEXT_CLASSIC_CENTRES_NEAR : TEXT_CLASSIC_CENTRES_FAR,
                           {result.distance, result.reach}};
}

/* Outlines the zone in which the probe's centre makes a hit on a circle or a capsule. */
static void draw_reach(const Station *station, const StationView *view) {
    const shv_shape *own = &station->shape;
    const double reach = own->radius + station->probe.radius;
    const shv_shape grown = own->kind == SHV_SHAPE_CIRCLE
                                ? shv_circle(reach)
                                : shv_capsule(own->as.ends[0], own->as.ends[1], reach);
    figure_shape(view->canvas, view->camera, &grown, station->pose, GUIDE);
}

static void construct_circle_circle(const Station *station, const StationView *view) {
    draw_reach(station, view);
    draw_dot(view, station->pose.position, COLOUR_TEAL);
    draw_measure(view, station, station->pose.position, run_circle_circle(station).hit);
}

static shv_circle_rect_result circle_rect(const Station *station) {
    return shv_circle_rect(station->centre, station->probe.radius, own_rect(station));
}

static StationResult run_circle_rect(const Station *station) {
    const shv_circle_rect_result result = circle_rect(station);
    const TextId reasons[] = {[SHV_CIRCLE_RECT_OUTSIDE] = TEXT_CLASSIC_OUTSIDE_GROWN,
                              [SHV_CIRCLE_RECT_SIDE] = TEXT_CLASSIC_BESIDE,
                              [SHV_CIRCLE_RECT_CORNER] =
                                  result.hit ? TEXT_CLASSIC_CORNER_IN : TEXT_CLASSIC_CORNER_OUT};
    return (StationResult){.hit = result.hit, .reason = reasons[result.decided_by]};
}

static void construct_circle_rect(const Station *station, const StationView *view) {
    const shv_circle_rect_result result = circle_rect(station);
    const shv_rect rect = own_rect(station);
    const bool cornered = result.decided_by == SHV_CIRCLE_RECT_CORNER;
    for (int i = 0; i < 4; i++) {
        const shv_vec2 corner = {i & 1 ? rect.max.x : rect.min.x, i & 2 ? rect.max.y : rect.min.y};
        const shv_vec2 outer = {i & 1 ? result.grown.max.x : result.grown.min.x,
                                i & 2 ? result.grown.max.y : result.grown.min.y};
        const bool decides = cornered && vector_equal(corner, result.nearest);
        draw_rect(view, (shv_rect){corner, outer},
                  (Paint){.fill = colour_fade(COLOUR_TEAL, decides ? 0.5 : 0.16)});
    }
    draw_rect(view, result.grown,
              result.decided_by == SHV_CIRCLE_RECT_SIDE ? (Paint){.line = COLOUR_VECTOR} : GUIDE);
    if (cornered) {
        draw_measure(view, station, result.nearest, result.hit);
    }
}

static shv_vec2 stick_end(const Station *station, int end) {
    return shv_pose_apply(station->pose, station->shape.as.ends[end]);
}

static shv_stick_circle_result stick_circle(const Station *station) {
    return shv_stick_circle(stick_end(station, 0), stick_end(station, 1), station->shape.radius,
                            station->centre, station->probe.radius);
}

static StationResult run_stick_circle(const Station *station) {
    const shv_stick_circle_result result = stick_circle(station);
    return (StationResult){result.hit,
                           result.hit ? TEXT_CLASSIC_STICK_NEAR : TEXT_CLASSIC_STICK_FAR,
                           {result.distance, station->shape.radius + station->probe.radius}};
}

static void construct_stick_circle(const Station *station, const StationView *view) {
    const shv_stick_circle_result result = stick_circle(station);
    const shv_vec2 from = stick_end(station, 0);
    const shv_vec2 to = stick_end(station, 1);
    draw_reach(station, view);
    canvas_arrow(view->canvas, on_screen(view, from), on_screen(view, to),
                 (Paint){.line = COLOUR_TEAL});
    draw_dot(view, from, COLOUR_TEAL);
    /* Level with the ends, since t's tag goes above or below them. */
    const double rim = station->shape.radius * view->camera->zoom;
    label_at(view->canvas, vector_add(on_screen(view, from), (shv_vec2){-rim - 10, 0}), "a", NOTE);
    label_at(view->canvas, vector_add(on_screen(view, to), (shv_vec2){rim + 22, 0}), "a + b", NOTE);
    if (!view->visited) {
        return;
    }
    const shv_vec2 foot = vector_lerp(from, to, result.unclamped_t);
    draw_line(view, result.nearest, foot, GUIDE);
    draw_line(view, foot, station->centre, FAINT_GUIDE);
    draw_measure(view, station, result.nearest, result.hit);
    const bool clamped = fabs(result.t - result.unclamped_t) > 1e-9;
    const int decimals = clamped ? decimals_apart(result.t, result.unclamped_t, 2) : 2;
    const Text t = TEXT_FORMAT(view->language, clamped ? TEXT_CLASSIC_T_CLAMPED : TEXT_CLASSIC_T,
                               format_number(result.t, 2).chars,
                               format_number(result.unclamped_t, decimals).chars);
    const double away = station->centre.y < result.nearest.y ? 28 : -28;
    widget_tag(view->canvas, vector_add(on_screen(view, result.nearest), (shv_vec2){0, away}),
               t.chars, COLOUR_TEAL);
}

static shv_sector_circle_result sector_circle(const Station *station) {
    return shv_sector_circle(&station->shape, station->pose, station->centre,
                             station->probe.radius);
}

static StationResult run_sector_circle(const Station *station) {
    const shv_sector_circle_result result = sector_circle(station);
    const TextId reasons[] = {[SHV_SECTOR_CIRCLE_MISS] = result.between_edges
                                                             ? TEXT_CLASSIC_FAN_FAR
                                                             : TEXT_CLASSIC_NO_CASE,
                              [SHV_SECTOR_CIRCLE_APEX] = TEXT_CLASSIC_APEX,
                              [SHV_SECTOR_CIRCLE_FAN] = TEXT_CLASSIC_FAN,
                              [SHV_SECTOR_CIRCLE_EDGE] = TEXT_CLASSIC_EDGE};
    return (StationResult){.hit = result.hit, .reason = reasons[result.decided_by]};
}

/* Each case is a zone in which the probe's centre makes a hit. The one that decided lights up. */
static void draw_zone(const StationView *view, const shv_shape *zone, shv_pose pose, bool decides) {
    const Paint lit = {.fill = colour_fade(COLOUR_VECTOR, 0.2), .line = COLOUR_VECTOR};
    figure_shape(view->canvas, view->camera, zone, pose, decides ? lit : GUIDE);
}

static void construct_sector_circle(const Station *station, const StationView *view) {
    const shv_sector_circle_result result = sector_circle(station);
    const shv_sector_circle_case decided = result.decided_by;
    const shv_vec2 apex = station->pose.position;
    const shv_vec2 edge = station->shape.as.edges[1];
    const double radius = station->probe.radius;
    const double reach = station->shape.radius + radius;
    const shv_shape fan = shv_sector(reach, 2 * vector_angle(edge) * DEGREES_PER_RADIAN);
    for (int i = 0; i < 2; i++) {
        const shv_shape strip = shv_capsule(apex, result.ends[i], radius);
        if (decided == SHV_SECTOR_CIRCLE_EDGE && result.edge == i) {
            draw_zone(view, &strip, shv_pose_at(0, 0, 0), true);
        } else {
            figure_shape(view->canvas, view->camera, &strip, shv_pose_at(0, 0, 0), FAINT_GUIDE);
        }
    }
    draw_zone(view, &fan, station->pose, decided == SHV_SECTOR_CIRCLE_FAN);
    draw_zone(view, &station->probe, station->pose, decided == SHV_SECTOR_CIRCLE_APEX);

    const shv_vec2 by_edge = vector_add(vector_scale(edge, 0.8 * station->shape.radius),
                                        vector_scale(vector_perp(edge), radius / 2));
    const shv_vec2 notes[] = {{-radius / 2, 0}, {reach - radius / 2, 0}, by_edge};
    for (int i = 0; i < 3; i++) {
        label_at(view->canvas, on_screen(view, shv_pose_apply(station->pose, notes[i])),
                 format_number(i + 1, 0).chars, NOTE);
    }
    const bool from_edge =
        decided == SHV_SECTOR_CIRCLE_EDGE || (!result.hit && !result.between_edges);
    draw_measure(view, station, from_edge ? result.nearest[result.edge] : apex, result.hit);
}

typedef struct Test {
    shv_shape_kind shape, probe;
    StationResult (*run)(const Station *station);
    void (*construct)(const Station *station, const StationView *view);
} Test;

static const Test TESTS[] = {
    {SHV_SHAPE_BOX, SHV_SHAPE_BOX, run_rect_rect, construct_rect_rect},
    {SHV_SHAPE_CIRCLE, SHV_SHAPE_CIRCLE, run_circle_circle, construct_circle_circle},
    {SHV_SHAPE_BOX, SHV_SHAPE_CIRCLE, run_circle_rect, construct_circle_rect},
    {SHV_SHAPE_CAPSULE, SHV_SHAPE_CIRCLE, run_stick_circle, construct_stick_circle},
    {SHV_SHAPE_SECTOR, SHV_SHAPE_CIRCLE, run_sector_circle, construct_sector_circle},
};

/* NULL if none of the five is for these two kinds. */
static const Test *test_of(const Station *station) {
    for (size_t i = 0; i < COUNT_OF(TESTS); i++) {
        if (TESTS[i].shape == station->shape.kind && TESTS[i].probe == station->probe.kind) {
            return &TESTS[i];
        }
    }
    return NULL;
}

bool station_has_test(const Station *station) { return test_of(station) != NULL; }

StationResult station_test(const Station *station) { return test_of(station)->run(station); }

void station_construct(const Station *station, const StationView *view) {
    test_of(station)->construct(station, view);
}
