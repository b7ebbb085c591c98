#include "world/site.h"

#include <math.h>

enum { ANGLE_COUNT = 6, FLOOR_REACH = 200 };

Site site_at(int index) {
    static const double angles[ANGLE_COUNT] = {0, 17, 45, 90, 133.7, 291.3};
    static const shv_vec2 origins[SITE_COUNT / ANGLE_COUNT] = {
        {0, 0}, {9001.3, -7003.7}, {-1000000.1, 300000.9}};
    const double angle = angles[index % ANGLE_COUNT];
    const shv_vec2 origin = origins[index / ANGLE_COUNT];
    return (Site){shv_pose_at(origin.x, origin.y, angle), angle};
}

shv_vec2 site_point(Site site, double x, double y) {
    return shv_pose_apply(site.pose, (shv_vec2){x, y});
}

shv_vec2 site_vector(Site site, double x, double y) {
    return shv_pose_apply((shv_pose){.axis = site.pose.axis}, (shv_vec2){x, y});
}

shv_body site_body(Site site, shv_body body) {
    body.position = shv_pose_apply(site.pose, body.position);
    body.angle += site.angle;
    return body;
}

Tiling site_floor(Site site, double tile, int rows) {
    return (Tiling){.centre = site_point(site, 0, rows * tile / 2),
                    .angle = site.angle,
                    .tile = tile,
                    .pitch = tile,
                    .columns = 2 * (int)ceil(FLOOR_REACH / tile),
                    .rows = rows,
                    .mode = SHV_MODE_WALL};
}
