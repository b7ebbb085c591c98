#include "ui/replay/panel.h"

#include "base/vector.h"
#include "replay/event_name.h"
#include "replay/wording.h"
#include "scene/shape_kind.h"
#include "ui/replay/picture.h"
#include "ui/shared/figures.h"

#include <inttypes.h>

enum { PADDING = 14, KEY_WIDTH = 84, SECTION_GAP = 10, MOST_LISTED = 8, LAYER_BITS = 32 };

static const TextStyle ROW_STYLE = {.size = SIZE_SMALL};

typedef struct Panel {
    Viewer *viewer;
    Canvas *canvas;
    Language language;
    const Moment *moment;
    const ReplayBody *body;
    Area frame, rest;
} Panel;

static void paragraph(Panel *panel, const char *text, TextStyle style) {
    area_cut_top(&panel->rest, label_wrap(panel->canvas, panel->rest, text, style) + 4);
}

static void heading(Panel *panel, TextId title) {
    area_cut_top(&panel->rest, SECTION_GAP);
    paragraph(panel, text_get(panel->language, title),
              (TextStyle){SIZE_SMALL, true, .colour = COLOUR_MUTED});
}

/* Returns the room that it took. */
static Area coloured_row(Panel *panel, const char *key, const char *value, Colour colour) {
    Area line = panel->rest;
    label_wrap(panel->canvas, area_cut_left(&line, KEY_WIDTH), key,
               (TextStyle){SIZE_SMALL, .colour = COLOUR_MUTED});
    return area_cut_top(&panel->rest, label_wrap(panel->canvas, line, value,
                                                 (TextStyle){SIZE_SMALL, .colour = colour}));
}

static void row(Panel *panel, const char *key, const char *value) {
    coloured_row(panel, key, value, COLOUR_TEXT);
}

static void row_unless_zero(Panel *panel, const char *key, double value) {
    if (value != 0) {
        row(panel, key, wording_number(value).chars);
    }
}

static void vector_row_unless_zero(Panel *panel, const char *key, shv_vec2 value) {
    if (!vector_is_zero(value)) {
        row(panel, key, wording_vector(value).chars);
    }
}

/* A click on it chooses that body. */
static void body_row(Panel *panel, const char *key, shv_body_id id, shv_vec2 normal) {
    const Text name = wording_name_of(panel->moment, panel->language, id);
    const shv_vec2 rough = {round(normal.x * 1000) / 1000, round(normal.y * 1000) / 1000};
    const Text value = vector_is_zero(normal)
                           ? name
                           : TEXT_FORMAT(panel->language, TEXT_REPLAY_WITH_NORMAL, name.chars,
                                         wording_vector(rough).chars);
    const Area area = coloured_row(panel, key, value.chars, COLOUR_PLAYER);
    if (moment_find(panel->moment, id)) {
        viewer_add_spot(panel->viewer,
                        (Spot){area_shared(area, panel->frame), SPOT_BODY, id.index});
    }
}

static void more_row(Panel *panel, size_t count) {
    if (count > MOST_LISTED) {
        row(panel, "",
            TEXT_FORMAT(panel->language, TEXT_REPLAY_MORE,
                        number_text((double)(count - MOST_LISTED)).chars)
                .chars);
    }
}

static void append(Text *text, const char *joint, const char *part) {
    *text = text_printf("%s%s%s", text->chars, *text->chars ? joint : "", part);
}

