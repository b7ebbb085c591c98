#include "ui/editor/panels.h"

#include "base/array.h"
#include "base/vector.h"
#include "ui/shared/figures.h"

#include <math.h>

enum { ICON_SIZE = 18 };

static void draw_arrow_icon(Canvas *canvas, shv_vec2 centre, Paint paint) {
    shv_vec2 points[] = {{-5, -9}, {7, 2}, {2, 2.5}, {4.5, 8}, {2, 9}, {-1, 4}, {-5, 7}};
    const int count = COUNT_OF(points);
    for (int i = 0; i < count; i++) {
        points[i] = vector_add(points[i], centre);
    }
    canvas_polygon(canvas, points, count, paint);
}

static void draw_icon(Canvas *canvas, shv_vec2 centre, Tool tool) {
    const Colour colour = tool.role == ROLE_GOAL ? COLOUR_GOAL : COLOUR_TEXT;
    const Paint paint = {
        .fill = colour_fade(colour, 0.15), .line = colour, .dash = tool.role == ROLE_GOAL ? 3 : 0};
    if (tool.role == ROLE_NONE) {
        draw_arrow_icon(canvas, centre, paint);
        return;
    }
    Scratch scratch;
    const Piece starter = {.role = ROLE_GOAL,
                           .object.spec = scratch_starter(&scratch, tool.kind, ICON_SIZE)};
    Piece icon;
    if (piece_build(&icon, &starter) == REFUSAL_NONE) {
        const Camera camera = {area_around(centre, 2 * ICON_SIZE, 2 * ICON_SIZE),
                               rect_centre(piece_own_bounds(&icon)), .zoom = 1};
        figure_shape(canvas, &camera, &icon.object.spec.shape, shv_pose_at(0, 0, 0), paint);
        piece_free(&icon);
    }
}

enum { FIELD_PADDING = 7, CARET_WIDTH = 2, SEEN_BEFORE_CARET = 20 };

static const TextStyle TYPED = {.size = 14};

static Text before_caret(const TextField *field) {
    Text before;
    text_copy(before.chars, sizeof before.chars, field->chars, field->caret);
    return before;
}

static double caret_x(Canvas *canvas, const TextField *field) {
    return label_width(canvas, before_caret(field).chars, TYPED);
}

/* Puts the caret between the two characters that are nearest to `x`. */
static void move_caret_to(Canvas *canvas, TextField *field, double x) {
    field->caret = 0;
    for (double left = 0; field->chars[field->caret];) {
        text_field_move(field, 1);
        const double right = caret_x(canvas, field);
        if (x < (left + right) / 2) {
            text_field_move(field, -1);
            return;
        }
        left = right;
    }
}

void panels_place_caret(const EditorLayout *layout, Canvas *canvas, Entry *entry) {
    if (layout->focus.w == 0) {
        return;
    }
    const Area line = area_inset(layout->focus, FIELD_PADDING, 0);
    if (entry->is_clicked) {
        move_caret_to(canvas, &entry->field, entry->click_x - line.x + entry->scroll);
        entry->is_clicked = false;
    }
    const double caret =
        caret_x(canvas, &entry->field) + label_width(canvas, entry->field.composing, TYPED);
    const double rest = label_width(canvas, entry->field.chars + entry->field.caret, TYPED);
    const double least = caret + CARET_WIDTH - line.w;
    /* What Backspace would erase stays in view, and no room is left empty after the text. */
    const double most = fmin(caret - SEEN_BEFORE_CARET, least + rest);
    entry->scroll = fmax(fmin(entry->scroll, most), fmax(least, 0));
}

