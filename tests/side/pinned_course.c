#include "side/pinned_course.h"

static void pin_play(Pin *pin, Play *play, int first_mover) {
    pin_label(pin, "play");
    const shv_vec2 origin = pin_vector(pin, play->frame.position);
    play->angle = pin_number(pin, play->angle);
    play->frame = shv_pose_at(origin.x, origin.y, play->angle);
    pin_world(pin, play->world);
    play->count = 0;
    for (shv_body_id id = {0}; shv_world_next_body(play->world, &id);) {
        play->bodies[play->count++].id = id;
    }
    for (int i = first_mover; i < play->count; i++) {
        Played *body = &play->bodies[i];
        body->wish = pin_wish(pin, body->wish);
        body->speed = pin_number(pin, body->speed);
        body->falls = pin_int(pin, body->falls);
    }
}

void pin_course(Pin *pin, Course *course, Referee *referee) {
    pin_label(pin, "course");
    course->first_shelf = pin_int(pin, course->first_shelf);
    course->first_lift = pin_int(pin, course->first_lift);
    course->first_walker = pin_int(pin, course->first_walker);
    for (int i = 0; i < COLUMNS; i++) {
        course->lefts[i] = pin_number(pin, course->lefts[i]);
        course->rights[i] = pin_number(pin, course->rights[i]);
    }
    pin_play(pin, course->play, course->first_lift);
    if (!pin->is_written) {
        referee_open(referee, course);
    }
    pin_label(pin, "at_rest");
    for (int i = course->first_walker; i < course->play->count; i++) {
        referee->after[i].is_at_rest = pin_int(pin, referee->after[i].is_at_rest);
    }
}
