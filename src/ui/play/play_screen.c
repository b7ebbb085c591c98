#include "ui/play/play_screen.h"

#include "ui/play/classics.h"
#include "ui/play/hint.h"
#include "ui/play/hud.h"
#include "ui/play/layout.h"
#include "ui/play/legend.h"
#include "ui/play/pad_view.h"
#include "ui/play/readout.h"
#include "ui/play/victory.h"
#include "ui/shared/bindings.h"
#include "ui/shared/contacts.h"
#include "ui/shared/game_view.h"

static Area viewport(const Screen *screen) {
    const PlayScreen *play = (const PlayScreen *)screen;
    return play_layout(play->context, play->session).viewport;
}

static Camera camera_of(const PlayScreen *play) {
    const bool is_close = play->context->compact && classics_shown(play->session);
    return (is_close ? classics_close_camera : game_view_camera)(play->session,
                                                                 viewport(&play->screen));
}

Request play_screen_pad_event(PlayScreen *play, const Event *event, bool is_shown) {
    const PadLayout layout =
        is_shown ? play_layout(play->context, play->session).pad : (PadLayout){0};
    return pad_event(&play->pad, &layout, play->session, event);
}

/* The pad has no room for nine digits, so a tap on an object stands for its number. */
static Request flip_by_tap(const PlayScreen *play, const Event *event) {
    const Area area = viewport(&play->screen);
    Request request = request_handled_if(false);
    if (event->kind != EVENT_MOUSE_DOWN || !context_wants_buttons(play->context) ||
        !area_holds(area, event->at)) {
        return request;
    }
    Game *game = play->session->game;
    const Camera camera = camera_of(play);
    const shv_vec2 place = camera_to_world(&camera, event->at);
    const shv_shape tip = shv_circle(0);
    const GameBodies seen = game_bodies_in(game, camera_visible(&camera));
    double nearest = TOUCH_TARGET / 4.0 / camera.zoom;
    for (size_t i = 0; i < seen.count; i++) {
        const GameBody body = game_body(game, seen.items[i]);
        if (body.number < 1 || body.number > 9) {
            continue;
        }
        const Key key = (Key)(KEY_1 + body.number - 1);
        const double distance =
            shv_distance(&body.spec->shape, body.pose, &tip, shv_pose_at(place.x, place.y, 0), NULL)
                .distance;
        if (distance < nearest && !(game_scene(game)->banned & KEY_BIT(key))) {
            nearest = distance;
            request = (Request){REQUEST_GAME_KEY, .key = key};
        }
    }
    return request;
}

static bool drag_player(PlayScreen *play, const Event *event) {
    const Area area = viewport(&play->screen);
    if (event->kind == EVENT_MOUSE_DOWN || event->kind == EVENT_MOUSE_UP) {
        play->dragging = event->kind == EVENT_MOUSE_DOWN && classics_shown(play->session) &&
                         area_holds(area, event->at);
    } else if (event->kind != EVENT_MOUSE_MOVE) {
        return false;
    }
    if (play->dragging) {
        const Camera camera = camera_of(play);
        classics_place_player(play->session, camera_to_world(&camera, event->at));
    }
    return play->dragging;
}

/* A controller's A button arrives as Enter. */
static bool jump_by_button(Session *session, const Event *event) {
    const bool jumps = event->kind == EVENT_KEY_DOWN && event->key == KEYCODE_ENTER &&
                       !event->repeat && side_view_is_on(&game_scene(session->game)->side);
    if (jumps) {
        session_tap(session, KEY_UP);
    }
    return jumps;
}

/* The game's keys are left to shared/bindings.c, since they work in the inspector too. */
static Request handle_event(Screen *screen, const Event *event) {
    PlayScreen *play = (PlayScreen *)screen;
    Request request = victory_event(play->session, play->context, event);
    if (request.kind == REQUEST_UNHANDLED) {
        request = hint_event(play->session, play->context, event);
    }
    if (request.kind == REQUEST_UNHANDLED) {
        request = flip_by_tap(play, event);
    }
    return request.kind != REQUEST_UNHANDLED
               ? request
               : request_handled_if(jump_by_button(play->session, event) ||
                                    drag_player(play, event));
}

