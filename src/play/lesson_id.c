#include "play/lesson_id.h"

#include <string.h>

static const char *const NAMES[LESSON_COUNT] = {[LESSON_HIT] = "hit",
                                                [LESSON_SUPPORT] = "support",
                                                [LESSON_DIFFERENCE] = "difference",
                                                [LESSON_PERPENDICULAR] = "perpendicular",
                                                [LESSON_GJK] = "gjk",
                                                [LESSON_EPA] = "epa",
                                                [LESSON_PUSHING] = "pushing",
                                                [LESSON_FAILURES] = "failures",
                                                [LESSON_CLASSICS] = "classics",
                                                [LESSON_CONTACTS] = "contacts"};

const char *lesson_name(LessonId lesson) { return NAMES[lesson]; }

bool lesson_find(const char *name, LessonId *lesson) {
    for (LessonId each = 0; each < LESSON_COUNT; each++) {
        if (strcmp(name, NAMES[each]) == 0) {
            *lesson = each;
            return true;
        }
    }
    return false;
}
