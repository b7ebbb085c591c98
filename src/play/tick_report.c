#include "play/tick_report.h"

#include "base/array.h"
#include "base/vector.h"

bool contact_list_add(ContactList *list, const shv_contact *found) {
    GameContact *items = array_grow(list->items, list->count, &list->capacity, sizeof *items);
    if (items) {
        list->items = items;
        items[list->count++] = (GameContact){found->a.index, found->b.index, *found};
    }
    return items != NULL;
}

void tick_report_clear(TickReport *report) {
    report->contacts.count = 0;
    *report = (TickReport){.contacts = report->contacts, .status = SHV_OK};
}

void tick_report_add_move(TickReport *report, const shv_move_result *result) {
    if (report->status == SHV_OK) {
        report->status = result->status;
    }
    report->queries += result->queries;
    report->queries_saved += result->queries_saved;
}

/* False if none of the first `count` contacts is of the same pair. */
static bool merge_contact(ContactList *list, size_t count, const shv_contact *found) {
    const size_t a = found->a.index;
    const size_t b = found->b.index;
    for (size_t i = 0; i < count; i++) {
        GameContact *known = &list->items[i];
        if ((known->a == a && known->b == b) || (known->a == b && known->b == a)) {
            if (vector_length(found->vector) > vector_length(known->found.vector)) {
                *known = (GameContact){a, b, *found};
            }
            return true;
        }
    }
    return false;
}

void tick_report_add_contact(TickReport *report, size_t earlier, const shv_contact *found) {
    if (!merge_contact(&report->contacts, earlier, found) &&
        !contact_list_add(&report->contacts, found)) {
        report->status = SHV_OUT_OF_MEMORY;
    }
}
