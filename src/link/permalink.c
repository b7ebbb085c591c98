#include "link/permalink.h"

#include "base/array.h"
#include "scene/pair_read.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"

#include <ctype.h>
#include <stb_image.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* stb_image_write exports this, and leaves it out of its header. */
unsigned char *stbi_zlib_compress(unsigned char *data, int data_len, int *out_len, int quality);

enum { CHECKSUM_BYTES = 4, COMPRESSION_EFFORT = 16 };

#define SPACES " \t\r\n"

static const char *const PREFIXES[] = {[PERMALINK_LEVEL] = "level=",
                                       [PERMALINK_LESSON] = "lesson=",
                                       [PERMALINK_PAIR] = "pair=",
                                       [PERMALINK_SCENE] = "scene="};

static const char BASE64URL[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static PermalinkFault out_of_memory(Problem *problem) {
    problem_out_of_memory(problem);
    return PERMALINK_PROBLEM;
}

/* Returns the number of characters, which leave out the padding. */
static size_t encode_base64(char *to, const unsigned char *bytes, size_t size) {
    size_t length = 0;
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        const size_t at = bit / 8;
        const unsigned two_bytes = (unsigned)bytes[at] << 8 | (at + 1 < size ? bytes[at + 1] : 0U);
        to[length++] = BASE64URL[two_bytes >> (10 - bit % 8) & 63];
    }
    return length;
}

/* Returns the number of bytes. Every character is one of BASE64URL. */
static size_t decode_base64(unsigned char *to, const char *text, size_t length) {
    size_t size = 0;
    unsigned bits = 0;
    for (size_t i = 0; i < length; i++) {
        bits = (bits & 0xff) << 6 | (unsigned)(strchr(BASE64URL, text[i]) - BASE64URL);
        if (i % 4 > 0) {
            to[size++] = (unsigned char)(bits >> (6 - 2 * (i % 4)));
        }
    }
    return size;
}

/* A zlib stream ends with the Adler-32 sum of its contents, which stb does not check. */
static bool has_checksum(const char *text, size_t size, const unsigned char *checksum) {
    const uint32_t modulus = 65521;
    uint32_t low = 1;
    uint32_t high = 0;
    for (size_t i = 0; i < size; i++) {
        low = (low + (unsigned char)text[i]) % modulus;
        high = (high + low) % modulus;
    }
    return high == (checksum[0] * 256U + checksum[1]) && low == (checksum[2] * 256U + checksum[3]);
}

static bool unpack(char *json, size_t size, const unsigned char *stream, size_t stream_size) {
    return stream_size > CHECKSUM_BYTES &&
           stbi_zlib_decode_buffer(json, (int)size, (const char *)stream, (int)stream_size) ==
               (int)size &&
           has_checksum(json, size, stream + stream_size - CHECKSUM_BYTES);
}

static PermalinkFault parse_json(Permalink *link, const char *json, size_t size, Problem *problem) {
    const bool parsed = link->kind == PERMALINK_PAIR
                            ? pair_parse(&link->pair, json, size, problem)
                            : scene_parse(&link->scene, json, size, problem);
    return parsed ? PERMALINK_GOOD : PERMALINK_PROBLEM;
}

static PermalinkFault parse_packed(Permalink *link, const char *packed, Problem *problem) {
    const size_t length = strspn(packed, BASE64URL);
    if (packed[length] != '.') {
        return PERMALINK_DAMAGED;
    }
    const char *digits = packed + length + 1;
    const size_t size = strtoul(digits, NULL, 10);
    if (size == 0 || digits[strspn(digits, "0123456789")] != '\0') {
        return PERMALINK_DAMAGED;
    }
    if (size > PERMALINK_MOST_JSON_BYTES) {
        return PERMALINK_TOO_LARGE;
    }
    unsigned char *stream = calloc(length + 1, 1);
    char *json = calloc(size + 1, 1);
    PermalinkFault fault = PERMALINK_DAMAGED;
    if (!stream || !json) {
        fault = out_of_memory(problem);
    } else if (unpack(json, size, stream, decode_base64(stream, packed, length))) {
        fault = parse_json(link, json, size, problem);
    }
    free(json);
    free(stream);
    return fault;
}

static PermalinkFault parse_value(Permalink *link, const char *value, Problem *problem) {
    if (link->kind == PERMALINK_LEVEL) {
        link->level = builtin_find(value);
        return link->level ? PERMALINK_GOOD : PERMALINK_UNKNOWN;
    }
    if (link->kind == PERMALINK_LESSON) {
        return lesson_find(value, &link->lesson) ? PERMALINK_GOOD : PERMALINK_UNKNOWN;
    }
    return parse_packed(link, value, problem);
}

