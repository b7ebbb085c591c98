#include "ui/gfx/png.h"

#include "base/file.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <time.h>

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

/* Three bytes a pixel, from malloc. */
static uint8_t *to_rgb(Pixels pixels) {
    const size_t count = (size_t)pixels.width * (size_t)pixels.height;
    uint8_t *rgb = malloc(count * CHANNELS);
    for (size_t i = 0; rgb && i < count; i++) {
        rgb[CHANNELS * i] = (uint8_t)(pixels.data[i] >> 16);
        rgb[CHANNELS * i + 1] = (uint8_t)(pixels.data[i] >> 8);
        rgb[CHANNELS * i + 2] = (uint8_t)pixels.data[i];
    }
    return rgb;
}

bool png_save(const Canvas *canvas, const char *path, Problem *problem) {
    const Pixels pixels = canvas_pixels(canvas);
    uint8_t *rgb = to_rgb(pixels);
    Destination destination = {path, problem, false};
    const bool encoded =
        rgb && stbi_write_png_to_func(write_file, &destination, pixels.width, pixels.height,
                                      CHANNELS, rgb, pixels.width * CHANNELS);
    free(rgb);
    return encoded ? destination.saved : problem_out_of_memory(problem);
}

bool png_save_dated(const Canvas *canvas, const char *folder, Text *path, Problem *problem) {
    if (!folder) {
        return problem_set(problem, "", "there is no preferences folder to save in");
    }
    const time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    char stamp[32] = "";
    if (local) {
        (void)strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", local);
    }
    int serial = 0;
    do {
        const int length = snprintf(path->chars, sizeof path->chars, "%sscreenshot-%s-%d.png",
                                    folder, stamp, ++serial);
        if (length >= (int)sizeof path->chars) {
            return problem_set(problem, "", "the preferences folder's name is too long");
        }
    } while (file_exists(path->chars));
    return png_save(canvas, path->chars, problem);
}
