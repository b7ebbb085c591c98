#include "ui/platform/framebuffer.h"

#include <math.h>

/* Every pixel is drawn in software. A phone's third pixel to a unit would more than double that
 * work, for a gain that is hard to see, so the system stretches the picture the rest of the way. */
static const double MOST_DENSITY = 2;
static const double MOST_PIXELS = 3840 * 2160;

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

double framebuffer_affordable_density(double density, int across, int down) {
    const double within_budget = sqrt(MOST_PIXELS / fmax((double)across * down, 1));
    return fmin(density, fmin(MOST_DENSITY, fmax(within_budget, 1)));
}

static void fit_density(Framebuffer *frame, double screen_density) {
    int across = 1;
    int down = 1;
    SDL_GetWindowSize(frame->window, &across, &down);
    frame->density = framebuffer_affordable_density(screen_density, across, down);
    frame->width = (int)fmax(round(across * frame->density), 1);
    frame->height = (int)fmax(round(down * frame->density), 1);
}

void framebuffer_free(Framebuffer *frame) {
    if (frame->renderer) {
        SDL_DestroyRenderer(frame->renderer); /* and its texture */
    }
}

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

/* SDL's surface stays at the page's units, and its renderer needs WebGL. The page's style sets the
 * size at which the canvas is shown, whatever number of pixels it has. */
// clang-format off
EM_JS(void, put_on_page, (const uint32_t *pixels, int width, int height), {
    const canvas = Module["canvas"];
    if (canvas.width != width || canvas.height != height) {
        canvas.width = width;
        canvas.height = height;
    }
    const context = canvas.getContext("2d", {alpha: false});
    if (!canvas.frame || canvas.frame.width != width || canvas.frame.height != height) {
        canvas.frame = context.createImageData(width, height);
    }
    const from = HEAP32.subarray(pixels >> 2, (pixels >> 2) + width * height);
    const to = new Int32Array(canvas.frame.data.buffer);
    for (let i = 0; i < to.length; i++) {
        const colour = from[i];
        to[i] = 0xff000000 | (colour & 0xff) << 16 | (colour & 0xff00) | (colour >> 16 & 0xff);
    }
    context.putImageData(canvas.frame, 0, 0);
})
// clang-format on

bool framebuffer_measure(Framebuffer *frame) {
    fit_density(frame, emscripten_get_device_pixel_ratio());
    return true;
}

bool framebuffer_present(Framebuffer *frame, const uint32_t *pixels) {
    put_on_page(pixels, frame->width, frame->height);
    return true;
}

#else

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
    fit_density(frame, fmax(pixels / fmax(units, 1), 1));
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

#endif
