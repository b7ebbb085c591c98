#include "ui/sharing.h"

#include "base/file.h"
#include "link/permalink.h"
#include "scene/scene_write.h"
#include "ui/gfx/png.h"
#include "ui/inspector/inspector.h"
#include "ui/lessons/lessons.h"
#include "ui/navigation.h"
#include "ui/platform/system.h"

#include <stdlib.h>
#include <string.h>

/* A problem with no cause means that a screen refused to close, and has said why itself. */
static void say_fault(App *app, PermalinkFault fault, const Problem *problem) {
    static const TextId sentences[] = {[PERMALINK_UNKNOWN] = TEXT_LINK_UNKNOWN,
                                       [PERMALINK_DAMAGED] = TEXT_LINK_DAMAGED,
                                       [PERMALINK_TOO_LARGE] = TEXT_LINK_TOO_LARGE,
                                       [PERMALINK_PROBLEM] = TEXT_LINK_PROBLEM};
    if (fault != PERMALINK_PROBLEM || problem_is_set(problem)) {
        context_say_problem(&app->context, sentences[fault], problem);
    }
}

static bool follow(App *app, Permalink *link, Problem *problem) {
    switch (link->kind) {
    case PERMALINK_LEVEL:
        return navigate_to_scene(app, link->level->id, problem);
    case PERMALINK_LESSON:
        return navigate_to_screen(app, SCREEN_PLAY) && navigate_to_lesson(app, link->lesson);
    case PERMALINK_PAIR:
        return navigate_to_pair(app, &link->pair);
    case PERMALINK_SCENE:
        return navigate_take_scene(app, &link->scene, NULL, problem);
    }
    return false;
}

void sharing_open_link(App *app, const char *fragment) {
    Problem problem = {0};
    Permalink link;
    context_clear_message(&app->context);
    char *tidy = strdup(fragment);
    if (tidy) {
        permalink_tidy(tidy);
    }
    const PermalinkFault fault = permalink_parse(&link, tidy ? tidy : fragment, &problem);
    free(tidy);
    if (fault != PERMALINK_GOOD) {
        say_fault(app, fault, &problem);
    } else if (!follow(app, &link, &problem)) {
        say_fault(app, PERMALINK_PROBLEM, &problem);
    } else if (problem.warning_count > 0) {
        context_say(&app->context, TONE_BAD,
                    problem_warnings(&problem).in[app->context.language].chars);
    }
}

static const Scene *shown_scene(const App *app) {
    return app->screen_kind == SCREEN_EDITOR ? draft_scene(app->document->draft)
                                             : game_scene(app->session.game);
}

/* This link and the next borrow their scene or their pair. */
static Permalink scene_link(const App *app) {
    const bool is_edited = app->session.edited || (app->screen_kind == SCREEN_EDITOR &&
                                                   draft_revision(app->document->draft) != 0);
    return app->session.builtin && !is_edited
               ? (Permalink){PERMALINK_LEVEL, .level = app->session.builtin}
               : (Permalink){PERMALINK_SCENE, .scene = *shown_scene(app)};
}

static Permalink shown_link(const App *app) {
    Permalink link = {.kind = PERMALINK_PAIR};
    if (app->screen_kind == SCREEN_LESSONS) {
        return (Permalink){PERMALINK_LESSON, .lesson = lessons_current(app->screen)};
    }
    if (app->screen_kind == SCREEN_INSPECTOR && inspector_shown_pair(app->screen, &link.pair)) {
        return link;
    }
    return scene_link(app);
}

static bool copy_address(const char *page, const char *fragment) {
    const size_t size = strlen(page) + strlen(fragment) + sizeof "#";
    char *address = malloc(size);
    const bool copied = address && snprintf(address, size, "%s#%s", page, fragment) > 0 &&
                        system_set_clipboard_text(address);
    free(address);
    return copied;
}

