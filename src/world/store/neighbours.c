#include "world/store/neighbours.h"

#include <limits.h>

/* Stands in `place_of` for a stray that has no neighbourhood. */
enum { HOMELESS_STRAY = INT_MIN };

/* As shares of a body's size: the margin of its home, the most by which that leads the way that it
 * goes, and the longest reach that is worth a list. */
static const double MARGIN = 0.1;
static const double MOST_LEAD = 0.75;
static const double MOST_REACH = 1.5;
static const double SPARE_REACH = 0.01;

bool shv_neighbours_reserve(Neighbours *neighbours, Memory *memory, int count) {
    return ARRAY_RESERVE(memory, neighbours->strays, count) &&
           shv_ints_pad(&neighbours->place_of, memory, count);
}

/* Negative if the body has no list in use. */
static int place_in_use(const Neighbours *neighbours, int body) {
    const int entry = neighbours->place_of.items[body];
    const int place = entry == HOMELESS_STRAY ? -1 : (entry < 0 ? -entry : entry) - 1;
    return place >= 0 && grid_holds(&neighbours->views, place) ? place : -1;
}

void shv_neighbours_follow(Neighbours *neighbours, int body, shv_rect bounds) {
    int *entry = &neighbours->place_of.items[body];
    if (neighbours->views.level_count > 0 && *entry >= 0 &&
        (*entry == 0 || !rect_holds(neighbours->all.items[*entry - 1].home, bounds))) {
        *entry = *entry == 0 ? HOMELESS_STRAY : -*entry;
        neighbours->strays.items[neighbours->strays.count++] = body;
    }
}

static void insert(Neighbourhood *list, int body) {
    int at = 0;
    for (int i = 0; i < list->count; i++) {
        at += list->bodies[i] < body;
    }
    if (list->count < 0 || (at < list->count && list->bodies[at] == body)) {
        return;
    }
    if (list->count == MOST_NEIGHBOURS) {
        list->count = LIST_IS_FULL;
        return;
    }
    for (int i = list->count++; i > at; i--) {
        list->bodies[i] = list->bodies[i - 1];
    }
    list->bodies[at] = body;
}

/* Adds a body to the lists that see its home and did not see its former one. Leaves in `found` the
 * views that meet an area. */
static bool announce(Neighbours *neighbours, Memory *memory, int body, shv_rect former,
                     shv_rect home, shv_rect area) {
    Ints *found = &neighbours->found;
    found->count = 0;
    if (!shv_grid_gather(&neighbours->views, memory, area, found)) {
        return false;
    }
    for (int i = 0; i < found->count; i++) {
        Neighbourhood *other = &neighbours->all.items[found->items[i]];
        const shv_rect view = grid_bounds(&neighbours->views, found->items[i]);
        if ((grid_bounds_meet(&view, &home) > grid_bounds_meet(&view, &former)) &&
            other->body != body) {
            insert(other, body);
        }
    }
    return true;
}

static void retire(Neighbours *neighbours, Grid *grid, int place) {
    shv_grid_mark(grid, neighbours->all.items[place].body, false);
    shv_grid_remove(&neighbours->views, place);
    neighbours->all.items[place].home = NOWHERE;
}

/* A body that keeps on its way gets a longer home each time. One that has not got far may well go
 * back, so its home holds its former place too. */
static shv_rect next_home(const Neighbourhood *own, shv_rect bounds) {
    const double size = rect_extent(bounds);
    const shv_vec2 way = vec_sub(bounds.min, own->corner);
    const double most = MOST_LEAD * size;
    const shv_rect ahead = rect_swept(
        bounds, (shv_vec2){clamp(2 * way.x, -most, most), clamp(2 * way.y, -most, most)});
    const bool is_near = vec_span(way) < most;
    return rect_grown(is_near ? rect_union(ahead, rect_moved(bounds, vec_neg(way))) : ahead,
                      MARGIN * size);
}

