#include "base/messages.h"

#include "base/bytes.h"
#include "support/random.h"

static Bytes counting(size_t size) {
    Bytes bytes = {0};
    assert_true(bytes_resize(&bytes, size));
    for (size_t i = 0; i < size; i++) {
        bytes.data[i] = (unsigned char)i;
    }
    return bytes;
}

/* Frees the two, and returns the size of the patch between them. */
static size_t check_patch(Bytes from, Bytes to) {
    Bytes patch = {0};
    assert_true(bytes_difference(&patch, &from, &to));
    assert_true(bytes_patch(&from, &patch));
    assert_int_equal(from.size, to.size);
    assert_memory_equal(from.data, to.data, to.size);
    const size_t size = patch.size;
    bytes_free(&patch);
    bytes_free(&from);
    bytes_free(&to);
    return size;
}

static void a_patch_gives_the_other_bytes_at_any_sizes(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        const int size = random_below(&random, 700);
        const Bytes to = counting((size_t)size);
        for (int changes = random_below(&random, 9); size > 0 && changes > 0; changes--) {
            to.data[random_below(&random, size)]++;
        }
        check_patch(counting((size_t)(i % 2 ? size : random_below(&random, 700))), to);
    }
}

static void a_patch_holds_only_what_changed(void **state) {
    (void)state;
    const Bytes to = counting(1000000);
    to.data[500000]++;
    assert_in_range(check_patch(counting(to.size), to), 1, 24);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_patch_gives_the_other_bytes_at_any_sizes),
        cmocka_unit_test(a_patch_holds_only_what_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
