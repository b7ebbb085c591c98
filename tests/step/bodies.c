#include "step/bodies.h"

#include "support/require.h"

shv_body_id add(shv_world *world, shv_body body) {
    shv_body_id id = {0};
    REQUIRE(shv_body_add(world, &body, &id) == SHV_OK);
    return id;
}

shv_body body_of(const shv_world *world, shv_body_id id) {
    shv_body body = {0};
    REQUIRE(shv_body_get(world, id, &body) == SHV_OK);
    return body;
}

bool same_id(shv_body_id a, shv_body_id b) {
    return a.index == b.index && a.generation == b.generation;
}
