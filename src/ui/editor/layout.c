#include "ui/editor/layout.h"

#include "base/json_write.h"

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
    Layout *layout;
    const Editor *editor;
    Area free;
} Column;

static Control *add(Layout *layout, Look look, Area area, const char *text) {
    Control *control = &layout->controls[layout->count++];
    *control = (Control){.look = look, .area = area};
    text_copy(control->text, sizeof control->text, text, strlen(text));
    return control;
}

static Control *add_button(Layout *layout, Area area, const char *text, Command command) {
    Control *control = add(layout, LOOK_BUTTON, area, text);
    control->command = command;
    return control;
}

static const char *words(const Column *column, TextId id) {
    return app_text(column->editor->app, id);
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

static Control *add_action(Layout *layout, Area *bar, const char *text, Verb verb) {
    const Area area = area_cut_right(bar, ACTION_WIDTH);
    area_cut_right(bar, GAP);
    return add_button(layout, area_around(area_centre(area), area.w, BUTTON_HEIGHT), text,
                      (Command){.verb = verb});
}

static void lay_toolbar(Layout *layout, const Editor *editor) {
    const App *app = editor->app;
    const Draft *draft = editor->document->draft;
    Area bar = area_inset(layout->toolbar, PADDING, GAP);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        Control *control = add(layout, LOOK_TOOL, area_cut_left(&bar, TOOL_WIDTH),
                               app_text(app, TOOLS[tool].name));
        control->command = (Command){VERB_TOOL, (int)tool};
        control->state.selected = tool == editor->tool;
        area_cut_left(&bar, tool == TOOL_SELECT ? PADDING : GAP);
    }
    add_action(layout, &bar, app_text(app, TEXT_EDIT_PLAY), VERB_PLAY)->state.selected = true;
    add_action(layout, &bar, app_text(app, TEXT_EDIT_SAVE), VERB_SAVE);
    area_cut_right(&bar, PADDING);
    add_action(layout, &bar, app_text(app, TEXT_EDIT_REDO), VERB_REDO)->state.disabled =
        !draft_can_redo(draft);
    add_action(layout, &bar, app_text(app, TEXT_EDIT_UNDO), VERB_UNDO)->state.disabled =
        !draft_can_undo(draft);
}

/* A label, then [-] value [+]. Returns the value's field. */
static Control *add_stepper(Column *column, TextId label, double value, Command less,
                            Command more) {
    Area row = next_row(column, ROW);
    char digits[32];
    (void)snprintf(digits, sizeof digits, "%.7g", value);
    add(column->layout, LOOK_LABEL, area_cut_left(&row, LABEL_WIDTH), words(column, label));
    add_button(column->layout, area_cut_left(&row, ROW), "−", less);
    add_button(column->layout, area_cut_right(&row, ROW), "+", more);
    return add(column->layout, LOOK_FIELD, area_inset(row, GAP / 2.0, 0), digits);
}

static void lay_property(Column *column, const Piece *piece, Property property) {
    static const TextId names[PROPERTY_COUNT] = {
        [PROPERTY_X] = TEXT_EDIT_X,           [PROPERTY_Y] = TEXT_EDIT_Y,
        [PROPERTY_ANGLE] = TEXT_EDIT_ANGLE,   [PROPERTY_WIDTH] = TEXT_EDIT_WIDTH,
        [PROPERTY_HEIGHT] = TEXT_EDIT_HEIGHT, [PROPERTY_RADIUS] = TEXT_EDIT_RADIUS,
        [PROPERTY_SPREAD] = TEXT_EDIT_SPREAD, [PROPERTY_WEIGHT] = TEXT_EDIT_WEIGHT,
        [PROPERTY_SPEED] = TEXT_EDIT_SPEED,
    };
    const Entry *entry = &column->editor->entry;
    Control *field =
        add_stepper(column, names[property], property_get(piece, property),
                    (Command){VERB_LESS, (int)property}, (Command){VERB_MORE, (int)property});
    field->command = (Command){VERB_TYPE, (int)property};
    if (entry->active && entry->property == property) {
        field->state.selected = true;
        (void)snprintf(field->text, sizeof field->text, "%s|", entry->digits);
    }
}

static void lay_shapes(Column *column, shv_shape_kind kind) {
    const Area row = next_row(column, ROW);
    for (int tool = TOOL_BOX; tool < TOOL_GOAL; tool++) {
        Control *control =
            add(column->layout, LOOK_SHAPE, cell(row, tool - TOOL_BOX, TOOL_GOAL - TOOL_BOX), "");
        control->command = (Command){VERB_SHAPE, tool};
        control->state.selected = TOOLS[tool].kind == kind;
    }
}

