/* Terms that open their lesson when clicked. Only drawing knows where they lie, so it notes that.
 */
#ifndef UI_INSPECTOR_LINKS_H
#define UI_INSPECTOR_LINKS_H

#include "explain/marks.h"
#include "play/lesson_id.h"
#include "ui/gfx/label.h"

enum { MOST_LINKS = MARK_COUNT + 4 };

typedef struct Link {
    Area area;
    LessonId lesson;
} Link;

typedef struct Links {
    Link items[MOST_LINKS];
    int count;
    shv_vec2 mouse;
} Links;

/* Writes an underlined term at the left of `box`, and returns its width. */
double links_draw(Links *links, Canvas *canvas, Area box, const char *term, TextStyle style,
                  LessonId lesson);

/* NULL if there is none. */
const Link *links_at(const Links *links, shv_vec2 at);

LessonId lesson_of_mark(Mark mark);
LessonId lesson_of_step(const Explanation *explanation, int step);

#endif
