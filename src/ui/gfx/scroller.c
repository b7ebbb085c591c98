#include "ui/gfx/scroller.h"

#include "base/vector.h"

/* A finger that taps is never quite still. */
static const double TAP_SLACK = 10;
static const double COAST_SECONDS = 0.3;
static const double LEAST_SPEED = 40;

void scroller_move(Scroller *scroller, double by) {
    const double wished = scroller->offset + by;
    scroller->offset = clamp(wished, 0, scroller->most);
    scroller->speed = scroller->offset == wished ? scroller->speed : 0;
}

void scroller_reveal(Scroller *scroller, Area frame, Area part) {
    scroller_move(scroller, fmin(fmax(part.y + part.h - frame.y - frame.h, 0), part.y - frame.y));
}

bool scroller_event(Scroller *scroller, Area frame, const Event *event) {
    if (event->kind == EVENT_MOUSE_DOWN && event->button == MOUSE_LEFT) {
        scroller->is_held = area_holds(frame, event->at);
        /* A press that stops a running list chooses nothing. */
        scroller->travel = scroller->speed == 0 ? 0 : TAP_SLACK;
        scroller->speed = scroller->dragged = 0;
    } else if (event->kind == EVENT_MOUSE_MOVE && scroller->is_held) {
        scroller->travel += vector_length(event->moved);
        scroller->dragged -= event->moved.y;
        scroller_move(scroller, -event->moved.y);
    } else if (event->kind == EVENT_MOUSE_UP && scroller->is_held) {
        const bool taps = scroller->travel < TAP_SLACK;
        scroller->is_held = false;
        scroller->speed = taps ? 0 : scroller->speed;
        return taps && area_holds(frame, event->at);
    } else if (event->kind == EVENT_WHEEL) {
        scroller_move(scroller, -event->wheel * SCROLL_STEP);
    }
    return false;
}

void scroller_coast(Scroller *scroller, double seconds) {
    if (scroller->is_held && seconds > 0) {
        scroller->speed = (scroller->speed + scroller->dragged / seconds) / 2;
        scroller->dragged = 0;
    } else {
        scroller_move(scroller, scroller->speed * seconds);
        scroller->speed *= exp(-seconds / COAST_SECONDS);
    }
    scroller->speed = fabs(scroller->speed) < LEAST_SPEED ? 0 : scroller->speed;
}

void scroller_finish(Scroller *scroller, Canvas *canvas, Area frame, double height) {
    scroller->most = fmax(height - frame.h, 0);
    scroller_move(scroller, 0);
    if (scroller->most > 0) {
        const double share = frame.h / height;
        const Area thumb = {frame.x + frame.w - 8, frame.y + scroller->offset * share, 5,
                            frame.h * share};
        canvas_box(canvas, area_inset(thumb, 0, 4), 3, (Paint){.fill = COLOUR_FAINT});
    }
}
