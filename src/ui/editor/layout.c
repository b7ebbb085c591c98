#include "ui/editor/layout.h"

#include "base/json_write.h"
#include "ui/shared/figures.h"

#include <ctype.h>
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
    LABEL_WIDTH = 72,
    CAPTION = 16,
    KEYS_A_ROW = 4,
    DIALOG_WIDTH = 480,
    DIALOG_HEIGHT = 222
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

static Area cell(Area row, int index, int count) { return area_column(row, index, count, GAP); }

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

static Control *add_cell(Column *column, Area area, TextId text, CommandKind kind) {
    return add_button(column->layout, area, words(column, text), (Command){.kind = kind});
}

static void add_caption(Column *column, TextId text) {
    add(column->layout, CONTROL_LABEL, next_row(column, CAPTION), words(column, text));
}

static void give_focus(Column *column, Control *field) {
    field->state.selected = true;
    field->typing = &column->editor->entry;
    column->layout->focus = field->area;
}

static void add_property(Column *column, const Piece *piece, Property property) {
    const ValueKind kind = property_kind(property);
    const TextId label = property_label(property);
    const double value = property_get(piece, property);
    if (property_is_switch(property)) {
        Area row = next_row(column, ROW);
        add_button(column->layout, area_cut_right(&row, LABEL_WIDTH),
                   words(column, value != 0 ? TEXT_EDIT_ON : TEXT_EDIT_OFF),
                   (Command){COMMAND_SWITCH, (int)property})
            ->state.selected = value != 0;
        add(column->layout, CONTROL_LABEL, row, words(column, label));
        return;
    }
    Control *field = NULL;
    if (kind == VALUE_TEXT) {
        add_caption(column, label);
        field = add(column->layout, CONTROL_TEXT, next_row(column, ROW),
                    property_text(piece, property));
    } else {
        field = add_stepper(column, label, value, (Command){COMMAND_DECREASE, (int)property},
                            (Command){COMMAND_INCREASE, (int)property});
    }
    field->command = (Command){COMMAND_TYPE, (int)property};
    const Entry *entry = &column->editor->entry;
    if (entry->kind == ENTRY_PROPERTY && entry->property == property) {
        give_focus(column, field);
    }
}

