#include "ui/editor/layout.h"

#include "base/json_write.h"
#include "ui/shared/figures.h"

#include <math.h>
#include <string.h>

enum {
    TOOLBAR_HEIGHT = 60,
    PANEL_WIDTH = 260,
    PADDING = 14,
    GAP = 6,
    ROW = 30,
    TOOL_WIDTH = 72,
    ACTION_WIDTH = 92,
    LABEL_WIDTH = 72
};

/* Lays controls out down the panel. */
typedef struct Column {
    EditorLayout *layout;
    const Editor *editor;
    Area free;
} Column;

static Control *add(EditorLayout *layout, ControlKind kind, Area area, const char *text) {
    Control *control = &layout->controls[layout->count++];
    *control = (Control){.kind = kind, .area = area};
    text_copy(control->text, sizeof control->text, text, strlen(text));
    return control;
}

static Control *add_button(EditorLayout *layout, Area area, const char *text, Command command) {
    Control *control = add(layout, CONTROL_BUTTON, area, text);
    control->command = command;
    return control;
}

static const char *words(const Column *column, TextId id) {
    return context_text(column->editor->context, id);
}

static Area next_row(Column *column, double height) {
    const Area row = area_cut_top(&column->free, height);
    area_cut_top(&column->free, GAP);
    return row;
}

static Area cell(Area row, int index, int count) {
    const double pitch = (row.w + GAP) / count;
    return (Area){row.x + index * pitch, row.y, pitch - GAP, row.h};
}

static Control *add_action(EditorLayout *layout, Area *bar, const char *text, CommandKind kind) {
    const Area area = area_cut_right(bar, ACTION_WIDTH);
    area_cut_right(bar, GAP);
    return add_button(layout, area_around(area_centre(area), area.w, BUTTON_HEIGHT), text,
                      (Command){.kind = kind});
}

static void add_toolbar(EditorLayout *layout, const Editor *editor) {
    const Context *context = editor->context;
    const Draft *draft = editor->document->draft;
    Area bar = area_inset(layout->toolbar, PADDING, GAP);
    /* Where the tools would run into the four actions, they are narrower. */
    const double room = bar.w - 4 * (ACTION_WIDTH + GAP) - 2 * PADDING;
    const double width = fmin(TOOL_WIDTH, floor(room / tool_count()) - GAP);
    for (int tool = 0; tool < tool_count(); tool++) {
        Control *control = add(layout, CONTROL_TOOL, area_cut_left(&bar, width),
                               context_text(context, tool_at(tool).name));
        control->command = (Command){COMMAND_TOOL, tool};
        control->state.selected = tool == editor->tool;
        area_cut_left(&bar, tool == TOOL_SELECT ? PADDING : GAP);
    }
    add_action(layout, &bar, context_text(context, TEXT_EDIT_PLAY), COMMAND_PLAY)->state.selected =
        true;
    add_action(layout, &bar, context_text(context, TEXT_EDIT_SAVE), COMMAND_SAVE);
    area_cut_right(&bar, PADDING);
    add_action(layout, &bar, context_text(context, TEXT_EDIT_REDO), COMMAND_REDO)->state.disabled =
        !draft_can_redo(draft);
    add_action(layout, &bar, context_text(context, TEXT_EDIT_UNDO), COMMAND_UNDO)->state.disabled =
        !draft_can_undo(draft);
}

/* A label, then [-] value [+]. Returns the value's field. */
static Control *add_stepper(Column *column, TextId label, double value, Command less,
                            Command more) {
    Area row = next_row(column, ROW);
    char digits[32];
    (void)snprintf(digits, sizeof digits, "%.7g", value);
    add(column->layout, CONTROL_LABEL, area_cut_left(&row, LABEL_WIDTH), words(column, label));
    add_button(column->layout, area_cut_left(&row, ROW), "−", less);
    add_button(column->layout, area_cut_right(&row, ROW), "+", more);
    return add(column->layout, CONTROL_FIELD, area_inset(row, GAP / 2.0, 0), digits);
}

static void add_property(Column *column, const Piece *piece, Property property) {
    static const TextId names[PROPERTY_COUNT] = {
        [PROPERTY_X] = TEXT_EDIT_X,           [PROPERTY_Y] = TEXT_EDIT_Y,
        [PROPERTY_ANGLE] = TEXT_EDIT_ANGLE,   [PROPERTY_WIDTH] = TEXT_EDIT_WIDTH,
        [PROPERTY_HEIGHT] = TEXT_EDIT_HEIGHT, [PROPERTY_RADIUS] = TEXT_EDIT_RADIUS,
        [PROPERTY_SPREAD] = TEXT_EDIT_SPREAD, [PROPERTY_WEIGHT] = TEXT_EDIT_WEIGHT,
        [PROPERTY_SPEED] = TEXT_EDIT_SPEED,   [PROPERTY_ROUNDING] = TEXT_EDIT_ROUNDING,
    };
    const NumberEntry *entry = &column->editor->entry;
    Control *field = add_stepper(column, names[property], property_get(piece, property),
                                 (Command){COMMAND_DECREASE, (int)property},
                                 (Command){COMMAND_INCREASE, (int)property});
    field->command = (Command){COMMAND_TYPE, (int)property};
    if (entry->active && entry->property == property) {
        field->state.selected = true;
        (void)snprintf(field->text, sizeof field->text, "%s|", entry->digits);
    }
}

