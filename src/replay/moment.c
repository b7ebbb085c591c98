#include "replay/moment.h"

#include <stdlib.h>

void moment_free(Moment *moment) {
    free(moment->bodies);
    free(moment->events);
    free(moment->contacts);
    free(moment->earlier);
    free(moment->unkept.items);
    free(moment->listed.items);
    free(moment->found.items);
}

void moment_restart_report(Moment *moment, uint64_t place) {
    StepReport *report = &moment->report;
    report->since = place;
    report->step_call = report->last_move = 0;
    report->is_cut_short = report->has_stuck = false;
    report->event_kinds = 0;
    report->refusal = SHV_OK;
    moment->event_count = moment->contact_count = moment->earlier_count = 0;
}

void moment_begin_step(Moment *moment, uint64_t place) {
    moment_restart_report(moment, place);
    moment->report.began = place;
    moment->report.has_load = false;
}

static bool reserve_indices(Indices *indices, size_t count) {
    uint32_t *items = realloc(indices->items, count * sizeof *items);
    indices->items = items ? items : indices->items;
    return items != NULL;
}

bool moment_resize(Moment *moment, size_t count) {
    if (count > moment->body_capacity) {
        const size_t capacity = count + count / 2;
        ReplayBody *bodies = realloc(moment->bodies, capacity * sizeof *bodies);
        moment->bodies = bodies ? bodies : moment->bodies;
        if (!bodies || !reserve_indices(&moment->unkept, capacity) ||
            !reserve_indices(&moment->listed, capacity) ||
            !reserve_indices(&moment->found, capacity)) {
            return false;
        }
        moment->body_capacity = capacity;
    }
    moment->body_count = count;
    return true;
}

ReplayBody *moment_touch(Moment *moment, uint32_t index) {
    ReplayBody *body = &moment->bodies[index];
    if (!body->is_unkept) {
        moment->unkept.items[moment->unkept.count++] = index;
    }
    if (!body->is_listed) {
        moment->listed.items[moment->listed.count++] = index;
    }
    body->is_unkept = body->is_listed = true;
    return body;
}

void moment_list_wishers(Moment *moment) {
    moment->unkept.count = moment->listed.count = 0;
    for (uint32_t i = 0; i < moment->body_count; i++) {
        ReplayBody *body = &moment->bodies[i];
        body->is_unkept = false;
        body->is_listed = body->wish.kind == WISH_OF_STEPS;
        if (body->is_listed) {
            moment->listed.items[moment->listed.count++] = i;
        }
    }
}

const ReplayBody *moment_body(const Moment *moment, uint32_t index) {
    return index < moment->body_count && replay_body_lives(&moment->bodies[index])
               ? &moment->bodies[index]
               : NULL;
}

const ReplayBody *moment_find(const Moment *moment, shv_body_id id) {
    const ReplayBody *body = moment_body(moment, id.index);
    return body && body->generation == id.generation ? body : NULL;
}

shv_pose replay_body_pose(const ReplayBody *body) {
    return shv_pose_at(body->fields.position.x, body->fields.position.y, body->fields.angle);
}

uint64_t moment_wish_call(const Moment *moment, const ReplayBody *body) {
    const uint64_t call = body->wish.kind == WISH_OF_MOVE    ? body->wish.call
                          : body->wish.kind == WISH_OF_STEPS ? moment->report.step_call
                                                             : 0;
    return call >= moment->report.since && call > body->born_in ? call : 0;
}

shv_vec2 replay_body_made(const ReplayBody *body, uint64_t call) {
    return body->made_in == call ? body->made : (shv_vec2){0, 0};
}

static int compare_indices(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static bool is_active(const Moment *moment, const ReplayBody *body) {
    return replay_body_lives(body) &&
           (moment_wish_call(moment, body) || body->moved_in >= moment->report.began);
}

Indices moment_active_bodies(Moment *moment) {
    uint32_t *items = moment->listed.items;
    size_t kept = 0;
    size_t active = 0;
    for (size_t i = 0; i < moment->listed.count; i++) {
        const uint32_t index = items[i];
        ReplayBody *body = &moment->bodies[index];
        body->is_listed = is_active(moment, body) || body->wish.kind == WISH_OF_STEPS;
        if (body->is_listed) {
            items[kept++] = items[active];
            items[is_active(moment, body) ? active++ : kept - 1] = index;
        }
    }
    moment->listed.count = kept;
    if (active > 0) {
        qsort(items, active, sizeof *items, compare_indices);
    }
    return (Indices){items, active};
}
