#include "base/array.h"
#include "base/messages.h"
#include "base/vector.h"
#include "scene/pair_read.h"
#include "scene/shape_build.h"
#include "scene/shape_kind.h"

#include <stdlib.h>
#include <string.h>

static const double SIZE = 40;

static ShapeSpec starter_of(const ShapeSpecKind *kind) {
    shv_vec2 points[MOST_PATTERN_POINTS];
    ShapeSpec unbuilt = shape_spec_from_pattern(kind->id, &kind->starter, SIZE, points);
    unbuilt.position = (shv_vec2){7, -3};
    unbuilt.angle = 25;
    ShapeSpec spec;
    assert_true(shape_spec_copy(&spec, &unbuilt));
    return spec;
}

static void each_row_builds_its_own_kind(void **state) {
    (void)state;
    for (int i = 0; i < shape_kind_count; i++) {
        const ShapeSpecKind *kind = &shape_kinds[i];
        assert_in_range(kind->id, 1, MOST_SHAPE_KINDS - 1);
        assert_ptr_equal(shape_kind_find(kind->id), kind);
        ShapeSpec spec = starter_of(kind);
        assert_int_equal(spec.shape.kind, kind->id);
        assert_true(shv_shape_width(&spec.shape) > 0);
        shape_spec_free(&spec);
    }
}

static void each_kind_reads_back_as_it_was_written(void **state) {
    (void)state;
    for (int i = 0; i < shape_kind_count; i++) {
        ShapeSpec spec = starter_of(&shape_kinds[i]);
        char *text = pair_text(&(ShapePair){.a = spec, .b = spec});
        ShapePair pair;
        Problem problem = {0};
        assert_true(pair_parse(&pair, text, strlen(text), &problem));
        assert_int_equal(problem.warning_count, 0);
        assert_true(shape_spec_equal(&pair.a, &spec));
        pair_free(&pair);
        free(text);
        shape_spec_free(&spec);
    }
}

static double reach_of(const Boundary *boundary, shv_vec2 direction) {
    enum { SAMPLES = 720 };
    double reach = -INFINITY;
    for (int i = 0; i < boundary->bend_count; i++) {
        for (int sample = 0; sample <= SAMPLES; sample++) {
            const shv_vec2 point = bend_point(boundary->bends[i], (double)sample / SAMPLES);
            reach = fmax(reach, vector_dot(point, direction));
        }
    }
    return reach;
}

/* To within what an eye can see, since a curve that is no circle is drawn in pieces. */
static void each_boundary_reaches_as_far_as_the_librarys_shape(void **state) {
    (void)state;
    for (int i = 0; i < shape_kind_count; i++) {
        ShapeSpec spec = starter_of(&shape_kinds[i]);
        const shv_pose pose = shape_spec_pose(&spec);
        Boundary boundary;
        shape_trace(&boundary, &spec.shape, pose);
        for (int degrees = 0; degrees < 360; degrees += 7) {
            const shv_vec2 direction = vector_at_angle(degrees / DEGREES_PER_RADIAN);
            const double wanted =
                vector_dot(shv_shape_support(&spec.shape, pose, direction), direction);
            assert_true(fabs(reach_of(&boundary, direction) - wanted) < SIZE / 1000);
        }
        shape_spec_free(&spec);
    }
}

static void an_unknown_kind_becomes_no_other(void **state) {
    (void)state;
    const shv_shape_kind unknown[] = {SHV_SHAPE_INVALID, (shv_shape_kind)MOST_SHAPE_KINDS};
    for (size_t i = 0; i < COUNT_OF(unknown); i++) {
        ShapeSpec spec = {.kind = unknown[i], .size = {1, 1}, .radius = 1};
        Problem problem = {0};
        assert_false(shape_spec_build(&spec, "player", &problem));
        assert_mentions(problem_text(&problem).chars, "no shape");
        assert_int_equal(spec.shape.kind, SHV_SHAPE_INVALID);

        Boundary boundary;
        shape_trace(&boundary, &(shv_shape){.kind = unknown[i], .radius = 1}, shv_pose_at(0, 0, 0));
        assert_int_equal(boundary.bend_count, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_builds_its_own_kind),
        cmocka_unit_test(each_kind_reads_back_as_it_was_written),
        cmocka_unit_test(each_boundary_reaches_as_far_as_the_librarys_shape),
        cmocka_unit_test(an_unknown_kind_becomes_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
