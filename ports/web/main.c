/* The game in a page, which calls in for each frame. It takes the place of src/cli. */
#include "page.h"

#include "base/file.h"
#include "base/vector.h"
#include "ui/main_loop.h"
#include "ui/sharing.h"

#include <stdlib.h>
#include <string.h>

/* Browsers allow few changes of address a second, so a dragged pair has to come to rest first. */
enum { FRAMES_TO_SETTLE = 20 };

/* A page holds one game for as long as it lives. */
static struct {
    Browser browser;
    App *app;
    MainLoop *loop;
    Bookmark mark; /* as last seen; `file` holds its file */
    Text file;
    int frames_to_settle;
    Path language_file;
    Language language;
    Text announced;
    bool must_tell_of_storage;
} game;

static bool fail(const Problem *problem) {
    page_fail(problem_text(problem).chars);
    return false;
}

static void take_bookmark(Bookmark mark) {
    game.mark = mark;
    text_copy(game.file.chars, sizeof game.file.chars, mark.file, strlen(mark.file));
}

/* The one that the user last chose, or else the browser's. */
static Language first_language(void) {
    Language language = language_of_system();
    size_t size = 0;
    char *code = file_read(game.language_file.chars, &size, &(Problem){0});
    language_find(code ? code : "", &language);
    free(code);
    return language;
}

bool web_start(const char *address, const char *folder, bool touch) {
    Problem problem = {0};
    game.browser = (Browser){strdup(address), page_download, page_pick_file};
    path_set(&game.language_file, folder);
    path_append(&game.language_file, "language");
    game.language = first_language();
    const AppOptions options = {.browser = &game.browser,
                                .language = game.language,
                                .folder = strdup(folder),
                                .touch = touch};
    game.app = app_create(&options, &problem);
    game.loop = game.app ? main_loop_open(game.app, &problem) : NULL;
    return game.loop || fail(&problem);
}

static void follow_place(void) {
    const Bookmark mark = sharing_bookmark(game.app);
    const bool is_elsewhere =
        mark.place != game.mark.place || strcmp(mark.file, game.file.chars) != 0;
    if (!pose_equal(mark.poses[0], game.mark.poses[0]) ||
        !pose_equal(mark.poses[1], game.mark.poses[1])) {
        game.frames_to_settle = FRAMES_TO_SETTLE;
    }
    take_bookmark(mark);
    const bool has_settled = game.frames_to_settle > 0 && --game.frames_to_settle == 0;
    if (is_elsewhere || has_settled) {
        char *fragment = *mark.file ? NULL : sharing_fragment(game.app);
        page_bookmark(fragment ? fragment : "", mark.file, mark.edits);
        free(fragment);
    }
}

static void follow_language(Language language) {
    if (language != game.language) {
        const char *code = language_code(language);
        game.language = language;
        file_save(game.language_file.chars, code, strlen(code), &(Problem){0});
    }
}

static void follow_field(Area bounds) {
    const Area field = app_text_field(game.app);
    page_place_field(field.x / bounds.w, field.y / bounds.h, field.w / bounds.w,
                     field.h / bounds.h);
}

static void follow_message(Context *context) {
    /* This waits its turn, so as not to hide what is wrong with a link. */
    if (game.must_tell_of_storage && context->message.seconds_left <= 0) {
        game.must_tell_of_storage = false;
        context_say_text(context, TONE_BAD, TEXT_STORAGE_REFUSED);
    }
    const Text shown = context->message.seconds_left > 0 ? context->message.text : (Text){0};
    if (strcmp(shown.chars, game.announced.chars) != 0) {
        game.announced = shown;
        page_announce(shown.chars);
    }
}

bool web_frame(void) {
    Problem problem = {0};
    if (main_loop_frame(game.loop, &problem) == FRAME_FAILED) {
        return fail(&problem);
    }
    follow_place();
    follow_language(app_context(game.app)->language);
    follow_field(app_context(game.app)->bounds);
    follow_message(app_context(game.app));
    return true;
}

void web_open_file(const char *path) {
    app_event(game.app, &(Event){.kind = EVENT_DROP_FILE, .path = path});
}

void web_resume(const char *fragment, const char *file, bool edits) {
    if (*file && file_exists(file)) {
        web_open_file(file);
    } else if (*fragment) {
        sharing_open_link(game.app, fragment);
    }
    if (edits && !sharing_bookmark(game.app).edits) {
        app_event(game.app, &(Event){.kind = EVENT_KEY_DOWN, .key = KEYCODE_F2});
    }
    take_bookmark(sharing_bookmark(game.app)); /* the address stays as it came, even a bad one */
    game.frames_to_settle = 0;
}

void web_keep_work(void) {
    if (game.loop) {
        sharing_keep_work(game.app);
        /* A reload forgets the bookmark if the address changes after it has begun. */
        const Bookmark mark = sharing_bookmark(game.app);
        take_bookmark(mark);
        page_bookmark(NULL, mark.file, mark.edits);
    }
}

void web_note_refused_storage(void) { game.must_tell_of_storage = true; }

void web_note_refused_copy(void) {
    context_say_text(app_context(game.app), TONE_BAD, TEXT_EDIT_NOT_COPIED);
}

bool web_has_unsaved_work(void) { return sharing_bookmark(game.app).is_unsaved; }
