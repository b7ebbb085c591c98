/* What follows the # of a link to the game in a browser. docs/browser.md gives the format. */
#ifndef LINK_PERMALINK_H
#define LINK_PERMALINK_H

#include "play/lesson_id.h"
#include "scene/builtin.h"
#include "scene/pair.h"
#include "scene/scene.h"

enum { PERMALINK_MOST_CHARACTERS = 65536, PERMALINK_MOST_JSON_BYTES = 1 << 20 };

typedef enum PermalinkKind {
    PERMALINK_LEVEL, /* or any other built-in scene */
    PERMALINK_LESSON,
    PERMALINK_PAIR,
    PERMALINK_SCENE
} PermalinkKind;

typedef struct Permalink {
    PermalinkKind kind;
    union {
        const Builtin *level;
        LessonId lesson;
        ShapePair pair;
        Scene scene;
    };
} Permalink;

typedef enum PermalinkFault {
    PERMALINK_GOOD,
    PERMALINK_UNKNOWN, /* it names no kind, level or lesson of this version */
    PERMALINK_DAMAGED, /* it is cut short, or a character has changed */
    PERMALINK_TOO_LARGE,
    PERMALINK_PROBLEM /* the Problem says what: a bad pair or scene, or no memory */
} PermalinkFault;

/* What follows the # of a link that was pasted, perhaps among other words. NULL if the text has
 * none, or is JSON. */
const char *permalink_find(const char *text);

/* Undoes, in place, what mail and chat do to a fragment: escapes such as %3D, broken lines, and
 * whatever follows its end. */
void permalink_tidy(char *fragment);

bool permalink_is_of_kind(const char *fragment, PermalinkKind kind);

/* The caller frees a good link's pair or scene. A fault leaves nothing to free. */
PermalinkFault permalink_parse(Permalink *link, const char *fragment, Problem *problem);

/* Gives a fragment that permalink_parse accepts, for the caller to free; or NULL with a fault. */
PermalinkFault permalink_write(const Permalink *link, char **fragment, Problem *problem);

#endif
