/* SDL reports the character that a key types with no modifier. Its text events would tell the rest,
 * but while they are on, an input method swallows the letter keys. */
#include "ui/platform/key_layouts.h"

#include "base/array.h"

#include <stdbool.h>

/* No layout has one bracket in a place where another layout has the other. */
static const Keycode THIRD_LEVEL[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_8] = '[', /* German, Nordic, Portuguese */
    [SDL_SCANCODE_9] = ']',
    [SDL_SCANCODE_5] = '[', /* French, and German on a Mac */
    [SDL_SCANCODE_MINUS] = ']',
    [SDL_SCANCODE_6] = ']',
    [SDL_SCANCODE_LEFTBRACKET] = '[', /* Spanish, Italian, Swiss, Belgian */
    [SDL_SCANCODE_RIGHTBRACKET] = ']',
};

static const struct {
    SDL_Scancode place;
    SDL_Keycode plain, shifted;
} SHIFT_LEVEL[] = {
    {SDL_SCANCODE_COMMA, ';', '.'}, /* French */
    {SDL_SCANCODE_SLASH, '.', ','}, /* Russian */
};

static const struct {
    SDL_Keycode sdl;
    Keycode own;
} NON_ASCII_KEYS[] = {
    {SDLK_LEFT, KEYCODE_LEFT}, {SDLK_RIGHT, KEYCODE_RIGHT}, {SDLK_UP, KEYCODE_UP},
    {SDLK_DOWN, KEYCODE_DOWN}, {SDLK_HOME, KEYCODE_HOME},   {SDLK_END, KEYCODE_END},
};

static Keycode keycode_of(SDL_Keycode key) {
    if (key >= SDLK_F1 && key <= SDLK_F12) {
        return KEYCODE_F1 + (key - SDLK_F1);
    }
    for (size_t i = 0; i < COUNT_OF(NON_ASCII_KEYS); i++) {
        if (key == NON_ASCII_KEYS[i].sdl) {
            return NON_ASCII_KEYS[i].own;
        }
    }
    return key <= SDLK_DELETE ? key : KEYCODE_OTHER;
}

/* SDLK_UNKNOWN unless the key is a letter or a sign there. */
static SDL_Keycode on_us_layout(SDL_Scancode place) {
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        return SDLK_a + (SDL_Keycode)(place - SDL_SCANCODE_A);
    }
    if (place >= SDL_SCANCODE_MINUS && place <= SDL_SCANCODE_SLASH) {
        return "-=[]\\#;'`,./"[place - SDL_SCANCODE_MINUS];
    }
    return SDLK_UNKNOWN;
}

/* A key goes by what is printed on it. Its place decides if that is not Latin, as on a Russian
 * layout, or if the place's own character is on no key, as `[` is on a German one. */
static SDL_Keycode character_key(SDL_Keysym key) {
    const SDL_Keycode by_place = on_us_layout(key.scancode);
    const bool is_ascii = key.sym > SDLK_UNKNOWN && key.sym < SDLK_DELETE;
    const bool has_a_use = (key.sym >= SDLK_a && key.sym <= SDLK_z) ||
                           (is_ascii && SDL_strchr(".,[]", key.sym) != NULL);
    if (by_place == SDLK_UNKNOWN || has_a_use) {
        return key.sym;
    }
    return is_ascii && SDL_GetScancodeFromKey(by_place) != SDL_SCANCODE_UNKNOWN ? key.sym
                                                                                : by_place;
}

Keycode key_layouts_keycode(SDL_Keysym key) {
    const SDL_Scancode place = key.scancode;
    for (size_t i = 0; i < COUNT_OF(SHIFT_LEVEL) && key.mod & KMOD_SHIFT; i++) {
        if (place == SHIFT_LEVEL[i].place && key.sym == SHIFT_LEVEL[i].plain) {
            return SHIFT_LEVEL[i].shifted;
        }
    }
    /* By place, since a French layout needs Shift for them. */
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) {
        return "1234567890"[place - SDL_SCANCODE_1];
    }
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_0) {
        return "1234567890"[place - SDL_SCANCODE_KP_1];
    }
    return place == SDL_SCANCODE_KP_ENTER ? KEYCODE_ENTER : keycode_of(character_key(key));
}

Keycode key_layouts_third_level(SDL_Keysym key) { return THIRD_LEVEL[key.scancode]; }