static Text shape_words(const Panel *panel, const ShapeSpec *spec, shv_shape_kind kind) {
    Text words =
        text_printf("%s", kind == SHV_SHAPE_CUSTOM ? text_get(panel->language, TEXT_REPLAY_CUSTOM)
                                                   : shape_kind_find(kind)->name);
    if (shape_kind_has(kind, SHAPE_FIELD_SIZE)) {
        append(&words, " ", wording_number(spec->size.x).chars);
        append(&words, " × ", wording_number(spec->size.y).chars);
    }
    if (shape_kind_has(kind, SHAPE_FIELD_POINTS)) {
        const Text count =
            TEXT_FORMAT(panel->language, TEXT_REPLAY_POINTS, number_text(spec->point_count).chars);
        append(&words, ", ", count.chars);
    }
    if (spec->shape.radius > 0) {
        append(&words, ", radius ", wording_number(spec->shape.radius).chars);
    }
    if (shape_kind_has(kind, SHAPE_FIELD_SPREAD)) {
        append(&words, ", spread ", wording_number(spec->spread).chars);
    }
    return words;
}

static void draw_reasons(Panel *panel) {
    const Reasons *reasons = &panel->viewer->findings.reasons;
    if (reasons->count > 0) {
        heading(panel, TEXT_WHY);
    }
    for (size_t i = 0; i < reasons->count; i++) {
        const bool is_news = reason_is_trouble(reasons->items[i].kind);
        paragraph(panel, wording_reason(panel->moment, panel->language, reasons, i).chars,
                  (TextStyle){.size = 15, .colour = is_news ? COLOUR_PUSHABLE : COLOUR_TEXT});
    }
}

static void flags_row(Panel *panel, const char *key, unsigned flags, unsigned first,
                      unsigned last) {
    static const char *const names[] = {"crushes", "no_slip",  "stops_at_hit", "drops", "naive",
                                        "turned",  "reshaped", "landed",       "bumped"};
    Text words = {""};
    const char *const *name = names;
    for (unsigned flag = WISH_CRUSHES; flag <= last; flag <<= 1, name++) {
        if (flag >= first && (flags & flag)) {
            append(&words, ", ", *name);
        }
    }
    if (*words.chars) {
        row(panel, key, words.chars);
    }
}

static void draw_wish(Panel *panel, uint64_t call) {
    const RecordedWish *wish = &panel->body->wish.asked;
    heading(panel, TEXT_REPLAY_WISH);
    coloured_row(panel, "by", wording_vector(wish->by).chars, COLOUR_WISH);
    if (wish->fall != 0) {
        coloured_row(panel, "fall", wording_number(wish->fall).chars, COLOUR_WISH);
    }
    row_unless_zero(panel, "turn", wish->turn);
    if (wish->flags & WISH_SHAPE) {
        const ShapeSpec spec = replay_wished_spec(panel->viewer->replay, panel->body);
        row(panel, "shape", shape_words(panel, &spec, panel->body->wish.shape.plain.kind).chars);
    }
    if (wish->flags & WISH_HOLDS) {
        body_row(panel, "holds", wish->holds, (shv_vec2){0, 0});
    }
    flags_row(panel, "", wish->flags, WISH_CRUSHES, WISH_NAIVE);
    coloured_row(panel, text_get(panel->language, TEXT_REPLAY_MADE),
                 wording_vector(replay_body_made(panel->body, call)).chars, COLOUR_MADE);
    vector_row_unless_zero(panel, "carried", wish->carried);
    flags_row(panel, "outcome", wish->flags, WISH_TURNED, WISH_BUMPED);
}

static void draw_footing(Panel *panel) {
    const shv_footing *footing = &panel->viewer->findings.surroundings.footing;
    const Language language = panel->language;
    heading(panel, TEXT_REPLAY_FOOTING);
    if (footing->floor) {
        body_row(panel, text_get(language, TEXT_FOOTING_FLOOR), footing->body, footing->normal);
    }
    if (footing->wall) {
        body_row(panel, text_get(language, TEXT_FOOTING_WALL), footing->wall_body,
                 footing->wall_normal);
    }
    if (footing->ceiling) {
        body_row(panel, text_get(language, TEXT_FOOTING_CEILING), footing->ceiling_body,
                 footing->ceiling_normal);
    }
    if (!footing->floor && !footing->wall && !footing->ceiling) {
        paragraph(panel, text_get(language, TEXT_REPLAY_IN_THE_AIR), ROW_STYLE);
    }
}

