#include "play/tick_report.h"

#include "base/array.h"
#include "base/vector.h"

GameContact contact_from(const shv_contact *found) {
    return (GameContact){.a = found->a.index, .b = found->b.index, .found = *found};
}

bool contact_list_add(ContactList *list, GameContact contact) {
    GameContact *items = array_grow(list->items, list->count, &list->capacity, sizeof *items);
    if (items) {
        list->items = items;
        items[list->count++] = contact;
    }
    return items != NULL;
}

void tick_report_clear(TickReport *report) {
    report->contacts.count = 0;
    report->events.count = 0;
    *report =
        (TickReport){.contacts = report->contacts, .events = report->events, .status = SHV_OK};
}

void tick_report_free(TickReport *report) {
    free(report->contacts.items);
    free(report->events.items);
}

void tick_report_add_work(TickReport *report, shv_status status, size_t queries, size_t saved) {
    if (report->status == SHV_OK) {
        report->status = status;
    }
    report->queries += queries;
    report->queries_saved += saved;
}

void tick_report_add_event(TickReport *report, const shv_event *event) {
    EventList *list = &report->events;
    shv_event *items = array_grow(list->items, list->count, &list->capacity, sizeof *items);
    if (items) {
        list->items = items;
        items[list->count++] = *event;
    } else {
        report->status = SHV_OUT_OF_MEMORY;
    }
}

/* False if none of the first `count` contacts is of the same pair. */
static bool merge_contact(ContactList *list, size_t count, const shv_contact *found) {
    const size_t a = found->a.index;
    const size_t b = found->b.index;
    for (size_t i = 0; i < count; i++) {
        GameContact *known = &list->items[i];
        if ((known->a == a && known->b == b) || (known->a == b && known->b == a)) {
            if (vector_length(found->vector) > vector_length(known->found.vector)) {
                *known = contact_from(found);
            }
            return true;
        }
    }
    return false;
}

void tick_report_add_contact(TickReport *report, size_t earlier, const shv_contact *found) {
    if (!merge_contact(&report->contacts, earlier, found) &&
        !contact_list_add(&report->contacts, contact_from(found))) {
        report->status = SHV_OUT_OF_MEMORY;
    }
}
