#include "base/messages.h"

#include <string.h>

void fail_with(const Problem *problem) {
    const Text message = problem_text(problem);
    fail_msg("%s", message.chars);
}

void assert_mentions(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("\"%s\" does not mention \"%s\"", text, part);
    }
}