static void add_shapes(Column *column, shv_shape_kind kind) {
    const Area row = next_row(column, ROW);
    int added = 0;
    for (int tool = 0; tool < tool_count(); tool++) {
        if (tool_at(tool).role == ROLE_OBJECT) {
            Control *control =
                add(column->layout, CONTROL_SHAPE, cell(row, added++, shape_kind_count), "");
            control->command = (Command){COMMAND_SHAPE, tool};
            control->state.selected = tool_at(tool).kind == kind;
        }
    }
}

static void add_modes(Column *column, shv_mode chosen) {
    Area row = {0};
    for (int mode = SHV_MODE_SOLID; mode <= SHV_MODE_WALL; mode++) {
        row = mode % 2 == 0 ? next_row(column, ROW) : row;
        add_button(column->layout, cell(row, mode % 2, 2),
                   figure_mode_name(column->editor->context->language, (shv_mode)mode),
                   (Command){COMMAND_MODE, mode})
            ->state.selected = mode == (int)chosen;
    }
}

static const char *title_of(const Column *column, const Piece *piece) {
    if (piece->role != ROLE_OBJECT) {
        return words(column, piece->role == ROLE_PLAYER ? TEXT_EDIT_PLAYER : TEXT_EDIT_GOAL);
    }
    const char *name = phrase_in(&piece->object.name, column->editor->context->language);
    return *name ? name : words(column, TEXT_EDIT_OBJECT);
}

static void add_selection(Column *column) {
    const Piece piece = editor_selection(column->editor);
    add(column->layout, CONTROL_HEADING, next_row(column, ROW), title_of(column, &piece));
    add_shapes(column, piece.object.spec.kind);
    if (piece.role == ROLE_OBJECT) {
        add_modes(column, piece.object.mode);
    }
    next_row(column, 0);
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        if (property_applies(&piece, property)) {
            add_property(column, &piece, property);
        }
    }
    if (piece.role != ROLE_PLAYER) {
        next_row(column, 0);
        const Area row = next_row(column, ROW);
        add_button(column->layout, cell(row, 0, 2), words(column, TEXT_EDIT_DUPLICATE),
                   (Command){.kind = COMMAND_DUPLICATE});
        add_button(column->layout, cell(row, 1, 2), words(column, TEXT_EDIT_DELETE),
                   (Command){.kind = COMMAND_DELETE});
    }
}

static void add_overview(Column *column) {
    const Editor *editor = column->editor;
    const Scene *scene = draft_scene(editor->document->draft);
    const Language language = editor->context->language;
    const char *name = phrase_in(&scene->name, language);
    const NumberText objects = number_text((double)scene->object_count);
    const NumberText goals = number_text((double)scene->goal_count);
    const Text counts = TEXT_FORMAT(language, TEXT_EDIT_COUNTS, objects.chars, goals.chars);
    add(column->layout, CONTROL_HEADING, next_row(column, ROW),
        *name ? name : words(column, TEXT_EDIT_SCENE));
    add(column->layout, CONTROL_LABEL, next_row(column, ROW / 2.0 + GAP), counts.chars);
    add(column->layout, CONTROL_PARAGRAPH, next_row(column, 3 * ROW),
        words(column, TEXT_EDIT_INTRO));
    add_button(column->layout, next_row(column, ROW), words(column, TEXT_EDIT_NEW),
               (Command){.kind = COMMAND_NEW});
    if (editor->recent_count > 0) {
        add(column->layout, CONTROL_LABEL, next_row(column, ROW), words(column, TEXT_EDIT_RECENT));
    }
    for (int i = 0; i < editor->recent_count; i++) {
        add_button(column->layout, next_row(column, ROW), path_name(editor->recent[i].chars),
                   (Command){COMMAND_OPEN, i});
    }
}

static void add_grid(Column *column) {
    const Document *document = column->editor->document;
    column->free = area_cut_bottom(&column->free, 2 * ROW + GAP);
    add_stepper(column, TEXT_EDIT_GRID, document->grid, (Command){COMMAND_GRID, -1},
                (Command){COMMAND_GRID, 1})
        ->state.disabled = true;
    const Area row = next_row(column, ROW);
    add_button(column->layout, cell(row, 0, 2), words(column, TEXT_EDIT_SNAP),
               (Command){.kind = COMMAND_SNAP})
        ->state.selected = document->snaps;
    add_button(column->layout, cell(row, 1, 2), words(column, TEXT_EDIT_FIT),
               (Command){.kind = COMMAND_FIT});
}

void editor_layout(EditorLayout *layout, const Editor *editor, Area bounds) {
    layout->count = 0;
    layout->toolbar = area_cut_top(&bounds, TOOLBAR_HEIGHT);
    layout->key_bar = area_cut_bottom(&bounds, BAR_HEIGHT);
    layout->panel = area_cut_right(&bounds, PANEL_WIDTH);
    layout->viewport = bounds;
    add_toolbar(layout, editor);

    Column column = {layout, editor, area_inset(layout->panel, PADDING, PADDING)};
    if (editor->selected.role == ROLE_NONE) {
        add_overview(&column);
    } else {
        add_selection(&column);
    }
    add_grid(&column);
}

const Control *layout_control_at(const EditorLayout *layout, shv_vec2 at) {
    for (int i = 0; i < layout->count; i++) {
        const Control *control = &layout->controls[i];
        if (control->command.kind != COMMAND_NONE && !control->state.disabled &&
            area_holds(control->area, at)) {
            return control;
        }
    }
    return NULL;
}
