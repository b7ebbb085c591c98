#include "check/pair.h"

#include "base/json_write.h"
#include "base/vector.h"
#include "explain/claim.h"
#include "shove/query.h"

#include <string.h>

/* A linear congruential generator, whose high bits are the good ones. */
int dice_between(Dice *dice, int least, int most) {
    dice->state = dice->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return least + (int)((dice->state >> 32) * (uint64_t)(most - least + 1) >> 32);
}

shv_vec2 outline_edge(const Outline *outline, int from) {
    return vector_sub(outline->corners[(from + 1) % outline->count], outline->corners[from]);
}

shv_rect outline_bounds(const Outline *outline) {
    shv_rect bounds = {outline->corners[0], outline->corners[0]};
    for (int i = 1; i < outline->count; i++) {
        bounds = rect_union(bounds, (shv_rect){outline->corners[i], outline->corners[i]});
    }
    return bounds;
}

bool outline_equal(const Outline *a, const Outline *b) {
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++) {
        same = vector_equal(a->corners[i], b->corners[i]);
    }
    return same;
}

bool outline_holds(const Outline *outer, const Outline *inner) {
    for (int i = 0; i < outer->count; i++) {
        for (int j = 0; j < inner->count; j++) {
            const shv_vec2 offset = vector_sub(inner->corners[j], outer->corners[i]);
            if (vector_cross(outline_edge(outer, i), offset) < 0) {
                return false;
            }
        }
    }
    return true;
}

Outline outline_moved(Outline outline, shv_vec2 by) {
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] = vector_add(outline.corners[i], by);
    }
    return outline;
}

Outline outline_without(Outline outline, int corner) {
    outline.count--;
    memmove(outline.corners + corner, outline.corners + corner + 1,
            (size_t)(outline.count - corner) * sizeof *outline.corners);
    return outline;
}

bool outline_tidy(Outline *outline) {
    int edge = 0;
    while (outline->count >= 3 && edge < outline->count) {
        const int next = (edge + 1) % outline->count;
        if (vector_cross(outline_edge(outline, edge), outline_edge(outline, next)) > 0) {
            edge++;
        } else {
            *outline = outline_without(*outline, next);
            edge = 0;
        }
    }
    /* A star turns outward at every corner too. */
    return outline->count >= 3 && outline_holds(outline, outline);
}

static bool has_edge_along(const Outline *outline, shv_vec2 direction) {
    for (int i = 0; i < outline->count; i++) {
        if (vector_cross(outline_edge(outline, i), direction) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_parallel_edges(const CheckPair *pair) {
    for (int i = 0; i < pair->a.count; i++) {
        if (has_edge_along(&pair->b, outline_edge(&pair->a, i))) {
            return true;
        }
    }
    return false;
}

bool check_pair_is_general(const CheckPair *pair) {
    shv_vec2 points[MOST_CORNERS * MOST_CORNERS];
    for (int i = 0; i < pair->a.count * pair->b.count; i++) {
        points[i] =
            vector_sub(pair->a.corners[i / pair->b.count], pair->b.corners[i % pair->b.count]);
        for (int j = 0; j < i; j++) {
            if (vector_cross(points[i], points[j]) == 0) {
                return false;
            }
        }
    }
    const shv_vec2 upright = {0, 1};
    return !has_edge_along(&pair->a, upright) && !has_edge_along(&pair->b, upright) &&
           !has_parallel_edges(pair);
}

static bool build_outline(const Outline *outline, ShapeSpec *spec) {
    const shv_polygon_result made = shv_polygon_create(outline->corners, outline->count, NULL);
    *spec = (ShapeSpec){.kind = SHV_SHAPE_POLYGON, .shape = made.shape};
    return made.status == SHV_OK && shape_spec_set_points(spec, outline->corners, outline->count);
}

bool check_pair_build(const CheckPair *pair, ShapePair *built) {
    *built = (ShapePair){0};
    return build_outline(&pair->a, &built->a) && build_outline(&pair->b, &built->b);
}

bool check_pair_truth(const CheckPair *pair, Truth *truth) {
    ShapePair built;
    const bool made = check_pair_build(pair, &built);
    if (made) {
        const shv_pose rest = shv_pose_at(0, 0, 0);
        const shv_distance_result found =
            shv_distance(&built.a.shape, rest, &built.b.shape, rest, NULL);
        *truth = (Truth){.distance = found.distance,
                         .tolerance = claim_tolerance(&built.a.shape, rest, &built.b.shape, rest),
                         .vector = vector_scale(found.normal, -found.distance)};
    }
    pair_free(&built);
    return made;
}

static void write_json(const Outline *outline, FILE *out) {
    for (int i = 0; i < outline->count; i++) {
        fputs(i == 0 ? "[" : ", ", out);
        json_write_vector(out, outline->corners[i]);
    }
    fputc(']', out);
}

static void write_plain(const Outline *outline, FILE *out) {
    fprintf(out, "%d", outline->count);
    for (int i = 0; i < outline->count; i++) {
        fprintf(out, " %s %s", number_text(outline->corners[i].x).chars,
                number_text(outline->corners[i].y).chars);
    }
}

void check_pair_write_line(const CheckPair *pair, size_t id, bool plain, FILE *out) {
    if (plain) {
        write_plain(&pair->a, out);
        fputc(' ', out);
        write_plain(&pair->b, out);
    } else {
        fprintf(out, "{\"id\": %zu, \"a\": ", id);
        write_json(&pair->a, out);
        fputs(", \"b\": ", out);
        write_json(&pair->b, out);
        fputc('}', out);
    }
    fputc('\n', out);
}
