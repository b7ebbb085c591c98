#include "ui/inspector/mouse.h"

#include "base/vector.h"

/* In points: how far a click may stray, and how near it must be to a shape. */
enum { CLICK_SLACK = 4, GRAB_REACH = 6 };

static PaneId pane_at(const InspectorLayout *layout, shv_vec2 at) {
    PaneId id = 0;
    while (id < PANE_COUNT && !area_holds(layout->panes[id], at)) {
        id++;
    }
    return id;
}

/* Where the two overlap, this picks the smaller, which could not be reached otherwise. */
static Placed *shape_at(Inspector *inspector, shv_vec2 at) {
    if (!inspector->subject.spec_a) {
        return NULL;
    }
    const Camera *camera = &inspector->panes[PANE_SHAPES].camera;
    Question *question = &inspector->subject.question;
    const bool a_first = placed_size(question->a) < placed_size(question->b);
    Placed *const shapes[] = {a_first ? &question->a : &question->b,
                              a_first ? &question->b : &question->a};
    for (int i = 0; i < 2; i++) {
        if (distance_to_place(*shapes[i], camera_to_world(camera, at)) * camera->zoom <=
            GRAB_REACH) {
            return shapes[i];
        }
    }
    return NULL;
}

static void slide(Inspector *inspector, Area slider, double x) {
    const double share = clamp((x - slider.x) / slider.w, 0, 1);
    inspector_go_to(inspector, (int)lround(share * inspector->explanation.step_count));
}

static void press(Inspector *inspector, const InspectorLayout *layout, const Event *event) {
    Drag *drag = &inspector->drag;
    *drag = (Drag){.pane = pane_at(layout, event->at), .from = event->at};
    if (inspector->screen.runs_game && area_holds(layout->buttons[BUTTON_CONTACT], event->at)) {
        inspector_cycle_contacts(inspector, false);
        return;
    }
    if (drag->pane != PANE_COUNT) {
        const bool grabs = drag->pane == PANE_SHAPES && event->button != MOUSE_MIDDLE;
        drag->shape = grabs ? shape_at(inspector, event->at) : NULL;
        drag->kind = DRAG_PAN;
        if (drag->shape) {
            drag->kind = event->button == MOUSE_RIGHT || event->shift ? DRAG_TURN : DRAG_MOVE;
        }
        return;
    }
    if (event->button != MOUSE_LEFT) {
        return;
    }
    if (area_holds(area_inset(layout->slider, -2 * GRAB_REACH, 0), event->at)) {
        drag->kind = DRAG_SLIDER;
        slide(inspector, layout->slider, event->at.x);
    }
    for (Button button = 0; button <= BUTTON_FIT; button++) {
        if (area_holds(layout->buttons[button], event->at)) {
            inspector_press(inspector, button);
        }
    }
}

/* About its centroid, so that it turns on the spot wherever its own origin is. */
static shv_pose turned_pose(const Drag *drag, shv_vec2 from, shv_vec2 to) {
    const shv_vec2 centroid = shv_shape_centroid(&drag->shape->shape);
    const shv_vec2 pivot = shv_pose_apply(drag->start, centroid);
    const shv_vec2 before = vector_sub(from, pivot);
    const shv_vec2 after = vector_sub(to, pivot);
    const double radians = vector_angle(drag->start.axis) +
                           atan2(vector_cross(before, after), vector_dot(before, after));
    shv_pose pose = shv_pose_at(0, 0, round(radians * DEGREES_PER_RADIAN));
    pose.position = vector_sub(pivot, shv_pose_apply(pose, centroid));
    return pose;
}

/* This moves the inspector's own copy of the pair, and leaves the game as it is. */
static void drag_shape(Inspector *inspector, shv_vec2 at) {
    Drag *drag = &inspector->drag;
    Pane *pane = &inspector->panes[PANE_SHAPES];
    if (!drag->begun) {
        inspector_go_to(inspector, inspector->step);
        drag->start = drag->shape->pose;
        inspector->source = SOURCE_DRAG;
        inspector->subject.question.parts = (Parts){0};
        pane->manual = true;
    }
    const shv_vec2 from = camera_to_world(&pane->camera, drag->from);
    const shv_vec2 to = camera_to_world(&pane->camera, at);
    const shv_pose pose =
        drag->kind == DRAG_TURN
            ? turned_pose(drag, from, to)
            : (shv_pose){vector_add(drag->start.position, vector_sub(to, from)), drag->start.axis};
    if (fmax(fabs(pose.position.x), fabs(pose.position.y)) <= SHV_MAX_COORDINATE) {
        drag->shape->pose = pose;
    }
}

static void move(Inspector *inspector, const InspectorLayout *layout, const Event *event) {
    Drag *drag = &inspector->drag;
    const shv_vec2 gone = vector_sub(event->at, drag->from);
    if (drag->kind == DRAG_SLIDER) {
        slide(inspector, layout->slider, event->at.x);
        return;
    }
    if (drag->kind == DRAG_NONE || (!drag->begun && vector_length(gone) < CLICK_SLACK)) {
        return;
    }
    if (drag->kind == DRAG_PAN) {
        inspector->panes[drag->pane].manual = true;
        camera_pan(&inspector->panes[drag->pane].camera, drag->begun ? event->moved : gone);
    } else {
        drag_shape(inspector, event->at);
    }
    drag->begun = true;
}

/* A click on nothing goes back to the HUD's contact or the nearest object. */
static void release(Inspector *inspector, const Event *event) {
    const Drag drag = inspector->drag;
    inspector->drag.kind = DRAG_NONE;
    const bool clicked = drag.kind != DRAG_NONE && drag.pane == PANE_SHAPES && !drag.begun &&
                         event->button == MOUSE_LEFT;
    if (clicked && inspector->screen.runs_game &&
        !(drag.shape && inspector->source != SOURCE_GAME)) {
        const Camera *camera = &inspector->panes[PANE_SHAPES].camera;
        const size_t object =
            subject_object_at(inspector->session->game, camera_to_world(camera, event->at),
                              GRAB_REACH / camera->zoom);
        inspector_select(inspector, (Selection){object, NO_BODY});
    }
}

void inspector_mouse(Inspector *inspector, const Event *event) {
    const InspectorLayout layout = inspector_layout(inspector->context);
    const PaneId under = pane_at(&layout, event->at);
    if (event->kind == EVENT_MOUSE_DOWN) {
        press(inspector, &layout, event);
    } else if (event->kind == EVENT_MOUSE_MOVE) {
        move(inspector, &layout, event);
    } else if (event->kind == EVENT_MOUSE_UP) {
        release(inspector, event);
    } else if (under != PANE_COUNT && event->kind == EVENT_PINCH) {
        inspector->panes[under].manual = true;
        camera_pinch(&inspector->panes[under].camera, event->at, event->moved, event->spread);
    } else if (under != PANE_COUNT) {
        inspector->panes[under].manual = true;
        camera_zoom_by_wheel(&inspector->panes[under].camera, event->at, event->wheel);
    }
}
