#include "ui/app_state.h"

#include "base/vector.h"
#include "scene/scene_read.h"
#include "ui/gfx/png.h"
#include "ui/overlays/help.h"
#include "ui/play/hud.h"
#include "ui/play/victory.h"
#include "ui/shared/contacts.h"

#include <stdlib.h>
#include <string.h>

/* After a stall the game slows down rather than race to catch up. */
static const double MOST_TICKS_A_FRAME = 3;
static const double METER_SECONDS = 0.5;

void app_say(App *app, Tone tone, const char *text) {
    const size_t length = strlen(text);
    text_copy(app->message.text.chars, sizeof app->message.text.chars, text, length);
    app->message.tone = tone;
    app->message.seconds_left = fmin(2.5 + (double)length / 20, 12);
}

void app_say_problem(App *app, TextId lead_in, const Problem *problem) {
    const Text cause = problem_text(problem);
    const Text line = TEXT_FORMAT(app->language, lead_in, cause.chars);
    app_say(app, TONE_BAD, line.chars);
}

/* Changes nothing if it fails. A NULL path keeps the old one. */
static bool start_game(App *app, const Scene *scene, const char *path, Problem *problem) {
    char *own_path = path ? strdup(path) : NULL;
    if (path && !own_path) {
        return problem_out_of_memory(problem);
    }
    Game *game = game_create(scene, problem);
    if (!game) {
        free(own_path);
        return false;
    }
    if (own_path) {
        free(app->path);
        app->path = own_path;
    }
    app->scene_bounds = scene_bounds(scene);
    game_destroy(app->game);
    app->game = game;
    app->past_player = NULL;
    app->celebrated = false;
    app->dragging = false;
    app->paused = false;
    return true;
}

/* `source` is the scene's file or built-in name, or NULL if it has neither. */
static bool change_scene(App *app, const Scene *scene, const char *source, Problem *problem) {
    const Builtin *builtin = source ? builtin_find(source) : NULL;
    const char *path = builtin ? NULL : source;
    app->message.seconds_left = 0; /* it was about the old scene */
    /* A screen that refuses to close has said why. */
    if (!app_close_screen(app) || !start_game(app, scene, path, problem)) {
        return false;
    }
    if (!path) {
        free(app->path);
        app->path = NULL;
    }
    document_destroy(app->document);
    app->document = NULL;
    app->builtin = builtin;
    app->edited = false;
    app->overlay = OVERLAY_NONE;
    if (problem->warning_count > 0) {
        app_say(app, TONE_BAD, problem->first_warning.chars);
    }
    return true;
}

static bool open_scene(App *app, const char *source, Problem *problem) {
    Scene scene;
    if (!scene_load(&scene, source, problem)) {
        return false;
    }
    const bool opened = change_scene(app, &scene, source, problem);
    scene_free(&scene);
    return opened;
}

static bool report_opening(App *app, bool opened, const Problem *problem) {
    if (!opened && problem->cause[0]) {
        app_say_problem(app, TEXT_CANNOT_OPEN, problem);
    }
    return opened;
}

bool app_open(App *app, const char *path_or_builtin) {
    Problem problem = {.warnings = stderr};
    return report_opening(app, open_scene(app, path_or_builtin, &problem), &problem);
}

bool app_open_untitled(App *app, const Scene *scene) {
    Problem problem = {0};
    return report_opening(app, change_scene(app, scene, NULL, &problem), &problem);
}

bool app_play_edited(App *app, const Scene *scene, const char *path) {
    Problem problem = {0};
    if (!start_game(app, scene, path, &problem)) {
        app_say_problem(app, TEXT_CANNOT_OPEN, &problem);
        return false;
    }
    app->edited = true;
    return true;
}

App *app_create(const AppOptions *options, Problem *problem) {
    App *app = calloc(1, sizeof *app);
    if (!app) {
        problem_out_of_memory(problem);
        return NULL;
    }
    app->language = options->language;
    app->folder = options->folder;
    app->bounds = (Area){0, 0, CANVAS_DESIGN_WIDTH, CANVAS_DESIGN_HEIGHT};
    app->mouse = (shv_vec2){-1, -1};
    if (!open_scene(app, options->scene ? options->scene : BUILTIN_START, problem)) {
        app_destroy(app);
        return NULL;
    }
    Problem unread = {0};
    if (app->folder && !progress_load(&app->progress, app->folder, &unread)) {
        app_say_problem(app, TEXT_CANNOT_READ_PROGRESS, &unread);
    }
    return app;
}

