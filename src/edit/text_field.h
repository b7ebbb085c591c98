/* One line of UTF-8 being typed, with a caret that moves by whole characters. */
#ifndef EDIT_TEXT_FIELD_H
#define EDIT_TEXT_FIELD_H

#include "base/limits.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct TextField {
    char chars[LIMIT_PHRASE_BYTES + 1];
    char composing[128]; /* what an input method shows at the caret, and has yet to hand over */
    size_t caret;        /* in bytes */
    bool all_selected;   /* so that typing replaces it */
} TextField;

/* Control characters become spaces. False, with nothing changed, if the text is not UTF-8 or does
 * not fit. */
bool text_field_insert(TextField *field, const char *text);

/* `direction` is -1 for the character before the caret, and 1 for the one after. */
void text_field_move(TextField *field, int direction);
void text_field_erase(TextField *field, int direction);

typedef enum NumberReading {
    NUMBER_READ,
    NUMBER_NONE,     /* the text is not all one finite number */
    NUMBER_AMBIGUOUS /* as 1,800 is: its comma may mark decimals or thousands */
} NumberReading;

/* Takes a decimal comma and a true minus sign too. */
NumberReading text_field_number(const TextField *field, double *number);

#endif
