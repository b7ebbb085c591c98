#include "explain/report.h"

#include "base/json_write.h"
#include "base/wrap.h"
#include "explain/sentences.h"

#include <string.h>

enum { STEP_COLUMNS = 9, VECTOR_COLUMNS = 19, NUMBER_COLUMNS = 9 };
enum { PAGE_COLUMNS = STEP_COLUMNS + 4 * VECTOR_COLUMNS + 2 * NUMBER_COLUMNS };

static double terminal_width(const char *text, size_t length) {
    double columns = 0;
    for (size_t i = 0; i < length; i++) {
        columns += starts_character(text[i]) + starts_hangul(text[i]);
    }
    return columns;
}

static void write_cell(FILE *out, const char *text, int columns) {
    const int spare = columns - (int)terminal_width(text, strlen(text));
    fprintf(out, "%s%*s", text, spare > 0 ? spare : 1, "");
}

static void write_paragraph(FILE *out, int indent, const char *text) {
    while (*text != '\0') {
        const size_t length = line_length(text, PAGE_COLUMNS - indent, terminal_width);
        fprintf(out, "%*s%.*s\n", indent, "", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

static void write_row(const Explanation *explanation, int step, Language language, FILE *out) {
    const shv_step *taken = &explanation->steps[step];
    const double size = explanation->size;
    write_cell(out, step_title(explanation, step, language).chars, STEP_COLUMNS);
    write_cell(out, brief_vector(taken->direction, 1).chars, VECTOR_COLUMNS);
    write_cell(out, brief_vector(taken->support_a, size).chars, VECTOR_COLUMNS);
    write_cell(out, brief_vector(taken->support_b, size).chars, VECTOR_COLUMNS);
    write_cell(out, brief_vector(taken->point, size).chars, VECTOR_COLUMNS);
    write_cell(out, brief_number(taken->lower, size).chars, NUMBER_COLUMNS);
    fprintf(out, "%s\n", brief_number(taken->upper, size).chars);
    const StepKind kind = step_kind(explanation, step);
    if (kind == STEP_GJK || kind == STEP_EPA) {
        const TextId name = kind == STEP_GJK ? TEXT_COLUMN_SIMPLEX : TEXT_MARK_EDGE;
        fprintf(out, "%*s%s:", STEP_COLUMNS, "", text_get(language, name));
        for (int i = 0; i < taken->simplex_count; i++) {
            fprintf(out, " %s", brief_vector(taken->simplex[i], size).chars);
        }
        fputc('\n', out);
    }
    write_paragraph(out, STEP_COLUMNS, step_sentence(explanation, step, language).chars);
    if (step == explanation_yes_or_no_step(explanation)) {
        write_paragraph(out, STEP_COLUMNS, yes_or_no_sentence(explanation, step, language).chars);
    }
    fputc('\n', out);
}

void explanation_write_table(const Explanation *explanation, Language language, FILE *out) {
    write_cell(out, text_get(language, TEXT_COLUMN_STEP), STEP_COLUMNS);
    write_cell(out, text_get(language, TEXT_COLUMN_DIRECTION), VECTOR_COLUMNS);
    write_cell(out, "a", VECTOR_COLUMNS);
    write_cell(out, "b", VECTOR_COLUMNS);
    write_cell(out, "a − b", VECTOR_COLUMNS);
    write_cell(out, text_get(language, TEXT_COLUMN_LOWER), NUMBER_COLUMNS);
    fprintf(out, "%s\n\n", text_get(language, TEXT_COLUMN_UPPER));
    for (int step = 0; step < explanation->step_count; step++) {
        write_row(explanation, step, language, out);
    }
    write_paragraph(out, 0, step_sentence(explanation, STEP_ANSWER, language).chars);
    write_paragraph(out, 0, verdict_sentence(explanation, language).chars);
}

static void write_number(FILE *out, const char *key, double value) {
    fprintf(out, ", \"%s\": ", key);
    json_write_number(out, value);
}

static void write_vector(FILE *out, const char *key, shv_vec2 vector) {
    fprintf(out, ", \"%s\": ", key);
    json_write_vector(out, vector);
}

static void write_step(const Explanation *explanation, int step, Language language, FILE *out) {
    static const char *const kinds[] = {
        [STEP_GJK] = "gjk",     [STEP_EPA] = "epa",     [STEP_ARC] = "arc",
        [STEP_RADII] = "radii", [STEP_CURVE] = "curve", [STEP_WHOLE] = "whole"};
    static const char *const stops[] = {
        [SHV_STOP_NONE] = "null",           [SHV_STOP_SEPARATED] = "\"separated\"",
        [SHV_STOP_NEAREST] = "\"nearest\"", [SHV_STOP_ENCLOSED] = "\"enclosed\"",
        [SHV_STOP_FLAT] = "\"flat\"",       [SHV_STOP_ON_OUTLINE] = "\"on_outline\"",
        [SHV_STOP_ARC] = "\"arc\"",         [SHV_STOP_CLOSED_FORM] = "\"closed_form\"",
        [SHV_STOP_LIMIT] = "\"limit\"",     [SHV_STOP_CURVE] = "\"curve\""};
    const shv_step *taken = &explanation->steps[step];
    fprintf(out, "  {\"kind\": \"%s\", \"stop\": %s", kinds[step_kind(explanation, step)],
            stops[taken->stop]);
    write_vector(out, "direction", taken->direction);
    write_vector(out, "support_a", taken->support_a);
    write_vector(out, "support_b", taken->support_b);
    write_vector(out, "point", taken->point);
    fputs(", \"simplex\": [", out);
    for (int i = 0; i < taken->simplex_count; i++) {
        fputs(i > 0 ? ", " : "", out);
        json_write_vector(out, taken->simplex[i]);
    }
    fputc(']', out);
    write_vector(out, "nearest", taken->nearest);
    write_number(out, "lower", taken->lower);
    write_number(out, "upper", taken->upper);
    if (step_kind(explanation, step) == STEP_WHOLE) {
        write_vector(out, "parts_vector", explanation_parts_vector(explanation));
        fputs(", \"lands\": ", out);
        json_write_string(out, explanation->landing == LANDS_INSIDE ? "inside" : "on_cut");
    }
    fputs(", \"sentence\": ", out);
    json_write_string(out, step_sentence(explanation, step, language).chars);
    fputc('}', out);
}

void explanation_write_json(const Explanation *explanation, Language language, FILE *out) {
    const shv_distance_result *answer = &explanation->answer;
    fprintf(out, "{\"hit\": %s", answer->hit ? "true" : "false");
    write_number(out, "distance", answer->distance);
    write_vector(out, "normal", answer->normal);
    write_vector(out, "point_a", answer->point_a);
    write_vector(out, "point_b", answer->point_b);
    if (!answer->exact) {
        fputs(", \"exact\": false", out);
    }
    if (explanation->question.claim.kind != CLAIM_NONE) {
        fprintf(out, ", \"verdict\": \"%s\"", verdict_name(explanation->verdict));
    }
    fputs(",\n \"steps\": [\n", out);
    /* The step to the whole shapes has a field of its own, so that `steps` holds only known kinds.
     */
    const int last = explanation->step_count - 1;
    const bool has_whole = last >= 0 && step_kind(explanation, last) == STEP_WHOLE;
    for (int step = 0; step <= last - has_whole; step++) {
        fputs(step > 0 ? ",\n" : "", out);
        write_step(explanation, step, language, out);
    }
    fputc(']', out);
    if (has_whole) {
        fputs(",\n \"whole\":\n", out);
        write_step(explanation, last, language, out);
    }
    fputs("}\n", out);
}
