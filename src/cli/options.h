/* What the subcommands share: options, --help, and how they report failure. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "scene/keys.h"

typedef enum ExitCode { EXIT_OK = 0, EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 } ExitCode;

enum { MAX_OPTIONS = 12 };

/* An option that takes a value has `value` and `value_name`. Any other has `flag`. */
typedef struct Option {
    const char *name;
    char letter; /* 0 for none */
    const char *value_name;
    const char *help;
    const char **value;
    bool *flag;
} Option;

typedef struct Usage {
    const char *command;  /* "render" */
    const char *synopsis; /* "SCENE [--keys KEYS] -o OUT.png" */
    const char *about;    /* for --help; lines of up to 80 columns, with no last newline */
    const char *required; /* the operand's name if it must be given, else NULL */
    const char **operand; /* receives the one operand, if there is one */
    char *const **words; /* in place of it, receives all from the first operand on, ended by NULL */
    Option options[MAX_OPTIONS];
} Usage;

/* Fills in the operand and the options. False if the command should end now with `*exit_code`, as
 * after --help or a mistake. */
bool options_parse(const Usage *usage, int argc, char **argv, ExitCode *exit_code);

/* Takes the value of --lang; NULL is the system's language. False after saying what is wrong. */
bool options_language(const Usage *usage, const char *code, Language *language);

/* Takes the value of an option that counts from 0; NULL gives -1. False after saying what is wrong.
 */
bool options_whole_number(const Usage *usage, const char *name, const char *text, int64_t *number);

/* Takes the value of --keys. False after saying what is wrong. */
bool options_keys(const char *keys, Script *script);

/* Each says so on standard error, and returns the code to exit with. */
ExitCode fail_usage(const Usage *usage, const char *format, ...) PRINTF_LIKE(2);
ExitCode fail_input(const Problem *problem);

#endif
