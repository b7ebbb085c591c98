#include "ui/keeping.h"

#include "base/array.h"
#include "base/os/os.h"
#include "ui/app_state.h"

static const double SECONDS_BETWEEN_LOOKS = 1;

void keeping_look_again(App *app) {
    progress_catch_up(&app->progress, app->folder);
    if (app->document) {
        document_look_again(app->document);
    }
    if (app->overlay == OVERLAY_MENU) {
        menu_refresh(&app->menu);
    }
}

/* Saving renames a file, and so changes the date of its folder. */
void keeping_watch(App *app, double seconds) {
    Keeping *keeping = &app->keeping;
    keeping->seconds_since_look += seconds;
    if (!app->folder || keeping->seconds_since_look < SECONDS_BETWEEN_LOOKS) {
        return;
    }
    keeping->seconds_since_look = 0;
    const Path scenes = scene_folder_in(app->folder);
    const char *paths[COUNT_OF(keeping->written)] = {
        app->folder, scenes.chars, app->document ? app->document->file.chars : ""};
    bool has_changed = false;
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const double written = os_status(paths[i]).written;
        has_changed |= written != keeping->written[i];
        keeping->written[i] = written;
    }
    if (has_changed) {
        keeping_look_again(app);
    }
}

bool keeping_back_up(App *app) {
    return !app->document || document_back_up(app->document, &(Problem){0});
}

/* A desktop prints the work in the terminal. */
bool keeping_lets_scene_close(App *app) {
    const bool refuses = app->context.browser && !keeping_back_up(app) && !app->keeping.has_warned;
    app->keeping.has_warned = refuses;
    if (refuses) {
        context_say_text(&app->context, TONE_BAD, TEXT_EDIT_WOULD_BE_LOST);
    }
    return !refuses;
}
