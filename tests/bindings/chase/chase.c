/* Usage: chase COUNT TICKS [RECORDING]. So many balls chase a point round a concave wall. It prints
 * the milliseconds of a tick. chase.py and main.lua are the same game, and record the same bytes.
 */
#include "shove/shove.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_CHASERS = 1000, COLUMNS = 40, LAP = 200 };

static bool write_bytes(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size;
}

static void play_tick(shv_world *world, shv_wish *wishes, int count, int tick) {
    const shv_vec2 goal = {4.0 * abs(tick % (2 * LAP) - LAP), -100};
    for (int i = 0; i < count; i++) {
        shv_body body;
        shv_body_get(world, wishes[i].body, &body);
        const shv_vec2 way = {goal.x - body.position.x, goal.y - body.position.y};
        const double share = 2 / (sqrt(way.x * way.x + way.y * way.y) + 1);
        wishes[i].by = (shv_vec2){way.x * share, way.y * share};
    }
    shv_world_step(world, wishes, (size_t)count);
}

int main(int argc, char **argv) {
    const int count = argc > 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    const int ticks = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
    if (count < 1 || count > MOST_CHASERS || ticks < 1) {
        return 2;
    }
    static shv_wish wishes[MOST_CHASERS];
    const shv_vec2 cup[] = {{300, -60}, {500, -60}, {500, -20}, {400, -45}, {300, -20}};
    shv_shape wall = shv_polygon_create(cup, sizeof cup / sizeof *cup, NULL).shape;
    shv_world *world = shv_world_create(NULL);
    shv_body_add(world, &(shv_body){wall, .mode = SHV_MODE_WALL}, NULL);
    shv_body_add(world, &(shv_body){shv_box(90, 30), {600, -70}, 30, .mode = SHV_MODE_GHOST}, NULL);
    for (int i = 0; i < count; i++) {
        const div_t cell = div(i, COLUMNS);
        const shv_body ball = {
            shv_circle(8), {20.0 * cell.rem, 20.0 * cell.quot}, .mode = SHV_MODE_PUSHABLE};
        shv_body_add(world, &ball, &wishes[i].body);
    }
    FILE *file = argc > 3 ? fopen(argv[3], "wb") : NULL;
    shv_world_record(world, file ? write_bytes : NULL, file);
    const clock_t start = clock();
    for (int tick = 0; tick < ticks; tick++) {
        play_tick(world, wishes, count, tick);
    }
    printf("%.3f\n", 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / ticks);
    shv_world_destroy(world);
    shv_shape_destroy(&wall);
    return file && fclose(file) != 0;
}
