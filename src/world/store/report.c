#include "world/store/report.h"

bool shv_report_open(Report *report, Memory *memory, const Bodies *bodies, bool wants_hits) {
    report->wants_hits = wants_hits;
    report->moved.count = report->contacts.count = report->events.count = 0;
    report->former_angles.count = 0;
    return shv_ints_pad(&report->latest_of_body, memory, bodies->all.count);
}

void shv_report_move(Report *report, Memory *memory, Bodies *bodies, int index, shv_vec2 by) {
    const shv_vec2 from = bodies_at(bodies, index)->def.position;
    const shv_vec2 to = vec_add(from, by);
    const shv_moved moved = {bodies_id(bodies, index), from, to};
    if (!vec_equal(moved.from, to) && ARRAY_PUSH(memory, report->moved, moved)) {
        shv_bodies_put(bodies, index, to);
    }
}

bool shv_report_placing(Report *report, Memory *memory, const Bodies *bodies, int index,
                        shv_vec2 to) {
    const shv_body *body = &bodies_at(bodies, index)->def;
    return ARRAY_PUSH(memory, report->former_angles, ((FormerAngle){index, body->angle})) &&
           ARRAY_PUSH(memory, report->moved,
                      ((shv_moved){bodies_id(bodies, index), body->position, to}));
}

void shv_report_turn_back(Report *report, Bodies *bodies) {
    while (report->former_angles.count > 0) {
        const FormerAngle former = report->former_angles.items[--report->former_angles.count];
        shv_bodies_turn(bodies, former.body, former.angle);
    }
}

void shv_report_contact(Report *report, Memory *memory, const shv_contact *contact) {
    if (ARRAY_RESERVE(memory, report->earlier, report->contacts.count + 1)) {
        (void)ARRAY_PUSH(memory, report->contacts, *contact);
    }
}

void shv_report_undo(Report *report, Bodies *bodies, ReportMark mark) {
    ASSUME(mark.moved <= report->moved.count && mark.contacts <= report->contacts.count &&
           mark.events <= report->events.count);
    while (report->moved.count > mark.moved) {
        const shv_moved *moved = &report->moved.items[--report->moved.count];
        shv_bodies_put(bodies, (int)moved->id.index, moved->from);
    }
    report->contacts.count = mark.contacts;
    report->events.count = mark.events;
}

void shv_report_retract_moves(Report *report, ReportMark mark, const BodySet *set) {
    /* They stay in the list, since others are known by their places in it. */
    for (int i = 0; i < mark.moved; i++) {
        shv_moved *move = &report->moved.items[i];
        int *first = &report->latest_of_body.items[move->id.index];
        if (set_holds(set, (int)move->id.index)) {
            *first = *first > 0 ? *first : i + 1;
            move->to = move->from = report->moved.items[*first - 1].from;
        }
    }
    shv_report_unchain(report);
}

static bool is_hit_of(const shv_event *event, uint32_t body) {
    return event->kind == SHV_EVENT_HIT && (event->a.index == body || event->b.index == body);
}

void shv_report_retract_lone_hit(Report *report, int index) {
    const uint32_t body = (uint32_t)index;
    const ReportMark end = report_mark(report);
    uint32_t other = body;
    for (int i = 0; i < end.events; i++) {
        const shv_event *event = &report->events.items[i];
        if (is_hit_of(event, body)) {
            if (!is_hit_of(event, other)) {
                return;
            }
            other = event->a.index == body ? event->b.index : event->a.index;
        }
    }
    report->contacts.count = 0;
    for (int i = 0; i < end.contacts; i++) {
        const shv_contact *contact = &report->contacts.items[i];
        if (contact->a.index != body && contact->b.index != body) {
            report->contacts.items[report->contacts.count++] = *contact;
        }
    }
    /* A crowd leaves no contact, and it is slowed even by what weighs nothing. */
    if (report->contacts.count == end.contacts) {
        return;
    }
    report->events.count = 0;
    for (int i = 0; i < end.events; i++) {
        if (!is_hit_of(&report->events.items[i], body)) {
            report->events.items[report->events.count++] = report->events.items[i];
        }
    }
}

