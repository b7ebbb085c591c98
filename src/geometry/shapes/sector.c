#include "geometry/shapes/sector.h"

#include "geometry/shapes/kind.h"

/* Over 180 degrees. A whole sector is symmetric about +x, and each of its halves has an edge there.
 */
static bool sector_is_wide(const shv_shape *sector) {
    return sector->as.edges[0].x < 0 && sector->as.edges[1].x < 0;
}

/* A wide sector spans every direction but those of its notch. */
bool shv_sector_spans(const shv_shape *sector, shv_vec2 direction) {
    const shv_vec2 *edges = sector->as.edges;
    const shv_vec2 notch[2] = {edges[1], edges[0]};
    return sector_is_wide(sector) ? !fan_holds(notch, direction) : fan_holds(edges, direction);
}

static inline int sector_part_count(const shv_shape *sector) {
    if (!is_size(sector->radius) || !is_unit(sector->as.edges[0]) ||
        !is_unit(sector->as.edges[1])) {
        return 0;
    }
    return sector_is_wide(sector) ? 2 : 1;
}

static int sector_patch_count(const shv_shape *sector) { return sector_is_wide(sector); }

/* A wide sector's two halves, and then the half disc that lies across the cut. */
static shv_shape sector_piece(const shv_shape *sector, int index) {
    shv_shape part = *sector;
    if (index == 2) {
        part.as.edges[0] = (shv_vec2){0, -1};
        part.as.edges[1] = (shv_vec2){0, 1};
    } else if (sector_is_wide(sector)) {
        part.as.edges[1 - index] = (shv_vec2){1, 0};
    }
    return part;
}

static inline void sector_core(const shv_shape *sector, Core *core) {
    const shv_vec2 apex = {0, 0};
    core->form = CORE_SECTOR;
    core->count = 3;
    core->arc_radius = sector->radius;
    for (int i = 0; i < 2; i++) {
        core->edges[i] = vec_rotate(sector->as.edges[i], core->axis);
        lanes_set(&core->turned, 1 + i, vec_scale(core->edges[i], sector->radius));
    }
    lanes_set(&core->turned, 0, apex);
    lanes_set(&core->turned, 3, apex);
    core_set_size(core, apex, sector->radius, 0);
}

static shv_vec2 sector_support(const shv_shape *sector, shv_vec2 direction) {
    const shv_vec2 *edges = sector->as.edges;
    const bool on_arc = shv_sector_spans(sector, direction);
    const shv_vec2 corner =
        vec_farther((shv_vec2){0, 0}, vec_farther(edges[0], edges[1], direction), direction);
    return vec_scale(on_arc ? vec_unit(direction) : corner, sector->radius);
}

/* The angle in radians, up to a half turn, of a unit vector with y >= 0. The C library's atan2
 * differs in the last bit from one system to the next. */
static double angle_of(shv_vec2 axis) {
    enum { HALVINGS = 5, TERMS = 8 };
    for (int i = 0; i < HALVINGS; i++) {
        axis =
            vec_unit(axis.x < 0 ? (shv_vec2){axis.y, 1 - axis.x} : (shv_vec2){1 + axis.x, axis.y});
    }
    const double tangent = axis.y / axis.x;
    double series = 0;
    for (int term = TERMS; term >= 0; term--) {
        series = 1.0 / (2 * term + 1) - tangent * tangent * series;
    }
    return (1 << HALVINGS) * tangent * series;
}

/* The direction down a sector's middle, and the cosine and sine of half its spread. */
typedef struct Spread {
    shv_vec2 middle, half;
} Spread;

static Spread spread_of(const shv_shape *sector) {
    const shv_vec2 middle =
        sector_is_wide(sector) ? (shv_vec2){1, 0} : vec_unit(fan_middle(sector->as.edges));
    const shv_vec2 half = vec_unrotate(sector->as.edges[1], middle);
    return (Spread){middle, {half.x, fabs(half.y)}};
}

static shv_vec2 sector_centroid(const shv_shape *sector) {
    const Spread spread = spread_of(sector);
    const double angle = angle_of(spread.half);
    if (angle == 0) {
        return vec_scale(spread.middle, sector->radius / 2); /* a segment */
    }
    return vec_scale(spread.middle, 2 * sector->radius * spread.half.y / (3 * angle));
}

/* A sector lies narrowest on a straight edge, or if it is wide, on the mouth of its notch. */
static double sector_width(const shv_shape *sector) {
    const shv_vec2 half = spread_of(sector).half;
    if (half.x < 0) {
        return sector->radius * (1 - half.x);
    }
    return sector->radius * (half.y < half.x ? 2 * half.x * half.y : 1);
}

static double sector_reach(const shv_shape *sector) { return sector->radius; }

const ShapeKind shv_sector_kind = {.part_count = sector_part_count,
                                   .patch_count = sector_patch_count,
                                   .piece = sector_piece,
                                   .core = sector_core,
                                   .support = sector_support,
                                   .centroid = sector_centroid,
                                   .width = sector_width,
                                   .reach = sector_reach,
                                   .vector_count = 2};

shv_shape shv_sector(double radius, double spread) {
    if (!(spread >= 0 && spread <= 360)) {
        return (shv_shape){0};
    }
    const shv_vec2 edge = shv_pose_at(0, 0, spread / 2).axis;
    const shv_shape sector = {
        .kind = SHV_SHAPE_SECTOR, .radius = radius, .as.edges = {{edge.x, -edge.y}, edge}};
    return shape_checked(&shv_sector_kind, sector);
}
