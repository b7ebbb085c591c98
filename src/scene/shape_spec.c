#include "scene/shape_spec.h"

#include "base/json_write.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const shape_kind_names[] = {[SHV_SHAPE_INVALID] = "invalid",
                                        [SHV_SHAPE_CIRCLE] = "circle",
                                        [SHV_SHAPE_CAPSULE] = "capsule",
                                        [SHV_SHAPE_BOX] = "box",
                                        [SHV_SHAPE_SECTOR] = "sector",
                                        [SHV_SHAPE_POLYGON] = "polygon",
                                        NULL};

const char *shape_kind_name(shv_shape_kind kind) { return shape_kind_names[kind]; }

bool shape_spec_set_points(ShapeSpec *spec, const shv_vec2 *points, int count) {
    shv_vec2 *copy = NULL;
    if (count > 0) {
        copy = malloc((size_t)count * sizeof *copy);
        if (!copy) {
            return false;
        }
        memcpy(copy, points, (size_t)count * sizeof *copy);
    }
    free(spec->points);
    spec->points = copy;
    spec->point_count = count;
    return true;
}

/* The shape being checked, for messages. */
typedef struct Checker {
    const char *place;
    double limit;
    Problem *problem;
} Checker;

static Text field_place(const Checker *checker, const char *field) {
    Text place;
    snprintf(place.chars, sizeof place.chars, "%s%s%s", checker->place, *checker->place ? "." : "",
             field);
    return place;
}

static bool check_range(const Checker *checker, const char *field, double value, double low,
                        double high) {
    if (value >= low && value <= high) {
        return true;
    }
    const Text place = field_place(checker, field);
    const NumberText shown = number_text(value);
    if (low == 0 && value < 0) {
        return problem_set(checker->problem, place.chars, "must not be negative, but is %s",
                           shown.chars);
    }
    return problem_set(checker->problem, place.chars,
                       "%s is past the limit; it must be from %g to %g", shown.chars, low, high);
}

static bool check_vector(const Checker *checker, const char *field, shv_vec2 vector, double low) {
    return check_range(checker, field, vector.x, low, checker->limit) &&
           check_range(checker, field, vector.y, low, checker->limit);
}

static bool check_points(const Checker *checker, const ShapeSpec *spec, int fewest, int most) {
    if (spec->point_count < fewest || spec->point_count > most) {
        const Text place = field_place(checker, "points");
        if (fewest == most) {
            return problem_set(checker->problem, place.chars, "a %s has %d points, not %d",
                               shape_kind_name(spec->kind), most, spec->point_count);
        }
        return problem_set(checker->problem, place.chars, "a %s has %d to %d points, not %d",
                           shape_kind_name(spec->kind), fewest, most, spec->point_count);
    }
    for (int i = 0; i < spec->point_count; i++) {
        const shv_vec2 point = spec->points[i];
        if (!(fabs(point.x) <= checker->limit && fabs(point.y) <= checker->limit)) {
            char field[32];
            snprintf(field, sizeof field, "points[%d]", i);
            return check_vector(checker, field, point, -checker->limit);
        }
    }
    return true;
}

bool shape_spec_check(const ShapeSpec *spec, double limit, const char *place, Problem *problem) {
    const Checker checker = {place ? place : "", limit, problem};
    if (!check_vector(&checker, "position", spec->position, -limit) ||
        !check_range(&checker, "angle", spec->angle, -limit, limit)) {
        return false;
    }
    switch (spec->kind) {
    case SHV_SHAPE_CIRCLE:
        return check_range(&checker, "radius", spec->radius, 0, limit);
    case SHV_SHAPE_CAPSULE:
        return check_points(&checker, spec, 2, 2) &&
               check_range(&checker, "radius", spec->radius, 0, limit);
    case SHV_SHAPE_BOX:
        return check_vector(&checker, "size", spec->size, 0);
    case SHV_SHAPE_SECTOR:
        return check_range(&checker, "radius", spec->radius, 0, limit) &&
               check_range(&checker, "spread", spec->spread, 0, 360);
    case SHV_SHAPE_POLYGON:
        return check_points(&checker, spec, 1, SHV_MAX_POLYGON_POINTS);
    default:
        return problem_set(problem, place, "has no shape");
    }
}