static void lay_modes(Column *column, shv_mode chosen) {
    Area row = {0};
    for (int mode = SHV_MODE_SOLID; mode <= SHV_MODE_WALL; mode++) {
        row = mode % 2 == 0 ? next_row(column, ROW) : row;
        add_button(column->layout, cell(row, mode % 2, 2),
                   app_mode_word(column->editor->app, (shv_mode)mode), (Command){VERB_MODE, mode})
            ->state.selected = mode == (int)chosen;
    }
}

static const char *title_of(const Column *column, const Piece *piece) {
    if (piece->role != ROLE_OBJECT) {
        return words(column, piece->role == ROLE_PLAYER ? TEXT_EDIT_PLAYER : TEXT_EDIT_GOAL);
    }
    const char *name = phrase_in(&piece->object.name, app_language(column->editor->app));
    return *name ? name : words(column, TEXT_EDIT_OBJECT);
}

static void lay_selection(Column *column) {
    const Piece piece = editor_selection(column->editor);
    add(column->layout, LOOK_HEADING, next_row(column, ROW), title_of(column, &piece));
    lay_shapes(column, piece.object.spec.kind);
    if (piece.role == ROLE_OBJECT) {
        lay_modes(column, piece.object.mode);
    }
    next_row(column, 0);
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        if (property_applies(&piece, property)) {
            lay_property(column, &piece, property);
        }
    }
    if (piece.role != ROLE_PLAYER) {
        next_row(column, 0);
        const Area row = next_row(column, ROW);
        add_button(column->layout, cell(row, 0, 2), words(column, TEXT_EDIT_DUPLICATE),
                   (Command){.verb = VERB_DUPLICATE});
        add_button(column->layout, cell(row, 1, 2), words(column, TEXT_EDIT_DELETE),
                   (Command){.verb = VERB_DELETE});
    }
}

static void lay_overview(Column *column) {
    const Editor *editor = column->editor;
    const Scene *scene = draft_scene(editor->document->draft);
    const Language language = app_language(editor->app);
    const char *name = phrase_in(&scene->name, language);
    const NumberText objects = number_text((double)scene->object_count);
    const NumberText goals = number_text((double)scene->goal_count);
    const Text counts = TEXT_FORMAT(language, TEXT_EDIT_COUNTS, objects.chars, goals.chars);
    add(column->layout, LOOK_HEADING, next_row(column, ROW),
        *name ? name : words(column, TEXT_EDIT_SCENE));
    add(column->layout, LOOK_LABEL, next_row(column, ROW / 2.0 + GAP), counts.chars);
    add(column->layout, LOOK_PARAGRAPH, next_row(column, 3 * ROW), words(column, TEXT_EDIT_INTRO));
    add_button(column->layout, next_row(column, ROW), words(column, TEXT_EDIT_NEW),
               (Command){.verb = VERB_NEW});
    if (editor->recent_count > 0) {
        add(column->layout, LOOK_LABEL, next_row(column, ROW), words(column, TEXT_EDIT_RECENT));
    }
    for (int i = 0; i < editor->recent_count; i++) {
        add_button(column->layout, next_row(column, ROW), path_name(editor->recent[i].chars),
                   (Command){VERB_OPEN, i});
    }
}

static void lay_grid(Column *column) {
    const Document *document = column->editor->document;
    column->free = area_cut_bottom(&column->free, 2 * ROW + GAP);
    add_stepper(column, TEXT_EDIT_GRID, document->grid, (Command){VERB_GRID, -1},
                (Command){VERB_GRID, 1})
        ->state.disabled = true;
    const Area row = next_row(column, ROW);
    add_button(column->layout, cell(row, 0, 2), words(column, TEXT_EDIT_SNAP),
               (Command){.verb = VERB_SNAP})
        ->state.selected = document->snaps;
    add_button(column->layout, cell(row, 1, 2), words(column, TEXT_EDIT_FIT),
               (Command){.verb = VERB_FIT});
}

void layout_make(Layout *layout, const Editor *editor, Area bounds) {
    layout->count = 0;
    layout->toolbar = area_cut_top(&bounds, TOOLBAR_HEIGHT);
    layout->key_bar = area_cut_bottom(&bounds, BAR_HEIGHT);
    layout->panel = area_cut_right(&bounds, PANEL_WIDTH);
    layout->stage = bounds;
    lay_toolbar(layout, editor);

    Column column = {layout, editor, area_inset(layout->panel, PADDING, PADDING)};
    if (editor->selected.role == ROLE_NONE) {
        lay_overview(&column);
    } else {
        lay_selection(&column);
    }
    lay_grid(&column);
}

const Control *layout_control_at(const Layout *layout, shv_vec2 at) {
    for (int i = 0; i < layout->count; i++) {
        const Control *control = &layout->controls[i];
        if (control->command.verb != VERB_NONE && !control->state.disabled &&
            area_holds(control->area, at)) {
            return control;
        }
    }
    return NULL;
}
