#include "side/referee.h"

#include "step/scene.h"

#include <string.h>

/* Far more than any step between float tiles, and far less than anything that a player could see.
 */
static const double HAIR = 0.02;

const char *foul_name(Foul foul) {
    static const char *const names[FOUL_COUNT] = {
        [FOUL_STATUS] = "bad status",
        [FOUL_OVERLAP] = "overlap",
        [FOUL_THROUGH_GROUND] = "fall through the ground",
        [FOUL_THROUGH_SHELF] = "fall through a shelf",
        [FOUL_CREEP] = "creep at rest",
        [FOUL_FLICKER] = "flicker of the footing",
        [FOUL_FALSE_FOOTING] = "false footing",
        [FOUL_PACE] = "wrong level speed",
        [FOUL_LEFT_BEHIND] = "rider left behind",
    };
    return names[foul];
}

static void look(Referee *referee, int first) {
    const Play *play = referee->course->play;
    for (int i = first; i < play->count; i++) {
        Sighting *seen = &referee->after[i];
        seen->body = body_of(play->world, play->bodies[i].id);
        seen->place = play_place(play, i);
        seen->bounds =
            shv_shape_bounds(&seen->body.shape, shv_pose_at(seen->place.x, seen->place.y,
                                                            seen->body.angle - play->angle));
        seen->is_at_rest = false;
        seen->footing = play_footing(play, i);
    }
}

void referee_open(Referee *referee, const Course *course) {
    referee->course = course;
    referee->foul = FOUL_NONE;
    look(referee, 0);
}

static void require(Referee *referee, Foul foul, int index, bool holds, double amount) {
    referee->trials[foul]++;
    if (!holds && referee->foul == FOUL_NONE) {
        referee->foul = foul;
        referee->culprit = index;
        referee->amount = amount;
    }
}

static bool are_within(shv_rect a, shv_rect b, double reach) {
    return a.min.x - reach < b.max.x && b.min.x - reach < a.max.x && a.min.y - reach < b.max.y &&
           b.min.y - reach < a.max.y;
}

static shv_vec2 way_of(const Referee *referee, int index) {
    const shv_vec2 from = referee->before[index].place;
    const shv_vec2 to = referee->after[index].place;
    return (shv_vec2){to.x - from.x, to.y - from.y};
}

static void check_overlaps(Referee *referee, int index) {
    const Sighting *own = &referee->after[index];
    for (int i = 0; i < index; i++) {
        const Sighting *other = &referee->after[i];
        if (!other->body.one_way && are_within(own->bounds, other->bounds, 0)) {
            const double depth = -bodies_gap(&own->body, &other->body);
            referee->worst_overlap = fmax(referee->worst_overlap, depth);
            require(referee, FOUL_OVERLAP, index, depth <= MOST_OVERLAP, depth);
        }
    }
    const shv_rect bounds = own->bounds;
    const double depth =
        bounds.min.y - course_ground(referee->course, (bounds.min.x + bounds.max.x) / 2);
    require(referee, FOUL_THROUGH_GROUND, index,
            depth < 0 && bounds.min.y > COURSE_TOP - HAIR && bounds.min.x > -HAIR &&
                bounds.max.x < COLUMNS * COLUMN_WIDTH + HAIR,
            depth);
}

static bool met_only_floors(const Referee *referee, int index) {
    const Play *play = referee->course->play;
    for (size_t i = 0; i < play->last.event_count; i++) {
        const shv_event *event = &play->last.events[i];
        const bool is_floor =
            (int)event->b.index == index && play_unturned(play, event->normal).y < -0.65;
        if (((int)event->a.index == index || (int)event->b.index == index) && !is_floor) {
            return false;
        }
    }
    return true;
}

/* A body that began above a row of three shelves, and was well within its ends at both times. */
static void check_shelves(Referee *referee, int index) {
    const Course *course = referee->course;
    const shv_rect from = referee->before[index].bounds;
    const shv_rect to = referee->after[index].bounds;
    /* A body may be pushed off an end and walk back under it, all in one tick. */
    const double detour = met_only_floors(referee, index) ? 0 : 12;
    for (int i = course->first_shelf;
         i < course->first_lift && !course->play->bodies[index].wish.drops; i += 3) {
        const double top = referee->after[i].bounds.min.y;
        if (from.max.y <= top + 1e-5 &&
            fmin(from.min.x, to.min.x) - detour > referee->after[i].bounds.min.x &&
            fmax(from.max.x, to.max.x) + detour < referee->after[i + 2].bounds.max.x) {
            require(referee, FOUL_THROUGH_SHELF, index, to.max.y <= top + HAIR, to.max.y - top);
        }
    }
}

static bool sinks_into_something(const Referee *referee, int index, double depth) {
    const Play *play = referee->course->play;
    shv_body sunk = referee->after[index].body;
    const shv_vec2 down = play_turned(play, (shv_vec2){0, depth});
    sunk.position = (shv_vec2){sunk.position.x + down.x, sunk.position.y + down.y};
    for (int i = 0; i < play->count; i++) {
        if (i != index &&
            are_within(referee->after[index].bounds, referee->after[i].bounds, HAIR) &&
            bodies_gap(&sunk, &referee->after[i].body) < 0) {
            return true;
        }
    }
    return false;
}