static void destroy_screen(Screen *screen) {
    if (screen) {
        screen->destroy(screen);
    }
}

void app_destroy(App *app) {
    if (app) {
        destroy_screen(app->screen);
        destroy_screen(app->retired);
        document_destroy(app->document);
        menu_free(&app->menu);
        game_destroy(app->game);
        free(app->path);
        free(app);
    }
}

bool app_close_screen(App *app) {
    Screen *screen = app->screen;
    if (!screen) {
        return true;
    }
    if (screen->leave && !screen->leave(screen, app)) {
        return false;
    }
    destroy_screen(app->retired);
    app->retired = screen;
    app->screen = NULL;
    app->screen_kind = SCREEN_NONE;
    return true;
}

bool app_show(App *app, ScreenKind kind, Screen *screen) {
    if (!screen || !app_close_screen(app)) {
        destroy_screen(screen);
        return false;
    }
    app->screen = screen;
    app->screen_kind = kind;
    app->overlay = OVERLAY_NONE;
    app->dragging = false;
    return true;
}

Screen *app_screen(const App *app, ScreenKind kind) {
    return app->screen_kind == kind ? app->screen : NULL;
}

void app_quit(App *app) { app->has_quit = app_close_screen(app); }

static void record_win(App *app) {
    if (app->celebrated || !game_status(app->game).has_won) {
        return;
    }
    app->celebrated = true;
    if (app->screen) { /* it hides the banner */
        app_say(app, TONE_GOOD, app_text(app, TEXT_VICTORY));
    }
    Problem problem = {0};
    if (app->builtin && app->builtin->is_level && !app->edited &&
        !progress_add(&app->progress, app->builtin, app->folder, &problem)) {
        app_say_problem(app, TEXT_CANNOT_SAVE_PROGRESS, &problem);
    }
}

static const ShapeSpec *player_spec(const App *app) {
    return game_body(app->game, game_player(app->game)).spec;
}

static void remember_contact(App *app) {
    const GameContact *contact = contacts_featured(app->game);
    const long tick = game_status(app->game).tick;
    if (contact) {
        app->past = (PastContact){*contact, tick};
        app->past_player = player_spec(app);
    } else if (tick <= app->past.tick) {
        app->past_player = NULL; /* a rewind or a restart has undone it */
    }
}

const PastContact *app_past_contact(const App *app) {
    const bool holds =
        app->past_player == player_spec(app) && app->past.tick < game_status(app->game).tick;
    return holds && game_contacts(app->game).count == 0 ? &app->past : NULL;
}

void app_tick(App *app) {
    Input input = input_from_keys(app->held | app->tapped);
    if (vector_equal(input.steer, (shv_vec2){0, 0})) {
        input.steer = app->stick;
    }
    app->tapped = 0;
    app->rewinding = input.rewind;
    game_tick(app->game, input);
    remember_contact(app);
    record_win(app);
}

/* Rewinding works in a pause too, which is how one finds a tick to inspect. */
static bool is_running(const App *app) {
    const bool rewinds = (app->held | app->tapped) & KEY_BIT(KEY_Z);
    return app->overlay == OVERLAY_NONE && (!app->screen || app->screen->plays) &&
           (!app->paused || rewinds);
}

static void count_frame(FrameMeter *meter, double seconds) {
    meter->frames += seconds > 0;
    meter->seconds += seconds;
    if (meter->seconds >= METER_SECONDS) {
        *meter = (FrameMeter){.rate = meter->frames / meter->seconds,
                              .work = meter->work_seconds / meter->frames};
    }
}

void app_note_work(App *app, double seconds) { app->meter.work_seconds += seconds; }

void app_update(App *app, double seconds) {
    destroy_screen(app->retired);
    app->retired = NULL;
    count_frame(&app->meter, seconds);
    app->message.seconds_left -= seconds;
    app->lead -= fmin(seconds * TICKS_PER_SECOND, MOST_TICKS_A_FRAME);
    while (app->lead < 0 && is_running(app)) {
        app_tick(app);
        app->lead++;
    }
    if (!is_running(app)) {
        app->lead = 0;
        app->rewinding = false;
    }
    if (app->screen && app->screen->update) {
        app->screen->update(app->screen, app, seconds);
    }
}

