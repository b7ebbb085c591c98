#include "replay/wording.h"

#include "base/vector.h"

#include <ctype.h>

enum { MOST_NAMED_LINKS = 3 };

static NumberText to_digits(double value, int digits) {
    NumberText text;
    const bool is_long = fabs(value) >= pow(10, digits) && fabs(value) < 1e15;
    (void)snprintf(text.chars, sizeof text.chars, is_long ? "%.*f" : "%.*g", is_long ? 0 : digits,
                   value + 0.0);
    return text;
}

NumberText wording_number(double value) { return to_digits(value, 6); }

Text wording_vector(shv_vec2 vector) {
    const double noise = 1e-12 * vector_length(vector);
    return text_printf("(%s, %s)", wording_number(fabs(vector.x) > noise ? vector.x : 0).chars,
                       wording_number(fabs(vector.y) > noise ? vector.y : 0).chars);
}

Text wording_name(const Moment *moment, Language language, uint32_t index) {
    static const TextId nouns[] = {[SHV_MODE_SOLID] = TEXT_WHY_SOLID_NAME,
                                   [SHV_MODE_PUSHABLE] = TEXT_WHY_BODY_NAME,
                                   [SHV_MODE_GHOST] = TEXT_WHY_GHOST_NAME,
                                   [SHV_MODE_WALL] = TEXT_WHY_WALL_NAME};
    const ReplayBody *body = moment_body(moment, index);
    return TEXT_FORMAT(language, body ? nouns[body->fields.mode] : TEXT_WHY_BODY_NAME,
                       number_text(index).chars);
}

static Text name_of_removed(Language language, uint32_t index) {
    return TEXT_FORMAT(language, TEXT_WHY_REMOVED_NAME, number_text(index).chars);
}

Text wording_name_of(const Moment *moment, Language language, shv_body_id id) {
    return moment_find(moment, id) ? wording_name(moment, language, id.index)
                                   : name_of_removed(language, id.index);
}

Text wording_link(const Moment *moment, Language language, uint32_t index) {
    const ReplayBody *body = &moment->bodies[index];
    const bool walks = moment_wish_call(moment, body) && !vector_is_zero(body->wish.asked.by);
    return TEXT_FORMAT(language, walks ? TEXT_WHY_BODY_NAME : TEXT_WHY_CRATE_NAME,
                       number_text(index).chars);
}

static Text name_links(const Moment *moment, Language language, const Chain *chain) {
    Text names = wording_link(moment, language, chain->links[0]);
    if (chain->length > MOST_NAMED_LINKS) {
        return TEXT_FORMAT(language, TEXT_WHY_AND_MORE, names.chars,
                           number_text((double)chain->length - 1).chars);
    }
    for (size_t i = 1; i < chain->length; i++) {
        names = TEXT_FORMAT(language, i + 1 < chain->length ? TEXT_WHY_THEN : TEXT_WHY_AND,
                            names.chars, wording_link(moment, language, chain->links[i]).chars);
    }
    return names;
}

