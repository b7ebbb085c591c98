#include "support/pin.h"

#include "support/require.h"

#include <glob.h>
#include <inttypes.h>
#include <string.h>

static void check(const Pin *pin, bool holds, const char *problem) {
    if (!holds) {
        (void)fprintf(stderr, "%s: %s\n", pin->path, problem);
        exit(EXIT_FAILURE);
    }
}

Pin pin_create(const char *folder, const char *kind, uint64_t seed, int tick) {
    Pin pin = {.is_written = true};
    (void)snprintf(pin.path, sizeof pin.path, "%s/%s_%" PRIu64 "_%d.pin", folder, kind, seed, tick);
    pin.file = fopen(pin.path, "wbx");
    check(&pin, pin.file != NULL, "it exists already, or this is not the root of the project");
    return pin;
}

Pin pin_open(const char *path) {
    Pin pin = {.file = fopen(path, "rb")};
    (void)snprintf(pin.path, sizeof pin.path, "%s", path);
    check(&pin, pin.file != NULL, "cannot be opened");
    return pin;
}

void pin_close(Pin *pin) { check(pin, !ferror(pin->file) && fclose(pin->file) == 0, "I/O error"); }

void pin_announce(const Pin *pin, bool is_clean) {
    printf("Wrote %s, which shows %s fault.\n", pin->path, is_clean ? "no" : "a");
}

typedef struct Word {
    char text[32];
} Word;

static Word read_word(Pin *pin) {
    Word word = {0};
    check(pin, fscanf(pin->file, "%31s", word.text) == 1, "ends too soon");
    return word;
}

void pin_label(Pin *pin, const char *label) {
    if (pin->is_written) {
        (void)fprintf(pin->file, "\n%s", label);
    } else {
        const Word word = read_word(pin);
        check(pin, strcmp(word.text, label) == 0, "has a line out of place");
    }
}

double pin_number(Pin *pin, double number) {
    if (pin->is_written) {
        (void)fprintf(pin->file, " %.17g", number);
        return number;
    }
    const Word word = read_word(pin);
    char *end = NULL;
    number = strtod(word.text, &end);
    check(pin, *end == '\0', "lacks a number");
    return number;
}

int pin_int(Pin *pin, int number) { return (int)pin_number(pin, number); }

shv_vec2 pin_vector(Pin *pin, shv_vec2 vector) {
    vector.x = pin_number(pin, vector.x);
    vector.y = pin_number(pin, vector.y);
    return vector;
}

shv_body_id pin_id(Pin *pin, shv_body_id id) {
    const shv_vec2 both = pin_vector(pin, (shv_vec2){id.index, id.generation});
    return (shv_body_id){(uint32_t)both.x, (uint32_t)both.y};
}

shv_wish pin_wish(Pin *pin, shv_wish wish) {
    pin_label(pin, "wish");
    wish.body = pin_id(pin, wish.body);
    wish.by = pin_vector(pin, wish.by);
    wish.fall = pin_number(pin, wish.fall);
    wish.turn = pin_number(pin, wish.turn);
    wish.holds = pin_id(pin, wish.holds);
    wish.crushes = pin_int(pin, wish.crushes);
    wish.no_slip = pin_int(pin, wish.no_slip);
    wish.stops_at_hit = pin_int(pin, wish.stops_at_hit);
    wish.drops = pin_int(pin, wish.drops);
    return wish;
}

void pin_world(Pin *pin, shv_world *world) {
    pin_label(pin, "save");
    const size_t size = (size_t)pin_number(pin, (double)shv_world_save(world, NULL, 0).size);
    char *line = malloc(1 + size);
    REQUIRE(line != NULL);
    if (pin->is_written) {
        line[0] = '\n';
        REQUIRE(shv_world_save(world, line + 1, size).status == SHV_OK);
        (void)fwrite(line, 1, 1 + size, pin->file);
    } else {
        check(pin, fread(line, 1, 1 + size, pin->file) == 1 + size, "ends too soon");
        check(pin, shv_world_load(world, line + 1, size) == SHV_OK, "its save does not load");
    }
    free(line);
}

int pins_faulty(const char *folder, PinJudge *judge) {
    char pattern[LONGEST_PIN_PATH];
    (void)snprintf(pattern, sizeof pattern, "%s/*.pin", folder);
    glob_t found;
    REQUIRE(glob(pattern, 0, NULL, &found) == 0);
    int faulty = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        faulty += !judge(found.gl_pathv[i]);
    }
    globfree(&found);
    return faulty;
}
