#include "edit/text_field.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_utf8(const char *text) {
    json_t *string = json_string(text);
    const bool valid = string != NULL;
    json_decref(string);
    return valid;
}

bool text_field_insert(TextField *field, const char *text) {
    const size_t length = strlen(text);
    const size_t kept = field->all_selected ? 0 : strlen(field->chars);
    if (kept + length >= sizeof field->chars || !is_utf8(text)) {
        return false;
    }
    if (field->all_selected) {
        *field = (TextField){0};
    }
    char *at = field->chars + field->caret;
    memmove(at + length, at, strlen(at) + 1);
    for (size_t i = 0; i < length; i++) {
        at[i] = (char)((unsigned char)text[i] < ' ' ? ' ' : text[i]);
    }
    field->caret += length;
    return true;
}

void text_field_move(TextField *field, int direction) {
    field->all_selected = false;
    while (direction < 0 ? field->caret > 0 : field->chars[field->caret] != '\0') {
        field->caret = direction < 0 ? field->caret - 1 : field->caret + 1;
        if (((unsigned char)field->chars[field->caret] & 0xC0U) != 0x80U) {
            break;
        }
    }
}

void text_field_erase(TextField *field, int direction) {
    if (field->all_selected) {
        *field = (TextField){0};
    }
    const size_t from = field->caret;
    text_field_move(field, direction);
    const char *rest = field->chars + (direction < 0 ? from : field->caret);
    field->caret = direction < 0 ? field->caret : from;
    memmove(field->chars + field->caret, rest, strlen(rest) + 1);
}

static bool may_mark_thousands(const char *text) {
    static const char DIGITS[] = "0123456789";
    text += strcspn(text, DIGITS);
    const size_t leading = strspn(text, DIGITS);
    return leading <= 3 && *text != '0' && text[leading] == ',' &&
           strspn(text + leading + 1, DIGITS) == 3;
}

NumberReading text_field_number(const TextField *field, double *number) {
    static const char MINUS[] = "−";
    char digits[sizeof field->chars] = "";
    const char *text = field->chars + strspn(field->chars, " ");
    size_t length = 0;
    if (strncmp(text, MINUS, strlen(MINUS)) == 0) {
        digits[length++] = '-';
        text += strlen(MINUS);
    }
    for (; *text; text++) {
        digits[length++] = (char)(*text == ',' ? '.' : *text);
    }
    char *end = NULL;
    *number = strtod(digits, &end) + 0.0; /* adding zero turns -0 into 0 */
    if (may_mark_thousands(field->chars)) {
        return NUMBER_AMBIGUOUS;
    }
    const bool is_whole = end != digits && end[strspn(end, " ")] == '\0';
    return is_whole && isfinite(*number) ? NUMBER_READ : NUMBER_NONE;
}