static void draw_pairs(Panel *panel) {
    static const TextId forms[] = {[PAIR_CONTACT] = TEXT_REPLAY_PAIR_CONTACT,
                                   [PAIR_REBUILT] = TEXT_REPLAY_PAIR_REBUILT,
                                   [PAIR_OVERLAP] = TEXT_REPLAY_PAIR_OVERLAP};
    const RecordedPairs *pairs = &panel->viewer->findings.pairs;
    const RecordedPair *picked = viewer_pair(panel->viewer);
    if (picked) {
        heading(panel, TEXT_REPLAY_CONTACTS);
    }
    for (const RecordedPair *pair = pairs->items; pair < pairs->items + pairs->count; pair++) {
        const Text words =
            TEXT_FORMAT(panel->language, forms[pair->kind],
                        wording_name(panel->moment, panel->language, pair->other).chars,
                        wording_vector(pair->contact.vector).chars);
        const Area area =
            coloured_row(panel, pair == picked ? text_get(panel->language, TEXT_REPLAY_PICKED) : "",
                         words.chars, pair == picked ? COLOUR_VECTOR : COLOUR_TEXT);
        viewer_add_spot(panel->viewer,
                        (Spot){area_shared(area, panel->frame), SPOT_PAIR, pair->other});
    }
}

/* A hit's normal is shown pointing at the chosen body. */
static void draw_events(Panel *panel) {
    size_t count = 0;
    for (size_t i = 0; i < panel->moment->event_count; i++) {
        const shv_event *event = &panel->moment->events[i];
        const bool is_first = moment_find(panel->moment, event->a) == panel->body;
        const bool is_second = moment_find(panel->moment, event->b) == panel->body;
        if ((!is_first && !is_second) || count++ >= MOST_LISTED) {
            continue;
        }
        if (count == 1) {
            heading(panel, TEXT_REPLAY_EVENTS);
        }
        const bool names_other = !is_first && event->kind != SHV_EVENT_STUCK;
        body_row(panel, event_name(event->kind), names_other ? event->a : event->b,
                 vector_scale(event->normal, is_first ? -1 : 1));
    }
    more_row(panel, count);
}

static void bits_row(Panel *panel, const char *key, uint32_t bits) {
    int count = 0;
    for (uint32_t rest = bits; rest; rest >>= 1) {
        count += (int)(rest & 1);
    }
    const bool is_most = count > LAYER_BITS / 2;
    Text list = {""};
    for (int bit = 0; bit < LAYER_BITS; bit++) {
        if ((bits >> bit & 1) != is_most) {
            append(&list, ", ", number_text(bit).chars);
        }
    }
    static const TextId forms[2][2] = {{TEXT_REPLAY_NO_BITS, TEXT_REPLAY_BITS},
                                       {TEXT_REPLAY_ALL_BITS, TEXT_REPLAY_ALL_BITS_BUT}};
    row(panel, key,
        TEXT_FORMAT(panel->language, forms[is_most][*list.chars != 0], list.chars).chars);
}

/* They keep their names in C, by which the user knows them. */
static void draw_fields(Panel *panel) {
    const shv_body *fields = &panel->body->fields;
    const ShapeSpec spec = replay_spec(panel->viewer->replay, panel->body);
    heading(panel, TEXT_REPLAY_FIELDS);
    row(panel, "shape", shape_words(panel, &spec, fields->shape.kind).chars);
    row(panel, "position", wording_vector(fields->position).chars);
    row_unless_zero(panel, "angle", fields->angle);
    row_unless_zero(panel, "weight", fields->weight);
    row(panel, "rank", number_text(fields->rank).chars);
    bits_row(panel, "layers", body_layers(panel->body));
    bits_row(panel, "ignores", fields->ignores);
    if (fields->senses) {
        bits_row(panel, "senses", fields->senses);
    }
    if (fields->one_way) {
        row(panel, "one_way", "true");
    }
    vector_row_unless_zero(panel, "belt", fields->belt);
    vector_row_unless_zero(panel, "up", fields->up);
    row_unless_zero(panel, "max_slope", fields->max_slope);
    row_unless_zero(panel, "step_up", fields->step_up);
    row_unless_zero(panel, "slip", fields->slip);
    if (fields->parent.generation != 0) {
        body_row(panel, "parent", fields->parent, (shv_vec2){0, 0});
    }
}

