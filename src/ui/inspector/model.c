#include "ui/inspector/model.h"

#include "base/vector.h"

static const double SECONDS_A_STEP = 5; /* time to read its sentence */
static const double MOST_SECONDS_FOR_ALL = 60;

static bool same_parts(Parts a, Parts b) {
    return a.are_chosen == b.are_chosen && a.a == b.a && a.b == b.b && a.at_joint == b.at_joint &&
           a.is_rebuilt == b.is_rebuilt && vector_equal(a.vector, b.vector);
}

static bool same_query(const Subject *a, const Subject *b) {
    return a->spec_a == b->spec_a && a->spec_b == b->spec_b &&
           same_parts(a->question.parts, b->question.parts) &&
           pose_equal(a->question.a.pose, b->question.a.pose) &&
           pose_equal(a->question.b.pose, b->question.b.pose);
}

void inspector_select(Inspector *inspector, Selection selection) {
    inspector->selection = selection;
    inspector->step = STEP_ANSWER;
    inspector->autoplay = false;
    if (inspector->source != SOURCE_GAME) {
        inspector->source = SOURCE_GAME;
        inspector->drag.kind = DRAG_NONE;
        inspector->panes[PANE_SHAPES].manual = false;
    }
}

GameContacts inspector_contacts(const Inspector *inspector) {
    const PastContact *past = session_past_contact(inspector->session);
    return past ? (GameContacts){past->all.items, past->all.count}
                : game_contacts(inspector->session->game);
}

static void recall_subject(Inspector *inspector) {
    inspector->subject =
        subject_find(inspector->session->game, inspector_contacts(inspector), inspector->selection);
}

void inspector_select_contact(Inspector *inspector, Selection selection) {
    inspector_select(inspector, selection);
    if (session_past_contact(inspector->session)) {
        inspector->source = SOURCE_PAST_CONTACT;
        recall_subject(inspector);
    }
}

void inspector_cycle_contacts(Inspector *inspector, bool backward) {
    const GameContacts contacts = inspector_contacts(inspector);
    const size_t shown = inspector->subject.contact;
    if (contacts.count == 0) {
        context_say_text(inspector->context, TONE_PLAIN, TEXT_INSPECT_NO_CONTACTS);
        return;
    }
    const GameContact *next =
        &contacts.items[(shown + (backward ? 2 * contacts.count - 2 : 0)) % contacts.count];
    inspector_select_contact(inspector, shown > 0 ? (Selection){next->a, next->b}
                                                  : (Selection){NO_BODY, NO_BODY});
    if (inspector->source == SOURCE_PAST_CONTACT) {
        inspector->session->paused = true;
    }
}

static void follow_game(Inspector *inspector) {
    Game *game = inspector->session->game;
    const long tick = game_status(game).tick;
    const shv_vec2 player_at = game_body(game, game_player(game)).pose.position;
    const bool paused = inspector->session->paused;
    const bool recalls = inspector->source == SOURCE_PAST_CONTACT;
    const PastContact *past = session_past_contact(inspector->session);
    if (recalls && past && !paused && vector_equal(player_at, inspector->player_at)) {
        recall_subject(inspector);
        inspector->step = STEP_ANSWER;
        inspector->autoplay = false;
    } else if (tick != inspector->tick || !paused || (recalls && !past)) {
        inspector_select(inspector, inspector->selection);
    }
    inspector->tick = tick;
    inspector->player_at = player_at;
    if (inspector->source == SOURCE_GAME) {
        inspector->subject = subject_find(game, game_contacts(game), inspector->selection);
    }
}

void inspector_refresh(Inspector *inspector) {
    if (inspector->screen.runs_game) {
        follow_game(inspector);
    }
    Explanation *explanation = &inspector->explanation;
    const Subject shown = inspector_shown(inspector);
    if (same_query(&shown, &inspector->explained)) {
        return;
    }
    inspector->explained = shown;
    explanation_free(explanation);
    Problem problem = {0};
    if (shown.spec_a && !explanation_create(explanation, &shown.question, &problem)) {
        context_say(inspector->context, TONE_BAD,
                    problem.reason.in[inspector->context->language].chars);
    }
    if (inspector->step >= explanation->step_count) {
        inspector->step = explanation->step_count - 1;
    }
}

Subject inspector_shown(const Inspector *inspector) {
    const Subject *subject = &inspector->subject;
    if (!inspector->swapped) {
        return *subject;
    }
    return (Subject){.a = subject->b,
                     .b = subject->a,
                     .spec_a = subject->spec_b,
                     .spec_b = subject->spec_a,
                     .contact = subject->contact,
                     .question = question_swapped(subject->question)};
}

int inspector_position(const Inspector *inspector) {
    return inspector->step == STEP_ANSWER ? inspector->explanation.step_count : inspector->step;
}

void inspector_go_to(Inspector *inspector, int step) {
    if (inspector->screen.runs_game) {
        inspector->session->paused = true;
    }
    inspector->step = step >= 0 && step < inspector->explanation.step_count ? step : STEP_ANSWER;
    inspector->step_age = 0;
    inspector->autoplay = false;
}

void inspector_autoplay(Inspector *inspector, double seconds) {
    if (!inspector->autoplay) {
        return;
    }
    const double each =
        fmin(SECONDS_A_STEP, MOST_SECONDS_FOR_ALL / inspector->explanation.step_count);
    inspector->step_age += seconds;
    if (inspector->step_age >= each) {
        inspector_go_to(inspector, inspector->step + 1);
        inspector->autoplay = inspector->step != STEP_ANSWER;
    }
}

static void fit_views(Inspector *inspector) {
    for (PaneId id = 0; id < PANE_COUNT; id++) {
        inspector->panes[id].manual = false;
    }
}

void inspector_press(Inspector *inspector, Button button) {
    const bool was_playing = inspector->autoplay;
    switch (button) {
    case BUTTON_BACK:
        inspector_go_to(inspector, inspector->step == 0 ? 0 : inspector_position(inspector) - 1);
        break;
    case BUTTON_FORWARD:
        inspector_go_to(inspector, inspector->step + 1);
        break;
    case BUTTON_PLAY:
        inspector_go_to(inspector, inspector->step == STEP_ANSWER ? 0 : inspector->step);
        inspector->autoplay = !was_playing;
        break;
    case BUTTON_SWAP:
        inspector->swapped = !inspector->swapped;
        break;
    default:
        fit_views(inspector);
    }
}
