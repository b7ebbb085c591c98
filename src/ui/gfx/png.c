#include "ui/gfx/png.h"

#include "base/file.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CHANNELS = 3 };

/* stb hands over the whole file in one call. */
static void keep_file(void *context, void *bytes, int size) {
    Bytes *png = context;
    if (bytes_resize(png, (size_t)size)) {
        memcpy(png->data, bytes, png->size);
    }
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

Bytes png_encode(const Canvas *canvas) {
    const Pixels pixels = canvas_pixels(canvas);
    uint8_t *rgb = to_rgb(pixels);
    Bytes png = {0};
    if (rgb) {
        stbi_write_png_to_func(keep_file, &png, pixels.width, pixels.height, CHANNELS, rgb,
                               pixels.width * CHANNELS);
    }
    free(rgb);
    return png;
}

bool png_save(const Canvas *canvas, const char *path, Problem *problem) {
    Bytes png = png_encode(canvas);
    const bool saved =
        png.data ? file_save(path, png.data, png.size, problem) : problem_out_of_memory(problem);
    bytes_free(&png);
    return saved;
}

bool png_save_dated(const Canvas *canvas, const char *folder, Text *path, Problem *problem) {
    if (!folder) {
        return problem_fail(problem, "", words_of(TEXT_FILE_NO_FOLDER));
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
            return problem_fail(problem, "", words_of(TEXT_ERRNO_LONG_NAME));
        }
    } while (file_exists(path->chars));
    return png_save(canvas, path->chars, problem);
}
