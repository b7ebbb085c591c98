#include "ui/gfx/widgets.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { CAP_HEIGHT = 22, MEANING_GAP = 7, TOAST_WIDTH = 760 };
enum { DIALOG_PADDING = 32, DIALOG_HEAD = 50, SHEET_CLOSE_WIDTH = 64 };

static const TextStyle CAP_STYLE = {.size = 12, .bold = true, .align = ALIGN_CENTRE};
static const TextStyle MEANING_STYLE = {.size = SIZE_SMALL, .colour = COLOUR_MUTED};

void widget_panel(Canvas *canvas, Area area) {
    canvas_box(canvas, area, 10, (Paint){.fill = COLOUR_PANEL, .line = COLOUR_BORDER, .width = 1});
}

void widget_button(Canvas *canvas, Area area, const char *text, ButtonState state) {
    Paint paint = {.fill = COLOUR_RAISED, .line = COLOUR_BORDER, .width = 1};
    if (state.disabled) {
        paint.fill = COLOUR_PANEL;
    } else if (state.selected) {
        paint.fill = colour_mix(COLOUR_RAISED, COLOUR_PLAYER, 0.28);
        paint.line = COLOUR_PLAYER;
    } else if (state.hovered) {
        paint.fill = COLOUR_BORDER;
        paint.line = COLOUR_WALL;
    }
    canvas_box(canvas, area, 7, paint);
    label_in(canvas, area_inset(area, 6, 0), text,
             (TextStyle){.size = 14,
                         .bold = state.selected,
                         .colour = state.disabled ? COLOUR_FAINT : COLOUR_TEXT,
                         .align = ALIGN_CENTRE});
}

const char *widget_next_cap(const char *keys, char name[CAP_NAME_SIZE]) {
    const size_t length = strcspn(keys, " ");
    (void)snprintf(name, CAP_NAME_SIZE, "%.*s", (int)length, keys);
    return keys + length + strspn(keys + length, " ");
}

/* Measures the caps, and draws them too if `at` is given. */
static double lay_keys(Canvas *canvas, const shv_vec2 *at, const char *keys) {
    double used = 0;
    while (*keys) {
        char name[CAP_NAME_SIZE];
        keys = widget_next_cap(keys, name);
        const double width = fmax(CAP_HEIGHT, label_width(canvas, name, CAP_STYLE) + 12);
        if (at) {
            const Area cap = {at->x + used, at->y - CAP_HEIGHT / 2.0, width, CAP_HEIGHT};
            canvas_box(canvas, cap, 5,
                       (Paint){.fill = COLOUR_RAISED, .line = COLOUR_BORDER, .width = 1});
            label_at(canvas, area_centre(cap), name, CAP_STYLE);
        }
        used += width + (*keys ? CAP_GAP : 0);
    }
    return used;
}

double widget_keys(Canvas *canvas, shv_vec2 at, const char *keys) {
    return lay_keys(canvas, &at, keys);
}

double widget_keys_width(Canvas *canvas, const char *keys) { return lay_keys(canvas, NULL, keys); }

double widget_hint_width(Canvas *canvas, KeyHint hint) {
    return widget_keys_width(canvas, hint.keys) + MEANING_GAP +
           label_width(canvas, hint.meaning, MEANING_STYLE);
}

void widget_hint(Canvas *canvas, shv_vec2 at, KeyHint hint) {
    at.x += widget_keys(canvas, at, hint.keys) + MEANING_GAP;
    label_at(canvas, at, hint.meaning, MEANING_STYLE);
}

void key_hints_add(KeyHints *hints, KeyHint hint) {
    assert(hints->count < MOST_KEY_HINTS);
    hints->items[hints->count++] = hint;
}

Area widget_dialog_content(Area bounds, double width, double height) {
    Area content =
        area_around(area_centre(bounds), width - 2 * DIALOG_PADDING, height + DIALOG_HEAD);
    area_cut_top(&content, DIALOG_HEAD);
    return content;
}

