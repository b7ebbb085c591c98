/* Writes down play as a KEYS string that repeats it. */
#ifndef PLAY_RECORDING_H
#define PLAY_RECORDING_H

#include "scene/keys.h"

/* All zero is switched off, and notes nothing. */
typedef struct Recording {
    bool is_on;
    bool has_gap; /* memory ran out */
    Script script;
    size_t room;
} Recording;

void recording_note_tick(Recording *recording, KeySet held);
void recording_note_press(Recording *recording, Key key);
void recording_undo_restart(Recording *recording);

/* The keys since the latest restart. The caller frees it. NULL if memory runs out, or did. */
char *recording_text(const Recording *recording);

/* Switches it off. */
void recording_free(Recording *recording);

#endif
