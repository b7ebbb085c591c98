#include "explain/questions.h"

#include "support/shapes.h"

Placed placed_at(shv_shape shape, double x, double y) {
    return (Placed){shape, shv_pose_at(x, y, 0)};
}

static Placed random_placed(Random *random, bool convex) {
    const shv_shape shape = convex ? random_convex_shape(random, 10) : random_shape(random, 10);
    return (Placed){shape, random_pose(random, 10)};
}

Question random_question(Random *random, bool convex) {
    Question question = {.a = random_placed(random, convex)};
    question.b = random_placed(random, convex);
    return question;
}

void question_free(Question *question) {
    shv_shape_destroy(&question->a.shape);
    shv_shape_destroy(&question->b.shape);
}

Explanation explained(Question question) {
    Explanation explanation;
    Problem problem = {0};
    assert_true(explanation_create(&explanation, &question, &problem));
    return explanation;
}
