#include "ui/gfx/fonts.h"

#include "base/os/os.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

/* The table is emptied when half full, which a screen's worth of text comes nowhere near. */
enum { SLOT_BITS = 13, SLOTS = 1 << SLOT_BITS, MINUS_SIGN = 0x2212, LONG_DASH = 0x2014 };

/* Hints sharpen text, but at smaller sizes they can squeeze a thin stroke to nothing. */
enum { LEAST_HINTED_PIXELS = 14 };

typedef struct Slot {
    uint64_t key; /* 0 if free */
    Glyph glyph;
} Slot;

struct Fonts {
    TTF_Font *regular, *bold;
    int used;
    Slot slots[SLOTS];
};

static TTF_Font *open_font(const char *path) {
    size_t size = 0;
    const void *packed = os_packed_file(path, &size);
    return packed ? TTF_OpenFontRW(SDL_RWFromConstMem(packed, (int)size), true, 1)
                  : TTF_OpenFont(path, 1);
}

/* NanumGothic.ttf has NanumGothicBold.ttf beside it. NULL for a font with no such twin. */
static TTF_Font *open_bold(const char *path) {
    const char *dot = strrchr(path, '.');
    char twin[PATH_CAPACITY];
    (void)snprintf(twin, sizeof twin, "%.*sBold%s", dot ? (int)(dot - path) : 0, path,
                   dot ? dot : "");
    return open_font(twin);
}

Fonts *fonts_open(Problem *problem) {
    Path chosen;
    const char *path = os_variable("SHOVE_FONT", &chosen) ? chosen.chars : SHOVE_FONT;
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        free(fonts);
        problem_set(problem, "", "cannot start SDL2_ttf");
        return NULL;
    }
    fonts->regular = open_font(path);
    fonts->bold = open_bold(path);
    if (!fonts->regular) {
        fonts_close(fonts);
        problem_set(
            problem, "",
            "cannot open the font %s: install fonts-nanum, or set SHOVE_FONT to a .ttf file", path);
        return NULL;
    }
    return fonts;
}

static void forget_glyphs(Fonts *fonts) {
    for (int i = 0; i < SLOTS; i++) {
        free(fonts->slots[i].glyph.mask.data);
        fonts->slots[i] = (Slot){0};
    }
    fonts->used = 0;
}

void fonts_close(Fonts *fonts) {
    if (fonts) {
        forget_glyphs(fonts);
        TTF_CloseFont(fonts->regular);
        TTF_CloseFont(fonts->bold);
        TTF_Quit();
        free(fonts);
    }
}

/* NanumGothic has no minus sign, so one is cut from its long dash. */
static uint32_t stand_in(uint32_t code_point) {
    return code_point == MINUS_SIGN ? LONG_DASH : code_point;
}

/* Light text on a dark ground looks thinner than it is, so partly covered pixels get more ink. */
static uint8_t thickened(uint32_t opacity) {
    return (uint8_t)(opacity + opacity * (255 - opacity) / 340);
}

static Mask opacities_of(const SDL_Surface *surface) {
    Mask mask = {calloc((size_t)surface->w, (size_t)surface->h), surface->w, surface->h};
    if (!mask.data) {
        return (Mask){0};
    }
    const uint32_t *pixels = surface->pixels;
    const int stride = surface->pitch / (int)sizeof *pixels;
    for (int y = 0; y < mask.height; y++) {
        for (int x = 0; x < mask.width; x++) {
            mask.data[y * mask.width + x] = thickened(pixels[y * stride + x] >> 24);
        }
    }
    return mask;
}