static void draw_scene(const Session *session, Language language, Canvas *canvas, Camera camera) {
    const Area old_clip = canvas_clip(canvas, camera.viewport);
    if (classics_shown(session)) {
        classics_draw(session, language, canvas, &camera);
    } else {
        game_view_draw(session, language, canvas, &camera, (GameBodies){0});
        contacts_draw(session->game, canvas, &camera);
    }
    canvas_clip(canvas, old_clip);
}

static void draw_readout(const PlayScreen *play, Canvas *canvas, Area strip) {
    const Language language = play->context->language;
    canvas_fill(canvas, strip, COLOUR_PANEL);
    canvas_fill(canvas, area_cut_top(&strip, 1), COLOUR_BORDER);
    strip = area_inset(strip, context_wants_buttons(play->context) ? COMPACT_MARGIN : MARGIN, 10);
    if (classics_shown(play->session)) {
        classics_draw_readout(play->session, language, canvas, strip);
    } else {
        readout_draw(play->session, language, play->meter, canvas, strip);
    }
}

/* The pad has a button that says Resume. */
static void draw_how_to_resume(const PlayScreen *play, Canvas *canvas, const PlayLayout *layout) {
    const Area view = layout->viewport;
    const shv_vec2 foot = {area_centre(view).x, view.y + view.h - MARGIN};
    if (!play->session->paused || game_status(play->session->game).lost) {
        return;
    }
    if (play->session->awaits_arrow) {
        widget_toast(canvas, foot, context_text(play->context, TEXT_RESUME_BY_ARROW), COLOUR_TEAL);
    } else if (!layout->has_pad) {
        widget_tag(canvas, foot, context_text(play->context, TEXT_RESUME_BY_KEY), COLOUR_TEAL);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const PlayScreen *play = (const PlayScreen *)screen;
    const Session *session = play->session;
    const Language language = play->context->language;
    const PlayLayout layout = play_layout(play->context, session);
    const KeyHints keys = bindings_for_bar(language, game_scene(session->game));
    draw_scene(session, language, canvas, camera_of(play));
    hud_draw_header(session, language, canvas, &layout);
    hint_draw(session, play->context, canvas);
    if (layout.has_pad) {
        pad_draw(&layout.pad, session, language, canvas);
    }
    screen->key_bar = key_bar_draw(canvas, layout.key_bar, &keys, play->context->mouse);
    if (layout.readout.h > 0) {
        draw_readout(play, canvas, layout.readout);
    }
    hud_draw_notice(session, language, canvas, layout.viewport);
    draw_how_to_resume(play, canvas, &layout);
    if (session->recording.is_on) {
        widget_tag(canvas, (shv_vec2){area_centre(layout.viewport).x, layout.viewport.y + MARGIN},
                   context_text(play->context,
                                layout.has_pad ? TEXT_EDIT_RECORDING : TEXT_EDIT_RECORD_HOW),
                   COLOUR_ERROR);
    }
    victory_draw(session, play->context, canvas);
}

static void draw_legend(const Screen *screen, Canvas *canvas, Area area) {
    const PlayScreen *play = (const PlayScreen *)screen;
    legend_draw(canvas, area, play->context->language, contacts_magnification(play->session->game));
}

static HelpPage help(const Screen *screen) {
    const PlayScreen *play = (const PlayScreen *)screen;
    return (HelpPage){.by_touch = context_text(play->context, TEXT_PAD_ABOUT),
                      .keys = bindings_for_help(play->context, game_scene(play->session->game)),
                      .legend_height = legend_height,
                      .draw_legend = draw_legend};
}

/* In the inspector, the arrows of a paused game step through the query. */
static bool leave(Screen *screen) {
    ((PlayScreen *)screen)->session->awaits_arrow = false;
    return true;
}

PlayScreen play_screen(const Context *context, Session *session, const FrameMeter *meter) {
    return (PlayScreen){.screen = {.runs_game = true,
                                   .event = handle_event,
                                   .draw = draw,
                                   .viewport = viewport,
                                   .help = help,
                                   .leave = leave},
                        .context = context,
                        .session = session,
                        .meter = meter};
}
