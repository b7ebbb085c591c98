#include "ui/app.h"

#include "scene/pair_read.h"
#include "ui/app_state.h"
#include "ui/controls.h"
#include "ui/gfx/png.h"
#include "ui/inspector/inspector.h"
#include "ui/keeping.h"
#include "ui/lessons/lessons.h"
#include "ui/navigation.h"
#include "ui/overlays/help.h"
#include "ui/overlays/offer.h"
#include "ui/platform/window.h"
#include "ui/sharing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A mouse can still use a desktop's layout that is shrunk further than this. */
static const double LEAST_SCALE_FOR_FINGERS = 0.9;

App *app_create(const AppOptions *options, Problem *problem) {
    App *app = calloc(1, sizeof *app);
    if (!app) {
        problem_out_of_memory(problem);
        return NULL;
    }
    app->context = (Context){.language = options->language,
                             .bounds = {0, 0, CANVAS_DESIGN_WIDTH, CANVAS_DESIGN_HEIGHT},
                             .density = 1,
                             .touch = options->touch,
                             .mouse = MOUSE_NOWHERE};
    app->context.browser = options->browser;
    app->folder = options->folder;
    app->menu = (Menu){.context = &app->context, .progress = &app->progress, .folder = app->folder};
    navigate_reset(app);
    if (!navigate_to_scene(app, options->scene ? options->scene : BUILTIN_START, problem)) {
        app_destroy(app);
        return NULL;
    }
    Problem unread = {0};
    if (options->why_no_folder) {
        context_say_problem(&app->context, TEXT_CANNOT_SAVE_PROGRESS, options->why_no_folder);
    } else if (app->folder && !progress_load(&app->progress, app->folder, &unread)) {
        context_say_problem(&app->context, TEXT_CANNOT_READ_PROGRESS, &unread);
    } else {
        app->offers_course = app->folder && !options->scene && !app->progress.knows_course;
    }
    return app;
}

void app_destroy(App *app) {
    if (app) {
        navigate_reset(app);
        viewer_destroy(app->viewer);
        document_destroy(app->document);
        menu_free(&app->menu);
        session_free(&app->session);
        free(app);
    }
}

static void record_win(App *app) {
    if (!session_take_win(&app->session)) {
        return;
    }
    if (app->session.recording.is_on) {
        navigate_to_screen(app, SCREEN_EDITOR); /* which stores it */
        return;
    }
    if (app->screen_kind != SCREEN_PLAY) { /* the only screen with a banner */
        context_say_text(&app->context, TONE_GOOD, TEXT_VICTORY);
    }
    const Builtin *level = session_level(&app->session);
    Problem problem = {0};
    if (level && !progress_add(&app->progress, level, app->folder, &problem)) {
        context_say_problem(&app->context, TEXT_CANNOT_SAVE_PROGRESS, &problem);
    }
}

void app_event(App *app, const Event *event) {
    const Overlay overlay = app->overlay;
    const size_t screens_opened = app->screens_opened;
    if (!tap_guard_stops(&app->tap_guard, event)) {
        controls_event(app, event);
    }
    if (app->overlay != overlay || app->screens_opened != screens_opened) {
        tap_guard_raise(&app->tap_guard, event);
    }
    record_win(app); /* a key can play a single tick */
}

static void tell_of_damage(App *app) {
    Progress *progress = &app->progress;
    if (progress->damaged_copy[0]) {
        const Text line =
            TEXT_FORMAT(app->context.language, TEXT_PROGRESS_DAMAGED, progress->damaged_copy,
                        progress->damage.in[app->context.language].chars);
        context_say(&app->context, TONE_BAD, line.chars);
        message_print(stderr, "%s; a copy is kept in %s%s",
                      progress->damage.in[LANGUAGE_ENGLISH].chars, app->folder,
                      progress->damaged_copy);
        progress->damaged_copy[0] = '\0';
    }
}