static void draw_body(Panel *panel) {
    const ReplayBody *body = panel->body;
    Area title = area_cut_top(&panel->rest, 26);
    const Text name = TEXT_FORMAT(panel->language, TEXT_REPLAY_TITLE,
                                  number_text(panel->viewer->chosen.index).chars);
    area_cut_left(&title, label_in(panel->canvas, title, name.chars,
                                   (TextStyle){17, true, .colour = COLOUR_PLAYER}) +
                              PADDING);
    if (!body) {
        paragraph(panel, text_get(panel->language, TEXT_REPLAY_ABSENT), ROW_STYLE);
        return;
    }
    label_in(panel->canvas, title,
             text_printf("%s · tag %" PRIu64, figure_mode_name(panel->language, body->fields.mode),
                         body->fields.tag)
                 .chars,
             (TextStyle){14, .colour = body->fields.mode == SHV_MODE_WALL
                                           ? COLOUR_MUTED
                                           : figure_mode_colour(body->fields.mode)});
    draw_reasons(panel);
    if (moment_wish_call(panel->moment, body)) {
        draw_wish(panel, moment_wish_call(panel->moment, body));
    }
    if (!vector_is_zero(body->fields.up)) {
        draw_footing(panel);
    }
    draw_events(panel);
    draw_fields(panel);
    draw_pairs(panel);
}

static void draw_invitation(Panel *panel) {
    const bool is_touched = context_wants_buttons(panel->viewer->context);
    if (panel->moment->report.refusal != SHV_OK) {
        const Reasons refusal = {.items = {{.kind = REASON_REFUSED}}, .count = 1};
        paragraph(panel, wording_reason(panel->moment, panel->language, &refusal, 0).chars,
                  (TextStyle){.size = 14, .colour = COLOUR_PUSHABLE});
    }
    paragraph(
        panel,
        text_get(panel->language, is_touched ? TEXT_REPLAY_CHOOSE_BY_TOUCH : TEXT_REPLAY_CHOOSE),
        (TextStyle){.size = 14, .colour = COLOUR_MUTED});
}

void panel_draw(Viewer *viewer, Canvas *canvas, Area frame) {
    canvas_fill(canvas, frame, COLOUR_PANEL);
    canvas_fill(canvas, (Area){frame.x, frame.y, 1, frame.h}, COLOUR_BORDER);
    const Area old_clip = canvas_clip(canvas, frame);
    const double top = frame.y - viewer->scroller.offset;
    Panel panel = {viewer,
                   canvas,
                   viewer->context->language,
                   &viewer->replay->moment,
                   viewer_chosen(viewer),
                   frame,
                   {frame.x + PADDING, top + SECTION_GAP, frame.w - 2 * PADDING, INFINITY}};
    if (!words_is_empty(&viewer->replay->notice)) {
        paragraph(&panel, viewer->replay->notice.in[panel.language].chars,
                  (TextStyle){SIZE_SMALL, .colour = COLOUR_ERROR});
    }
    if (viewer->chosen.generation != 0) {
        draw_body(&panel);
    } else {
        draw_invitation(&panel);
    }
    scroller_finish(&viewer->scroller, canvas, frame, panel.rest.y + PADDING - top);
    canvas_clip(canvas, old_clip);
}