static bool build_polygon(const ShapeSpec *spec, const Checker *checker, shv_shape *shape) {
    const shv_polygon_result made = shv_polygon_create(spec->points, spec->point_count, NULL);
    *shape = made.shape;
    if (made.status == SHV_OK) {
        return true;
    }
    const Text place = field_place(checker, "points");
    if (made.status != SHV_SELF_CROSSING) {
        return problem_set(checker->problem, place.chars, "%s", shv_status_text(made.status));
    }
    const int first = made.crossing[0];
    const int second = made.crossing[1];
    return problem_set(checker->problem, place.chars,
                       "the polygon crosses itself: edge %d (points[%d] to points[%d]) crosses "
                       "edge %d (points[%d] to points[%d])",
                       first, first, (first + 1) % spec->point_count, second, second,
                       (second + 1) % spec->point_count);
}

bool shape_spec_build(ShapeSpec *spec, const char *place, Problem *problem) {
    const Checker checker = {place ? place : "", SHV_MAX_COORDINATE, problem};
    if (!shape_spec_check(spec, checker.limit, place, problem)) {
        return false;
    }
    shv_shape shape;
    if (spec->kind == SHV_SHAPE_CIRCLE) {
        shape = shv_circle(spec->radius);
    } else if (spec->kind == SHV_SHAPE_CAPSULE && spec->points) {
        shape = shv_capsule(spec->points[0], spec->points[1], spec->radius);
    } else if (spec->kind == SHV_SHAPE_BOX) {
        shape = shv_box(spec->size.x, spec->size.y);
    } else if (spec->kind == SHV_SHAPE_SECTOR) {
        shape = shv_sector(spec->radius, spec->spread);
    } else if (!build_polygon(spec, &checker, &shape)) {
        return false;
    }
    shv_shape_destroy(&spec->shape);
    spec->shape = shape;
    return true;
}

bool shape_spec_copy(ShapeSpec *to, const ShapeSpec *from) {
    *to = *from;
    to->points = NULL;
    to->shape = (shv_shape){0};
    Problem problem = {0};
    if (shape_spec_set_points(to, from->points, from->point_count) &&
        shape_spec_build(to, "", &problem)) {
        return true;
    }
    shape_spec_free(to);
    return false;
}

void shape_spec_free(ShapeSpec *spec) {
    shv_shape_destroy(&spec->shape);
    free(spec->points);
    *spec = (ShapeSpec){0};
}

shv_pose shape_spec_pose(const ShapeSpec *spec) {
    return shv_pose_at(spec->position.x, spec->position.y, spec->angle);
}

shv_rect shape_spec_bounds(const ShapeSpec *spec) {
    return shv_shape_bounds(&spec->shape, shape_spec_pose(spec));
}

void shape_spec_write(const ShapeSpec *spec, FILE *out) {
    fprintf(out, "\"shape\": \"%s\"", shape_kind_name(spec->kind));
    if (spec->kind == SHV_SHAPE_POLYGON || spec->kind == SHV_SHAPE_CAPSULE) {
        fputs(", \"points\": [", out);
        for (int i = 0; i < spec->point_count; i++) {
            fputs(i ? ", " : "", out);
            json_write_vector(out, spec->points[i]);
        }
        fputc(']', out);
    }
    if (spec->kind == SHV_SHAPE_BOX) {
        fputs(", \"size\": ", out);
        json_write_vector(out, spec->size);
    } else if (spec->kind != SHV_SHAPE_POLYGON) {
        fputs(", \"radius\": ", out);
        json_write_number(out, spec->radius);
    }
    if (spec->kind == SHV_SHAPE_SECTOR) {
        fputs(", \"spread\": ", out);
        json_write_number(out, spec->spread);
    }
    fputs(", \"position\": ", out);
    json_write_vector(out, spec->position);
    if (spec->angle != 0) {
        fputs(", \"angle\": ", out);
        json_write_number(out, spec->angle);
    }
}