void app_update(App *app, double seconds) {
    frame_meter_count(&app->meter, seconds);
    tap_guard_wait(&app->tap_guard, seconds);
    app->context.message.seconds_left -= app->context.is_unseen ? 0 : seconds;
    keeping_watch(app, seconds);
    if (app->overlay == OVERLAY_NONE && app->screen->runs_game) {
        session_advance(&app->session, seconds);
    } else {
        session_hold(&app->session);
    }
    record_win(app);
    tell_of_damage(app);
    scroller_coast(app->overlay == OVERLAY_MENU ? &app->menu.scroller : &app->help_scroller,
                   seconds);
    if (app->screen->update) {
        app->screen->update(app->screen, seconds);
    }
}

static void save_screenshot(App *app, const Canvas *canvas) {
    Problem problem = {0};
    Text path;
    if (app->context.browser) {
        sharing_download_screenshot(app, canvas);
    } else if (png_save_dated(canvas, app->folder, &path, &problem)) {
        const Text line = TEXT_FORMAT(app->context.language, TEXT_SCREENSHOT_SAVED, path.chars);
        context_say(&app->context, TONE_GOOD, line.chars);
    } else {
        context_say_problem(&app->context, TEXT_SCREENSHOT_FAILED, &problem);
    }
}

static void draw_message(const App *app, Canvas *canvas) {
    static const Colour colours[] = {
        [TONE_PLAIN] = COLOUR_WALL, [TONE_GOOD] = COLOUR_GOAL, [TONE_BAD] = COLOUR_ERROR};
    if (app->context.message.seconds_left > 0) {
        const Area room =
            app->overlay == OVERLAY_NONE ? app->screen->viewport(app->screen) : app->context.bounds;
        widget_toast(canvas, (shv_vec2){area_centre(room).x, room.y + room.h - 12},
                     app->context.message.text.chars, colours[app->context.message.tone]);
    }
}

void app_fit(App *app, Canvas *canvas, double density) {
    const double width = canvas_pixels(canvas).width / density;
    const double height = canvas_pixels(canvas).height / density;
    const double desktop_scale = canvas_scale_for(width, height);
    const double compact_scale =
        fmin(fmin(width, height) / COMPACT_SHORT_SIDE, fmax(width, height) / COMPACT_LONG_SIDE);
    Context *context = &app->context;
    context->density = density;
    context->compact = width < WINDOW_LEAST_WIDTH || height < WINDOW_LEAST_HEIGHT ||
                       (context->touch && desktop_scale < LEAST_SCALE_FOR_FINGERS);
    canvas_set_scale(canvas, density * (context->compact ? fmin(compact_scale, 1) : desktop_scale));
    context->bounds = canvas_bounds(canvas);
}

void app_draw(App *app, Canvas *canvas) {
    app->context.bounds = canvas_bounds(canvas);
    app->context.is_unseen = false;
    app->screen->draw(app->screen, canvas);
    canvas_clip(canvas, app->context.bounds);
    if (app->overlay == OVERLAY_HELP) {
        help_draw(app->screen, &app->context, &app->help_scroller, canvas);
    } else if (app->overlay == OVERLAY_MENU) {
        menu_draw(&app->menu, canvas);
    } else if (app->offers_course && app->screen_kind == SCREEN_PLAY) {
        offer_draw(&app->context, canvas, app->screen->viewport(app->screen));
    }
    if (app->wants_screenshot) {
        app->wants_screenshot = false;
        save_screenshot(app, canvas);
    }
    draw_message(app, canvas);
}

void app_note_work(App *app, double seconds) { frame_meter_add_work(&app->meter, seconds); }

static void add_to_title(Text *title, bool applies, const char *words) {
    if (applies) {
        const size_t used = strlen(title->chars);
        (void)snprintf(title->chars + used, sizeof title->chars - used, " · %.200s", words);
    }
}

