/* The contact manifold. The normal is that of the distance query. Each shape turns a face toward
 * the other, and the points are the ends of the stretch that the two faces share along the tangent.
 * Neither face is the reference, so nothing changes when the normal passes from one to the other.
 */
#include "geometry/concave/parts.h"
#include "geometry/facet.h"

/* A point that is within this share of a face's length from its corner is named after the corner.
 * Equal boxes in a stack then keep their ids, whichever overhangs by a hair. It is no round number,
 * so that no tidy layout rests right at the change. */
static const double CORNER_ZONE = 0.00437;

/* Two shapes that touch, and the best points so far. */
typedef struct Clipper {
    Placed a, b;
    shv_vec2 normal, tangent;
    double depth;       /* of the whole shapes */
    double least_depth; /* of a point worth giving */
    double rounding;
    double lesser_size, greater_size;
    bool has_points;
    shv_manifold_point first, last; /* along the tangent */
    shv_manifold_point deepest;
} Clipper;

/* A face as the other shape sees it: its ends by rising place along the tangent, and their heights
 * toward that shape. */
typedef struct Profile {
    double places[2], heights[2];
    Feature corners[2], middle;
    double radius;
} Profile;

static Profile profile_of(const Clipper *clipper, bool is_a, int part) {
    const shv_vec2 up = is_a ? clipper->normal : vec_neg(clipper->normal);
    const Facet face = shv_facet_toward(is_a ? clipper->a : clipper->b, part, up);
    Profile profile = {.middle = face.middle, .radius = face.radius};
    for (int i = 0; i < 2; i++) {
        const int end = is_a ? i : 1 - i;
        profile.places[i] = vec_dot(face.ends[end], clipper->tangent);
        profile.heights[i] = vec_dot(face.ends[end], up);
        profile.corners[i] = face.corners[end];
    }
    return profile;
}

static double profile_span(const Profile *profile) {
    return profile->places[1] - profile->places[0];
}

/* The outline's height, at a place that the face spans. */
static double profile_height(const Profile *profile, double place) {
    const int top = profile->heights[1] > profile->heights[0];
    const double span = profile_span(profile);
    const double radius = profile->radius;
    if (span <= 0) {
        return profile->heights[top] + radius;
    }
    const double slope = (profile->heights[top] - profile->heights[1 - top]) / span;
    const double secant = sqrt(1 + slope * slope);
    const double from_top = fabs(place - profile->places[top]);
    const bool is_on_rounding = from_top * secant < radius * slope;
    return profile->heights[top] + (is_on_rounding ? sqrt(radius * radius - from_top * from_top)
                                                   : radius * secant - from_top * slope);
}

static Feature feature_at(const Profile *profile, double place, double zone) {
    if (place <= profile->places[0] + zone) {
        return profile->corners[0];
    }
    return place >= profile->places[1] - zone ? profile->corners[1] : profile->middle;
}

static uint64_t id_at(const Clipper *clipper, const Profile *a, const Profile *b, double place) {
    double length = clipper->lesser_size > 0 ? clipper->lesser_size : clipper->greater_size;
    length = profile_span(a) > 0 ? lesser(length, profile_span(a)) : length;
    length = profile_span(b) > 0 ? lesser(length, profile_span(b)) : length;
    const double zone = CORNER_ZONE * length;
    return (uint64_t)feature_at(a, place, zone) << 32 | feature_at(b, place, zone);
}

static double place_of(const Clipper *clipper, const shv_manifold_point *point) {
    return vec_dot(point->point_a, clipper->tangent);
}

static void keep_point(Clipper *clipper, shv_manifold_point point) {
    const double place = place_of(clipper, &point);
    if (!clipper->has_points || place < place_of(clipper, &clipper->first)) {
        clipper->first = point;
    }
    if (!clipper->has_points || place > place_of(clipper, &clipper->last)) {
        clipper->last = point;
    }
    if (!clipper->has_points || point.depth > clipper->deepest.depth) {
        clipper->deepest = point;
    }
    clipper->has_points = true;
}

/* Whether a point of one part's outline lies under another part, as the points of a cut do. */
static bool is_covered(const Clipper *clipper, Placed whole, shv_vec2 point, shv_vec2 outward) {
    const shv_shape dot = shv_circle(0);
    const shv_pose outside = {vec_add_scaled(point, outward, 16 * clipper->rounding), {1, 0}};
    return shape_part_count(whole.shape) > 1 &&
           shv_overlap(whole.shape, *whole.pose, &dot, outside, NULL).hit;
}

static void clip_profiles(Clipper *clipper, const Profile *a, const Profile *b) {
    const double ends[2] = {greater(a->places[0], b->places[0]),
                            lesser(a->places[1], b->places[1])};
    for (int i = 0; i < 2 && ends[0] <= ends[1]; i++) {
        const double height = profile_height(a, ends[i]);
        shv_manifold_point point = {.depth = height + profile_height(b, ends[i])};
        /* Parts that seem deeper than the whole shapes are have their backs to each other. */
        if (point.depth < clipper->least_depth ||
            point.depth > clipper->depth + clipper->rounding) {
            continue;
        }
        point.point_a =
            vec_add_scaled(vec_scale(clipper->tangent, ends[i]), clipper->normal, height);
        point.point_b = vec_add_scaled(point.point_a, clipper->normal, -point.depth);
        point.id = id_at(clipper, a, b, ends[i]);
        if (!is_covered(clipper, clipper->a, point.point_a, clipper->normal) &&
            !is_covered(clipper, clipper->b, point.point_b, vec_neg(clipper->normal))) {
            keep_point(clipper, point);
        }
    }
}

