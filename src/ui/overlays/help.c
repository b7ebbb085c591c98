#include "ui/overlays/help.h"

#include <math.h>

enum {
    DIALOG_WIDTH = 960,
    ROW_HEIGHT = 32,
    COLUMN_GAP = 28,
    RULE_GAP = 16,
    COMPACT_CAPS_WIDTH = 116
};

static const TextStyle MEANING_STYLE = {.size = 14};

static void draw_column(Canvas *canvas, Area column, const KeyHint *rows, int count) {
    double caps_width = 0;
    for (int i = 0; i < count; i++) {
        caps_width = fmax(caps_width, widget_keys_width(canvas, rows[i].keys));
    }
    for (int i = 0; i < count; i++) {
        Area row = area_cut_top(&column, ROW_HEIGHT);
        const double middle = area_centre(row).y;
        widget_keys(canvas, (shv_vec2){row.x, middle}, rows[i].keys);
        area_cut_left(&row, caps_width + 14);
        TextStyle style = MEANING_STYLE;
        style.colour = rows[i].banned ? COLOUR_FAINT : COLOUR_TEXT;
        const double width = label_in(canvas, row, rows[i].meaning, style);
        if (rows[i].banned) {
            canvas_fill(canvas, (Area){row.x, middle, width, 1}, COLOUR_FAINT);
        }
    }
}

static void draw_rule(Canvas *canvas, Area *area) {
    canvas_fill(canvas, area_cut_top(area, 1), COLOUR_BORDER);
    area_cut_top(area, RULE_GAP);
}

static int first_column_count(const KeyHints *keys) { return (keys->count + 1) / 2; }

static void draw_keys(Canvas *canvas, Area area, const KeyHints *keys) {
    const int first = first_column_count(keys);
    draw_column(canvas, area_cut_left(&area, (area.w - COLUMN_GAP) / 2), keys->items, first);
    area_cut_left(&area, COLUMN_GAP);
    draw_column(canvas, area, keys->items + first, keys->count - first);
}

static void draw_dialog(const Screen *screen, Language language, Canvas *canvas) {
    const HelpPage page = screen->help(screen);
    const double width = widget_dialog_content(canvas_bounds(canvas), DIALOG_WIDTH, 0).w;
    const double about_height =
        page.about ? label_wrap_height(canvas, width, page.about, (TextStyle){0}) + RULE_GAP : 0;
    const double legend_height = page.draw_legend ? 1 + RULE_GAP + page.legend_height(width) : 0;
    const double height =
        about_height + first_column_count(&page.keys) * ROW_HEIGHT + legend_height + RULE_GAP;
    Area content =
        widget_dialog(canvas, DIALOG_WIDTH, height, text_get(language, TEXT_DO_HELP),
                      (KeyHint){.keys = "Esc", .meaning = text_get(language, TEXT_DO_CLOSE)});
    if (page.about) {
        label_wrap(canvas, area_cut_top(&content, about_height), page.about, (TextStyle){0});
        draw_rule(canvas, &content);
    }
    if (page.draw_legend) {
        Area legend = area_cut_bottom(&content, legend_height);
        draw_rule(canvas, &legend);
        page.draw_legend(screen, canvas, legend);
    }
    draw_keys(canvas, content, &page.keys);
}

static void draw_key_list(Canvas *canvas, Area *rest, const KeyHints *keys) {
    for (const KeyHint *key = keys->items; key < keys->items + keys->count; key++) {
        TextStyle style = MEANING_STYLE;
        style.colour = key->banned ? COLOUR_FAINT : COLOUR_TEXT;
        Area words = {rest->x, rest->y, rest->w, INFINITY};
        const shv_vec2 at = {words.x, words.y + label_line_height(style) / 2};
        area_cut_left(&words,
                      fmax(widget_keys(canvas, at, key->keys) + COMPACT_GAP, COMPACT_CAPS_WIDTH));
        area_cut_top(rest, label_wrap(canvas, words, key->meaning, style) + 2 * COMPACT_GAP);
    }
}

static void draw_sheet(const Screen *screen, const Context *context, Scroller *scroller,
                       Canvas *canvas) {
    const HelpPage page = screen->help(screen);
    const Area body = widget_sheet(canvas, context_text(context, TEXT_DO_HELP),
                                   context_text(context, TEXT_DO_CLOSE))
                          .body;
    const Area old_clip = canvas_clip(canvas, body);
    const double top = body.y - scroller->offset;
    Area rest = {body.x + COMPACT_MARGIN, top + COMPACT_MARGIN, body.w - 2 * COMPACT_MARGIN,
                 INFINITY};
    if (page.about) {
        area_cut_top(&rest, label_wrap(canvas, rest, page.about, (TextStyle){0}) + RULE_GAP);
    }
    if (context->touch && page.by_touch) {
        area_cut_top(&rest, label_wrap(canvas, rest, page.by_touch, (TextStyle){0}) + RULE_GAP);
    }
    /* A tablet may have a keyboard too. */
    if (!context->touch || !context->compact) {
        draw_key_list(canvas, &rest, &page.keys);
    }
    if (page.draw_legend) {
        draw_rule(canvas, &rest);
        page.draw_legend(screen, canvas, area_cut_top(&rest, page.legend_height(rest.w)));
    }
    scroller_finish(scroller, canvas, body, rest.y + COMPACT_MARGIN - top);
    canvas_clip(canvas, old_clip);
}

void help_draw(const Screen *screen, const Context *context, Scroller *scroller, Canvas *canvas) {
    if (context_wants_buttons(context)) {
        draw_sheet(screen, context, scroller, canvas);
    } else {
        draw_dialog(screen, context->language, canvas);
    }
}

bool help_is_closed_by(const Context *context, Scroller *scroller, const Event *event) {
    if (!context_wants_buttons(context)) {
        return event->kind == EVENT_MOUSE_DOWN;
    }
    const Sheet sheet = widget_sheet_layout(context->bounds);
    scroller_event(scroller, sheet.body, event);
    return event->kind == EVENT_MOUSE_DOWN && area_holds(sheet.close, event->at);
}