Text app_title(const App *app) {
    Text title = {"shove"};
    const Text of_replay = app->viewer ? viewer_title(app->viewer) : (Text){""};
    const char *whole_name =
        app->viewer ? of_replay.chars : session_scene_name(&app->session, app->context.language);
    char name[128];
    text_copy(name, sizeof name, whole_name, strlen(whole_name));
    add_to_title(&title, true, name);
    if (app->screen_kind == SCREEN_LESSONS) {
        add_to_title(&title, true, lessons_title(app->screen).chars);
    }
    add_to_title(&title, app->screen_kind == SCREEN_INSPECTOR,
                 context_text(&app->context, TEXT_DO_INSPECTOR));
    add_to_title(&title, app->screen_kind == SCREEN_EDITOR,
                 context_text(&app->context, TEXT_DO_EDITOR));
    add_to_title(&title, app->overlay == OVERLAY_MENU, context_text(&app->context, TEXT_DO_MENU));
    add_to_title(&title, app->overlay == OVERLAY_HELP, context_text(&app->context, TEXT_DO_HELP));
    add_to_title(&title, app_text_field(app).w > 0, context_text(&app->context, TEXT_EDIT_TYPING));
    add_to_title(&title, app->session.recording.is_on,
                 context_text(&app->context, TEXT_EDIT_RECORDING));
    add_to_title(&title, !app->viewer && app->session.paused,
                 context_text(&app->context, TEXT_STATE_PAUSED));
    add_to_title(&title, !app->viewer && game_status(app->session.game).has_won,
                 context_text(&app->context, TEXT_VICTORY));
    return title;
}

Area app_text_field(const App *app) {
    return app->overlay == OVERLAY_NONE ? app->screen->text_field : (Area){0};
}

bool app_is_live(const App *app) {
    const GameStatus status = game_status(app->session.game);
    return app->overlay == OVERLAY_NONE && app->screen->runs_game && !app->session.paused &&
           !status.lost && !status.has_won;
}

bool app_has_quit(const App *app) { return app->has_quit; }

Context *app_context(App *app) { return &app->context; }

static void send_keys(App *app, KeySet keys, EventKind kind) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (keys & KEY_BIT(key)) {
            app_event(app, &(Event){.kind = kind,
                                    .key = keycode_named(key_name(key)),
                                    .at = app->context.mouse});
        }
    }
}

void app_play_keys(App *app, const Script *script) {
    app->session.follows_script = true;
    for (size_t i = 0; i < script->count; i++) {
        const ScriptStep step = script->steps[i];
        send_keys(app, step.keys, EVENT_KEY_DOWN);
        for (int tick = 0; tick < step.ticks; tick++) {
            app_update(app, 1.0 / TICKS_PER_SECOND);
        }
        send_keys(app, step.keys, EVENT_KEY_UP);
        app->session.tapped = 0;
        app_update(app, 0);
    }
    app->session.follows_script = false;
}

bool app_inspect_file(App *app, const char *path, Problem *problem) {
    ShapePair pair;
    if (!pair_load(&pair, path, problem)) {
        return false;
    }
    problem->file = NULL;
    return navigate_to_pair(app, &pair) || problem_out_of_memory(problem);
}

bool app_open_replay(App *app, const ReplayPlace *place, Problem *problem) {
    if (!navigate_to_replay(app, place->path, problem)) {
        return false;
    }
    if (place->step >= 0 && !viewer_show_step(app->viewer, place->step)) {
        return problem_set(problem, "--step", "the recording has no step %" PRId64, place->step);
    }
    return place->body < 0 ||
           (place->body <= UINT32_MAX && viewer_follow_body(app->viewer, (uint32_t)place->body)) ||
           problem_set(problem, "--body", "that step has no body %" PRId64, place->body);
}

bool app_open_lesson(App *app, LessonId lesson, int page) {
    return navigate_to_lesson(app, lesson) && lessons_show_page(app->screen, page);
}

bool app_inspect_step(App *app, int step) {
    return (app->screen_kind == SCREEN_INSPECTOR || navigate_to_screen(app, SCREEN_INSPECTOR)) &&
           inspector_show_step(app->screen, step);
}
