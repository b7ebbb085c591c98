#include "ui/navigation.h"

#include "base/json_write.h"
#include "base/limits.h"
#include "scene/scene_read.h"
#include "ui/editor/editor.h"
#include "ui/inspector/inspector.h"
#include "ui/keeping.h"
#include "ui/lessons/lessons.h"

#include <string.h>

static const char EMPTY_ROOM[] =
    "{\"player\": {\"shape\": \"box\", \"size\": [40, 40], \"position\": [-400, 0]}, \"objects\": ["
    "{\"mode\": \"wall\", \"shape\": \"box\", \"size\": [1000, 20], \"position\": [0, -250]},"
    "{\"mode\": \"wall\", \"shape\": \"box\", \"size\": [1000, 20], \"position\": [0, 250]},"
    "{\"mode\": \"wall\", \"shape\": \"box\", \"size\": [20, 480], \"position\": [-490, 0]},"
    "{\"mode\": \"wall\", \"shape\": \"box\", \"size\": [20, 480], \"position\": [490, 0]}]}";

void navigate_reset(App *app) {
    if (app->screen && app->screen->destroy) {
        app->screen->destroy(app->screen);
    }
    if (app->waiting) {
        app->waiting->destroy(app->waiting);
        app->waiting = NULL;
    }
    pad_let_go(&app->play.pad, &app->session);
    app->play = play_screen(&app->context, &app->session, &app->meter);
    app->screen = app->viewer ? viewer_screen(app->viewer) : &app->play.screen;
    app->screen_kind = app->viewer ? SCREEN_REPLAY : SCREEN_PLAY;
    app->screens_opened++;
}

bool navigate_is_home(const App *app) {
    return app->screen_kind == SCREEN_PLAY || app->screen_kind == SCREEN_REPLAY;
}

/* NULL goes back to the game. Call it after close_screen. */
static void replace_viewer(App *app, Viewer *viewer) {
    Viewer *old = app->viewer;
    app->viewer = viewer;
    if (old != viewer) {
        navigate_reset(app);
        viewer_destroy(old);
    }
}

static bool close_screen(App *app) {
    if (app->screen->leave && !app->screen->leave(app->screen)) {
        return false;
    }
    navigate_reset(app);
    return true;
}

/* Call it after close_screen. `screen` is NULL if it could not be made. */
static bool show(App *app, ScreenKind kind, Screen *screen) {
    if (screen) {
        app->screen = screen;
        app->screen_kind = kind;
        app->screens_opened++;
        app->overlay = OVERLAY_NONE;
    }
    return screen != NULL;
}

void navigate_end_offer(App *app) {
    Problem problem = {0};
    if (app->offers_course && !progress_know_course(&app->progress, app->folder, &problem)) {
        context_say_problem(&app->context, TEXT_CANNOT_SAVE_PROGRESS, &problem);
    }
    app->offers_course = false;
}

static bool show_lesson(App *app, LessonId lesson) {
    navigate_end_offer(app);
    return show(app, SCREEN_LESSONS,
                lessons_open(&app->context, &app->progress, app->folder, lesson));
}

bool navigate_to_lesson(App *app, LessonId lesson) {
    if (app->screen_kind != SCREEN_INSPECTOR) {
        return close_screen(app) && show_lesson(app, lesson);
    }
    Screen *inspector = app->screen;
    app->waiting = show_lesson(app, lesson) ? inspector : NULL;
    return app->waiting != NULL;
}

void navigate_back(App *app) {
    Screen *waiting = app->waiting;
    app->waiting = NULL;
    close_screen(app);
    show(app, SCREEN_INSPECTOR, waiting);
}

static Screen *inspect_recorded_pair(App *app) {
    ViewedPair viewed;
    Screen *screen = viewer_take_pair(app->viewer, &viewed)
                         ? inspector_open_pair(&app->context, &app->session, &viewed.pair)
                         : NULL;
    if (screen) {
        inspector_mirror(screen, viewed.y_up);
    }
    if (screen && viewed.is_contact) {
        inspector_show_contact(screen, &viewed.contact, viewed.is_rebuilt);
    }
    return screen;
}

