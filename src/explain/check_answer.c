#include "explain/check_answer.h"

#include "base/json_parse.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* printf's %f gives over 300 digits for the largest double. */
enum { MOST_LINE_BYTES = 1024 };

static bool take_mark(const char **text, char mark) {
    *text += strspn(*text, " \t");
    const bool found = **text == mark;
    *text += found;
    return found;
}

static bool take_number(const char **text, double *number) {
    char *end = NULL;
    *number = strtod(*text, &end);
    const bool found = end != *text;
    *text = end;
    return found;
}

static bool read_vector(const char *text, shv_vec2 *vector) {
    const bool is_list = take_mark(&text, '[');
    return take_number(&text, &vector->x) &&
           (is_list ? take_mark(&text, ',') : isblank((unsigned char)*text)) &&
           take_number(&text, &vector->y) && (!is_list || take_mark(&text, ']')) && *text == '\0';
}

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
    Answer answer = {.is_yes_or_no = strcmp(text, "true") == 0 || strcmp(text, "false") == 0};
    text_copy(answer.text, sizeof answer.text, text, strlen(text));
    shv_vec2 vector = {0, 0};
    if (strcmp(text, "null") == 0 || strcmp(text, "false") == 0) {
        answer.claim.kind = CLAIM_MISS;
    } else if (length > MOST_LINE_BYTES || (!answer.is_yes_or_no && !read_vector(text, &vector))) {
        answer.fault = FAULT_RUBBISH;
    } else if (!(fmax(fabs(vector.x), fabs(vector.y)) <= SHV_MAX_COORDINATE) ||
               isnan(vector.x + vector.y)) {
        answer.fault = FAULT_NOT_FINITE;
    } else {
        answer.claim = (Claim){CLAIM_VECTOR, vector};
    }
    return answer;
}

bool answer_judge(Answer *answer, const CheckPair *pair) {
    if (answer->fault != FAULT_NONE) {
        return true;
    }
    ShapePair built;
    const bool made = check_pair_build(pair, &built);
    if (made) {
        const shv_pose rest = shv_pose_at(0, 0, 0);
        const bool says_hit = answer->claim.kind == CLAIM_VECTOR;
        const Verdict verdict = claim_judge(&built.a.shape, rest, &built.b.shape, rest,
                                            says_hit ? &answer->claim.vector : NULL);
        const bool hit_is_enough = answer->is_yes_or_no && says_hit && verdict != VERDICT_FALSE_HIT;
        answer->fault = hit_is_enough ? FAULT_NONE : (Fault)verdict;
    }
    pair_free(&built);
    return made;
}