static void add_properties(Column *column, const Piece *piece, Page page) {
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        if (property_page(property) == page && property_applies(piece, property)) {
            add_property(column, piece, property);
        }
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

static void add_modes(Column *column, int chosen) {
    Area row = {0};
    for (int mode = SHV_MODE_SOLID; mode <= SHV_MODE_WALL; mode++) {
        row = mode % 2 == 0 ? next_row(column, ROW) : row;
        add_button(column->layout, cell(row, mode % 2, 2),
                   figure_mode_name(column->editor->context->language, (shv_mode)mode),
                   (Command){COMMAND_MODE, mode})
            ->state.selected = mode == chosen;
    }
}

/* A role has the first few pages. Returns the one that is shown. */
static Page add_tabs(Column *column, Role role) {
    static const struct {
        int count;
        TextId names[PAGE_COUNT];
    } tabs[] = {
        [ROLE_PLAYER] = {2, {TEXT_EDIT_PLAYER, TEXT_EDIT_MOTION}},
        [ROLE_OBJECT] = {3, {TEXT_EDIT_OBJECT, TEXT_EDIT_MOTION, TEXT_EDIT_NAMES}},
        [ROLE_GOAL] = {1, {TEXT_EDIT_GOAL}},
        [ROLE_SCENE] = {3, {TEXT_EDIT_SCENE, TEXT_EDIT_RULES, TEXT_EDIT_TEXTS}},
    };
    const int shown =
        (int)column->editor->page < tabs[role].count ? (int)column->editor->page : PAGE_MAIN;
    const Area row = next_row(column, ROW);
    for (int page = 0; page < tabs[role].count; page++) {
        add_button(column->layout, cell(row, page, tabs[role].count),
                   words(column, tabs[role].names[page]), (Command){COMMAND_PAGE, page})
            ->state.selected = page == shown;
    }
    return (Page)shown;
}

static void add_selection_actions(Column *column) {
    next_row(column, 0);
    Area row = next_row(column, ROW);
    add_cell(column, area_cut_left(&row, ACTION_WIDTH), TEXT_EDIT_DUPLICATE, COMMAND_DUPLICATE);
    area_cut_left(&row, GAP);
    add_cell(column, cell(row, 0, 2), TEXT_EDIT_COPY, COMMAND_COPY);
    add_cell(column, cell(row, 1, 2), TEXT_EDIT_DELETE, COMMAND_DELETE);
}

static void add_group(Column *column) {
    const Editor *editor = column->editor;
    const NumberText count = number_text((double)editor->selection.count);
    const Text title = TEXT_FORMAT(editor->context->language, TEXT_EDIT_SELECTED, count.chars);
    add(column->layout, CONTROL_HEADING, next_row(column, ROW), title.chars);
    add_modes(column, -1);
    add_selection_actions(column);
}

static void add_piece(Column *column, const Piece *piece, Page page) {
    if (page == PAGE_MAIN) {
        add_shapes(column, piece->object.spec.kind);
        if (piece->role == ROLE_OBJECT) {
            add_modes(column, (int)piece->object.mode);
        }
        next_row(column, 0);
    } else if (page == PAGE_RULES && piece->role == ROLE_OBJECT) {
        add_stepper(column, TEXT_EDIT_PATH, (double)piece->object.motion.path_count,
                    (Command){COMMAND_PATH, -1}, (Command){COMMAND_PATH, 1})
            ->state.disabled = true;
    }
    add_properties(column, piece, page);
    if (page == PAGE_MAIN && piece->role != ROLE_PLAYER) {
        add_selection_actions(column);
    }
}

static void add_allowed_keys(Column *column, KeySet banned) {
    add_caption(column, TEXT_EDIT_ALLOWED);
    Area row = {0};
    int added = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (KEYS_PLAY_CHANGING & KEY_BIT(key)) {
            row = added % KEYS_A_ROW == 0 ? next_row(column, ROW) : row;
            Control *button =
                add_button(column->layout, cell(row, added++ % KEYS_A_ROW, KEYS_A_ROW),
                           key_name(key), (Command){COMMAND_ALLOW, (int)key});
            button->text[0] = (char)toupper((unsigned char)button->text[0]);
            button->state.selected = !(banned & KEY_BIT(key));
        }
    }
}

static void add_rules(Column *column, const Piece *scene) {
    static const TextId verdicts[] = {[TRIAL_NO_SOLUTION] = TEXT_EDIT_NO_SOLUTION,
                                      [TRIAL_RUNNING] = TEXT_EDIT_SOLUTION_RUNNING,
                                      [TRIAL_WINS] = TEXT_EDIT_SOLUTION_WINS,
                                      [TRIAL_FAILS] = TEXT_EDIT_SOLUTION_FAILS};
    add_properties(column, scene, PAGE_RULES);
    add_cell(column, next_row(column, ROW), TEXT_EDIT_RECORD, COMMAND_RECORD);
    add(column->layout, CONTROL_PARAGRAPH, next_row(column, 1.5 * ROW),
        words(column, verdicts[column->editor->trial.state]));
    add_allowed_keys(column, scene->banned);
}

