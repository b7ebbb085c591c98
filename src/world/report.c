#include "world/report.h"

void shv_report_free(Report *report, Heap *heap) {
    ARRAY_FREE(heap, report->moved);
    ARRAY_FREE(heap, report->contacts);
    ARRAY_FREE(heap, report->earlier_contacts);
}

void shv_report_open(Report *report) {
    report->moved.count = report->contacts.count = 0;
    report->queries = report->lookups = 0;
}

void shv_report_move(Report *report, Heap *heap, Bodies *bodies, int index, shv_vec2 to) {
    const shv_moved moved = {bodies_id(bodies, index), bodies->all.items[index].is.position, to};
    if (!vec_equal(moved.from, to) && ARRAY_PUSH(heap, report->moved, moved)) {
        shv_bodies_put(bodies, index, to);
    }
}

void shv_report_contact(Report *report, Heap *heap, const shv_contact *contact) {
    if (ARRAY_RESERVE(heap, report->earlier_contacts, report->contacts.count + 1)) {
        (void)ARRAY_PUSH(heap, report->contacts, *contact);
    }
}

void shv_report_undo(Report *report, Bodies *bodies, ReportMark mark) {
    while (report->moved.count > mark.moved) {
        const shv_moved *moved = &report->moved.items[--report->moved.count];
        shv_bodies_put(bodies, (int)moved->id.index, moved->from);
    }
    report->contacts.count = mark.contacts;
}

static void merge_moves(Report *report, Bodies *bodies) {
    shv_moved *moved = report->moved.items;
    int count = 0;
    for (int i = 0; i < report->moved.count; i++) {
        Body *body = &bodies->all.items[moved[i].id.index];
        if (!body->is_reported) {
            body->is_reported = true;
            moved[count++] = (shv_moved){moved[i].id, moved[i].from, body->is.position};
        }
    }
    report->moved.count = 0;
    for (int i = 0; i < count; i++) {
        bodies->all.items[moved[i].id.index].is_reported = false;
        if (!vec_equal(moved[i].from, moved[i].to)) {
            moved[report->moved.count++] = moved[i];
        }
    }
}

/* A pair is filed under the body that gave way first, which is never a wall of many contacts. */
static shv_contact *find_filed(Report *report, const Bodies *bodies, uint32_t under,
                               uint32_t other) {
    int next = bodies->all.items[under].last_contact;
    for (; next > 0; next = report->earlier_contacts.items[next - 1]) {
        shv_contact *contact = &report->contacts.items[next - 1];
        if (contact->a.index == other || contact->b.index == other) {
            return contact;
        }
    }
    return NULL;
}

static void merge_contacts(Report *report, Bodies *bodies) {
    shv_contact *contacts = report->contacts.items;
    int count = 0;
    for (int i = 0; i < report->contacts.count; i++) {
        const shv_contact *contact = &contacts[i];
        shv_contact *twin = find_filed(report, bodies, contact->b.index, contact->a.index);
        twin = twin ? twin : find_filed(report, bodies, contact->a.index, contact->b.index);
        if (!twin) {
            Body *b = &bodies->all.items[contact->b.index];
            report->earlier_contacts.items[count] = b->last_contact;
            contacts[count++] = *contact;
            b->last_contact = count;
        } else if (vec_length(contact->vector) > vec_length(twin->vector)) {
            *twin = *contact;
        }
    }
    report->contacts.count = count;
    for (int i = 0; i < count; i++) {
        bodies->all.items[contacts[i].a.index].last_contact = 0;
        bodies->all.items[contacts[i].b.index].last_contact = 0;
    }
}

void shv_report_close(Report *report, Bodies *bodies) {
    merge_moves(report, bodies);
    merge_contacts(report, bodies);
}
