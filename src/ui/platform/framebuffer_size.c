/* How many pixels to draw, on a desktop and in a browser alike. */
#include "ui/platform/framebuffer.h"

#include <math.h>

/* Every pixel is drawn in software. A phone's third pixel to a unit would more than double that
 * work, for a gain that is hard to see, so the system stretches the picture the rest of the way. */
static const double MOST_DENSITY = 2;
static const double MOST_PIXELS = 3840 * 2160;

double framebuffer_affordable_density(double density, int across, int down) {
    const double within_budget = sqrt(MOST_PIXELS / fmax((double)across * down, 1));
    return fmin(density, fmin(MOST_DENSITY, fmax(within_budget, 1)));
}

void framebuffer_fit(Framebuffer *frame, double screen_density) {
    int across = 1;
    int down = 1;
    SDL_GetWindowSize(frame->window, &across, &down);
    frame->density = framebuffer_affordable_density(screen_density, across, down);
    frame->width = (int)fmax(round(across * frame->density), 1);
    frame->height = (int)fmax(round(down * frame->density), 1);
}
