#include "cli/command_explain.h"

#include "base/file.h"
#include "base/os/os.h"
#include "explain/report.h"
#include "explain/svg.h"
#include "scene/pair_read.h"

#include <stdlib.h>

typedef struct Request {
    const char *pair, *svg;
    bool json;
    Language language;
} Request;

static bool save_svg(const Explanation *explanation, const Request *request, Problem *problem) {
    OsMemoryStream stream;
    if (!os_memory_open(&stream)) {
        return problem_out_of_memory(problem);
    }
    explanation_write_svg(explanation, request->language, stream.out);
    char *text = os_memory_close(&stream);
    const bool saved =
        text ? file_save(request->svg, text, stream.size, problem) : problem_out_of_memory(problem);
    free(text);
    return saved;
}

static bool explain(const ShapePair *pair, const Request *request, Problem *problem) {
    const Question question = question_of_pair(pair);
    Explanation explanation;
    if (!explanation_create(&explanation, &question, problem)) {
        return false;
    }
    const bool saved = !request->svg || save_svg(&explanation, request, problem);
    if (saved && request->json) {
        explanation_write_json(&explanation, request->language, stdout);
    } else if (!request->svg) {
        explanation_write_table(&explanation, request->language, stdout);
    }
    explanation_free(&explanation);
    return saved;
}

ExitCode command_explain(int argc, char **argv) {
    Request request = {0};
    const char *language = NULL;
    const Usage usage = {
        .command = "explain",
        .synopsis = "PAIR.json [--json] [--svg OUT.svg] [--lang en|ko]",
        .about = "Gives every step that GJK and EPA take on a pair, as a table by default.\n"
                 "PAIR.json holds {\"a\": SHAPE, \"b\": SHAPE}; - reads standard input.\n"
                 "Add \"claim\": [x, y], or null for no hit, to have your own answer judged.",
        .required = "PAIR.json",
        .operand = &request.pair,
        .options = {{"json", 0, NULL, "print the steps as JSON", NULL, &request.json},
                    {"svg", 0, "OUT.svg", "save a figure with a panel a step", &request.svg, NULL},
                    {"lang", 0, "en|ko", "the language; the system's by default", &language, NULL}},
    };
    ExitCode code = EXIT_OK;
    if (!options_parse(&usage, argc, argv, &code)) {
        return code;
    }
    if (!options_language(&usage, language, &request.language)) {
        return EXIT_BAD_USAGE;
    }
    Problem problem = {.warnings = stderr};
    ShapePair pair;
    if (!pair_load(&pair, request.pair, &problem)) {
        return fail_input(&problem);
    }
    code = explain(&pair, &request, &problem) ? EXIT_OK : fail_input(&problem);
    pair_free(&pair);
    return code;
}
