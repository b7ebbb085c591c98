/* Takes the place of src/ui/platform/system.c, and supplies what SDL lacks in a browser: the
 * clipboard, and text from an input method. */
#include "ui/platform/system.h"

#include "base/text.h"
#include "page.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

double system_clock(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* A page sees the clipboard only while the user pastes. SDL keeps what was last seen or copied. */
char *system_clipboard_text(void) {
    char *kept = SDL_GetClipboardText();
    char *text = strdup(kept);
    SDL_free(kept);
    return text;
}

bool system_set_clipboard_text(const char *text) {
    page_copy(text);
    return SDL_SetClipboardText(text) == 0;
}

/* This and the next go through SDL's queue, to keep their place among the keys. */
void web_paste(const char *text) {
    const SDL_Keysym chord = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL};
    SDL_SetClipboardText(text);
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = chord}});
}

void web_type(const char *text, bool is_composing) {
    if (is_composing) {
        SDL_Event event = {.type = SDL_TEXTEDITING};
        text_copy(event.edit.text, sizeof event.edit.text, text, strlen(text));
        SDL_PushEvent(&event);
        return;
    }
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text += text_copy(event.text.text, sizeof event.text.text, text, strlen(text));
        SDL_PushEvent(&event);
    }
}