static void save_screenshot(App *app, const Canvas *canvas) {
    Problem problem = {0};
    Text path;
    if (picture_save_dated(canvas, app->folder, &path, &problem)) {
        const Text line = TEXT_FORMAT(app->language, TEXT_SCREENSHOT_SAVED, path.chars);
        app_say(app, TONE_GOOD, line.chars);
    } else {
        app_say_problem(app, TEXT_SCREENSHOT_FAILED, &problem);
    }
}

static Area message_room(const App *app) {
    if (app->overlay != OVERLAY_NONE) {
        return app->bounds;
    }
    const Screen *screen = app->screen;
    return screen && screen->stage ? screen->stage(screen, app) : hud_stage(app->bounds);
}

static void draw_message(const App *app, Canvas *canvas) {
    static const Colour colours[] = {
        [TONE_PLAIN] = COLOUR_WALL, [TONE_GOOD] = COLOUR_GOAL, [TONE_BAD] = COLOUR_ERROR};
    if (app->message.seconds_left > 0) {
        const Area room = message_room(app);
        widget_toast(canvas, (shv_vec2){area_centre(room).x, room.y + room.h - 12},
                     app->message.text.chars, colours[app->message.tone]);
    }
}

void app_draw(App *app, Canvas *canvas) {
    app->bounds = canvas_bounds(canvas);
    if (app->screen) {
        app->screen->draw(app->screen, app, canvas);
        canvas_clip(canvas, app->bounds);
    } else {
        const Camera camera = app_camera(app, hud_stage(app->bounds));
        app_draw_scene(app, canvas, &camera);
        hud_draw(app, canvas);
        victory_draw(app, canvas);
    }
    if (app->overlay == OVERLAY_HELP) {
        help_draw(app, canvas);
    } else if (app->overlay == OVERLAY_MENU) {
        menu_draw(app, canvas);
    }
    if (app->wants_screenshot) {
        app->wants_screenshot = false;
        save_screenshot(app, canvas);
    }
    draw_message(app, canvas);
}

static void add_to_title(Text *title, bool applies, const char *words) {
    if (applies) {
        const size_t used = strlen(title->chars);
        (void)snprintf(title->chars + used, sizeof title->chars - used, " · %s", words);
    }
}

Text app_title(const App *app) {
    Text title = {"shove"};
    char name[128];
    text_copy(name, sizeof name, hud_scene_name(app), strlen(hud_scene_name(app)));
    add_to_title(&title, true, name);
    add_to_title(&title, app->screen_kind == SCREEN_INSPECTOR, app_text(app, TEXT_DO_INSPECTOR));
    add_to_title(&title, app->screen_kind == SCREEN_EDITOR, app_text(app, TEXT_DO_EDITOR));
    add_to_title(&title, app->overlay == OVERLAY_MENU, app_text(app, TEXT_DO_MENU));
    add_to_title(&title, app->overlay == OVERLAY_HELP, app_text(app, TEXT_DO_HELP));
    add_to_title(&title, app->paused, app_text(app, TEXT_STATE_PAUSED));
    add_to_title(&title, game_status(app->game).has_won, app_text(app, TEXT_VICTORY));
    return title;
}

const char *app_mode_word(const App *app, shv_mode mode) {
    static const TextId words[] = {[SHV_MODE_SOLID] = TEXT_MODE_SOLID,
                                   [SHV_MODE_PUSHABLE] = TEXT_MODE_PUSHABLE,
                                   [SHV_MODE_GHOST] = TEXT_MODE_GHOST,
                                   [SHV_MODE_WALL] = TEXT_MODE_WALL};
    return app_text(app, words[mode]);
}

void app_steer(App *app, shv_vec2 stick) { app->stick = stick; }
void app_pause(App *app, bool paused) { app->paused = paused; }
bool app_paused(const App *app) { return app->paused; }
bool app_has_quit(const App *app) { return app->has_quit; }
Game *app_game(const App *app) { return app->game; }
const char *app_scene_path(const App *app) { return app->path; }
const char *app_scene_id(const App *app) { return app->builtin ? app->builtin->id : NULL; }
Language app_language(const App *app) { return app->language; }
const char *app_text(const App *app, TextId id) { return text_get(app->language, id); }
const char *app_folder(const App *app) { return app->folder; }
shv_vec2 app_mouse(const App *app) { return app->mouse; }
Area app_bounds(const App *app) { return app->bounds; }