bool shv_report_chain(Report *report, Memory *memory) {
    if (!ARRAY_RESIZE(memory, report->later_moves, report->moved.count)) {
        return false;
    }
    for (int i = report->moved.count - 1; i >= 0; i--) {
        int *first = &report->latest_of_body.items[report->moved.items[i].id.index];
        report->later_moves.items[i] = *first;
        *first = i + 1;
    }
    return true;
}

void shv_report_unchain(Report *report) {
    for (int i = 0; i < report->moved.count; i++) {
        report->latest_of_body.items[report->moved.items[i].id.index] = 0;
    }
}

static void merge_moves(Report *report, const Bodies *bodies) {
    shv_moved *moved = report->moved.items;
    int count = 0;
    for (int i = 0; i < report->moved.count; i++) {
        const int index = (int)moved[i].id.index;
        if (report->latest_of_body.items[index] == 0) {
            const shv_vec2 to = bodies_at(bodies, index)->def.position;
            moved[count++] = (shv_moved){moved[i].id, moved[i].from, to};
            report->latest_of_body.items[index] = count;
        }
    }
    report->moved.count = 0;
    for (int i = 0; i < count; i++) {
        report->latest_of_body.items[moved[i].id.index] = 0;
        if (!vec_equal(moved[i].from, moved[i].to)) {
            moved[report->moved.count++] = moved[i];
        }
    }
}

/* A pair is filed under the body that gave way first, which is never a wall of many contacts. */
static shv_contact *find_filed(Report *report, uint32_t under, uint32_t other) {
    int next = report->latest_of_body.items[under];
    for (; next > 0; next = report->earlier.items[next - 1]) {
        shv_contact *contact = &report->contacts.items[next - 1];
        if (contact->a.index == other || contact->b.index == other) {
            return contact;
        }
    }
    return NULL;
}

static void merge_contacts(Report *report) {
    shv_contact *contacts = report->contacts.items;
    int count = 0;
    for (int i = 0; i < report->contacts.count; i++) {
        const shv_contact *contact = &contacts[i];
        shv_contact *twin = find_filed(report, contact->b.index, contact->a.index);
        twin = twin ? twin : find_filed(report, contact->a.index, contact->b.index);
        if (!twin) {
            int *latest = &report->latest_of_body.items[contact->b.index];
            report->earlier.items[count] = *latest;
            contacts[count++] = *contact;
            *latest = count;
        } else if (vec_length(contact->vector) > vec_length(twin->vector)) {
            *twin = *contact;
        }
    }
    report->contacts.count = count;
    for (int i = 0; i < count; i++) {
        report->latest_of_body.items[contacts[i].a.index] = 0;
        report->latest_of_body.items[contacts[i].b.index] = 0;
    }
}

static bool has_hit_under(const Report *report, uint32_t under, uint32_t other) {
    for (int next = report->latest_of_body.items[under]; next > 0;
         next = report->earlier.items[next - 1]) {
        if (report->events.items[next - 1].a.index == other) {
            return true;
        }
    }
    return false;
}

/* Keeps each pair's first hit. A hit is filed under the body that pressed. */
static void merge_hits(Report *report) {
    shv_event *events = report->events.items;
    int count = 0;
    for (int i = 0; i < report->events.count; i++) {
        const shv_event event = events[i];
        if (event.kind == SHV_EVENT_HIT) {
            if (has_hit_under(report, event.b.index, event.a.index) ||
                has_hit_under(report, event.a.index, event.b.index)) {
                continue;
            }
            report->earlier.items[count] = report->latest_of_body.items[event.b.index];
            report->latest_of_body.items[event.b.index] = count + 1;
        }
        events[count++] = event;
    }
    report->events.count = count;
    for (int i = 0; i < count; i++) {
        report->latest_of_body.items[events[i].b.index] = 0;
    }
}

void shv_report_close(Report *report, const Bodies *bodies) {
    merge_moves(report, bodies);
    merge_contacts(report);
    merge_hits(report);
}
