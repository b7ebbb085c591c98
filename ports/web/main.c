/* The game in a page, which calls in for each frame. It takes the place of src/cli. */
#include "page.h"

#include "base/file.h"
#include "ui/main_loop.h"
#include "ui/sharing.h"

#include <stdlib.h>
#include <string.h>

/* A page holds one game for as long as it lives. */
static struct {
    Browser browser;
    App *app;
    MainLoop *loop;
    size_t place; /* this and the next are the bookmark that the page has */
    Text file;
    Text announced;
    bool must_tell_of_storage;
} game;

static bool fail(const Problem *problem) {
    page_fail(problem_text(problem).chars);
    return false;
}

/* True if the user has gone elsewhere since the last call. */
static bool take_bookmark(Bookmark mark) {
    const bool is_new = mark.place != game.place || strcmp(mark.file, game.file.chars) != 0;
    game.place = mark.place;
    text_copy(game.file.chars, sizeof game.file.chars, mark.file, strlen(mark.file));
    return is_new;
}

bool web_start(const char *address, const char *folder, bool touch) {
    Problem problem = {0};
    game.browser = (Browser){strdup(address), page_download, page_pick_file};
    const AppOptions options = {.browser = &game.browser,
                                .language = language_of_system(),
                                .folder = strdup(folder),
                                .touch = touch};
    game.app = app_create(&options, &problem);
    game.loop = game.app ? main_loop_open(game.app, &problem) : NULL;
    return game.loop || fail(&problem);
}

static void follow_place(void) {
    const Bookmark mark = sharing_bookmark(game.app);
    if (take_bookmark(mark)) {
        char *fragment = *mark.file ? NULL : sharing_fragment(game.app);
        page_bookmark(fragment ? fragment : "", mark.file, mark.edits);
        free(fragment);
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
}

void web_note_refused_storage(void) { game.must_tell_of_storage = true; }

void web_note_refused_copy(void) {
    context_say_text(app_context(game.app), TONE_BAD, TEXT_EDIT_NOT_COPIED);
}

bool web_has_unsaved_work(void) { return sharing_bookmark(game.app).is_unsaved; }
