#include "cli/options.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* getopt_long gives this plus the option's index, for an option with no letter. */
enum { FIRST_LONG_CODE = 256 };

static const Option help_option = {.name = "help", .letter = 'h', .help = "show this help"};

static int option_count(const Usage *usage) {
    int count = 0;
    while (count < MAX_OPTIONS && usage->options[count].name) {
        count++;
    }
    return count;
}

static int option_code(const Usage *usage, int index) {
    return usage->options[index].letter ? usage->options[index].letter : FIRST_LONG_CODE + index;
}

static void print_option(const Option *option) {
    char names[64];
    snprintf(names, sizeof names, "--%s %s", option->name, option->value ? option->value_name : "");
    if (option->letter) {
        printf("  -%c, %-18s %s\n", option->letter, names, option->help);
    } else {
        printf("      %-18s %s\n", names, option->help);
    }
}

static void print_help(const Usage *usage) {
    printf("Usage: shove %s %s\n\n%s\n\nOptions:\n", usage->command, usage->synopsis, usage->about);
    for (int i = 0; i < option_count(usage); i++) {
        print_option(&usage->options[i]);
    }
    print_option(&help_option);
}

typedef struct GetoptTables {
    struct option names[MAX_OPTIONS + 2];
    char letters[2 * MAX_OPTIONS + 4];
} GetoptTables;

static GetoptTables getopt_tables(const Usage *usage) {
    GetoptTables tables = {.names = {{"help", no_argument, NULL, 'h'}}};
    /* A plus ends the options at the first operand. */
    size_t length = (size_t)sprintf(tables.letters, "%s:h", usage->words ? "+" : "");
    for (int i = 0; i < option_count(usage); i++) {
        const Option *option = &usage->options[i];
        tables.names[i + 1] =
            (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                            option_code(usage, i)};
        if (option->letter) {
            tables.letters[length++] = option->letter;
            if (option->value) {
                tables.letters[length++] = ':';
            }
        }
    }
    return tables;
}

static bool take_option(const Usage *usage, int code) {
    for (int i = 0; i < option_count(usage); i++) {
        if (code == option_code(usage, i)) {
            if (usage->options[i].value) {
                *usage->options[i].value = optarg;
            } else {
                *usage->options[i].flag = true;
            }
            return true;
        }
    }
    return false;
}

static ExitCode take_operand(const Usage *usage, int count, char **operands) {
    if (count > 0 && usage->words) {
        *usage->words = operands;
        return EXIT_OK;
    }
    if (count > 1) {
        return fail_usage(usage, "unexpected argument '%s'", operands[1]);
    }
    if (count == 1) {
        *usage->operand = operands[0];
    } else if (usage->required) {
        return fail_usage(usage, "%s is missing", usage->required);
    }
    return EXIT_OK;
}

static ExitCode refuse_option(const Usage *usage, int code, const char *word) {
    if (code == ':') {
        return fail_usage(usage, "%s needs a value", word);
    }
    if (optopt > 0 && optopt < FIRST_LONG_CODE) {
        return fail_usage(usage, "unknown option '-%c'", optopt);
    }
    return fail_usage(usage, "unknown option '%s'", word);
}

bool options_parse(const Usage *usage, int argc, char **argv, ExitCode *exit_code) {
    const GetoptTables tables = getopt_tables(usage);
    int code = 0;
    while ((code = getopt_long(argc, argv, tables.letters, tables.names, NULL)) != -1) {
        if (code == 'h') {
            print_help(usage);
            *exit_code = EXIT_OK;
            return false;
        }
        if (!take_option(usage, code)) {
            *exit_code = refuse_option(usage, code, argv[optind - 1]);
            return false;
        }
    }
    *exit_code = take_operand(usage, argc - optind, argv + optind);
    return *exit_code == EXIT_OK;
}

bool options_language(const Usage *usage, const char *code, Language *language) {
    if (!code) {
        *language = language_of_system();
    } else if (!language_find(code, language)) {
        fail_usage(usage, "--lang takes en or ko, not '%s'", code);
        return false;
    }
    return true;
}

bool options_whole_number(const Usage *usage, const char *name, const char *text, int64_t *number) {
    char *end = NULL;
    *number = text ? strtoll(text, &end, 10) : -1;
    if (text && (end == text || *end != '\0' || *number < 0)) {
        fail_usage(usage, "--%s takes a whole number from 0", name);
        return false;
    }
    return true;
}

bool options_keys(const char *keys, Script *script) {
    Problem problem = {.file = "--keys"};
    const bool parsed = script_parse(script, keys, &problem);
    if (!parsed) {
        fail_input(&problem);
    }
    return parsed;
}

ExitCode fail_usage(const Usage *usage, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(stderr, "shove %s: ", usage->command);
    vfprintf(stderr, format, values);
    va_end(values);
    fprintf(stderr, "\nUsage: shove %s %s\n", usage->command, usage->synopsis);
    return EXIT_BAD_USAGE;
}

ExitCode fail_input(const Problem *problem) {
    const Text message = problem_text(problem);
    message_print(stderr, "%s", message.chars);
    return EXIT_BAD_INPUT;
}
