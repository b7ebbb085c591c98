/* What every screen needs in order to lay itself out and to speak to the user. */
#ifndef UI_SHARED_CONTEXT_H
#define UI_SHARED_CONTEXT_H

#include "base/problem.h"
#include "ui/gfx/area.h"
#include "ui/platform/browser.h"

typedef enum Tone { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

typedef struct Message {
    Text text;
    Tone tone;
    double seconds_left;
    size_t number; /* counts the messages */
} Message;

typedef struct Context {
    const Browser *browser; /* NULL on a desktop */
    Language language;
    Area bounds;    /* of the canvas as last drawn, for laying out between two frames */
    shv_vec2 mouse; /* in points */
    double density; /* pixels to the length that is one pixel on an ordinary screen */
    bool compact;   /* the window is too small for the desktop's layouts */
    bool touch;     /* a finger was used more lately than a key */
    bool is_unseen; /* the window was hidden, and has not been drawn since */
    Message message;
} Context;

/* The least size of a compact canvas in points, upright or sideways. */
enum { COMPACT_SHORT_SIDE = 340, COMPACT_LONG_SIDE = 600 };

/* Whether all that a screen does needs a button on it. */
static inline bool context_wants_buttons(const Context *context) {
    return context->touch || context->compact;
}

const char *context_text(const Context *context, TextId id);

/* Shows a message for a few seconds, in place of the one before. */
void context_say(Context *context, Tone tone, const char *text);
void context_say_text(Context *context, Tone tone, TextId id);
/* `sentence` has a place for the problem's description. */
void context_say_problem(Context *context, TextId sentence, const Problem *problem);
void context_clear_message(Context *context);

/* Has the browser download a file, and says so. `bytes` is NULL if memory ran out. */
void context_download(Context *context, const char *name, const void *bytes, size_t size);

#endif