/* In each, {0} is `other`, {1} `subject`, {2} `value`, {3} `limit` and {4} the chain. */
static const struct {
    TextId plain;
    TextId through; /* with a chain, if it can have one */
} SENTENCES[REASON_COUNT] = {[REASON_REFUSED] = {.plain = TEXT_WHY_REFUSED},
                             [REASON_STUCK] = {.plain = TEXT_WHY_STUCK},
                             [REASON_CRUSHED] = {.plain = TEXT_WHY_CRUSHED},
                             [REASON_NO_WISH] = {.plain = TEXT_WHY_NO_WISH},
                             [REASON_HELD] = {.plain = TEXT_WHY_HELD},
                             [REASON_MADE] = {.plain = TEXT_WHY_MADE},
                             [REASON_WALKED] = {.plain = TEXT_WHY_WALKED},
                             [REASON_LANDED] = {.plain = TEXT_WHY_LANDED},
                             [REASON_CARRIED] = {.plain = TEXT_WHY_CARRIED},
                             [REASON_SEVERAL_WISHES] = {.plain = TEXT_WHY_SEVERAL_WISHES},
                             [REASON_SET_SINCE] = {.plain = TEXT_WHY_SET_SINCE},
                             [REASON_HEADROOM] = {.plain = TEXT_WHY_HEADROOM},
                             [REASON_SLIDES_OFF] = {.plain = TEXT_WHY_SLIDES_OFF},
                             [REASON_BUMPED] = {.plain = TEXT_WHY_BUMPED},
                             [REASON_NO_ROOM_FOR_SHAPE] = {.plain = TEXT_WHY_NO_ROOM_FOR_SHAPE},
                             [REASON_NO_ROOM_TO_TURN] = {.plain = TEXT_WHY_NO_ROOM_TO_TURN},
                             [REASON_CUT_SHORT] = {.plain = TEXT_WHY_CUT_SHORT},
                             [REASON_STOPPED] = {TEXT_WHY_STOPPED, TEXT_WHY_STOPPED_THROUGH},
                             [REASON_HELD_BACK] = {TEXT_WHY_HELD_BACK, TEXT_WHY_HELD_BACK_THROUGH},
                             [REASON_RANK] = {.plain = TEXT_WHY_RANK},
                             [REASON_WEIGHT] = {TEXT_WHY_WEIGHT, TEXT_WHY_WEIGHT_THROUGH},
                             [REASON_WALKER] = {TEXT_WHY_WALKER, TEXT_WHY_WALKER_THROUGH},
                             [REASON_PRESSED] = {.plain = TEXT_WHY_PRESSED},
                             [REASON_CROWD] = {.plain = TEXT_WHY_CROWD},
                             [REASON_BELT] = {.plain = TEXT_WHY_BELT},
                             [REASON_BULLET] = {.plain = TEXT_WHY_BULLET},
                             [REASON_SLOPE] = {.plain = TEXT_WHY_SLOPE},
                             [REASON_LIP] = {.plain = TEXT_WHY_LIP},
                             [REASON_SOLID] = {.plain = TEXT_WHY_SOLID},
                             [REASON_LAYER] = {.plain = TEXT_WHY_LAYER},
                             [REASON_GHOST] = {.plain = TEXT_WHY_GHOST},
                             [REASON_UNSENSED] = {.plain = TEXT_WHY_UNSENSED},
                             [REASON_MACHINE] = {.plain = TEXT_WHY_MACHINE},
                             [REASON_BOTH_FIXED] = {.plain = TEXT_WHY_BOTH_FIXED},
                             [REASON_HOLDS] = {.plain = TEXT_WHY_HOLDS},
                             [REASON_DROPS] = {.plain = TEXT_WHY_DROPS},
                             [REASON_ONE_WAY] = {.plain = TEXT_WHY_ONE_WAY},
                             [REASON_UPSIDE_DOWN] = {.plain = TEXT_WHY_UPSIDE_DOWN}};

/* As few as tell the two apart. */
static int digits_for(const Reason *reason) {
    int digits = 3;
    while (digits < 9 && strcmp(to_digits(reason->value, digits).chars,
                                to_digits(reason->limit, digits).chars) == 0) {
        digits++;
    }
    return digits;
}

static Text word_refusal(const Moment *moment, Language language) {
    const StepReport *report = &moment->report;
    return TEXT_FORMAT(language,
                       report->refused.generation ? TEXT_WHY_REFUSED : TEXT_WHY_REFUSED_CALL,
                       wording_name_of(moment, language, report->refused).chars, report->error);
}

Text wording_reason(const Moment *moment, Language language, const Reasons *reasons, size_t place) {
    const Reason *reason = &reasons->items[place];
    if (reason->kind == REASON_REFUSED) {
        return word_refusal(moment, language);
    }
    const Chain *chain = &reasons->chain;
    const bool is_through =
        SENTENCES[reason->kind].through && chain->length > 0 && chain->end == reason->other;
    const Text other = reason->is_gone ? name_of_removed(language, reason->other)
                                       : wording_name(moment, language, reason->other);
    Text sentence = TEXT_FORMAT(
        language, is_through ? SENTENCES[reason->kind].through : SENTENCES[reason->kind].plain,
        other.chars, wording_name(moment, language, reason->subject).chars,
        to_digits(reason->value, digits_for(reason)).chars,
        to_digits(reason->limit, digits_for(reason)).chars,
        is_through ? name_links(moment, language, chain).chars : "");
    sentence.chars[0] = (char)toupper((unsigned char)sentence.chars[0]);
    return sentence;
}