void sharing_copy_link(App *app) {
    static const TextId sentences[] = {[PERMALINK_LEVEL] = TEXT_LINK_COPIED_SCENE,
                                       [PERMALINK_LESSON] = TEXT_LINK_COPIED_LESSON,
                                       [PERMALINK_PAIR] = TEXT_LINK_COPIED_PAIR,
                                       [PERMALINK_SCENE] = TEXT_LINK_COPIED_SCENE};
    const Permalink link = shown_link(app);
    Problem problem = {0};
    char *fragment = NULL;
    const PermalinkFault fault = permalink_write(&link, &fragment, &problem);
    if (fault != PERMALINK_GOOD) {
        say_fault(app, fault, &problem);
    } else if (copy_address(app->context.browser->address, fragment)) {
        context_say_text(&app->context, TONE_GOOD, sentences[link.kind]);
    } else {
        context_say_text(&app->context, TONE_BAD, TEXT_EDIT_NOT_COPIED);
    }
    free(fragment);
}

void sharing_download_scene(App *app) {
    const char *name = session_scene_name(&app->session, app->context.language);
    Path path;
    if (!scene_folder_path("", name, &path)) {
        scene_folder_path("", "scene", &path);
    }
    char *text = scene_text(shown_scene(app));
    context_download(&app->context, path.chars, text, text ? strlen(text) : 0);
    free(text);
}

void sharing_download_screenshot(App *app, const Canvas *canvas) {
    Bytes png = png_encode(canvas);
    context_download(&app->context, "shove-screenshot.png", png.data, png.size);
    bytes_free(&png);
}

void sharing_finish_typing(App *app) {
    if (app->screen->leave) {
        app->screen->leave(app->screen);
    }
}

static bool shows_scene(const App *app) {
    return app->screen_kind == SCREEN_EDITOR || app->screen->runs_game;
}

static Permalink bookmarked_link(const App *app) {
    return shows_scene(app) ? scene_link(app) : shown_link(app);
}

static const char *file_of(const App *app) {
    if (app->document) {
        return document_holder(app->document);
    }
    const char *path = app->session.path;
    const bool is_own = path && app->folder && strncmp(path, app->folder, strlen(app->folder)) == 0;
    return is_own && file_exists(path) ? path : "";
}

static bool has_work(const App *app) {
    return app->document && document_needs_backup(app->document);
}

Bookmark sharing_bookmark(const App *app) {
    const LessonId lesson = app->screen_kind == SCREEN_LESSONS ? lessons_current(app->screen) : 0;
    const Permalink link = bookmarked_link(app);
    Bookmark mark = {.place = app->screens_opened * LESSON_COUNT + lesson,
                     .file = file_of(app),
                     .edits = app->screen_kind == SCREEN_EDITOR,
                     .work = has_work(app) ? draft_revision(app->document->draft) + 1 : 0,
                     .layers = !navigate_is_home(app) + (app->waiting != NULL) +
                               (app->overlay != OVERLAY_NONE)};
    if (link.kind == PERMALINK_PAIR) {
        mark.poses[0] = shape_spec_pose(&link.pair.a);
        mark.poses[1] = shape_spec_pose(&link.pair.b);
    }
    return mark;
}

char *sharing_fragment(const App *app) {
    const Permalink link = bookmarked_link(app);
    char *fragment = NULL;
    if (!shows_scene(app) || !*file_of(app)) {
        permalink_write(&link, &fragment, &(Problem){0});
    }
    return fragment;
}

char *sharing_work(const App *app) {
    return has_work(app) ? scene_text(draft_scene(app->document->draft)) : NULL;
}

void sharing_resume(App *app, const char *fragment, const char *file, const char *work,
                    bool edits) {
    app->overlay = OVERLAY_NONE;
    Problem problem = {0};
    const bool covers_scene = permalink_is_of_kind(fragment, PERMALINK_LESSON) ||
                              permalink_is_of_kind(fragment, PERMALINK_PAIR);
    if (*work ? !navigate_to_work(app, work, *file ? file : NULL, &problem)
              : *file && !covers_scene && !navigate_to_scene(app, file, &problem)) {
        if (problem_is_set(&problem)) {
            context_say_problem(&app->context, TEXT_CANNOT_OPEN, &problem);
        }
        return;
    }
    if (covers_scene || (!*work && !*file && *fragment)) {
        sharing_open_link(app, fragment);
    }
    if (edits && app->screen_kind != SCREEN_EDITOR) {
        navigate_to_screen(app, SCREEN_EDITOR);
    }
}
