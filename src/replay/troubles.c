#include "replay/troubles.h"

static unsigned bit_if(bool holds, Trouble trouble) { return (unsigned)holds << trouble; }

static void double_spans(Troubles *troubles) {
    TroubleSpan *spans = troubles->spans;
    for (size_t i = 0; i < TROUBLE_SPANS; i += 2) {
        const TroubleSpan both = {spans[i].first_onset ? spans[i].first_onset
                                                       : spans[i + 1].first_onset,
                                  spans[i].troubles | spans[i + 1].troubles};
        spans[i] = spans[i + 1] = (TroubleSpan){0};
        spans[i / 2] = both;
    }
    troubles->doublings++;
}

static bool has_event(const Moment *moment, shv_event_kind kind) {
    return moment->report.event_kinds >> kind & 1;
}

unsigned troubles_of(const Moment *moment) {
    const StepReport *report = &moment->report;
    return bit_if(report->is_cut_short, TROUBLE_CUT_SHORT) |
           bit_if(report->has_stuck || has_event(moment, SHV_EVENT_STUCK), TROUBLE_STUCK) |
           bit_if(has_event(moment, SHV_EVENT_CRUSHED), TROUBLE_CRUSH) |
           bit_if(report->refusal != SHV_OK, TROUBLE_REFUSAL);
}

void troubles_note(Troubles *troubles, const Moment *moment, int64_t step) {
    const unsigned found = troubles_of(moment);
    const bool has_new_victim = has_event(moment, SHV_EVENT_STUCK);
    if (step >> troubles->doublings >= TROUBLE_SPANS) {
        double_spans(troubles);
    }
    TroubleSpan *span = &troubles->spans[step >> troubles->doublings];
    if (span->first_onset == 0 && (has_new_victim || (found & ~troubles->of_last_step))) {
        span->first_onset = step;
    }
    span->troubles |= found;
    troubles->of_all |= found;
    troubles->of_last_step = found;
}

int64_t troubles_next(const Troubles *troubles, int64_t step, bool backward) {
    for (int i = 0; i < TROUBLE_SPANS; i++) {
        const int64_t onset = troubles->spans[backward ? TROUBLE_SPANS - 1 - i : i].first_onset;
        if (onset > 0 && (backward ? onset < step : onset > step)) {
            return onset;
        }
    }
    return 0;
}

shv_body_id troubles_body(const Moment *moment) {
    for (size_t i = 0; i < moment->event_count; i++) {
        const shv_event *event = &moment->events[i];
        if (event->kind == SHV_EVENT_STUCK || event->kind == SHV_EVENT_CRUSHED) {
            return event->b;
        }
    }
    return moment->report.refusal != SHV_OK ? moment->report.refused : (shv_body_id){0};
}
