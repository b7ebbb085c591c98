/* What each lesson says and shows. */
#ifndef UI_LESSONS_SYLLABUS_H
#define UI_LESSONS_SYLLABUS_H

#include "play/lesson_id.h"
#include "ui/lessons/figure.h"
#include "ui/lessons/listing.h"

enum { MOST_PAGES = 5, MOST_EXCERPTS = 3 };

typedef struct Page {
    TextId heading, prose;
    TextId task; /* something to try, or the lesson's question if the figure can answer one */
    const Figure *figure;
    Excerpt code[MOST_EXCERPTS]; /* up to the first with no path */
} Page;

typedef struct Lesson {
    TextId title;
    TextId answer;          /* shown once the question is answered */
    Page pages[MOST_PAGES]; /* up to the first with no figure. The last asks the question */
} Lesson;

extern const Lesson LESSONS[LESSON_COUNT];

#define PLAIN_PATH "examples/gjk_epa.h"

int lesson_page_count(LessonId lesson);
int page_excerpt_count(const Page *page);

#endif
