#include "ui/replay/mouse.h"

#include "base/vector.h"
#include "ui/replay/keys.h"
#include "ui/replay/layout.h"

/* In points: how far a click may stray, and how near it must be to a body. */
enum { CLICK_SLACK = 5, PICK_REACH = 6, KNOB_REACH = 12 };

static const Spot *spot_at(const Viewer *viewer, shv_vec2 at) {
    for (size_t i = 0; i < viewer->spot_count; i++) {
        if (area_holds(viewer->spots[i].area, at)) {
            return &viewer->spots[i];
        }
    }
    return NULL;
}

/* Bodies under a point are taken smallest first, and then those that are only near it. */
typedef struct Candidate {
    bool is_beside;
    double size;
    uint32_t index;
} Candidate;

static bool comes_before(Candidate a, Candidate b) {
    if (a.is_beside != b.is_beside) {
        return b.is_beside;
    }
    return a.size < b.size || (a.size == b.size && a.index < b.index);
}

/* A line has no inside, so it counts as under any point that is near. */
static bool make_candidate(Viewer *viewer, uint32_t index, shv_vec2 place, Candidate *candidate) {
    const ShapeSpec spec = replay_spec(viewer->replay, &viewer->replay->moment.bodies[index]);
    const shv_shape dot = shv_circle(0);
    const double reach = PICK_REACH / viewer->camera.zoom;
    const shv_distance_result gap =
        shv_distance(&spec.shape, shape_spec_pose(&spec), &dot, (shv_pose){place, {1, 0}}, NULL);
    const double width = shv_shape_width(&spec.shape);
    const bool is_beside = gap.distance > (width < reach ? reach / 2 : 0);
    *candidate = (Candidate){
        is_beside, is_beside ? gap.distance : width * rect_length(shape_spec_bounds(&spec)), index};
    return gap.status == SHV_OK && gap.distance <= reach;
}

/* A click on the chosen body goes on to the next one there. */
static void choose_at(Viewer *viewer, shv_vec2 at) {
    const shv_vec2 place = camera_to_world(&viewer->camera, at);
    const Candidate none = {true, INFINITY, UINT32_MAX};
    Candidate chosen;
    const bool is_on_chosen =
        viewer_chosen(viewer) && make_candidate(viewer, viewer->chosen.index, place, &chosen);
    Candidate first = none;
    Candidate next = none;
    const Indices near = replay_bodies_in(
        viewer->replay, rect_grown((shv_rect){place, place}, PICK_REACH / viewer->camera.zoom));
    for (size_t i = 0; i < near.count; i++) {
        Candidate each;
        if (make_candidate(viewer, near.items[i], place, &each)) {
            first = comes_before(each, first) ? each : first;
            const bool follows = is_on_chosen && !each.is_beside && comes_before(chosen, each);
            next = follows && comes_before(each, next) ? each : next;
        }
    }
    const uint32_t index = next.index != none.index ? next.index : first.index;
    viewer->follows &= is_on_chosen && index == viewer->chosen.index;
    viewer_choose(viewer, index);
}

static void scrub(Viewer *viewer, Area timeline, double x) {
    viewer->is_playing = false;
    viewer_go_to(viewer, llround(clamp((x - timeline.x) / timeline.w, 0, 1) *
                                 (double)viewer->replay->step_count));
}

static Request tap_panel(Viewer *viewer, const Spot *spot) {
    if (spot && spot->kind == SPOT_BODY) {
        viewer->follows = false;
        viewer_choose(viewer, spot->value);
    } else if (spot && spot->kind == SPOT_PAIR) {
        const RecordedPair *picked = viewer_pair(viewer);
        if (picked && picked->other == spot->value) {
            return viewer_key(viewer, &(Event){EVENT_KEY_DOWN, .key = 'i'});
        }
        viewer_pick_pair(viewer, spot->value);
    }
    return request_handled_if(true);
}

static Request press(Viewer *viewer, const ViewerLayout *layout, const Event *event) {
    const Spot *spot = spot_at(viewer, event->at);
    viewer->gripped_at = event->at;
    if (area_holds(layout->viewport, event->at)) {
        viewer->grip = event->button == MOUSE_LEFT ? GRIP_CLICK : GRIP_PAN;
    } else if (event->button == MOUSE_LEFT && spot && spot->kind == SPOT_KEY) {
        return viewer_key(viewer,
                          &(Event){EVENT_KEY_DOWN, (Keycode)spot->value, .shift = event->shift});
    } else if (area_holds(area_inset(layout->timeline, -KNOB_REACH, 0), event->at)) {
        viewer->grip = GRIP_TIMELINE;
        scrub(viewer, layout->timeline, event->at.x);
    }
    return request_handled_if(true);
}

static void drag(Viewer *viewer, const ViewerLayout *layout, const Event *event) {
    const shv_vec2 gone = vector_sub(event->at, viewer->gripped_at);
    if (viewer->grip == GRIP_TIMELINE) {
        scrub(viewer, layout->timeline, event->at.x);
    } else if (viewer->grip == GRIP_PAN ||
               (viewer->grip == GRIP_CLICK && vector_length(gone) >= CLICK_SLACK)) {
        camera_pan(&viewer->camera, gone);
        viewer->grip = GRIP_PAN;
        viewer->gripped_at = event->at;
        viewer->is_manual = true;
        viewer->follows = false;
    }
}

Request viewer_mouse(Viewer *viewer, const Event *event) {
    const ViewerLayout layout = viewer_layout(viewer->context);
    const bool is_over_panel = area_holds(layout.panel, event->at);
    if ((event->kind != EVENT_WHEEL || is_over_panel) &&
        scroller_event(&viewer->scroller, layout.panel, event)) {
        return tap_panel(viewer, spot_at(viewer, event->at));
    }
    if (event->kind == EVENT_MOUSE_DOWN) {
        return press(viewer, &layout, event);
    }
    if (event->kind == EVENT_MOUSE_MOVE) {
        drag(viewer, &layout, event);
    } else if (event->kind == EVENT_MOUSE_UP) {
        if (viewer->grip == GRIP_CLICK) {
            choose_at(viewer, event->at);
        }
        viewer->grip = GRIP_NONE;
    } else if (event->kind == EVENT_PINCH) {
        camera_pinch(&viewer->camera, event->at, event->moved, event->spread);
        viewer->is_manual = true;
    } else if (event->kind == EVENT_WHEEL && !is_over_panel) {
        camera_zoom_by_wheel(&viewer->camera, event->at, event->wheel);
        viewer->is_manual = true;
    }
    return request_handled_if(true);
}