PermalinkFault permalink_parse(Permalink *link, const char *fragment, Problem *problem) {
    if (strlen(fragment) > PERMALINK_MOST_CHARACTERS) {
        return PERMALINK_TOO_LARGE;
    }
    for (size_t kind = 0; kind < COUNT_OF(PREFIXES); kind++) {
        if (permalink_is_of_kind(fragment, (PermalinkKind)kind)) {
            link->kind = (PermalinkKind)kind;
            return parse_value(link, fragment + strlen(PREFIXES[kind]), problem);
        }
    }
    return PERMALINK_UNKNOWN;
}

bool permalink_is_of_kind(const char *fragment, PermalinkKind kind) {
    return strncmp(fragment, PREFIXES[kind], strlen(PREFIXES[kind])) == 0;
}

static bool names_kind(const char *fragment) {
    for (size_t kind = 0; kind < COUNT_OF(PREFIXES); kind++) {
        if (strncmp(fragment, PREFIXES[kind], strlen(PREFIXES[kind]) - strlen("=")) == 0) {
            return true;
        }
    }
    return false;
}

const char *permalink_find(const char *text) {
    if (text[strspn(text, SPACES)] == '{') {
        return NULL;
    }
    for (const char *hash = strchr(text, '#'); hash; hash = strchr(hash + 1, '#')) {
        if (names_kind(hash + 1)) {
            return hash + 1;
        }
    }
    const char *address = strstr(text, "://");
    const char *hash = address ? strchr(address, '#') : NULL;
    return hash ? hash + 1 : NULL;
}

static void unescape(char *text) {
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (from[0] == '%' && isxdigit((unsigned char)from[1]) &&
            isxdigit((unsigned char)from[2])) {
            *to++ = (char)strtol((char[]){from[1], from[2], '\0'}, NULL, 16);
            from += 2;
        } else {
            *to++ = *from;
        }
    }
    *to = '\0';
}

/* Joining lines can do no harm, since the checksum still has to match. */
void permalink_tidy(char *fragment) {
    unescape(fragment);
    char *value = strchr(fragment, '=');
    if (!value++) {
        return;
    }
    if (strncmp(fragment, PREFIXES[PERMALINK_LEVEL], (size_t)(value - fragment)) == 0 ||
        strncmp(fragment, PREFIXES[PERMALINK_LESSON], (size_t)(value - fragment)) == 0) {
        value[strspn(value, BASE64URL)] = '\0';
        return;
    }
    char *to = value;
    for (bool is_size = false; *value; value++) {
        if (is_size && to[-1] != '.' && !isdigit((unsigned char)*value)) {
            break;
        }
        is_size |= *value == '.';
        *to = *value;
        to += !strchr(SPACES ">", *value); /* mail quotes a line by > */
    }
    *to = '\0';
}

/* `fragment` has room for the longest link, and holds the prefix. */
static PermalinkFault append_packed(char *fragment, char *json, Problem *problem) {
    const size_t size = strlen(json);
    if (size > PERMALINK_MOST_JSON_BYTES) {
        return PERMALINK_TOO_LARGE;
    }
    int stream_size = 0;
    unsigned char *stream =
        stbi_zlib_compress((unsigned char *)json, (int)size, &stream_size, COMPRESSION_EFFORT);
    if (!stream) {
        return out_of_memory(problem);
    }
    char ending[16];
    const size_t ending_length = (size_t)snprintf(ending, sizeof ending, ".%d", (int)size);
    size_t length = strlen(fragment);
    const bool fits =
        length + (4 * (size_t)stream_size + 2) / 3 + ending_length <= PERMALINK_MOST_CHARACTERS;
    if (fits) {
        length += encode_base64(fragment + length, stream, (size_t)stream_size);
        memcpy(fragment + length, ending, ending_length + 1);
    }
    free(stream);
    return fits ? PERMALINK_GOOD : PERMALINK_TOO_LARGE;
}

static PermalinkFault append_json(char *fragment, const Permalink *link, Problem *problem) {
    if (link->kind == PERMALINK_SCENE && !scene_check(&link->scene, problem)) {
        return PERMALINK_PROBLEM;
    }
    char *json = link->kind == PERMALINK_PAIR ? pair_text(&link->pair) : scene_text(&link->scene);
    const PermalinkFault fault =
        json ? append_packed(fragment, json, problem) : out_of_memory(problem);
    free(json);
    return fault;
}

PermalinkFault permalink_write(const Permalink *link, char **fragment, Problem *problem) {
    const size_t capacity = PERMALINK_MOST_CHARACTERS + 1;
    *fragment = malloc(capacity);
    if (!*fragment) {
        return out_of_memory(problem);
    }
    const char *id = link->kind == PERMALINK_LEVEL    ? link->level->id
                     : link->kind == PERMALINK_LESSON ? lesson_name(link->lesson)
                                                      : NULL;
    (void)snprintf(*fragment, capacity, "%s%s", PREFIXES[link->kind], id ? id : "");
    const PermalinkFault fault = id ? PERMALINK_GOOD : append_json(*fragment, link, problem);
    if (fault != PERMALINK_GOOD) {
        free(*fragment);
        *fragment = NULL;
    }
    return fault;
}
