/* For a desktop. A browser has ports/web/framebuffer.c in its place. */
#include "ui/platform/framebuffer.h"

#include <math.h>

static const float ORDINARY_DPI = 96;

static bool driver_is(const char *name) {
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

double framebuffer_display_zoom(int display) {
    float dpi = ORDINARY_DPI;
    if (driver_is("windows")) {
        SDL_GetDisplayDPI(display, NULL, &dpi, NULL);
    }
    return fmax(dpi / ORDINARY_DPI, 1);
}

void framebuffer_free(Framebuffer *frame) {
    if (frame->renderer) {
        SDL_DestroyRenderer(frame->renderer); /* and its texture */
    }
}

static bool measure_surface(Framebuffer *frame) {
    frame->surface = SDL_GetWindowSurface(frame->window);
    if (!frame->surface) {
        return false;
    }
    frame->width = frame->surface->w;
    frame->height = frame->surface->h;
    frame->density = framebuffer_display_zoom(SDL_GetWindowDisplayIndex(frame->window));
    return true;
}

static bool measure_texture(Framebuffer *frame) {
    if (!frame->renderer) {
        SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
        frame->renderer = SDL_CreateRenderer(frame->window, -1, 0);
    }
    int pixels = 0;
    int units = 1;
    if (!frame->renderer || SDL_GetRendererOutputSize(frame->renderer, &pixels, NULL) != 0) {
        return false;
    }
    SDL_GetWindowSize(frame->window, &units, NULL);
    const Framebuffer old = *frame;
    framebuffer_fit(frame, fmax(pixels / fmax(units, 1), 1));
    if (old.texture && old.width == frame->width && old.height == frame->height) {
        return true;
    }
    if (old.texture) {
        SDL_DestroyTexture(old.texture);
    }
    frame->texture = SDL_CreateTexture(frame->renderer, SDL_PIXELFORMAT_RGB888,
                                       SDL_TEXTUREACCESS_STREAMING, frame->width, frame->height);
    return frame->texture != NULL;
}

/* X11 and Windows count in real pixels and take them directly, so a texture would only cost time.
 * Elsewhere a surface has one pixel to a unit, however dense the screen is. */
bool framebuffer_measure(Framebuffer *frame) {
    return driver_is("x11") || driver_is("windows") ? measure_surface(frame)
                                                    : measure_texture(frame);
}

bool framebuffer_present(Framebuffer *frame, const uint32_t *pixels) {
    const int pitch = frame->width * (int)sizeof *pixels;
    SDL_Surface *surface = frame->surface;
    if (!surface) {
        const bool copied = SDL_UpdateTexture(frame->texture, NULL, pixels, pitch) == 0 &&
                            SDL_RenderCopy(frame->renderer, frame->texture, NULL, NULL) == 0;
        SDL_RenderPresent(frame->renderer);
        return copied;
    }
    if (pixels != surface->pixels &&
        SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_RGB888, pixels, pitch,
                          surface->format->format, surface->pixels, surface->pitch) != 0) {
        return false;
    }
    /* This fails only in the middle of a resize, which the next frame catches up with. */
    SDL_UpdateWindowSurface(frame->window);
    return true;
}
