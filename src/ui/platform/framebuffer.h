/* Takes finished pixels to a window, by the way that shows them sharp on its system. */
#ifndef UI_PLATFORM_FRAMEBUFFER_H
#define UI_PLATFORM_FRAMEBUFFER_H

#include <SDL.h>
#include <stdbool.h>

/* Starts as zero but for the window. */
typedef struct Framebuffer {
    SDL_Window *window;
    SDL_Surface *surface; /* where the window's units are its pixels; otherwise the next two */
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int width, height; /* in pixels, as last measured */
    double density;    /* pixels to the length that is one pixel on an ordinary screen */
} Framebuffer;

/* Both leave the cause of a failure to SDL_GetError. */
bool framebuffer_measure(Framebuffer *frame);
bool framebuffer_present(Framebuffer *frame, const uint32_t *pixels);
void framebuffer_free(Framebuffer *frame);

/* How much to enlarge a window on this display, where the system does not do so itself. */
double framebuffer_display_zoom(int display);

/* Sets the size and the density, for the window as it is now. */
void framebuffer_fit(Framebuffer *frame, double screen_density);

/* The density to draw at, in a window of this many units on a screen of this density. */
double framebuffer_affordable_density(double density, int across, int down);

#endif
