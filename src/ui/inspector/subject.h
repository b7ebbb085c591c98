/* Which two bodies of a running game the inspector looks at. */
#ifndef UI_INSPECTOR_SUBJECT_H
#define UI_INSPECTOR_SUBJECT_H

#include "explain/explanation.h"
#include "play/game.h"

#define NO_BODY SIZE_MAX

/* What the user asked to see. With neither: the HUD's contact, or else the nearest object. */
typedef struct Selection {
    size_t body;  /* or NO_BODY */
    size_t other; /* the second body of a contact that was cycled to, or NO_BODY */
} Selection;

typedef struct Subject {
    size_t a, b;
    const ShapeSpec *spec_a, *spec_b; /* both NULL if the player is alone */
    size_t contact; /* its place among its tick's contacts, from 1; 0 if it is none of them */
    Question question;
} Subject;

Subject subject_find(Game *game, GameContacts contacts, Selection selection);

/* Puts the two shapes where a contact was found, and asks about its parts. */
void question_take_contact(Question *question, const shv_contact *found, bool is_rebuilt);

/* The pair as it stood when the contact was found. */
Subject subject_of_contact(const Game *game, const GameContact *contact);

/* The smallest object under a place, or within `reach` of it; else NO_BODY. */
size_t subject_object_at(Game *game, shv_vec2 place, double reach);

/* The signed distance from a place to a shape. */
double distance_to_place(Placed placed, shv_vec2 place);

#endif
