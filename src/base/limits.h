/* The most that the game accepts. docs/limits.md lists these for users. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum {
    LIMIT_FILE_BYTES = 128 << 20,
    LIMIT_JSON_VALUES = 10000000, /* in one file; parsing takes memory for each */
    LIMIT_JSON_ITEMS = 250000,    /* in one list or object */
    LIMIT_LINE_BYTES = 1 << 20,   /* one pair */
    LIMIT_OBJECTS = LIMIT_JSON_ITEMS,
    LIMIT_GOALS = 1000,
    LIMIT_PATH_POINTS = 1024,
    LIMIT_RANK = 1000000,
    LIMIT_PHRASE_BYTES = 1000, /* a name or a hint */
    LIMIT_TICKS = 10000000,    /* in one KEYS string */
    LIMIT_RECORDED_BODIES = 1000000,
    LIMIT_CHUNK_BYTES = 512 << 20,    /* of one call in a recording, or of a save */
    LIMIT_CHECKPOINT_BYTES = 48 << 20 /* that a replay keeps, besides two copies of its world */
};

/* A scene stays well inside the library's range, so that play cannot carry a body out of it. */
#define LIMIT_SCENE_COORDINATE 1e9
#define LIMIT_SPEED 1e6
#define LIMIT_GRAVITY 1e6
#define LIMIT_SPIN 3600.0

#endif
