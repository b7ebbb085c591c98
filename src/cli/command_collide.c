#include "cli/command_collide.h"

#include "base/json_write.h"
#include "explain/claim.h"
#include "scene/pair_read.h"
#include "shove/query.h"

#include <strings.h>

typedef struct Collider {
    shv_query_options options;
    bool found_a_pair;
    size_t bad_pairs;
    Text first_error;
} Collider;

static void print_error(Collider *collider, const Problem *problem) {
    if (collider->bad_pairs++ == 0) {
        collider->first_error = problem_text(problem);
    }
    Problem without_file = *problem;
    without_file.file = NULL;
    const Text message = problem_text(&without_file);
    fputs("{\"error\": ", stdout);
    json_write_string(stdout, message.chars);
    fputs("}\n", stdout);
}

static void print_answer(const ShapePair *pair, const shv_distance_result *answer) {
    printf("{\"hit\": %s, \"distance\": ", answer->hit ? "true" : "false");
    json_write_number(stdout, answer->distance);
    fputs(", \"normal\": ", stdout);
    json_write_vector(stdout, answer->normal);
    fputs(", \"point_a\": ", stdout);
    json_write_vector(stdout, answer->point_a);
    fputs(", \"point_b\": ", stdout);
    json_write_vector(stdout, answer->point_b);
    if (!answer->exact) {
        fputs(", \"exact\": false", stdout);
    }
    if (pair->claim.kind != CLAIM_NONE) {
        const Verdict verdict = claim_judge(
            &pair->a.shape, shape_spec_pose(&pair->a), &pair->b.shape, shape_spec_pose(&pair->b),
            pair->claim.kind == CLAIM_VECTOR ? &pair->claim.vector : NULL);
        printf(", \"verdict\": \"%s\"", verdict_name(verdict));
    }
    fputs("}\n", stdout);
}

static bool answer_pair(void *context, const ShapePair *pair, const Problem *problem) {
    Collider *collider = context;
    if (!pair) {
        print_error(collider, problem);
        return !ferror(stdout);
    }
    collider->found_a_pair = true;
    const shv_distance_result answer =
        shv_distance(&pair->a.shape, shape_spec_pose(&pair->a), &pair->b.shape,
                     shape_spec_pose(&pair->b), &collider->options);
    if (answer.status == SHV_OK) {
        print_answer(pair, &answer);
    } else {
        Problem refusal = *problem;
        problem_set(&refusal, "", "%s", shv_status_text(answer.status));
        print_error(collider, &refusal);
    }
    return !ferror(stdout);
}

/* Whoever sent the last line may be waiting for its answer. */
static bool send_answers(void *context) {
    (void)context;
    return fflush(stdout) == 0;
}

ExitCode command_collide(int argc, char **argv) {
    const char *path = "-";
    const char *method = "auto";
    const Usage usage = {
        .command = "collide",
        .synopsis = "[FILE|-] [--method auto|gjk]",
        .about = "Reads a pair of shapes from each line, and answers each with a line of JSON:\n"
                 "hit, distance (the gap, or minus the depth), normal, point_a and point_b.\n\n"
                 "  {\"a\": {\"shape\": \"box\", \"size\": [40, 40]}, \"b\": {\"shape\": "
                 "\"circle\", \"radius\": 5}}\n\n"
                 "Add \"claim\": [x, y], or null for no hit, for a verdict on your own code's\n"
                 "penetration vector. A .json file may hold a pair or a list of pairs in any\n"
                 "layout. With no FILE, it reads standard input.",
        .operand = &path,
        .options = {{"method", .value_name = "auto|gjk",
                     .help = "gjk forces GJK-EPA; auto may use a closed form", .value = &method}}};
    ExitCode exit_code = EXIT_OK;
    if (!options_parse(&usage, argc, argv, &exit_code)) {
        return exit_code;
    }
    Collider collider = {0};
    if (strcasecmp(method, "gjk") == 0) {
        collider.options.method = SHV_METHOD_GJK;
    } else if (strcasecmp(method, "auto") != 0) {
        return fail_usage(&usage, "--method takes auto or gjk, not '%s'", method);
    }
    Problem problem = {.warnings = stderr};
    if (!pairs_read(path, &(PairSink){answer_pair, send_answers, &collider}, &problem)) {
        return fail_input(&problem);
    }
    if (collider.bad_pairs > 1) {
        message_print(stderr, "%s (and %zu more)", collider.first_error.chars,
                      collider.bad_pairs - 1);
    } else if (collider.bad_pairs == 1) {
        message_print(stderr, "%s", collider.first_error.chars);
    } else if (!collider.found_a_pair) {
        problem.line = 0;
        problem_warn(&problem, "", words_of(TEXT_BAD_NO_PAIR));
    }
    return collider.bad_pairs > 0 ? EXIT_BAD_INPUT : EXIT_OK;
}
