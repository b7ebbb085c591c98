#include "ui/replay/saving.h"

#include "base/file.h"
#include "replay/reproduce.h"

#include <inttypes.h>

/* The user may have made a test of an earlier one, so no name is used twice. */
static Text free_stem(const char *path, int64_t step) {
    const int length = (int)(path_extension(path) - path);
    Text stem = text_printf("%.*s-step-%" PRId64, length, path, step);
    for (int serial = 2; strlen(stem.chars) + sizeof ".save" < TEXT_CAPACITY &&
                         (file_exists(text_printf("%s.save", stem.chars).chars) ||
                          file_exists(text_printf("%s.c", stem.chars).chars));
         serial++) {
        stem = text_printf("%.*s-step-%" PRId64 "-%d", length, path, step, serial);
    }
    return stem;
}

static bool download(const Browser *browser, const Reproduction *made, const char *name) {
    browser->download(text_printf("%s.save", name).chars, made->save.data, made->save.size);
    browser->download(text_printf("%s.c", name).chars, made->program, made->program_size);
    return true;
}

void viewer_save_step(Viewer *viewer) {
    Context *context = viewer->context;
    const Text stem = free_stem(viewer->replay->path, viewer->step);
    const char *name = path_name(stem.chars);
    Reproduction made;
    Problem problem = {0};
    viewer->is_playing = false;
    if (reproduce_step(viewer->replay, &made, &problem) &&
        (context->browser ? download(context->browser, &made, name)
                          : reproduction_save(&made, stem.chars, &problem))) {
        const Text line = TEXT_FORMAT(context->language,
                                      made.is_exact ? TEXT_REPLAY_SAVED : TEXT_REPLAY_SAVED_INEXACT,
                                      context->browser ? name : stem.chars, name);
        context_say(context, made.is_exact ? TONE_GOOD : TONE_BAD, line.chars);
    } else {
        context_say_problem(context, TEXT_REPLAY_CANNOT_SAVE, &problem);
    }
    reproduction_free(&made);
    viewer_go_to(viewer, viewer->step);
}
