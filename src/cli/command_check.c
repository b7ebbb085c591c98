#include "cli/command_check.h"

#include "base/file.h"
#include "base/os/os.h"
#include "check/report.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PAIRS = 1000000 };

static bool read_whole_number(const char *text, uint64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && *end == '\0' && errno == 0;
}

static bool make_folder(const char *folder, Problem *problem) {
    problem->file = folder;
    if (!*folder) {
        return problem_set(problem, "--save", "the folder's name is empty");
    }
    if (!file_make_folder(folder)) {
        const char *cause = strerror(errno);
        return problem_set(problem, "", "cannot %s the folder: %s",
                           file_exists(folder) ? "use" : "make", cause);
    }
    problem->file = NULL;
    return true;
}

static ExitCode save_failures(const Check *check, const char *folder) {
    Problem problem = {0};
    char path[PATH_CAPACITY + sizeof "/failures.jsonl"];
    snprintf(path, sizeof path, "%s/failures.jsonl", folder);
    OsMemoryStream stream;
    const bool opened = os_memory_open(&stream);
    const bool written = opened && check_write_failures(check, stream.out);
    char *text = opened ? os_memory_close(&stream) : NULL;
    const bool saved = text && written ? file_save(path, text, stream.size, &problem)
                                       : problem_out_of_memory(&problem);
    free(text);
    return saved ? EXIT_OK : fail_input(&problem);
}

ExitCode command_check(int argc, char **argv) {
    Problem problem = {0};
    Check check = {.program = {.problem = &problem, .usual_start = 10, .longest_start = 60}};
    const char *count_text = "1000";
    const char *seed_text = "1";
    const char *folder = NULL;
    const Usage usage = {
        .command = "check",
        .synopsis = "[--count N] [--seed N] [--plain] [--save DIR] -- COMMAND...",
        .about = "Runs your own collision program, and finds the pairs that it gets wrong.\n"
                 "It reads two convex polygons from each line, clockwise if y points down:\n"
                 "  {\"id\": 1, \"a\": [[0, 0], [4, 0], [0, 3]], \"b\": [[1, 1], [5, 1], [1, 4]]}\n"
                 "or with --plain a count and that many points, twice:\n"
                 "  3 0 0 4 0 0 3 3 1 1 5 1 1 4\n"
                 "It prints a line for each: the shortest move of B that parts them, as [x, y]\n"
                 "or as its language prints two numbers; null, None or nil for no hit; or only\n"
                 "true or false. It may buffer its output.\n"
                 "Exit status: 0 if every answer was right, 1 if not, 2 if nothing was checked.",
        .required = "COMMAND",
        .words = &check.program.command,
        .options =
            {
                {"count", 0, "N", "how many pairs to send; 1000 by default", &count_text, NULL},
                {"seed", 0, "N", "which pairs to send; 1 by default", &seed_text, NULL},
                {"plain", 0, NULL, "send numbers alone, for scanf", NULL, &check.program.plain},
                {"save", 0, "DIR", "put the simplest failing pairs in DIR/failures.jsonl", &folder,
                 NULL},
            },
    };
    ExitCode code = EXIT_OK;
    if (!options_parse(&usage, argc, argv, &code)) {
        return code;
    }
    uint64_t count = 0;
    uint64_t seed = 0;
    if (!read_whole_number(count_text, &count) || count < 1 || count > MOST_PAIRS) {
        return fail_usage(&usage, "--count takes a whole number from 1 to %d", MOST_PAIRS);
    }
    if (!read_whole_number(seed_text, &seed)) {
        return fail_usage(&usage, "--seed takes a whole number from 0");
    }
    if ((folder && !make_folder(folder, &problem)) || !check_run(&check, (size_t)count, seed)) {
        fail_input(&problem);
        check_write_false_start(&check, stderr);
        return EXIT_BAD_USAGE;
    }
    code = folder ? save_failures(&check, folder) : EXIT_OK;
    if (!check_write_report(&check, stdout)) {
        problem_out_of_memory(&problem);
        return fail_input(&problem);
    }
    return check_wrong_count(&check) > 0 ? EXIT_BAD_INPUT : code;
}
