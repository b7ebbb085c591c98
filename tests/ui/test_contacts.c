/* What the inspector says of each contact, through the solution of every scene and level. */
#include "fixture.h"

#include "base/vector.h"
#include "explain/sentences.h"
#include "play/script_play.h"
#include "ui/inspector/model.h"
#include "ui/shared/contacts.h"

#include <stdlib.h>
#include <string.h>

typedef struct Tally {
    Game *game;
    int overruled, rebuilt, shallower_than_another;
} Tally;

/* Reads the nth vector of a sentence. */
static shv_vec2 vector_in(const Text *sentence, int n) {
    const char *at = strchr(sentence->chars, '(');
    for (int i = 0; at && i < n; i++) {
        at = strchr(at + 1, '(');
    }
    char *comma = NULL;
    const double x = at ? strtod(at + 1, &comma) : NAN;
    return (shv_vec2){x, at ? strtod(comma + 1, NULL) : NAN};
}

static void assert_shows(shv_vec2 said, shv_vec2 truth) {
    assert_true(vector_length(vector_sub(said, truth)) <= 1e-3 * vector_length(truth) + 1e-9);
}

static void check_contact(Tally *tally, const GameContact *contact) {
    const shv_contact found = game_measure(tally->game, contact).found;
    const Question question = subject_of_contact(tally->game, contact).question;
    const Placed a = placed_part(question.a, found.part_a);
    const Placed b = placed_part(question.b, found.part_b);
    const shv_vec2 own = shv_penetration(&a.shape, a.pose, &b.shape, b.pose,
                                         &(shv_query_options){.method = SHV_METHOD_GJK})
                             .vector;
    Explanation explanation;
    assert_true(explanation_create(&explanation, &question, &(Problem){0}));
    const Text sentence = step_sentence(&explanation, STEP_ANSWER, LANGUAGE_ENGLISH);
    const bool is_overruled =
        vector_length(vector_sub(own, found.vector)) > 1e-9 * explanation.size;
    /* The library does not say which neighbour changed the vector, or whether it is flush. */
    assert_null(strstr(sentence.chars, "seam"));
    assert_int_equal(strstr(sentence.chars, "Alone,") != NULL, is_overruled);
    assert_int_equal(strstr(sentence.chars, "did not run this query") != NULL, contact->is_rebuilt);
    if (is_overruled && vector_is_zero(own)) {
        assert_non_null(strstr(sentence.chars, "would need no push"));
        assert_shows(vector_in(&sentence, 0), found.vector);
    } else if (is_overruled) {
        assert_shows(vector_in(&sentence, 0), own);
        assert_shows(vector_in(&sentence, 1), found.vector);
        assert_false(vector_equal(vector_in(&sentence, 0), vector_in(&sentence, 1)));
    } else {
        assert_shows(vector_in(&sentence, 0), found.vector);
        assert_near(placed_distance_after(a, b, found.vector).distance, 0, 1e-6);
    }
    tally->overruled += is_overruled;
    tally->rebuilt += contact->is_rebuilt;
    explanation_free(&explanation);
}

static bool check_tick(void *context, const Game *game) {
    Tally *tally = context;
    const GameContacts contacts = game_contacts(game);
    const GameContact *featured = contacts_featured(game);
    if (featured) {
        const Subject opened = subject_find(tally->game, contacts, (Selection){NO_BODY, NO_BODY});
        assert_true(opened.a == featured->a && opened.b == featured->b);
    }
    for (size_t i = 0; featured && i < contacts.count; i++) {
        check_contact(tally, &contacts.items[i]);
        tally->shallower_than_another += vector_length(contacts.items[i].found.vector) >
                                         1.01 * vector_length(featured->found.vector);
    }
    return true;
}

static void it_opens_the_huds_contact_and_says_only_what_is_so(void **state) {
    (void)state;
    Tally tally = {0};
    for (size_t i = 0; i < builtin_count; i++) {
        App *app = open_app(builtins[i].id, NULL);
        tally.game = app->session.game;
        const char *solution = game_scene(tally.game)->solution;
        Script script;
        assert_true(script_parse(&script, solution ? solution : "", &(Problem){0}));
        script_play(&script, tally.game, check_tick, &tally);
        script_free(&script);
        app_destroy(app);
    }
    assert_true(tally.overruled > 0 && tally.rebuilt > 0 && tally.shallower_than_another > 0);
}

static bool opens_on_a_rebuilt_contact(const char *scene, const char *keys) {
    App *app = open_app(scene, NULL);
    play(app, keys);
    play(app, "p i");
    const Inspector *inspector = (const Inspector *)app->screen;
    assert_true(inspector->subject.contact > 0);
    const bool is_rebuilt = inspector->explanation.question.parts.is_rebuilt;
    app_destroy(app);
    return is_rebuilt;
}

static void a_landing_is_labelled_as_rebuilt_and_a_push_is_not(void **state) {
    (void)state;
    assert_true(opens_on_a_rebuilt_contact("platforms", "wait:5 up:1 wait:60"));
    assert_false(opens_on_a_rebuilt_contact("demo", "down:60"));
}

static void the_hud_labels_it_too(void **state) {
    (void)state;
    App *app = open_app("platforms", NULL);
    Canvas *canvas = black_canvas();
    play(app, "wait:5 up:1 wait:60");
    app_draw(app, canvas);
    const double labelled = total_brightness(canvas);
    app->session.past.contact.is_rebuilt = false;
    app_draw(app, canvas);
    assert_true(total_brightness(canvas) != labelled);
    canvas_destroy(canvas);
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_the_huds_contact_and_says_only_what_is_so),
        cmocka_unit_test(a_landing_is_labelled_as_rebuilt_and_a_push_is_not),
        cmocka_unit_test(the_hud_labels_it_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
