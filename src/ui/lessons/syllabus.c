#include "ui/lessons/syllabus.h"

#define PUSH_PATH "examples/gjk_epa_push.h"
#define CLASSIC_PATH "src/geometry/classic.c"
#define DIFFERENCE_PATH "src/geometry/difference.h"

#define NAMES(id) TEXT_LESSON_##id, TEXT_LESSON_##id##_ANSWER
#define PAGE(id, figure, ...)                                                                      \
    {                                                                                              \
        TEXT_PAGE_##id, TEXT_PAGE_##id##_PROSE, TEXT_PAGE_##id##_TASK, &(figure), { __VA_ARGS__ }  \
    }
#define LINES(path, first, last)                                                                   \
    { path, first, last }
#define WHOLE(path, first) LINES(path, first, NULL)

const Lesson LESSONS[LESSON_COUNT] = {
    [LESSON_HIT] = {NAMES(HIT),
                    {PAGE(VECTOR, FIGURE_VECTOR, LINES(PLAIN_PATH, "struct Vec", "Vec scale(")),
                     PAGE(WAYS_OUT, FIGURE_WAYS_OUT, WHOLE(PUSH_PATH, "void move_shape("))}},
    [LESSON_SUPPORT] = {NAMES(SUPPORT),
                        {PAGE(DOT, FIGURE_DOT, LINES(PLAIN_PATH, "double dot(", "double length(")),
                         PAGE(SUPPORT, FIGURE_SUPPORT, WHOLE(PLAIN_PATH, "enum { MOST_CORNERS"),
                              WHOLE(PLAIN_PATH, "Vec support("))}},
    [LESSON_DIFFERENCE] = {NAMES(DIFFERENCE),
                           {PAGE(DIFFERENCE, FIGURE_DIFFERENCE, LINES(PLAIN_PATH, "Vec sub(", "}"),
                                 LINES(PLAIN_PATH, "Vec ORIGIN", ";")),
                            PAGE(BOTH_SUPPORTS, FIGURE_DIFFERENCE_SUPPORT,
                                 WHOLE(PLAIN_PATH, "Vec support_of_difference(")),
                            PAGE(ORDER, FIGURE_ORDER,
                                 WHOLE(PLAIN_PATH, "Vec support_of_difference("))}},
    [LESSON_PERPENDICULAR] = {NAMES(PERPENDICULAR),
                              {PAGE(PERPENDICULAR, FIGURE_PERPENDICULAR,
                                    WHOLE(PLAIN_PATH, "Vec perpendicular("))}},
    [LESSON_GJK] = {NAMES(GJK),
                    {PAGE(GJK, FIGURE_GJK, WHOLE(PLAIN_PATH, "Outcome gjk_step(")),
                     PAGE(DROP, FIGURE_GJK_DROP, WHOLE(PLAIN_PATH, "Outcome hold_or_drop("))}},
    [LESSON_EPA] = {NAMES(EPA),
                    {PAGE(NORMALS, FIGURE_NORMALS, WHOLE(PLAIN_PATH, "int nearest_edge(")),
                     PAGE(EPA, FIGURE_EPA, WHOLE(PLAIN_PATH, "Outcome epa_step(")),
                     PAGE(WHOLE, FIGURE_WHOLE, LINES(PLAIN_PATH, "enum Outcome", "} Search;"),
                          WHOLE(PLAIN_PATH, "Outcome penetration("))}},
    [LESSON_PUSHING] = {NAMES(PUSHING),
                        {PAGE(PUSHING, FIGURE_PUSHING, WHOLE(PUSH_PATH, "Vec push_out("),
                              WHOLE(PUSH_PATH, "void walk("))}},
    [LESSON_FAILURES] =
        {NAMES(FAILURES),
         {PAGE(ON_EDGE, FIGURE_ON_EDGE, LINES(PLAIN_PATH, "s->d = s->count == 1", ";")),
          PAGE(TOUCHING, FIGURE_TOUCHING, LINES(PLAIN_PATH, "if (dot(p, s->d) <= 0)", "}"),
               WHOLE(DIFFERENCE_PATH, "double shapes_distance(")),
          PAGE(ROUND, FIGURE_ROUND, LINES(PLAIN_PATH, "if (s->count == MOST_CORNERS)", "}"),
               WHOLE(DIFFERENCE_PATH, "double shapes_distance("))}},
    [LESSON_CLASSICS] =
        {NAMES(CLASSICS),
         {PAGE(RECTS, FIGURE_RECTS, LINES(CLASSIC_PATH, "const shv_rect shared", "y_overlaps =")),
          PAGE(CIRCLES, FIGURE_CIRCLES, LINES(CLASSIC_PATH, "distance_between(centre_a", ".hit =")),
          PAGE(CIRCLE_RECT, FIGURE_CIRCLE_RECT,
               LINES(CLASSIC_PATH, "const shv_vec2 growth", "return result;")),
          PAGE(STICK, FIGURE_STICK,
               LINES(CLASSIC_PATH, "const double length2", "const double distance")),
          PAGE(SECTOR, FIGURE_SECTOR,
               LINES(CLASSIC_PATH, "vec_length(from_apex)", "result.hit ="))}},
    [LESSON_CONTACTS] = {NAMES(CONTACTS),
                         {PAGE(WEDGE, FIGURE_WEDGE, WHOLE(PUSH_PATH, "void leave_walls("))}},
};

int lesson_page_count(LessonId lesson) {
    int count = 0;
    while (count < MOST_PAGES && LESSONS[lesson].pages[count].figure) {
        count++;
    }
    return count;
}

int page_excerpt_count(const Page *page) {
    int count = 0;
    while (count < MOST_EXCERPTS && page->code[count].path) {
        count++;
    }
    return count;
}
