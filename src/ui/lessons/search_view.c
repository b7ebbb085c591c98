#include "ui/lessons/search_view.h"

#include <string.h>

bool search_is_lost(const Round *gjk) { return length(gjk->before.d) < HAIR; }

static Shape shape_of(const Search *search) {
    Shape shape = {.count = search->count};
    memcpy(shape.corners, search->corners, sizeof shape.corners);
    return shape;
}

void search_draw_corners(const Sketch *sketch, const Search *search, Colour colour) {
    const Shape shape = shape_of(search);
    if (shape.count == 2) {
        sketch_line(sketch, shape.corners[0], shape.corners[1],
                    (Paint){.line = colour, .width = 2.5});
    } else if (shape.count > 2) {
        sketch_shape(sketch, &shape, "", colour);
    }
    for (int i = 0; i < shape.count; i++) {
        sketch_dot(sketch, shape.corners[i], colour);
    }
}

static void draw_found(const Sketch *sketch, const Round *last, Colour colour) {
    sketch_dot(sketch, last->found, colour);
    sketch_ring(sketch, last->found, colour);
    sketch_label(sketch, last->found, last->before.d, "p", colour);
}

/* The arrow often ends near p, so its name goes beside its shaft, away from p. */
static void draw_direction(const Sketch *sketch, const Round *last, Vec from) {
    const Vec d = last->before.d;
    const Vec tip = sketch_direction(sketch, from, d, "", COLOUR_TEXT);
    const Vec side = {-d.y, d.x};
    const double sign = dot(side, sub(last->found, tip)) > 0 ? -1 : 1;
    sketch_label(sketch, scale(add(from, tip), 0.5), scale(side, sign), "d", COLOUR_TEXT);
}

void search_draw_gjk(const Sketch *sketch, const Round *gjk) {
    Shape before = shape_of(&gjk->before);
    const Vec from = before.count > 0 ? plain_middle(&before) : ORIGIN;
    const Vec d = gjk->before.d;
    if (before.count == 2 && gjk->outcome == SEARCHING) {
        before.corners[before.count++] = gjk->found;
        sketch_ghost(sketch, &before, COLOUR_MUTED);
    }
    search_draw_corners(sketch, &gjk->after, gjk->outcome == HIT ? COLOUR_GOAL : COLOUR_TEAL);
    if (!search_is_lost(gjk)) {
        if (gjk->outcome == MISS) {
            sketch_ruler(sketch, gjk->found, (Vec){-d.y, d.x}, COLOUR_ERROR);
        }
        draw_direction(sketch, gjk, from);
        draw_found(sketch, gjk, gjk->outcome == MISS ? COLOUR_ERROR : COLOUR_TEXT);
    }
    sketch_origin(sketch);
}

static Vec edge_end(const Round *epa, int end) {
    return epa->before.corners[(epa->edge + end) % epa->before.count];
}

void search_draw_edge(const Sketch *sketch, const Round *epa) {
    sketch_line(sketch, edge_end(epa, 0), edge_end(epa, 1),
                (Paint){.line = COLOUR_VECTOR, .width = 3.5});
}

void search_draw_epa(const Sketch *sketch, const Round *epa) {
    search_draw_corners(sketch, &epa->before, COLOUR_TEAL);
    search_draw_edge(sketch, epa);
    if (epa->outcome == SEARCHING) {
        const Paint grown = {.line = COLOUR_TEXT, .dash = 5};
        sketch_line(sketch, edge_end(epa, 0), epa->found, grown);
        sketch_line(sketch, edge_end(epa, 1), epa->found, grown);
        draw_direction(sketch, epa, scale(add(edge_end(epa, 0), edge_end(epa, 1)), 0.5));
    } else {
        sketch_arrow(sketch, ORIGIN, epa->after.vector, COLOUR_VECTOR);
    }
    draw_found(sketch, epa, COLOUR_TEXT);
    sketch_origin(sketch);
}
