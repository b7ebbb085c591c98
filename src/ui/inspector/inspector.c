#include "ui/inspector/inspector.h"

#include "ui/inspector/cameras.h"
#include "ui/inspector/copy.h"
#include "ui/inspector/keys.h"
#include "ui/inspector/mouse.h"
#include "ui/inspector/panes.h"
#include "ui/inspector/step_panel.h"

#include <math.h>
#include <stdlib.h>

static Request handle_event(Screen *screen, const Event *event) {
    Inspector *inspector = (Inspector *)screen;
    /* Several events can come in one frame, and each must see what the one before did. */
    if (event->kind != EVENT_MOUSE_MOVE) {
        inspector_refresh(inspector);
    }
    if (event->kind == EVENT_KEY_DOWN) {
        return request_handled_if(inspector_key(inspector, event));
    }
    const InspectorLayout layout = inspector_layout(inspector->context);
    if (event->kind == EVENT_MOUSE_DOWN && area_holds(layout.buttons[BUTTON_CLOSE], event->at)) {
        return (Request){.kind = REQUEST_BACK};
    }
    if (event->kind == EVENT_MOUSE_DOWN && area_holds(layout.buttons[BUTTON_LINK], event->at)) {
        return (Request){.kind = REQUEST_COPY_LINK};
    }
    const Link *link = links_at(&inspector->links, event->at);
    if (link && event->kind == EVENT_MOUSE_DOWN && event->button == MOUSE_LEFT) {
        return (Request){.kind = REQUEST_OPEN_LESSON, .lesson = link->lesson};
    }
    inspector_mouse(inspector, event);
    return request_handled_if(true);
}

static void update(Screen *screen, double seconds) {
    Inspector *inspector = (Inspector *)screen;
    inspector_refresh(inspector);
    inspector_autoplay(inspector, seconds);
    inspector_aim(inspector, seconds);
}

static void draw(Screen *screen, Canvas *canvas) {
    Inspector *inspector = (Inspector *)screen;
    const InspectorLayout layout = inspector_layout(inspector->context);
    const Area aimed = inspector->panes[PANE_SHAPES].camera.viewport;
    if (aimed.w != layout.panes[PANE_SHAPES].w || aimed.h != layout.panes[PANE_SHAPES].h) {
        inspector_aim(inspector, 0);
    }
    inspector->links = (Links){.mouse = inspector->context->mouse};
    panes_draw(inspector, canvas, &layout, &inspector->links);
    step_panel_draw(inspector, canvas, &layout, &inspector->links);
    const KeyHints keys = inspector_keys_for_bar(inspector);
    screen->key_bar = key_bar_draw(canvas, layout.keys, &keys, inspector->context->mouse);
}

static Area viewport(const Screen *screen) {
    const Context *context = ((const Inspector *)screen)->context;
    Area area = context->bounds;
    area.h = inspector_layout(context).legend.y;
    return area;
}

static HelpPage help(const Screen *screen) {
    const Inspector *inspector = (const Inspector *)screen;
    return (HelpPage){.about = context_text(inspector->context, TEXT_INSPECT_ABOUT),
                      .by_touch = context_text(inspector->context, TEXT_HELP_PINCH),
                      .keys = inspector_keys_for_help(inspector)};
}

static void destroy(Screen *screen) {
    Inspector *inspector = (Inspector *)screen;
    explanation_free(&inspector->explanation);
    pair_free(&inspector->pair);
    free(inspector);
}

static bool is_touching(const Explanation *explanation) {
    return fabs(explanation->answer.distance) <= 1e-6 * explanation->size;
}

static Screen *open_on(Context *context, Session *session, ShapePair *pair) {
    Inspector *inspector = calloc(1, sizeof *inspector);
    if (!inspector) {
        return NULL;
    }
    inspector->screen = (Screen){.runs_game = pair == NULL,
                                 .event = handle_event,
                                 .update = update,
                                 .draw = draw,
                                 .viewport = viewport,
                                 .help = help,
                                 .destroy = destroy};
    inspector->context = context;
    inspector->session = session;
    inspector->selection = (Selection){NO_BODY, NO_BODY};
    inspector->step = STEP_ANSWER;
    if (pair) {
        inspector->pair = *pair;
        inspector->subject = (Subject){.spec_a = &inspector->pair.a,
                                       .spec_b = &inspector->pair.b,
                                       .question = question_of_pair(pair)};
    }
    inspector_refresh(inspector);
    /* Someone who pushes and lets go wants that push, not two shapes that merely touch. */
    if (!pair && is_touching(&inspector->explanation)) {
        inspector_select_contact(inspector, inspector->selection);
    }
    update(&inspector->screen, 0);
    return &inspector->screen;
}

Screen *inspector_open(Context *context, Session *session) {
    return open_on(context, session, NULL);
}

Screen *inspector_open_pair(Context *context, Session *session, ShapePair *pair) {
    Screen *screen = open_on(context, session, pair);
    if (!screen) {
        pair_free(pair);
    }
    return screen;
}

void inspector_show_contact(Screen *screen, const shv_contact *contact, bool is_rebuilt) {
    question_take_contact(&((Inspector *)screen)->subject.question, contact, is_rebuilt);
    update(screen, 0);
}

void inspector_mirror(Screen *screen, bool y_up) {
    for (PaneId id = 0; id < PANE_COUNT; id++) {
        ((Inspector *)screen)->panes[id].camera.y_up = y_up;
    }
}

bool inspector_shown_pair(const Screen *screen, ShapePair *pair) {
    return inspector_pair((const Inspector *)screen, pair);
}

bool inspector_show_step(Screen *screen, int step) {
    Inspector *inspector = (Inspector *)screen;
    inspector_refresh(inspector);
    inspector_go_to(inspector, step - 1);
    return inspector->step != STEP_ANSWER;
}
