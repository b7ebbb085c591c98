/* The scenes and levels that are compiled in: first the scenes, then the levels in playing order.
 * scene_load opens one by its id. */
#ifndef SCENE_BUILTIN_H
#define SCENE_BUILTIN_H

#include <stdbool.h>
#include <stddef.h>

#define BUILTIN_START "demo"

typedef enum Chapter {
    CHAPTER_NONE, /* of a scene that is not a level */
    CHAPTER_BASICS,
    CHAPTER_FROM_ABOVE,
    CHAPTER_FROM_THE_SIDE,
    CHAPTER_COUNT
} Chapter;

typedef struct Builtin {
    const char *id;
    bool is_level;
    Chapter chapter;
    const unsigned char *text;
    size_t size;
} Builtin;

extern const Builtin builtins[];
extern const size_t builtin_count;

/* NULL if there is none of that id. */
const Builtin *builtin_find(const char *id);

/* NULL after the last level, and for a scene that is not a level. */
const Builtin *builtin_next_level(const Builtin *level);

#endif
