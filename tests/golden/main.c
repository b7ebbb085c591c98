/* Checks that the library gives the golden bits. It needs only the C library, so that it runs on
 * every system.
 *
 *     golden              checks every run
 *     golden save FILE    saves a world
 *     golden load FILE    checks that a world which another system saved plays on as it would here
 */
#include "golden/expected.h"
#include "golden/runs.h"
#include "support/require.h"

#include <inttypes.h>
#include <string.h>

static bool is_golden(const char *name, uint64_t hash, uint64_t expected) {
    if (hash != expected) {
        (void)fprintf(stderr, "FAILED: tests/golden/expected.h lacks DO(%s, 0x%016" PRIx64 "U)\n",
                      name, hash);
    }
    return hash == expected;
}

static bool check_runs(void) {
    bool all_are_golden = true;
#define CHECK_RUN(name, expected) all_are_golden &= is_golden(#name, run_##name(), expected);
    EACH_GOLDEN_RUN(CHECK_RUN)
    return all_are_golden;
}

static void save_to(const char *path) {
    static SavedWorld save;
    save_crowded_room(&save);
    FILE *file = fopen(path, "wb");
    REQUIRE(file != NULL);
    REQUIRE(fwrite(save.bytes, 1, save.size, file) == save.size);
    REQUIRE(fclose(file) == 0);
}

static void load_from(const char *path) {
    static SavedWorld save;
    FILE *file = fopen(path, "rb");
    REQUIRE(file != NULL);
    save.size = fread(save.bytes, 1, sizeof save.bytes, file);
    REQUIRE(fclose(file) == 0);
    REQUIRE(resume(&save) == run_resumed());
}

int main(int argc, char **argv) {
    if (argc == 1) {
        return check_runs() ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    if (argc == 3 && strcmp(argv[1], "save") == 0) {
        save_to(argv[2]);
    } else if (argc == 3 && strcmp(argv[1], "load") == 0) {
        load_from(argv[2]);
    } else {
        (void)fputs("Usage: golden [save FILE | load FILE]\n", stderr);
        return 2;
    }
    return EXIT_SUCCESS;
}