Area widget_dialog_panel(Area content) {
    area_cut_top(&content, -DIALOG_HEAD);
    return area_inset(content, -DIALOG_PADDING, -DIALOG_PADDING + 6);
}

Area widget_dialog(Canvas *canvas, double width, double height, const char *title, KeyHint close) {
    const Area bounds = canvas_bounds(canvas);
    const Area content = widget_dialog_content(bounds, width, height);
    canvas_fill(canvas, bounds, colour_fade(COLOUR_BACKDROP, 0.8));
    widget_panel(canvas, widget_dialog_panel(content));
    const double middle = content.y - DIALOG_HEAD + 16;
    label_at(canvas, (shv_vec2){content.x, middle}, title, (TextStyle){.size = 24, .bold = true});
    widget_hint(canvas,
                (shv_vec2){content.x + content.w - widget_hint_width(canvas, close), middle},
                close);
    return content;
}

Sheet widget_sheet_layout(Area bounds) {
    Area head = area_inset(area_cut_top(&bounds, TOUCH_TARGET + 8), COMPACT_MARGIN, 4);
    const Area close = area_cut_right(&head, SHEET_CLOSE_WIDTH);
    area_cut_right(&head, COMPACT_GAP);
    return (Sheet){head, close, bounds};
}

Sheet widget_sheet(Canvas *canvas, const char *title, const char *close) {
    const Sheet sheet = widget_sheet_layout(canvas_bounds(canvas));
    canvas_fill(canvas, canvas_bounds(canvas), COLOUR_PANEL);
    canvas_fill(canvas, (Area){0, sheet.body.y - 1, sheet.body.w, 1}, COLOUR_BORDER);
    label_in(canvas, sheet.title, title, (TextStyle){.size = SIZE_HEADING, .bold = true});
    widget_button(canvas, sheet.close, close, (ButtonState){0});
    return sheet;
}

void widget_check(Canvas *canvas, shv_vec2 at, double radius, Colour colour) {
    canvas_path_point(canvas, (shv_vec2){at.x - radius, at.y});
    canvas_path_point(canvas, (shv_vec2){at.x - 0.3 * radius, at.y + 0.7 * radius});
    canvas_path_point(canvas, (shv_vec2){at.x + radius, at.y - 0.7 * radius});
    canvas_path_stroke(canvas, (Paint){.line = colour, .width = 0.8 + radius / 3.5});
}

void widget_tag(Canvas *canvas, shv_vec2 at, const char *text, Colour colour) {
    const TextStyle style = {.size = 12, .bold = true, .colour = colour, .align = ALIGN_CENTRE};
    canvas_box(canvas, area_around(at, label_width(canvas, text, style) + 16, 22), 11,
               (Paint){.fill = colour_fade(COLOUR_BACKDROP, 0.9),
                       .line = colour_fade(colour, 0.55),
                       .width = 1});
    label_at(canvas, at, text, style);
}

void widget_toast(Canvas *canvas, shv_vec2 at, const char *text, Colour colour) {
    const TextStyle style = {.align = ALIGN_CENTRE};
    const Area room = area_inset(canvas_bounds(canvas), 18 + COMPACT_GAP, 10 + COMPACT_GAP);
    const double width = fmin(label_width(canvas, text, style) + 2, fmin(TOAST_WIDTH, room.w));
    const double lines = round(8 * TOAST_WIDTH / fmin(TOAST_WIDTH, room.w));
    const double height =
        fmin(label_wrap_height(canvas, width, text, style), lines * label_line_height(style));
    const Area inner = {fmax(fmin(at.x - width / 2, room.x + room.w - width), room.x),
                        fmax(at.y - height - 10, room.y), width, height};
    canvas_box(canvas, area_inset(inner, -18, -10), 10,
               (Paint){.fill = COLOUR_RAISED, .line = colour, .width = 1});
    label_wrap(canvas, inner, text, style);
}