NEVER_INLINE static void clip_parts(Clipper *clipper) {
    PartBoxes boxes;
    shv_part_boxes_init(&boxes, clipper->a, clipper->b);
    shv_part_boxes_sift(&boxes, -clipper->least_depth, (shv_vec2){0, 0});
    for (int batch = 0; shv_part_boxes_load(&boxes, batch); batch += BOX_BATCH) {
        FOR_NEAR_PIECES (i, &boxes.near_a, boxes.count_a) {
            const shv_rect near =
                rect_grown(shv_part_box_of_a(&boxes, i), boxes.slack - clipper->least_depth);
            for (int j = next_part_of_b(&boxes, batch - 1); j < boxes.end_b;
                 j = next_part_of_b(&boxes, j)) {
                if (rect_meets(near, part_box_of_b(&boxes, j))) {
                    const Profile a = profile_of(clipper, true, i);
                    const Profile b = profile_of(clipper, false, j);
                    clip_profiles(clipper, &a, &b);
                }
            }
        }
    }
}

/* Where no two faces share the deepest point, as between curves, the distance query has it. */
static void find_points(Clipper *clipper, bool is_convex, const shv_distance_result *nearest) {
    const Profile a = profile_of(clipper, true, nearest->part_a);
    const Profile b = profile_of(clipper, false, nearest->part_b);
    if (!is_convex) {
        clip_parts(clipper);
    } else if (profile_span(&a) > 0 && profile_span(&b) > 0) {
        clip_profiles(clipper, &a, &b);
    }
    if (!clipper->has_points || clipper->deepest.depth < clipper->depth - clipper->rounding) {
        shv_manifold_point witness = {nearest->point_a, nearest->point_b, clipper->depth, 0};
        witness.id = id_at(clipper, &a, &b, place_of(clipper, &witness));
        keep_point(clipper, witness);
    }
}

/* The two outermost points, unless one between them is deeper. That one replaces the nearer. */
static int choose_points(const Clipper *clipper, shv_manifold_point points[2]) {
    points[0] = clipper->first;
    points[1] = clipper->last;
    if (greater(points[0].depth, points[1].depth) < clipper->deepest.depth - clipper->rounding) {
        const double middle = (place_of(clipper, &points[0]) + place_of(clipper, &points[1])) / 2;
        points[place_of(clipper, &clipper->deepest) > middle] = clipper->deepest;
    }
    if (points[0].id == points[1].id ||
        place_of(clipper, &points[1]) - place_of(clipper, &points[0]) <= clipper->rounding) {
        points[0] = clipper->deepest;
        points[1] = (shv_manifold_point){0};
        return 1;
    }
    return 2;
}

shv_manifold_result shv_manifold(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                 shv_pose pose_b, double margin) {
    const PairCheck check = is_size(margin) ? check_pair(a, &pose_a, b, &pose_b)
                                            : (PairCheck){.status = SHV_INVALID_ARGUMENT};
    if (check.status != SHV_OK) {
        return (shv_manifold_result){.status = check.status};
    }
    /* Work from A's position, so that shapes far out keep their digits. */
    const double coarseness = 0x1p-51 * (vec_span(pose_a.position) + vec_span(pose_b.position));
    const shv_vec2 offset = vec_sub(pose_b.position, pose_a.position);
    const shv_vec2 origin = vec_in_range(offset) ? pose_a.position : (shv_vec2){0, 0};
    pose_a.position = vec_sub(pose_a.position, origin);
    pose_b.position = vec_sub(pose_b.position, origin);
    const shv_distance_result nearest = shv_distance(a, pose_a, b, pose_b, NULL);

    const double size_a = rect_extent(shv_shape_bounds(a, (shv_pose){{0, 0}, {1, 0}}));
    const double size_b = rect_extent(shv_shape_bounds(b, (shv_pose){{0, 0}, {1, 0}}));
    const double rounding = 0x1p-40 * (size_a + size_b + vec_span(offset));
    Clipper clipper = {.a = {a, &pose_a},
                       .b = {b, &pose_b},
                       .normal = nearest.normal,
                       .tangent = vec_perp(nearest.normal),
                       .depth = 0 - nearest.distance,
                       .least_depth = -(margin + rounding + coarseness),
                       .rounding = rounding,
                       .lesser_size = lesser(size_a, size_b),
                       .greater_size = greater(size_a, size_b)};
    shv_manifold_result result = {.status = nearest.status, .normal = nearest.normal};
    if (clipper.depth >= clipper.least_depth) {
        find_points(&clipper, check.is_convex, &nearest);
        result.count = choose_points(&clipper, result.points);
    }
    for (int i = 0; i < result.count; i++) {
        result.points[i].point_a = vec_add(result.points[i].point_a, origin);
        result.points[i].point_b = vec_add(result.points[i].point_b, origin);
    }
    return result;
}
