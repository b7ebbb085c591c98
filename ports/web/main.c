/* The game in a page, which calls in for each frame. It takes the place of src/cli. */
#include "page.h"

#include "base/file.h"
#include "base/vector.h"
#include "ui/controls.h"
#include "ui/keeping.h"
#include "ui/main_loop.h"
#include "ui/sharing.h"

#include <stdlib.h>
#include <string.h>

/* Browsers allow few changes of address a second, so dragging and editing must rest first. */
enum { FRAMES_TO_SETTLE = 20 };

/* A page holds one game for as long as it lives. */
static struct {
    Browser browser;
    App *app;
    MainLoop *loop;
    Bookmark mark;   /* as last seen */
    Text file;       /* of the bookmark that was last written */
    bool holds_work; /* that one does */
    int frames_to_settle;
    Path language_file;
    Language language;
    Text announced;
    bool must_tell_of_storage;
} game;

static bool fail(const Problem *problem) {
    page_fail(problem_words(problem).in[game.language].chars);
    return false;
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

/* The tab's history holds unsaved work too, since another tab may change or delete the copy in
 * storage while this one is not running. */
static void write_bookmark(bool changes_address, bool holds_work) {
    game.mark = sharing_bookmark(game.app);
    text_copy(game.file.chars, sizeof game.file.chars, game.mark.file, strlen(game.mark.file));
    char *fragment = changes_address ? sharing_fragment(game.app) : NULL;
    char *work = holds_work ? sharing_work(game.app) : NULL;
    game.holds_work = work != NULL;
    const char *no_fragment = changes_address ? "" : NULL;
    page_bookmark(fragment ? fragment : no_fragment, game.file.chars, work ? work : "",
                  game.mark.edits, game.mark.layers);
    free(fragment);
    free(work);
}

static void follow_place(void) {
    const Bookmark mark = sharing_bookmark(game.app);
    /* No file holds the work in the middle of a drag, which is no reason to change the address. */
    const bool has_other_file =
        strcmp(mark.file, game.file.chars) != 0 && (*mark.file || !mark.work);
    const bool is_elsewhere = mark.place != game.mark.place || has_other_file;
    const bool is_edited = mark.work != game.mark.work;
    if (is_edited || !pose_equal(mark.poses[0], game.mark.poses[0]) ||
        !pose_equal(mark.poses[1], game.mark.poses[1])) {
        game.frames_to_settle = FRAMES_TO_SETTLE;
    }
    const bool has_settled = game.frames_to_settle > 0 && --game.frames_to_settle == 0;
    if (is_elsewhere || has_settled) {
        write_bookmark(true, true);
    } else if (mark.layers != game.mark.layers) {
        write_bookmark(false, true);
    } else if (is_edited && game.holds_work) {
        write_bookmark(false, false); /* or the older work would hide the newer copy */
    }
    game.mark = mark;
}

static void follow_language(Language language) {
    if (language != game.language) {
        const char *code = language_code(language);
        game.language = language;
        game.must_tell_of_storage |=
            !file_save(game.language_file.chars, code, strlen(code), &(Problem){0});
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

bool web_frame(bool is_hidden) {
    Problem problem = {0};
    if (main_loop_frame(game.loop, &problem) == FRAME_FAILED) {
        return fail(&problem);
    }
    app_context(game.app)->is_unseen |= is_hidden;
    follow_place();
    follow_language(app_context(game.app)->language);
    follow_field(app_context(game.app)->bounds);
    follow_message(app_context(game.app));
    return true;
}

void web_take_input(void) {
    main_loop_take_input(game.loop);
    follow_field(app_context(game.app)->bounds);
}

void web_open_file(const char *path) {
    app_event(game.app, &(Event){.kind = EVENT_DROP_FILE, .path = path});
}

void web_resume(const char *fragment, const char *file, const char *work, bool edits) {
    sharing_resume(game.app, fragment, file, work, edits);
    game.frames_to_settle = 0;
    write_bookmark(false, true); /* the address stays as it came, even a bad one */
}

void web_close_layers(int layers_to_keep) {
    for (int layers = sharing_bookmark(game.app).layers; layers > layers_to_keep; layers--) {
        controls_perform(game.app, (Request){.kind = REQUEST_BACK});
    }
    write_bookmark(true, true);
}

void web_look_again(void) {
    keeping_look_again(game.app);
    follow_place();
}

/* A reload forgets the bookmark if the address changes after it has begun. */
bool web_keep_work(void) {
    const bool is_kept = keeping_back_up(game.app);
    write_bookmark(false, true);
    return is_kept;
}

bool web_leave(void) {
    sharing_finish_typing(game.app);
    return web_keep_work();
}

void web_note_refused_storage(void) { game.must_tell_of_storage = true; }

void web_note_refused_copy(void) {
    context_say_text(app_context(game.app), TONE_BAD, TEXT_EDIT_NOT_COPIED);
}
