/* For each lesson's question, where to drag the first handle in order to answer it. */
#ifndef TESTS_UI_ANSWERS_H
#define TESTS_UI_ANSWERS_H

#include "play/lesson_id.h"
#include "ui/lessons/plain.h"

typedef struct Answer {
    int count;
    Vec path[6];
} Answer;

extern const Answer ANSWERS[LESSON_COUNT];

#endif
