#include "ui/platform/system.h"

#include "base/array.h"
#include "base/os/os.h"

#include <SDL.h>
#include <math.h>
#include <string.h>

double system_clock(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void system_sleep(double seconds) { SDL_Delay((Uint32)lround(seconds * 1000)); }

/* SDL may have an allocator of its own, and callers use free. */
static char *take_string(char *from_sdl) {
    char *copy = from_sdl ? strdup(from_sdl) : NULL;
    SDL_free(from_sdl);
    return copy;
}

char *system_clipboard_text(void) { return take_string(SDL_GetClipboardText()); }

bool system_set_clipboard_text(const char *text) { return SDL_SetClipboardText(text) == 0; }

char *system_preferences_folder(Problem *problem) {
    /* An empty variable counts as unset, but SDL would take it for the root folder. */
    static const char *const variables[] = {"XDG_DATA_HOME", "HOME"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        if (!os_variable(variables[i], &(Path){0})) {
            os_unset_variable(variables[i]);
        }
    }
    char *folder = take_string(SDL_GetPrefPath("", "shove"));
    if (folder) {
        os_use_slashes(folder);
    } else {
        Words why = words_of(TEXT_FILE_NO_FOLDER);
        words_append(&why, ": ", words_verbatim(SDL_GetError()));
        problem_fail(problem, "", why);
    }
    return folder;
}
