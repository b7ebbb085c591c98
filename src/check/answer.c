#include "check/answer.h"

#include "base/json_parse.h"
#include "base/vector.h"
#include "shove/query.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

/* printf's %f gives over 300 digits for the largest double. */
enum { MOST_LINE_BYTES = 1024 };

Answer answer_read(const char *line, size_t length) {
    const size_t blank = json_blank_length(line, length);
    while (length > blank && isspace((unsigned char)line[length - 1])) {
        length--;
    }
    char text[MOST_LINE_BYTES + 1] = "";
    for (size_t i = 0; i < length - blank && i < MOST_LINE_BYTES; i++) {
        const unsigned char byte = (unsigned char)line[blank + i];
        text[i] = (char)(isprint(byte) || byte == '\t' ? byte : '?');
    }
    const Print print = print_read(text);
    const shv_vec2 vector = print.vector;
    Answer answer = {.is_yes_or_no = print.kind == PRINT_TRUE || print.kind == PRINT_FALSE,
                     .digits = print.digits};
    text_copy(answer.text, sizeof answer.text, text, strlen(text));
    if (length > MOST_LINE_BYTES || print.kind == PRINT_OTHER) {
        answer.fault = FAULT_RUBBISH;
    } else if (print.kind == PRINT_NOTHING || print.kind == PRINT_FALSE) {
        answer.claim.kind = CLAIM_MISS;
    } else if (!(fmax(fabs(vector.x), fabs(vector.y)) <= SHV_MAX_COORDINATE) ||
               isnan(vector.x + vector.y)) {
        answer.fault = FAULT_NOT_FINITE;
    } else {
        answer.claim = (Claim){CLAIM_VECTOR, vector};
    }
    return answer;
}

/* A right vector is as long as the overlap is deep, and leaves the shapes touching. */
static bool is_right_within(const ShapePair *pair, shv_vec2 move, double slack) {
    const shv_pose rest = shv_pose_at(0, 0, 0);
    const shv_shape *a = &pair->a.shape;
    const shv_shape *b = &pair->b.shape;
    const double before = shv_distance(a, rest, b, rest, NULL).distance;
    return fabs(vector_length(move) + before) <= slack &&
           fabs(shv_distance(a, rest, b, shv_pose_at(move.x, move.y, 0), NULL).distance) <= slack;
}

static Fault fault_of(const Answer *answer, const ShapePair *pair, Digits habit) {
    const shv_pose rest = shv_pose_at(0, 0, 0);
    const shv_vec2 *move = answer->claim.kind == CLAIM_VECTOR ? &answer->claim.vector : NULL;
    const Verdict verdict = claim_judge(&pair->a.shape, rest, &pair->b.shape, rest, move);
    if (!move || verdict == VERDICT_RIGHT || verdict == VERDICT_FALSE_HIT) {
        return (Fault)verdict;
    }
    if (answer->is_yes_or_no) {
        return FAULT_NONE;
    }
    return is_right_within(pair, *move, digits_slack(habit, *move)) ? FAULT_ROUNDED
                                                                    : (Fault)verdict;
}

bool answer_judge(Answer *answer, const CheckPair *pair, Digits habit) {
    if (answer->fault != FAULT_NONE) {
        return true;
    }
    ShapePair built;
    const bool made = check_pair_build(pair, &built);
    if (made) {
        answer->fault = fault_of(answer, &built, habit);
    }
    pair_free(&built);
    return made;
}
