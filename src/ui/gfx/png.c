#include "ui/gfx/png.h"

#include "base/file.h"

#include <SDL_surface.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { CHANNELS = 3 };

typedef struct Destination {
    const char *path;
    Problem *problem;
    bool saved;
} Destination;

/* stb hands over the whole file in one call. */
static void write_file(void *context, void *bytes, int size) {
    Destination *destination = context;
    destination->saved = file_save(destination->path, bytes, (size_t)size, destination->problem);
}

bool picture_save(const Canvas *canvas, const char *path, Problem *problem) {
    const Pixels pixels = canvas_pixels(canvas);
    const int pitch = pixels.width * CHANNELS;
    uint8_t *rgb = malloc((size_t)pitch * (size_t)pixels.height);
    Destination destination = {path, problem, false};
    const bool encoded = rgb &&
                         SDL_ConvertPixels(pixels.width, pixels.height, SDL_PIXELFORMAT_RGB888,
                                           pixels.data, pixels.width * (int)sizeof *pixels.data,
                                           SDL_PIXELFORMAT_RGB24, rgb, pitch) == 0 &&
                         stbi_write_png_to_func(write_file, &destination, pixels.width,
                                                pixels.height, CHANNELS, rgb, pitch);
    free(rgb);
    return encoded ? destination.saved : problem_out_of_memory(problem);
}

bool picture_save_dated(const Canvas *canvas, const char *folder, Text *path, Problem *problem) {
    if (!folder) {
        return problem_set(problem, "", "there is no preferences folder to save in");
    }
    const time_t now = time(NULL);
    struct tm local = {0};
    char stamp[32];
    localtime_r(&now, &local);
    (void)strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    int serial = 0;
    do {
        const int length = snprintf(path->chars, sizeof path->chars, "%sscreenshot-%s-%d.png",
                                    folder, stamp, ++serial);
        if (length >= (int)sizeof path->chars) {
            return problem_set(problem, "", "the preferences folder's name is too long");
        }
    } while (access(path->chars, F_OK) == 0);
    return picture_save(canvas, path->chars, problem);
}
