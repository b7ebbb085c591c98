#include "scene/pair_read.h"

#include "base/file.h"
#include "base/json_write.h"
#include "base/limits.h"
#include "base/os/os.h"
#include "scene/pair_numbers.h"
#include "scene/shape_build.h"
#include "scene/shape_json.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const JsonLimit EARLY_LIMITS[] = {SHAPE_POINTS_LIMIT, {0}};

static bool read_claim(const Node *node, Claim *claim) {
    if (!node->json || json_is_null(node->json)) {
        claim->kind = node->json ? CLAIM_MISS : CLAIM_NONE;
        return true;
    }
    claim->kind = CLAIM_VECTOR;
    if (!node_vector(node, &claim->vector)) {
        return false;
    }
    const double reach = fmax(fabs(claim->vector.x), fabs(claim->vector.y));
    return reach <= SHV_MAX_COORDINATE ||
           node_fail(node, WORDS(TEXT_VALUE_PAST_LIMIT, number_text(reach).chars,
                                 text_printf("%g", SHV_MAX_COORDINATE).chars));
}

static bool read_shape(const Node *node, ShapeSpec *spec) {
    return json_is_array(node->json) ? shape_read_points(node, spec) : shape_read(node, NULL, spec);
}

/* The lines that `shove check` sends have an id, and lists of points for shapes. */
static bool read_pair(const Node *node, ShapePair *pair) {
    static const char *const keys[] = {"a", "b", "claim", "id", NULL};
    if (!node_require(node, JSON_OBJECT, TEXT_A_PAIR)) {
        return false;
    }
    node_check_keys(node, keys, NULL);
    const Node a = node_member(node, "a");
    const Node b = node_member(node, "b");
    const Node claim = node_member(node, "claim");
    return read_shape(&a, &pair->a) && read_shape(&b, &pair->b) && read_claim(&claim, &pair->claim);
}

/* As json_parse, but it also takes a line of numbers. */
static json_t *parse_value(const char *text, size_t size, size_t *used, Problem *problem) {
    const size_t blank = json_blank_length(text, size);
    if (blank == size || !isdigit((unsigned char)text[blank])) {
        return json_parse_within(EARLY_LIMITS, text, size, used, problem);
    }
    const char *newline = memchr(text + blank, '\n', size - blank);
    const size_t end = newline ? (size_t)(newline - text) : size;
    if (used) {
        *used = end;
    }
    return pair_numbers_parse(text + blank, end - blank, problem);
}

/* The functions named give_ return false once the sink has asked to stop. */
static bool give_pair(const Node *node, const PairSink *sink) {
    ShapePair pair = {0};
    const bool good = node->json && read_pair(node, &pair);
    const bool go_on = sink->take(sink->context, good ? &pair : NULL, node->problem);
    pair_free(&pair);
    return go_on;
}

static bool give_pair_or_list(const Node *node, const PairSink *sink) {
    if (!json_is_array(node->json)) {
        return give_pair(node, sink);
    }
    /* An item's index says where it is; the line on which the list began would mislead. */
    const size_t line = node->problem->line;
    node->problem->line = 0;
    bool go_on = true;
    for (size_t i = 0; go_on && i < json_array_size(node->json); i++) {
        const Node item = node_item(node, i);
        go_on = give_pair(&item, sink);
    }
    node->problem->line = go_on ? line : 0;
    return go_on;
}

void pairs_parse(const char *text, size_t size, const PairSink *sink, Problem *problem) {
    problem->line = 1;
    size_t used = 0;
    for (bool go_on = true; go_on;) {
        used += json_blank_length(text + used, size - used);
        for (; used > 0; used--, size--) {
            problem->line += *text++ == '\n';
        }
        if (size == 0) {
            return;
        }
        const Node root = {.json = parse_value(text, size, &used, problem), .problem = problem};
        go_on = give_pair_or_list(&root, sink) && root.json;
        json_decref(root.json);
    }
}

typedef struct Lines {
    int file;
    char *buffer; /* holds a line of the longest length, and its newline */
    size_t start, end;
    bool too_long; /* the line's beginning has been thrown away */
} Lines;

enum { BUFFER_BYTES = LIMIT_LINE_BYTES + 1 };

static bool give_line(Lines *lines, size_t length, const PairSink *sink, Problem *problem) {
    const char *text = lines->buffer + lines->start;
    lines->start += length + 1;
    const size_t line = ++problem->line;
    Node root = {.problem = problem};
    if (lines->too_long) {
        lines->too_long = false;
        return true;
    }
    const size_t blank = json_blank_length(text, length);
    if (blank == length) {
        return true;
    }
    root.json = parse_value(text, length, NULL, problem);
    if (!root.json && line == 1 &&
        (text[blank] == '[' || (text[blank] == '{' && length - blank <= strlen("{\r")))) {
        problem_set(problem, "",
                    "each pair must be on one line, unless the file's name ends in .json");
    }
    const bool go_on = give_pair(&root, sink);
    json_decref(root.json);
    return go_on;
}

