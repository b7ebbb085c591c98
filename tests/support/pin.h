/* Hard rooms, pinned as files. Each is the one tick in which a walk once found a fault: the saved
 * world, the wishes, and what the judge knew. It depends on no generator, and on no earlier tick.
 *
 * The same calls write a pin and read it. Each writes what it is given, or returns what it read. */
#ifndef TESTS_PIN_H
#define TESTS_PIN_H

#include "shove/shove.h"

#include <stdio.h>

enum { LONGEST_PIN_PATH = 200 };

typedef struct Pin {
    FILE *file;
    bool is_written;
    char path[LONGEST_PIN_PATH];
} Pin;

/* Plays and judges the tick in a file, and returns whether it broke no rule. */
typedef bool PinJudge(const char *path);

/* Paths start at the root of the project. */
Pin pin_create(const char *folder, const char *kind, uint64_t seed, int tick);
Pin pin_open(const char *path);
void pin_close(Pin *pin);

/* Names a new pin, and says whether it was clean when it was played from its file. */
void pin_announce(const Pin *pin, bool is_clean);

/* Starts a line of numbers. */
void pin_label(Pin *pin, const char *label);

double pin_number(Pin *pin, double number);
int pin_int(Pin *pin, int number);
shv_vec2 pin_vector(Pin *pin, shv_vec2 vector);
shv_body_id pin_id(Pin *pin, shv_body_id id);

/* All but its shape. */
shv_wish pin_wish(Pin *pin, shv_wish wish);

/* Saves or loads. */
void pin_world(Pin *pin, shv_world *world);

/* How many of a folder's pins break a rule. It must have some pins. */
int pins_faulty(const char *folder, PinJudge *judge);

#endif
