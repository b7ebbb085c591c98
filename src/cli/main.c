#include "base/array.h"
#include "base/file.h"
#include "base/os/os.h"
#include "base/spelling.h"
#include "cli/command_check.h"
#include "cli/command_collide.h"
#include "cli/command_explain.h"
#include "cli/command_render.h"
#include "cli/command_replay.h"
#include "cli/command_run.h"
#include "cli/command_window.h"
#include "replay/replay.h"
#include "scene/builtin.h"
#include "shove/base.h"

#include <errno.h>
#include <string.h>

typedef struct Command {
    const char *name;
    const char *synopsis;
    const char *summary;
    /* argv[0] is the command's name. main checks standard output afterwards. */
    ExitCode (*run)(int argc, char **argv);
} Command;

static const Command commands[] = {
    {"play", "[SCENE]", "open the game; `shove` alone does too", command_play},
    {"run", "SCENE --keys KEYS", "play with no window, and print the state", command_run},
    {"render", "SCENE -o OUT.png", "save what the window would show", command_render},
    {"replay", "FILE", "open a recording of your own game, and ask why", command_replay},
    {"collide", "[FILE]", "answer pairs of shapes, one a line", command_collide},
    {"inspect", "PAIR.json", "open the inspector on one pair", command_inspect},
    {"explain", "PAIR.json", "give every GJK and EPA step of one pair", command_explain},
    {"check", "-- COMMAND...", "find where your own collision program is wrong", command_check},
};

static void print_builtins(const char *title, bool levels) {
    printf("%s\n ", title);
    for (size_t i = 0; i < builtin_count; i++) {
        if (builtins[i].is_level == levels) {
            printf(" %s", builtins[i].id);
        }
    }
    putchar('\n');
}

static void print_help(void) {
    puts("Usage: shove [COMMAND] [OPTIONS]\n\n"
         "Push shapes around, and watch GJK and EPA find each penetration vector.\n\n"
         "Commands:");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        printf("  %-8s%-19s %s\n", commands[i].name, commands[i].synopsis, commands[i].summary);
    }
    puts("\nOptions:\n"
         "  -h, --help     show this help, or after a command that command's\n"
         "      --version  show the version\n");
    print_builtins("SCENE is a file, a built-in scene:", false);
    print_builtins("or a level:", true);
    puts("\nExit status: 0 for success, 1 for bad input, 2 for bad usage.");
}

static ExitCode refuse_command(const char *word) {
    const char *names[COUNT_OF(commands) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        names[i] = commands[i].name;
    }
    if (builtin_find(word) || file_exists(word)) {
        message_print(stderr, "unknown command '%s'; to play it, use `shove play %s`", word, word);
    } else {
        message_print(stderr, "unknown command '%s'; the nearest is '%s'", word,
                      spelling_nearest(word, strlen(word), names));
    }
    fputs("`shove --help` lists the commands.\n", stderr);
    return EXIT_BAD_USAGE;
}

static ExitCode dispatch(int argc, char **argv) {
    const char *word = argc > 1 ? argv[1] : "-";
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        print_help();
        return EXIT_OK;
    }
    if (strcmp(word, "--version") == 0) {
        puts("shove " SHV_VERSION);
        return EXIT_OK;
    }
    if (word[0] == '-') {
        return command_play(argc, argv);
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(word, commands[i].name) == 0) {
            return commands[i].run(argc - 1, argv + 1);
        }
    }
    /* A file manager runs this for a file that is dropped on the program. */
    if (replay_file_is_meant(word)) {
        return command_replay(argc, argv);
    }
    return strcmp(path_extension(word), ".json") == 0 ? command_play(argc, argv)
                                                      : refuse_command(word);
}

int main(int argc, char **argv) {
    os_start(&argc, &argv);
    const ExitCode exit_code = dispatch(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return (int)exit_code;
    }
    /* A reader that has seen enough, as `head` has, needs no message. */
    if (!os_reader_has_left()) {
        message_print(stderr, "cannot write the output: %s", strerror(errno));
    }
    return EXIT_BAD_INPUT;
}
