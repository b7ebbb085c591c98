/* The lessons of the course, in order. */
#ifndef PLAY_LESSON_ID_H
#define PLAY_LESSON_ID_H

#include <stdbool.h>

typedef enum LessonId {
    LESSON_HIT, /* and the penetration vector */
    LESSON_SUPPORT,
    LESSON_DIFFERENCE,
    LESSON_PERPENDICULAR,
    LESSON_GJK, /* and the simplex */
    LESSON_EPA, /* and the polytope, and the normal */
    LESSON_PUSHING,
    LESSON_FAILURES,
    LESSON_CLASSICS,
    LESSON_CONTACTS,
    LESSON_COUNT
} LessonId;

/* The name by which progress files and links know a lesson. */
const char *lesson_name(LessonId lesson);
bool lesson_find(const char *name, LessonId *lesson);

#endif