/* Moves the unfinished line to the front of the buffer, or refuses it if it fills the buffer. */
static bool give_up_used_space(Lines *lines, const PairSink *sink, Problem *problem) {
    lines->end -= lines->start;
    memmove(lines->buffer, lines->buffer + lines->start, lines->end);
    lines->start = 0;
    if (lines->end < BUFFER_BYTES) {
        return true;
    }
    lines->end = 0;
    if (lines->too_long) {
        return true;
    }
    lines->too_long = true;
    problem->line++;
    problem_set(problem, "", "the line is over the limit of %d MiB", LIMIT_LINE_BYTES >> 20);
    const bool go_on = sink->take(sink->context, NULL, problem);
    problem->line--;
    return go_on;
}

static bool read_lines(Lines *lines, const PairSink *sink, Problem *problem) {
    for (;;) {
        const char *line = lines->buffer + lines->start;
        const char *newline = memchr(line, '\n', lines->end - lines->start);
        if (newline) {
            if (!give_line(lines, (size_t)(newline - line), sink, problem)) {
                return true;
            }
            continue;
        }
        if (!give_up_used_space(lines, sink, problem) ||
            (sink->caught_up && !sink->caught_up(sink->context))) {
            return true;
        }
        const ptrdiff_t got =
            os_read(lines->file, lines->buffer + lines->end, BUFFER_BYTES - lines->end);
        if (got < 0) {
            return problem_from_errno(problem, TEXT_FILE_NOT_READ);
        }
        if (got == 0) {
            give_line(lines, lines->end, sink, problem);
            return true;
        }
        lines->end += (size_t)got;
    }
}

/* A .json file is one document, unless it is JSON Lines after all: its first line a whole pair. */
static bool is_document(const char *path, const Lines *lines) {
    if (strcasecmp(path_extension(path), ".json") != 0) {
        return false;
    }
    /* A pipe cannot be read twice. */
    const bool is_file = os_status(path).kind == OS_FILE;
    const ptrdiff_t got = is_file ? os_read(lines->file, lines->buffer, BUFFER_BYTES) : 0;
    if (got <= 0 || !os_seek(lines->file, 0)) {
        return false;
    }
    const size_t blank = json_blank_length(lines->buffer, (size_t)got);
    const char *line = lines->buffer + blank;
    const char *newline = memchr(line, '\n', (size_t)got - blank);
    json_t *first = newline ? json_loadb(line, (size_t)(newline - line), 0, NULL) : NULL;
    const bool is_lines = json_is_object(first);
    json_decref(first);
    return !is_lines;
}

static bool read_document(const char *path, const PairSink *sink, Problem *problem) {
    size_t size = 0;
    char *text = file_read(path, &size, problem);
    if (!text) {
        return false;
    }
    pairs_parse(text, size, sink, problem);
    free(text);
    return true;
}

bool pairs_read(const char *path, const PairSink *sink, Problem *problem) {
    Lines lines = {.file = file_open(path, problem)};
    if (lines.file < 0) {
        return false;
    }
    lines.buffer = malloc(BUFFER_BYTES);
    bool readable = false;
    if (!lines.buffer) {
        problem_out_of_memory(problem);
    } else if (is_document(path, &lines)) {
        readable = read_document(path, sink, problem);
    } else {
        readable = read_lines(&lines, sink, problem);
    }
    free(lines.buffer);
    os_close(lines.file);
    return readable;
}

typedef struct FirstPair {
    ShapePair *pair;
    Problem *problem;
    bool met, found; /* a pair, and a good one */
} FirstPair;

static bool keep_first(void *context, const ShapePair *pair, const Problem *problem) {
    (void)problem;
    FirstPair *first = context;
    first->met = true;
    if (pair) {
        first->pair->claim = pair->claim;
        first->found = (shape_spec_copy(&first->pair->a, &pair->a) &&
                        shape_spec_copy(&first->pair->b, &pair->b)) ||
                       problem_out_of_memory(first->problem);
    }
    return false;
}

bool pair_parse(ShapePair *pair, const char *text, size_t size, Problem *problem) {
    *pair = (ShapePair){0};
    FirstPair first = {.pair = pair, .problem = problem};

    pairs_parse(text, size, &(PairSink){.take = keep_first, .context = &first}, problem);
    if (!first.met) {
        problem_fail(problem, "", words_of(TEXT_BAD_NO_PAIR));
    }
    if (!first.found) {
        pair_free(pair);
    }
    return first.found;
}

bool pair_load(ShapePair *pair, const char *path, Problem *problem) {
    *pair = (ShapePair){0};
    size_t size = 0;
    char *text = file_read(path, &size, problem);
    const bool loaded = text && pair_parse(pair, text, size, problem);
    free(text);
    return loaded;
}

bool pair_file_is_meant(const char *path) {
    Problem ignored = {0};
    size_t size = 0;
    char *text = file_read(path, &size, &ignored);
    json_t *json = text ? parse_value(text, size, &(size_t){0}, &ignored) : NULL;
    const json_t *first = json_is_array(json) ? json_array_get(json, 0) : json;
    const bool meant = (json_object_get(first, "a") || json_object_get(first, "b")) &&
                       !json_object_get(first, "player");
    json_decref(json);
    free(text);
    return meant;
}
