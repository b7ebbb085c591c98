#include "ui/replay/aim.h"

#include "base/vector.h"
#include "ui/replay/layout.h"

/* In points. A body that is shown shorter than LEAST_BODY is too small to study. */
enum { FIT_MARGIN = 24, LEAST_BODY = 14, FOLLOWED_BODY = 48 };

static shv_rect bounds_of(Viewer *viewer, const ReplayBody *body) {
    const ShapeSpec spec = replay_spec(viewer->replay, body);
    return shape_spec_bounds(&spec);
}

static void fit_frame(Viewer *viewer) {
    const bool y_up = viewer->camera.y_up;
    viewer->camera =
        camera_fit(viewer_layout(viewer->context).viewport, viewer->framed, FIT_MARGIN);
    viewer->camera.y_up = y_up;
}

void aim_at_all(Viewer *viewer) {
    const Moment *moment = &viewer->replay->moment;
    bool has_any = false;
    for (uint32_t i = 0; i < moment->body_count; i++) {
        if (moment_body(moment, i)) {
            const shv_rect bounds = bounds_of(viewer, &moment->bodies[i]);
            viewer->framed = has_any ? rect_union(viewer->framed, bounds) : bounds;
            has_any = true;
        }
    }
    viewer->is_framed |= has_any;
    viewer->is_manual = viewer->follows = false;
    fit_frame(viewer);
}

/* Zooms in, or out, until a body is of a size to study. */
static void close_in(Viewer *viewer, const ReplayBody *body, double least) {
    Camera *camera = &viewer->camera;
    const shv_rect bounds = bounds_of(viewer, body);
    const Camera filled = camera_fit(camera->viewport, bounds, FIT_MARGIN);
    camera->centre = filled.centre;
    if (rect_length(bounds) > 0) {
        camera->zoom = clamp(camera->zoom, least / rect_length(bounds), filled.zoom);
    }
    viewer->is_manual = true;
}

/* The likeliest hero is the first pushable body that has a wish. NULL if none is pushable. */
static const ReplayBody *find_hero(const Moment *moment) {
    const ReplayBody *hero = NULL;
    for (uint32_t i = 0; i < moment->body_count; i++) {
        const ReplayBody *body = moment_body(moment, i);
        if (body && body->fields.mode == SHV_MODE_PUSHABLE &&
            (!hero || (moment_wish_call(moment, body) && !moment_wish_call(moment, hero)))) {
            hero = body;
        }
    }
    return hero;
}

/* A game may add its first bodies only after some steps. */
static void frame_first_bodies(Viewer *viewer) {
    const ReplayBody *hero = find_hero(&viewer->replay->moment);
    viewer->camera.y_up = hero && hero->fields.up.y > 0;
    aim_at_all(viewer);
    if (hero && rect_length(bounds_of(viewer, hero)) * viewer->camera.zoom < LEAST_BODY) {
        close_in(viewer, hero, 2 * LEAST_BODY);
    }
}

void aim_update(Viewer *viewer) {
    if (!viewer->is_framed) {
        frame_first_bodies(viewer);
    }
    if (!viewer->is_manual) {
        fit_frame(viewer);
    }
    viewer->camera.viewport = viewer_layout(viewer->context).viewport;
    const ReplayBody *body = viewer_chosen(viewer);
    if (viewer->follows && body) {
        viewer->camera.centre = rect_centre(bounds_of(viewer, body));
    }
}

void aim_toggle_following(Viewer *viewer) {
    if (!viewer_chosen(viewer) && !viewer->follows) {
        aim_at_next_wisher(viewer, false);
    } else if (viewer->follows) {
        viewer->follows = false;
    } else {
        aim_follow(viewer, viewer->chosen.index);
    }
}

bool aim_follow(Viewer *viewer, uint32_t index) {
    const ReplayBody *body = moment_body(&viewer->replay->moment, index);
    if (body) {
        aim_update(viewer);
        viewer_choose(viewer, index);
        close_in(viewer, body, FOLLOWED_BODY);
        viewer->follows = true;
    }
    return body != NULL;
}

void aim_at_next_trouble(Viewer *viewer, bool backward) {
    const int64_t step = troubles_next(&viewer->replay->troubles, viewer->step, backward);
    if (step == 0) {
        context_say_text(viewer->context, TONE_PLAIN, TEXT_REPLAY_NO_TROUBLE);
        return;
    }
    viewer->is_playing = false;
    viewer_go_to(viewer, step);
    const shv_body_id victim = troubles_body(&viewer->replay->moment);
    if (victim.generation != 0) {
        aim_follow(viewer, victim.index);
    }
}

void aim_at_next_wisher(Viewer *viewer, bool backward) {
    const Moment *moment = &viewer->replay->moment;
    const size_t count = moment->body_count;
    size_t index = viewer_chosen(viewer) ? viewer->chosen.index : backward ? 0 : count - 1;
    for (size_t tried = 0; tried < count; tried++) {
        index = (index + (backward ? count - 1 : 1)) % count;
        if (moment_wish_call(moment, &moment->bodies[index]) &&
            aim_follow(viewer, (uint32_t)index)) {
            return;
        }
    }
    context_say_text(viewer->context, TONE_PLAIN, TEXT_REPLAY_NO_WISHES);
}
