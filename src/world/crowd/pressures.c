#include "world/crowd/pressures.h"

/* With so many slots for each pressure, a search seldom has to try a second. */
enum { SLOTS_PER_PRESSURE = 4 };

bool shv_pressures_index(Pressures *pressures, Memory *memory, const Carryover *carryover) {
    pressures->carryover = carryover;
    set_empty(&pressures->in_crowd);
    pressures->is_read = false;
    int size = carryover->pressures.count > 0;
    while (size > 0 && size / SLOTS_PER_PRESSURE < carryover->pressures.count && size < 1 << 30) {
        size *= 2;
    }
    pressures->table.count = 0;
    if (!shv_ints_pad(&pressures->table, memory, size)) {
        return false;
    }
    for (int i = 0; i < carryover->pressures.count; i++) {
        int slot = pressure_slot(pressures, &carryover->pressures.items[i]);
        while (pressures->table.items[slot] != 0) {
            slot = (slot + 1) & (size - 1);
        }
        pressures->table.items[slot] = i + 1;
    }
    return true;
}

bool shv_pressures_hold(Pressures *pressures, Memory *memory, int body) {
    const Carryover *carryover = pressures->carryover;
    const int unread = pressures->is_read ? 0 : carryover->pressures.count;
    pressures->is_read = true;
    for (int i = 0; i < unread; i++) {
        set_add(&pressures->in_crowd, memory, carryover->pressures.items[i].a);
        set_add(&pressures->in_crowd, memory, carryover->pressures.items[i].b);
    }
    return set_holds(&pressures->in_crowd, body);
}
