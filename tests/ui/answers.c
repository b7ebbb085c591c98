#include "answers.h"

const Answer ANSWERS[LESSON_COUNT] = {
    [LESSON_HIT] = {1, {{12.5, -1.25}}},
    [LESSON_SUPPORT] = {1, {{-1.5, 1.5}}},
    [LESSON_DIFFERENCE] = {1, {{8.5, -3.55}}},
    [LESSON_PERPENDICULAR] = {1, {{3.75, -2.75}}},
    [LESSON_GJK] = {1, {{10, 2.5}}},
    [LESSON_EPA] = {1, {{8, -3}}},
    [LESSON_PUSHING] = {5, {{-1, -0.5}, {2.9, -0.5}, {2.5, -3}, {4.5, -3}, {4.5, 0.3}}},
    [LESSON_FAILURES] = {1, {{8.1, -0.1}}},
    [LESSON_CLASSICS] = {1, {{0, -2.25}}},
    [LESSON_CONTACTS] = {1, {{4, 1}}},
};