static Glyph render_glyph(TTF_Font *font, int pixels, uint32_t code_point) {
    TTF_SetFontSize(font, pixels);
    Glyph glyph = {0};
    int left = 0;
    int top = 0;
    /* The advance is always the hinted one, since SDL2_ttf rounds any other upward. */
    TTF_SetFontHinting(font, TTF_HINTING_NORMAL);
    TTF_GlyphMetrics32(font, code_point, NULL, NULL, NULL, NULL, &glyph.advance);
    /* Unhinted, a full stop smears downward and reads as a comma. */
    if (pixels < LEAST_HINTED_PIXELS && code_point != '.') {
        TTF_SetFontHinting(font, TTF_HINTING_NONE);
    }
    TTF_GlyphMetrics32(font, code_point, &left, NULL, NULL, &top, NULL);
    /* The surface starts at the pen and the ascent, unless the glyph reaches past them. */
    glyph.left = SDL_min(left, 0);
    glyph.top = -SDL_max(top, TTF_FontAscent(font));
    SDL_Surface *surface =
        TTF_RenderGlyph32_Blended(font, code_point, (SDL_Color){255, 255, 255, 255});
    if (surface) {
        glyph.mask = opacities_of(surface);
        SDL_FreeSurface(surface);
    }
    return glyph;
}

static void shorten(Glyph *glyph, int advance) {
    const Mask mask = glyph->mask;
    for (int i = 0; i < mask.width * mask.height; i++) {
        const int x = i % mask.width;
        mask.data[i] = x > 0 && x < advance - 1 ? mask.data[i] : 0;
    }
    glyph->advance = advance;
}

/* The lowest row with much of the glyph's ink, counted from the baseline. */
static int foot_of(const Glyph *glyph) {
    int foot = 0;
    int darkest = 0;
    for (int i = 0; i < glyph->mask.width * glyph->mask.height; i++) {
        darkest = SDL_max(darkest, glyph->mask.data[i]);
        foot = 2 * glyph->mask.data[i] > darkest ? i / glyph->mask.width : foot;
    }
    return glyph->top + foot;
}

/* NanumGothic's full stop hangs as low as its comma, so that 3.441 reads as 3,441. */
static void stand_with_digits(Glyph *glyph, TTF_Font *font, int pixels) {
    const Glyph digit = render_glyph(font, pixels, '1');
    glyph->top += foot_of(&digit) - foot_of(glyph);
    free(digit.mask.data);
}

const Glyph *fonts_glyph(Fonts *fonts, Face face, uint32_t code_point) {
    if (fonts->used >= SLOTS / 2) {
        forget_glyphs(fonts);
    }
    const uint64_t key = (uint64_t)face.pixels << 33 | (uint64_t)face.bold << 32 | code_point;
    size_t index = key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SLOT_BITS);
    while (fonts->slots[index].key != key && fonts->slots[index].key != 0) {
        index = (index + 1) % SLOTS;
    }
    Slot *slot = &fonts->slots[index];
    if (slot->key == 0) {
        /* What the bold font lacks is thickened. The site's has only the game's own words. */
        const bool is_bold =
            face.bold && fonts->bold && TTF_GlyphIsProvided32(fonts->bold, stand_in(code_point));
        TTF_Font *font = is_bold ? fonts->bold : fonts->regular;
        TTF_SetFontStyle(fonts->regular, face.bold ? TTF_STYLE_BOLD : TTF_STYLE_NORMAL);
        *slot = (Slot){key, render_glyph(font, face.pixels, stand_in(code_point))};
        if (code_point == MINUS_SIGN) {
            shorten(&slot->glyph, SDL_max(face.pixels * 2 / 3, 4));
        } else if (code_point == '.') {
            stand_with_digits(&slot->glyph, font, face.pixels);
        }
        fonts->used++;
    }
    return &slot->glyph;
}

/* Some fonts list glyphs that are blank, so this looks for ink. */
bool fonts_can_draw(Fonts *fonts, uint32_t code_point) {
    if (!TTF_GlyphIsProvided32(fonts->regular, stand_in(code_point))) {
        return false;
    }
    const Mask mask = fonts_glyph(fonts, (Face){.pixels = 15}, code_point)->mask;
    for (int i = 0; i < mask.width * mask.height; i++) {
        if (mask.data[i]) {
            return true;
        }
    }
    return code_point == ' ';
}
