#include "check/report.h"

#include "base/os/os.h"
#include "base/wrap.h"
#include "check/cause.h"
#include "explain/sentences.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LABEL_WIDTH = 16, TEXT_WIDTH = 80 - LABEL_WIDTH };

static const char *const titles[FAULT_COUNT] = {
    [FAULT_REVERSED] = "The vector is reversed",
    [FAULT_NOT_SHORTEST] = "The vector is not the shortest",
    [FAULT_DOES_NOT_SEPARATE] = "The vector does not separate the shapes",
    [FAULT_MISSED_HIT] = "A missed hit",
    [FAULT_FALSE_HIT] = "A false hit",
    [FAULT_ROUNDED] = "The vector has too few digits",
    [FAULT_NOT_FINITE] = "The vector is not finite, or is out of range",
    [FAULT_RUBBISH] = "The line is not an answer",
    [FAULT_EXTRA_OUTPUT] = "The program prints too much",
    [FAULT_NO_ANSWER] = "The program gives no answer",
    [FAULT_CRASH] = "The program crashes",
    [FAULT_HANG] = "The program hangs",
};

static const char *plural(size_t count) { return count == 1 ? "" : "s"; }

static void write_label(const char *label, FILE *out) {
    fprintf(out, "  %-*s", LABEL_WIDTH - 2, label);
}

static double byte_count(const char *text, size_t length) { return (double)strnlen(text, length); }

static void write_wrapped(const char *label, const char *text, FILE *out) {
    while (*text) {
        const size_t length = line_length(text, TEXT_WIDTH, byte_count);
        write_label(label, out);
        fprintf(out, "%.*s\n", (int)length, text);
        text += length + strspn(text + length, " ");
        label = "";
    }
}

/* Without control characters, which could upset the terminal. */
static void write_lines(const char *label, const char *text, FILE *out) {
    while (*text) {
        write_label(label, out);
        for (; *text && *text != '\n'; text++) {
            fputc(iscntrl((unsigned char)*text) ? ' ' : *text, out);
        }
        fputc('\n', out);
        text += strspn(text, "\n");
        label = "";
    }
}

static bool write_pair(const Case *example, FILE *out) {
    ShapePair pair;
    char *text = NULL;
    if (check_pair_build(&example->pair, &pair)) {
        pair.claim = example->answer.claim;
        text = pair_text(&pair);
    }
    pair_free(&pair);
    if (!text) {
        return false;
    }
    fputs(text, out);
    free(text);
    return true;
}

static void write_ending(const ChildResult *run, FILE *out) {
    write_label("It ended", out);
    if (run->end == CHILD_CRASHED) {
        fputs("by ", out);
        os_write_crash(run->code, out);
        fputc('\n', out);
    } else {
        fprintf(out, "with status %d\n", run->code);
    }
}

void check_write_false_start(const Check *check, FILE *out) {
    const FalseStart *start = &check->program.false_start;
    if (child_has_failed(&start->run)) {
        write_ending(&start->run, out);
    }
    write_lines("It printed", start->output.chars, out);
    write_lines("Its errors", start->run.errors, out);
    if (child_has_failed(&start->run) && !start->output.chars[0] && !start->run.errors[0]) {
        write_wrapped("Likely cause", check_input_cause(check), out);
    }
}

static void write_outcome(const Finding *finding, FILE *out) {
    const Answer *answer = &finding->example.answer;
    const ChildResult *run = &finding->breakdown.run;
    if (!finding->breakdown.needs_company || answer->fault < FAULT_EXTRA_OUTPUT) {
        write_label("It printed", out);
        fprintf(out, "%s\n", answer->text[0] ? answer->text : "nothing");
    }
    if (answer->fault == FAULT_CRASH) {
        write_ending(run, out);
    }
    write_lines("Its errors", run->errors, out);
}

static void write_truth(const Truth *truth, FILE *out) {
    const Brief distance = brief_number(truth->distance, 0);
    write_label("Right answer", out);
    if (truth->distance > truth->tolerance) {
        fprintf(out, "null: they are %s apart\n", distance.chars);
    } else if (truth->distance >= -truth->tolerance) {
        fputs("[0, 0] or null: they touch\n", out);
    } else {
        fprintf(out, "[%.9g, %.9g]\n", truth->vector.x + 0.0, truth->vector.y + 0.0);
    }
}

static bool write_finding(const Check *check, Fault fault, FILE *out) {
    const Finding *finding = &check->findings[fault];
    fprintf(out, "\n%s: %zu pair%s, first in \"%s\"\n", titles[fault], finding->count,
            plural(finding->count), family_name(finding->family));
    write_label("Input", out);
    check_pair_write_line(&finding->example.pair, 1, check->program.plain, out);
    write_outcome(finding, out);
    write_truth(&finding->truth, out);
    write_wrapped("Likely cause", check_likely_cause(check, fault), out);
    bool written = true;
    for (const OsShell *shell = os_shells(); shell->label; shell++) {
        write_label(shell->label, out);
        fprintf(out, "echo %s", shell->quote);
        written &= write_pair(&finding->example, out);
        fprintf(out, "%s | %s inspect -\n", shell->quote, shell->program);
    }
    return written;
}

static void write_tally(Family family, Tally tally, FILE *out) {
    const char *verdict = tally.wrong > 0 ? "FAILED" : tally.tried < tally.count ? "-" : "passed";
    fprintf(out, "%-22s%-8s%zu of %zu right", family_name(family), verdict,
            tally.tried - tally.wrong, tally.count);
    if (tally.tried < tally.count) {
        fprintf(out, ", %zu not tried", tally.count - tally.tried);
    }
    fputc('\n', out);
}

static void write_summary(const Check *check, FILE *out) {
    fputc('\n', out);
    if (check->bare_hits > 0) {
        fputs("Where the program answered only true, no vector was checked.\n", out);
    }
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        if (check->families[family].tried < check->families[family].count) {
            fputs("A row ends early at a crash, a hang or a lost answer, or when time runs out.\n",
                  out);
            break;
        }
    }
    if (check->program.lingers) {
        fputs("The program was stopped, as it did not end after its last answer.\n", out);
    }
    if (check->program.exit_status != 0) {
        fprintf(out, "The program ended with status %d after its last answer.\n",
                check->program.exit_status);
    }
    if (check_wrong_count(check) == 0) {
        fputs("Every answer was right.\n", out);
    } else if (check->families[FAMILY_EASY].wrong == 0) {
        fputs("The easy pairs passed. Some of the hard ones failed.\n", out);
    } else {
        fputs("The easy pairs FAILED. Mend those first.\n", out);
    }
}

bool check_write_report(const Check *check, FILE *out) {
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        if (check->families[family].count > 0) {
            write_tally(family, check->families[family], out);
        }
    }
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
            const Finding *finding = &check->findings[fault];
            if (finding->count > 0 && finding->family == family &&
                !write_finding(check, fault, out)) {
                return false;
            }
        }
    }
    write_summary(check, out);
    return true;
}

bool check_write_failures(const Check *check, FILE *out) {
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        if (check->findings[fault].count > 0) {
            if (!write_pair(&check->findings[fault].example, out)) {
                return false;
            }
            fputc('\n', out);
        }
    }
    return true;
}