static void add_overview(Column *column) {
    const Editor *editor = column->editor;
    const Scene *scene = draft_scene(editor->document->draft);
    const Language language = editor->context->language;
    const NumberText objects = number_text((double)scene->object_count);
    const NumberText goals = number_text((double)scene->goal_count);
    const Text counts = TEXT_FORMAT(language, TEXT_EDIT_COUNTS, objects.chars, goals.chars);
    add(column->layout, CONTROL_LABEL, next_row(column, ROW / 2.0 + GAP), counts.chars);
    add(column->layout, CONTROL_PARAGRAPH, next_row(column, 3 * ROW - 2 * GAP),
        words(column, TEXT_EDIT_INTRO));
    const Area row = next_row(column, ROW);
    add_cell(column, cell(row, 0, 2), TEXT_EDIT_SAVE_AS, COMMAND_SAVE_AS);
    add_cell(column, cell(row, 1, 2), TEXT_EDIT_PASTE, COMMAND_PASTE);
    add_button(column->layout, next_row(column, ROW), words(column, TEXT_EDIT_NEW),
               (Command){.kind = COMMAND_NEW});
    if (editor->recent_count > 0) {
        add_caption(column, TEXT_EDIT_RECENT);
    }
    for (int i = 0; i < editor->recent_count; i++) {
        add_button(column->layout, next_row(column, ROW),
                   editor->recent_titles[i].in[language].chars, (Command){COMMAND_OPEN, i});
    }
}

static void add_name_dialog(Column *column, Area bounds) {
    EditorLayout *layout = column->layout;
    const bool is_taken = column->editor->entry.name_is_taken;
    const Area dialog = area_around(area_centre(bounds), DIALOG_WIDTH, DIALOG_HEIGHT);
    add(layout, CONTROL_DIALOG, dialog, "");
    column->free = area_inset(dialog, MARGIN, MARGIN);
    add(layout, CONTROL_HEADING, next_row(column, ROW), words(column, TEXT_EDIT_ASK_NAME));
    give_focus(column, add(layout, CONTROL_TEXT, next_row(column, ROW + GAP), ""));
    add(layout, CONTROL_PARAGRAPH, next_row(column, 2 * ROW),
        words(column, is_taken ? TEXT_EDIT_NAME_TAKEN : TEXT_EDIT_NAME_ABOUT));
    const Area row = next_row(column, BUTTON_HEIGHT);
    if (is_taken) {
        add_button(layout, cell(row, 0, 3), words(column, TEXT_EDIT_REPLACE),
                   (Command){COMMAND_TAKE_NAME, 1});
    }
    add_cell(column, cell(row, 1, 3), TEXT_EDIT_CANCEL, COMMAND_CANCEL);
    add_cell(column, cell(row, 2, 3), TEXT_EDIT_SAVE, COMMAND_TAKE_NAME)->state =
        (ButtonState){.selected = !is_taken, .disabled = is_taken};
}

static void add_panel(Column *column) {
    const Piece piece = editor_selection(column->editor);
    if (piece.role == ROLE_NONE) {
        add_group(column);
        return;
    }
    const Page page = add_tabs(column, piece.role);
    if (piece.role != ROLE_SCENE) {
        add_piece(column, &piece, page);
    } else if (page == PAGE_MAIN) {
        add_overview(column);
    } else if (page == PAGE_RULES) {
        add_rules(column, &piece);
    } else {
        add_properties(column, &piece, page);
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
    const Area whole = bounds;
    layout->count = 0;
    layout->focus = (Area){0};
    layout->toolbar = area_cut_top(&bounds, TOOLBAR_HEIGHT);
    layout->key_bar = area_cut_bottom(&bounds, BAR_HEIGHT);
    layout->panel = area_cut_right(&bounds, PANEL_WIDTH);
    layout->viewport = bounds;
    add_toolbar(layout, editor);

    Column column = {layout, editor, area_inset(layout->panel, PADDING, PADDING)};
    add_panel(&column);
    add_grid(&column);
    if (editor->entry.kind == ENTRY_FILE_NAME) {
        add_name_dialog(&column, whole);
    }
}

const Control *layout_control_at(const EditorLayout *layout, shv_vec2 at) {
    for (int i = layout->count - 1; i >= 0 && layout->controls[i].kind != CONTROL_DIALOG; i--) {
        const Control *control = &layout->controls[i];
        if (control->command.kind != COMMAND_NONE && !control->state.disabled &&
            area_holds(control->area, at)) {
            return control;
        }
    }
    return NULL;
}
