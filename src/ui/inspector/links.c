#include "ui/inspector/links.h"

/* From the middle of a line of text down to its underline, in points. */
enum { UNDERLINE_DROP = 9 };

double links_draw(Links *links, Canvas *canvas, Area box, const char *term, TextStyle style,
                  LessonId lesson) {
    box.w = label_in(canvas, box, term, style);
    canvas_fill(canvas, (Area){box.x, area_centre(box).y + UNDERLINE_DROP, box.w, 1},
                area_holds(box, links->mouse) ? COLOUR_TEXT : COLOUR_WALL);
    if (links->count < MOST_LINKS) {
        links->items[links->count++] = (Link){box, lesson};
    }
    return box.w;
}

const Link *links_at(const Links *links, shv_vec2 at) {
    for (int i = 0; i < links->count; i++) {
        if (area_holds(links->items[i].area, at)) {
            return &links->items[i];
        }
    }
    return NULL;
}

LessonId lesson_of_mark(Mark mark) {
    switch (mark) {
    case MARK_CORES:
        return LESSON_FAILURES;
    case MARK_SIMPLEX:
    case MARK_SEARCH:
        return LESSON_GJK;
    case MARK_POLYTOPE:
    case MARK_EDGE:
        return LESSON_EPA;
    case MARK_SUPPORT:
        return LESSON_SUPPORT;
    case MARK_PARTS_VECTOR:
    case MARK_VECTOR:
    case MARK_GAP:
    case MARK_CLAIM:
        return LESSON_HIT;
    default:
        return LESSON_DIFFERENCE;
    }
}

LessonId lesson_of_step(const Explanation *explanation, int step) {
    if (step == STEP_ANSWER || step_is_kind(explanation, step, STEP_WHOLE)) {
        return LESSON_HIT;
    }
    if (step_is_kind(explanation, step, STEP_GJK)) {
        return LESSON_GJK;
    }
    return step_is_kind(explanation, step, STEP_EPA) ? LESSON_EPA : LESSON_FAILURES;
}