/* What is being composed is underlined. */
static void draw_typing(Canvas *canvas, Area area, const Entry *entry) {
    const TextField *field = &entry->field;
    const TextStyle style = TYPED;
    const double head = caret_x(canvas, field);
    const double composing = label_width(canvas, field->composing, style);
    const Area outer = canvas_clip(canvas, area);
    const double left = area.x - entry->scroll;
    const double middle = area_centre(area).y;
    const double top = middle - style.size * 0.7;
    const double height = style.size * 1.4;
    if (field->all_selected) {
        canvas_fill(canvas, (Area){left, top, label_width(canvas, field->chars, style), height},
                    colour_fade(COLOUR_PLAYER, 0.4));
    }
    label_at(canvas, (shv_vec2){left, middle}, before_caret(field).chars, style);
    label_at(canvas, (shv_vec2){left + head, middle}, field->composing, style);
    label_at(canvas, (shv_vec2){left + head + composing, middle}, field->chars + field->caret,
             style);
    canvas_fill(canvas, (Area){left + head, top + height, composing, 2}, COLOUR_PLAYER);
    canvas_fill(canvas, (Area){left + head + composing, top, CARET_WIDTH, height}, COLOUR_PLAYER);
    canvas_clip(canvas, outer);
}

static void draw_field(Canvas *canvas, const Control *control, ButtonState state) {
    if (!state.disabled) {
        const Colour rim = state.hovered ? COLOUR_FAINT : COLOUR_BORDER;
        canvas_box(canvas, control->area, 5,
                   (Paint){.fill = COLOUR_BACKDROP,
                           .line = state.selected ? COLOUR_PLAYER : rim,
                           .width = 1});
    }
    const bool is_text = control->kind == CONTROL_TEXT;
    const Area inside =
        area_inset(control->area, is_text || control->typing ? FIELD_PADDING : 3, 0);
    if (control->typing) {
        draw_typing(canvas, inside, control->typing);
    } else {
        label_in(canvas, inside, control->text,
                 (TextStyle){.size = 14, .align = is_text ? ALIGN_LEFT : ALIGN_CENTRE});
    }
}

static void draw_control(Canvas *canvas, const Control *control, ButtonState state) {
    static const TextStyle quiet = {.size = 14, .colour = COLOUR_MUTED};
    Area area = control->area;
    switch (control->kind) {
    case CONTROL_BUTTON:
        widget_button(canvas, area, control->text, state);
        break;
    case CONTROL_TOOL:
        widget_button(canvas, area, "", state);
        label_in(canvas, area_cut_bottom(&area, 22), control->text,
                 (TextStyle){.size = 12, .bold = state.selected, .align = ALIGN_CENTRE});
        area_cut_top(&area, 6);
        draw_icon(canvas, area_centre(area), tool_at(control->command.value));
        break;
    case CONTROL_SHAPE:
        widget_button(canvas, area, "", state);
        draw_icon(canvas, area_centre(area), tool_at(control->command.value));
        break;
    case CONTROL_DIALOG:
        canvas_fill(canvas, canvas_bounds(canvas), colour_fade(COLOUR_BACKDROP, 0.7));
        widget_panel(canvas, area);
        break;
    case CONTROL_FIELD:
    case CONTROL_TEXT:
        draw_field(canvas, control, state);
        break;
    case CONTROL_HEADING:
        label_in(canvas, area, control->text, (TextStyle){.size = SIZE_HEADING, .bold = true});
        break;
    case CONTROL_LABEL:
        label_in(canvas, area, control->text, quiet);
        break;
    case CONTROL_PARAGRAPH:
        label_wrap(canvas, area, control->text, (TextStyle){.size = 14});
        break;
    }
}

void panels_draw(const EditorLayout *layout, Canvas *canvas, const Control *hovered) {
    Area toolbar = layout->toolbar;
    Area panel = layout->panel;
    canvas_fill(canvas, toolbar, COLOUR_PANEL);
    canvas_fill(canvas, panel, COLOUR_PANEL);
    canvas_fill(canvas, area_cut_bottom(&toolbar, 1), COLOUR_BORDER);
    canvas_fill(canvas, area_cut_left(&panel, 1), COLOUR_BORDER);
    for (int i = 0; i < layout->count; i++) {
        ButtonState state = layout->controls[i].state;
        state.hovered = &layout->controls[i] == hovered;
        draw_control(canvas, &layout->controls[i], state);
    }
}
