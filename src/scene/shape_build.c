#include "scene/shape_build.h"

#include "base/json_write.h"
#include "scene/shape_kind.h"

#include <math.h>

/* The shape being checked, for messages. */
typedef struct Checker {
    const char *place;
    double limit;
    Problem *problem;
} Checker;

static Text field_place(const Checker *checker, const char *field) {
    return text_printf("%s%s%s", checker->place, *checker->place ? "." : "", field);
}

static bool check_range(const Checker *checker, const char *field, double value, double low,
                        double high) {
    if (value >= low && value <= high) {
        return true;
    }
    const Text place = field_place(checker, field);
    const NumberText shown = number_text(value);
    if (low == 0 && value < 0) {
        return problem_fail(checker->problem, place.chars, WORDS(TEXT_VALUE_NEGATIVE, shown.chars));
    }
    return problem_fail(checker->problem, place.chars,
                        WORDS(TEXT_VALUE_PAST_RANGE, shown.chars, text_printf("%g", low).chars,
                              text_printf("%g", high).chars));
}

static bool check_vector(const Checker *checker, const char *field, shv_vec2 vector, double low) {
    return check_range(checker, field, vector.x, low, checker->limit) &&
           check_range(checker, field, vector.y, low, checker->limit);
}

static bool check_points(const Checker *checker, const ShapeSpec *spec, const ShapeSpecKind *kind) {
    const int fewest = kind->fewest_points;
    const int most = kind->most_points;
    if (spec->point_count < fewest || spec->point_count > most) {
        const Text place = field_place(checker, "points");
        return problem_fail(checker->problem, place.chars,
                            WORDS(fewest == most ? TEXT_BAD_POINT_COUNT : TEXT_BAD_POINT_RANGE,
                                  kind->name, number_text(spec->point_count).chars,
                                  number_text(fewest).chars, number_text(most).chars));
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

static bool check_field(const Checker *checker, const ShapeSpec *spec, const ShapeSpecKind *kind,
                        ShapeField field) {
    const char *key = kind->keys[field].name;
    switch (field) {
    case SHAPE_FIELD_POINTS:
        return check_points(checker, spec, kind);
    case SHAPE_FIELD_SIZE:
        return check_vector(checker, key, spec->size, 0);
    case SHAPE_FIELD_RADIUS:
        return check_range(checker, key, spec->radius, 0, checker->limit);
    case SHAPE_FIELD_SPREAD:
        return check_range(checker, key, spec->spread, 0, 360);
    case SHAPE_FIELD_ROUNDING:
        return check_range(checker, key, spec->rounding, 0, checker->limit);
    case SHAPE_FIELD_COUNT:
        break;
    }
    return false;
}

bool shape_spec_check(const ShapeSpec *spec, double limit, const char *place, Problem *problem) {
    const Checker checker = {place ? place : "", limit, problem};
    if (!check_vector(&checker, "position", spec->position, -limit) ||
        !check_range(&checker, "angle", spec->angle, -limit, limit)) {
        return false;
    }
    const ShapeSpecKind *kind = shape_kind_find(spec->kind);
    if (!kind) {
        return problem_fail(problem, place, words_of(TEXT_BAD_NO_SHAPE));
    }
    for (ShapeField field = 0; field < SHAPE_FIELD_COUNT; field++) {
        if (kind->keys[field].name && !check_field(&checker, spec, kind, field)) {
            return false;
        }
    }
    return true;
}

static bool report_failure(const Checker *checker, const ShapeSpec *spec, shv_polygon_result made) {
    const Text place = field_place(checker, "points");
    if (made.status != SHV_SELF_CROSSING) {
        return problem_fail(checker->problem, place.chars, words_of_status(made.status));
    }
    const int first = made.crossing[0];
    const int second = made.crossing[1];
    return problem_fail(checker->problem, place.chars,
                        WORDS(TEXT_BAD_CROSSING, number_text(first).chars,
                              number_text((first + 1) % spec->point_count).chars,
                              number_text(second).chars,
                              number_text((second + 1) % spec->point_count).chars));
}

bool shape_spec_build(ShapeSpec *spec, const char *place, Problem *problem) {
    const Checker checker = {place ? place : "", SHV_MAX_COORDINATE, problem};
    if (!shape_spec_check(spec, checker.limit, place, problem)) {
        return false;
    }
    const shv_polygon_result made = shape_kind_find(spec->kind)->build(spec);
    if (made.status != SHV_OK) {
        return report_failure(&checker, spec, made);
    }
    shv_shape_destroy(&spec->shape);
    spec->shape = spec->rounding > 0 ? shv_rounded(made.shape, spec->rounding) : made.shape;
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