/* Whether the oracle finds something under a body, within a hair. A whole hair would take it past
 * the very tip of a corner. */
static bool has_support(const Referee *referee, int index) {
    return sinks_into_something(referee, index, HAIR) ||
           sinks_into_something(referee, index, HAIR / 64);
}

/* Rule 20: a lift inside the ground there carries nothing. */
static bool has_ground_under_middle(const Course *course, shv_rect bounds) {
    const double middle = (bounds.min.x + bounds.max.x) / 2;
    return fmin(course_ground(course, middle - HAIR), course_ground(course, middle + HAIR)) <
           bounds.max.y + HAIR;
}

/* Whether no moving body or belt, but the one excepted, came near a body in this tick. */
static bool was_undisturbed(const Referee *referee, int index, int except) {
    const Play *play = referee->course->play;
    const shv_vec2 own = way_of(referee, index);
    for (int i = 0; i < play->count; i++) {
        const shv_vec2 way = way_of(referee, i);
        const double travel =
            hypot(way.x, way.y) + fabs(play->bodies[i].wish.by.x) + fabs(play->bodies[i].wish.turn);
        const bool acts =
            travel > 0 || referee->after[i].body.belt.x != 0 || play->bodies[i].wish.by.y != 0;
        if (i != index && i != except && acts &&
            are_within(referee->after[index].bounds, referee->after[i].bounds,
                       1 + travel + hypot(own.x, own.y))) {
            return false;
        }
    }
    return true;
}

/* The rules for a body that stood when the tick began, and neither jumped nor dropped. */
static void check_standing(Referee *referee, int index) {
    const Course *course = referee->course;
    const Played *played = &course->play->bodies[index];
    const Sighting *before = &referee->before[index];
    const Sighting *after = &referee->after[index];
    const int floor = (int)before->footing.body.index;
    const shv_vec2 way = way_of(referee, index);
    const bool is_idle = played->wish.by.x == 0 && played->wish.turn == 0;
    const bool is_undisturbed = was_undisturbed(referee, index, -1);
    /* A floor that was pushed may have gone and come back. */
    const bool has_firm_floor = floor < course->first_walker || met_only_floors(referee, floor);
    if (is_idle && is_undisturbed && has_firm_floor && met_only_floors(referee, index)) {
        /* In its first such tick a body may still close the last hair of a gap. */
        const double most = before->is_at_rest ? 0 : HAIR;
        referee->after[index].is_at_rest = true;
        require(referee, FOUL_CREEP, index, hypot(way.x, way.y) <= most, hypot(way.x, way.y));
        require(referee, FOUL_FLICKER, index, after->footing.floor && played->outcome.landed, 0);
    }
    const bool is_on_lift = floor >= course->first_lift && floor < course->first_walker;
    if (is_idle && is_on_lift && was_undisturbed(referee, index, floor) &&
        met_only_floors(referee, index) && !before->footing.wall &&
        !has_ground_under_middle(course, before->bounds) &&
        same_id(after->footing.body, before->footing.body)) {
        const double slip = way.x - way_of(referee, floor).x;
        require(referee, FOUL_LEFT_BEHIND, index, fabs(slip) < 1e-5, slip);
    }
    const double stride = fabs(played->wish.by.x);
    if (floor < course->first_shelf && is_undisturbed && played->wish.turn == 0 &&
        met_only_floors(referee, index) &&
        course_is_smooth(course, fmin(before->bounds.min.x, after->bounds.min.x) - 1,
                         fmax(before->bounds.max.x, after->bounds.max.x) + 1) &&
        after->footing.body.index < (uint32_t)course->first_shelf && stride > 0) {
        require(referee, FOUL_FLICKER, index, after->footing.floor && played->outcome.landed,
                stride);
        const double lost = played->wish.by.x - way.x;
        require(referee, FOUL_PACE, index, fabs(lost) < HAIR, lost);
    }
}

static const shv_wish *wish_of(const Play *play, int index) {
    return &play->wishes[play->wish_count - (size_t)(play->count - index)];
}

void referee_watch(Referee *referee) {
    const Course *course = referee->course;
    const Play *play = course->play;
    memcpy(referee->before, referee->after, (size_t)play->count * sizeof *referee->after);
    look(referee, course->first_lift);
    require(referee, FOUL_STATUS, 0, play->last.status == SHV_OK, play->last.status);
    for (int i = course->first_walker; i < play->count; i++) {
        check_overlaps(referee, i);
        check_shelves(referee, i);
        const shv_footing *footing = &referee->after[i].footing;
        if (footing->floor) {
            require(referee, FOUL_FALSE_FOOTING, i, has_support(referee, i), 0);
        }
        /* What lands on something that stays put stands, and what does not land does not. A
         * body that this one has pushed may have risen and fallen back. */
        const bool may_have_pushed =
            (int)footing->body.index >= course->first_walker && !met_only_floors(referee, i);
        if (wish_of(play, i)->fall > 0 && !wish_of(play, i)->drops && !may_have_pushed &&
            was_undisturbed(referee, i, -1)) {
            require(referee, FOUL_FLICKER, i, footing->floor == play->bodies[i].outcome.landed, -1);
        }
        if (referee->before[i].footing.floor && wish_of(play, i)->fall > 0 &&
            !wish_of(play, i)->drops) {
            check_standing(referee, i);
        }
    }
}