/* The old screen closes first, since the editor hands over the game that the next one shows. */
bool navigate_to_screen(App *app, ScreenKind kind) {
    if (!close_screen(app)) {
        return false;
    }
    switch (kind) {
    case SCREEN_INSPECTOR:
        return show(app, kind,
                    app->viewer ? inspect_recorded_pair(app)
                                : inspector_open(&app->context, &app->session));
    case SCREEN_EDITOR:
        app->keeping.has_warned = false;
        replace_viewer(app, NULL);
        return show(app, kind,
                    editor_open(&app->context, &app->session, &app->document, app->folder));
    case SCREEN_LESSONS:
        return show_lesson(app, progress_next_lesson(&app->progress));
    case SCREEN_PLAY:
    case SCREEN_REPLAY:
        break;
    }
    return true;
}

bool navigate_to_pair(App *app, ShapePair *pair) {
    context_clear_message(&app->context); /* it was about what came before */
    if (!close_screen(app)) {
        pair_free(pair);
        return false;
    }
    return show(app, SCREEN_INSPECTOR, inspector_open_pair(&app->context, &app->session, pair));
}

bool navigate_to_replay(App *app, const char *path, Problem *problem) {
    Replay *replay = replay_open(path, problem);
    if (!replay) {
        return false;
    }
    if (app->context.browser && replay->source.size > LIMIT_FILE_BYTES) {
        replay->notice =
            WORDS(TEXT_REPLAY_TOO_LONG_FOR_BROWSER, number_text((double)replay->step_count).chars,
                  number_text(LIMIT_FILE_BYTES >> 20).chars);
    }
    context_clear_message(&app->context); /* it was about what came before */
    Viewer *viewer = viewer_create(&app->context, replay);
    if (!viewer || !close_screen(app)) {
        viewer_destroy(viewer);
        return viewer ? false : problem_out_of_memory(problem);
    }
    replace_viewer(app, viewer);
    app->overlay = OVERLAY_NONE;
    return true;
}

bool navigate_take_scene(App *app, Scene *scene, const char *source, Problem *problem) {
    context_clear_message(&app->context); /* it was about the old scene */
    const bool started = close_screen(app) && keeping_lets_scene_close(app) &&
                         session_start(&app->session, scene, source, problem);
    scene_free(scene);
    if (!started) {
        return false;
    }
    replace_viewer(app, NULL);
    document_destroy(app->document);
    app->document = NULL;
    app->offers_course = false;
    app->overlay = OVERLAY_NONE;
    if (problem->warning_count > 0) {
        context_say(&app->context, TONE_BAD,
                    problem_warnings(problem).in[app->context.language].chars);
    }
    return true;
}

bool navigate_to_scene(App *app, const char *source, Problem *problem) {
    Scene scene;
    return scene_load(&scene, source, problem) && navigate_take_scene(app, &scene, source, problem);
}

bool navigate_to_work(App *app, const char *text, const char *path, Problem *problem) {
    Scene scene;
    if (!scene_parse(&scene, text, strlen(text), problem) ||
        !navigate_take_scene(app, &scene, path, problem)) {
        return false;
    }
    app->document = document_create(game_scene(app->session.game), path, NULL, app->folder);
    if (!app->document) {
        return problem_out_of_memory(problem);
    }
    if (!*document_holder(app->document)) {
        document_mark_unsaved(app->document);
    }
    keeping_back_up(app);
    return true;
}

bool navigate_to_new_scene(App *app, Problem *problem) {
    Scene room;
    return scene_parse(&room, EMPTY_ROOM, strlen(EMPTY_ROOM), problem) &&
           navigate_take_scene(app, &room, NULL, problem) && navigate_to_screen(app, SCREEN_EDITOR);
}
