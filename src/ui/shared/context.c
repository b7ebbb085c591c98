#include "ui/shared/context.h"

#include <math.h>
#include <string.h>

const char *context_text(const Context *context, TextId id) {
    return text_get(context->language, id);
}

void context_say(Context *context, Tone tone, const char *text) {
    const size_t length = strlen(text);
    text_copy(context->message.text.chars, sizeof context->message.text.chars, text, length);
    context->message.tone = tone;
    context->message.number++;
    context->message.seconds_left = fmin(2.5 + (double)length / 20, 12);
}

void context_say_text(Context *context, Tone tone, TextId id) {
    context_say(context, tone, context_text(context, id));
}

void context_say_problem(Context *context, TextId sentence, const Problem *problem) {
    const Text cause = problem_words(problem).in[context->language];
    const Text line = TEXT_FORMAT(context->language, sentence, cause.chars);
    context_say(context, TONE_BAD, line.chars);
}

void context_clear_message(Context *context) { context->message.seconds_left = 0; }

void context_download(Context *context, const char *name, const void *bytes, size_t size) {
    if (bytes) {
        context->browser->download(name, bytes, size);
    }
    const Text line =
        TEXT_FORMAT(context->language, bytes ? TEXT_DOWNLOADED : TEXT_NOT_DOWNLOADED, name);
    context_say(context, bytes ? TONE_GOOD : TONE_BAD, line.chars);
}
