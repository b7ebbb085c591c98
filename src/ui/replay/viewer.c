#include "ui/replay/viewer.h"

#include "base/json_write.h"
#include "scene/shape_build.h"
#include "ui/replay/aim.h"
#include "ui/replay/bars.h"
#include "ui/replay/keys.h"
#include "ui/replay/mouse.h"
#include "ui/replay/panel.h"
#include "ui/replay/picture.h"

#include <stdlib.h>

static Request handle_event(Screen *screen, const Event *event) {
    Viewer *viewer = (Viewer *)screen;
    return event->kind == EVENT_KEY_DOWN ? viewer_key(viewer, event) : viewer_mouse(viewer, event);
}

static void update(Screen *screen, double seconds) {
    Viewer *viewer = (Viewer *)screen;
    viewer_advance(viewer, seconds);
    scroller_coast(&viewer->scroller, seconds);
}

static void draw(Screen *screen, Canvas *canvas) {
    Viewer *viewer = (Viewer *)screen;
    const ViewerLayout layout = viewer_layout(viewer->context);
    const KeyHints keys = viewer_keys_for_bar(viewer);
    aim_update(viewer);
    viewer->spot_count = 0;
    picture_draw(viewer, canvas);
    bars_draw(viewer, canvas, &layout);
    panel_draw(viewer, canvas, layout.panel);
    screen->key_bar = key_bar_draw(canvas, layout.key_bar, &keys, viewer->context->mouse);
}

static Area viewport(const Screen *screen) {
    return viewer_layout(((const Viewer *)screen)->context).viewport;
}

static HelpPage help(const Screen *screen) {
    const Viewer *viewer = (const Viewer *)screen;
    return (HelpPage){.about = context_text(viewer->context, TEXT_REPLAY_ABOUT),
                      .by_touch = context_text(viewer->context, TEXT_HELP_PINCH),
                      .keys = viewer_keys_for_help(viewer)};
}

static bool leave(Screen *screen) {
    Viewer *viewer = (Viewer *)screen;
    viewer->is_playing = viewer->scroller.is_held = false;
    viewer->grip = GRIP_NONE;
    return true;
}

Viewer *viewer_create(Context *context, Replay *replay) {
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (!viewer) {
        replay_close(replay);
        return NULL;
    }
    viewer->screen = (Screen){.event = handle_event,
                              .update = update,
                              .draw = draw,
                              .viewport = viewport,
                              .help = help,
                              .leave = leave};
    viewer->context = context;
    viewer->replay = replay;
    viewer->speed = 1;
    viewer_go_to(viewer, 1);
    return viewer;
}

void viewer_destroy(Viewer *viewer) {
    if (viewer) {
        replay_close(viewer->replay);
        free(viewer);
    }
}

Screen *viewer_screen(Viewer *viewer) { return &viewer->screen; }

Text viewer_title(const Viewer *viewer) {
    const Language language = viewer->context->language;
    const Text step =
        TEXT_FORMAT(language, TEXT_REPLAY_STEP, number_text((double)viewer->step).chars,
                    number_text((double)viewer->replay->step_count).chars);
    const Text body =
        TEXT_FORMAT(language, TEXT_REPLAY_TITLE, number_text(viewer->chosen.index).chars);
    const bool has_chosen = viewer->chosen.generation != 0;
    /* A title that changed in every frame would flicker. */
    return viewer->is_playing
               ? text_printf("%s", path_name(viewer->replay->path))
               : text_printf("%s · %s%s%s", path_name(viewer->replay->path), step.chars,
                             has_chosen ? " · " : "", has_chosen ? body.chars : "");
}

bool viewer_show_step(Viewer *viewer, int64_t step) {
    const bool exists = step >= 0 && step <= viewer->replay->step_count;
    if (exists) {
        viewer_go_to(viewer, step);
    }
    return exists;
}

bool viewer_follow_body(Viewer *viewer, uint32_t index) { return aim_follow(viewer, index); }

bool viewer_take_pair(Viewer *viewer, ViewedPair *viewed) {
    const RecordedPair *pair = viewer_pair(viewer);
    if (!pair) {
        context_say_text(viewer->context, TONE_PLAIN, TEXT_REPLAY_NO_PAIR);
        return false;
    }
    const ReplayBody *bodies = viewer->replay->moment.bodies;
    const ShapeSpec a = replay_spec(viewer->replay, &bodies[pair->contact.a.index]);
    const ShapeSpec b = replay_spec(viewer->replay, &bodies[pair->contact.b.index]);
    *viewed = (ViewedPair){.contact = pair->contact,
                           .is_contact = pair->kind != PAIR_OVERLAP,
                           .is_rebuilt = pair->kind == PAIR_REBUILT,
                           .y_up = viewer->camera.y_up};
    if (!shape_spec_copy(&viewed->pair.a, &a) || !shape_spec_copy(&viewed->pair.b, &b)) {
        pair_free(&viewed->pair);
        context_say_text(viewer->context, TONE_BAD, TEXT_STATUS_INVALID_SHAPE);
        return false;
    }
    return true;
}