static bool move_in(Neighbours *neighbours, Grid *grid, Memory *memory, int place) {
    Neighbourhood *own = &neighbours->all.items[place];
    const shv_rect bounds = grid_bounds(grid, own->body);
    const shv_rect home = next_home(own, bounds);
    const shv_rect view = rect_grown(home, own->wanted);
    Ints *found = &neighbours->found;
    if (!announce(neighbours, memory, own->body, own->home, home, view)) {
        return false;
    }
    int count = 0;
    for (int i = 0; i < found->count; i++) {
        const Neighbourhood *other = &neighbours->all.items[found->items[i]];
        found->items[count] = other->body;
        count += grid_bounds_meet(&other->home, &view) & (other != own);
    }
    found->count = count;
    if (!shv_grid_gather_unmarked(grid, memory, view, found)) {
        return false;
    }
    for (int i = count; i < found->count; i++) {
        const int other = found->items[i];
        found->items[count] = other;
        count += other != own->body && !grid->marks.items[other];
    }
    found->count = count <= MOST_NEIGHBOURS ? count : 0;
    shv_ints_sort(found);
    for (int i = 0; i < found->count; i++) {
        own->bodies[i] = found->items[i];
    }
    own->count = count <= MOST_NEIGHBOURS ? count : LIST_IS_TOO_SHORT;
    own->home = home;
    own->corner = bounds.min;
    own->reach = own->wanted;
    own->wanted = -1;
    shv_grid_place(&neighbours->views, place, view);
    shv_grid_mark(grid, own->body, true);
    return true;
}

static bool take_in_strays(Neighbours *neighbours, Grid *grid, Memory *memory) {
    for (Ints *strays = &neighbours->strays; strays->count > 0; strays->count--) {
        const int body = strays->items[strays->count - 1];
        const int place = place_in_use(neighbours, body);
        const shv_rect bounds = grid_bounds(grid, body);
        const bool is_there = grid_holds(grid, body);
        if (place >= 0 && !(is_there && neighbours->all.items[place].wanted >= 0)) {
            retire(neighbours, grid, place);
        }
        if (is_there && !(place_in_use(neighbours, body) >= 0
                              ? move_in(neighbours, grid, memory, place)
                              : announce(neighbours, memory, body, NOWHERE, bounds, bounds))) {
            return false;
        }
        int *entry = &neighbours->place_of.items[body];
        *entry = *entry == HOMELESS_STRAY ? 0 : -*entry;
    }
    return true;
}

static bool add_neighbourhood(Neighbours *neighbours, Grid *grid, Memory *memory, int body) {
    const shv_rect bounds = grid_bounds(grid, body);
    const int place = neighbours->all.count;
    if (!shv_grid_reserve(&neighbours->views, memory, place + 1) ||
        !ARRAY_PUSH(memory, neighbours->all, (Neighbourhood){.corner = bounds.min, .body = body})) {
        return false;
    }
    retire(neighbours, grid, place);
    neighbours->place_of.items[body] = place + 1;
    return true;
}

/* The body's list if that covers an area, or can be made to. Otherwise NULL. */
static const Neighbourhood *list_for(Neighbours *neighbours, Grid *grid, Memory *memory, int body,
                                     shv_rect area) {
    const shv_rect bounds = grid_bounds(grid, body);
    const double size = rect_extent(bounds);
    /* With a little to spare, so that rounding does not call for a new list. */
    const double reach =
        greater(greater(greater(bounds.min.x - area.min.x, area.max.x - bounds.max.x),
                        greater(bounds.min.y - area.min.y, area.max.y - bounds.max.y)),
                0) +
        SPARE_REACH * size;
    if (!(reach < MOST_REACH * size) || (neighbours->place_of.items[body] == 0 &&
                                         !add_neighbourhood(neighbours, grid, memory, body))) {
        return NULL;
    }
    const int place = neighbours->place_of.items[body] - 1;
    Neighbourhood *own = &neighbours->all.items[place];
    if (own->count == LIST_IS_FULL || (own->count == LIST_IS_TOO_SHORT && 2 * reach < own->reach) ||
        !rect_holds(grid_bounds(&neighbours->views, place), area)) {
        own->wanted = reach;
        if (!move_in(neighbours, grid, memory, place)) {
            return NULL;
        }
    }
    own->wanted = greater(own->wanted, reach);
    return own->count >= 0 && rect_holds(grid_bounds(&neighbours->views, place), area) ? own : NULL;
}

bool shv_neighbours_within(Neighbours *neighbours, Grid *grid, Memory *memory, int body,
                           shv_rect area, Ints *found) {
    found->count = 0;
    const Neighbourhood *own = !grid->is_off && take_in_strays(neighbours, grid, memory)
                                   ? list_for(neighbours, grid, memory, body, area)
                                   : NULL;
    if (!own) {
        const bool has_room = shv_grid_gather(grid, memory, area, found);
        shv_ints_sort(found);
        return has_room;
    }
    if (!ARRAY_RESERVE(memory, *found, MOST_NEIGHBOURS)) {
        return false;
    }
    int count = 0;
    for (int i = 0; i < own->count; i++) {
        found->items[count] = own->bodies[i];
        count += grid_bounds_meet(&grid->items.items[own->bodies[i]].bounds, &area);
    }
    found->count = count;
    return true;
}
