#include "ui/editor/commands.h"

#include "base/vector.h"
#include "scene/shape_kind.h"
#include "ui/editor/clipboard.h"
#include "ui/editor/entry.h"
#include "ui/editor/frame.h"
#include "ui/editor/saving.h"

static const double FINEST_GRID = 1e-6;
static const double COARSEST_GRID = 1e8;
static const double NEW_LEG = 100; /* of a path, in points */

static void change_shape(Editor *editor, Piece piece, shv_shape_kind kind) {
    if (kind == piece.object.spec.kind) {
        return;
    }
    Scratch scratch;
    const double step = editor_snap(editor).length;
    ShapeSpec spec =
        scratch_starter(&scratch, kind, fmax(snap_number(piece_size(&piece), step), step));
    spec.position = handle_pivot(&piece);
    spec.angle = shape_kind_turns(kind) ? piece.object.spec.angle : 0;
    piece.object.spec = spec;
    editor_change(editor, piece);
}

static Piece changed_by(const Editor *editor, Piece piece, Command command) {
    if (command.kind == COMMAND_MODE) {
        piece.object.mode = piece.role == ROLE_OBJECT ? (shv_mode)command.value : piece.object.mode;
        return piece;
    }
    const Property property = (Property)command.value;
    if (!property_applies(&piece, property)) {
        return piece;
    }
    return command.kind == COMMAND_SWITCH
               ? property_set(&piece, property, property_get(&piece, property) == 0)
               : property_step(&piece, property, command.kind == COMMAND_INCREASE ? 1 : -1,
                               editor_snap(editor));
}

/* Changes all that is selected, or else the scene, as one step. */
static void change_each(Editor *editor, Command command) {
    Draft *draft = editor->document->draft;
    const Selection *selection = &editor->selection;
    if (selection->count == 0) {
        editor_change(editor, changed_by(editor, editor_selection(editor), command));
        return;
    }
    Refusal refusal = REFUSAL_NONE;
    draft_begin_gesture(draft);
    for (size_t i = 0; !refusal && i < selection->count; i++) {
        const Piece piece = changed_by(editor, draft_piece(draft, selection->items[i]), command);
        refusal = draft_replace(draft, selection->items[i], &piece);
    }
    draft_end_gesture(draft, editor_report(editor, refusal));
}

static void change_mode(Editor *editor, shv_mode mode) {
    editor->new_mode = mode;
    change_each(editor, (Command){COMMAND_MODE, (int)mode});
}

static void next_mode(Editor *editor) {
    for (size_t i = 0; i < editor->selection.count; i++) {
        const Piece piece = draft_piece(editor->document->draft, editor->selection.items[i]);
        if (piece.role == ROLE_OBJECT) {
            change_mode(editor, (piece.object.mode + 1) % (SHV_MODE_WALL + 1));
            return;
        }
    }
}

static void change_path(Editor *editor, Piece piece, int direction) {
    const size_t count = piece.object.motion.path_count;
    const double step = editor_snap(editor).length;
    const double leg = fmax(snap_number(NEW_LEG / editor->camera.zoom, step), step);
    Scratch scratch;
    if (direction < 0 && count > 0) {
        editor_change(editor, handle_remove_waypoint(&piece, count - 1, &scratch));
    } else if (direction > 0 &&
               editor_report(editor, count < LIMIT_PATH_POINTS ? REFUSAL_NONE : REFUSAL_TOO_MANY)) {
        editor_change(editor, handle_add_waypoint(&piece, leg, &scratch));
    }
}

/* The copy stands flush to the right, so that repeating it lays a row. */
static void duplicate(Editor *editor) {
    Draft *draft = editor->document->draft;
    Selection *selection = &editor->selection;
    if (selection->count > 0) {
        const double step = editor_snap(editor).length;
        const double width = rect_size(selection_bounds(selection, draft)).x;
        const shv_vec2 by = {fmax(ceil(snap_tidy(width / step)), 1) * step, 0};
        editor_report(editor, selection_paste(selection, draft, draft, selection, by));
    }
}

static void run_on_selection(Editor *editor, Command command) {
    Piece piece = editor_selection(editor);
    switch (command.kind) {
    case COMMAND_SHAPE:
        change_shape(editor, piece, tool_at(command.value).kind);
        break;
    case COMMAND_MODE:
        change_mode(editor, (shv_mode)command.value);
        break;
    case COMMAND_NEXT_MODE:
        next_mode(editor);
        break;
    case COMMAND_DECREASE:
    case COMMAND_INCREASE:
    case COMMAND_SWITCH:
        change_each(editor, command);
        break;
    case COMMAND_TYPE:
        entry_start(editor, (Property)command.value);
        if (!editor->entry.field.all_selected) {
            entry_click(editor, frame_mouse(editor->context).x);
        }
        break;
    case COMMAND_PATH:
        change_path(editor, piece, command.value);
        break;
    case COMMAND_ALLOW:
        piece.banned ^= KEY_BIT(command.value);
        editor_change(editor, piece);
        break;
    case COMMAND_DUPLICATE:
        duplicate(editor);
        break;
    case COMMAND_COPY:
        clipboard_copy(editor);
        break;
    case COMMAND_CUT:
    case COMMAND_DELETE:
        if (command.kind == COMMAND_DELETE || clipboard_copy(editor)) {
            editor_report(editor, selection_delete(&editor->selection, editor->document->draft));
        }
        break;
    default:
        break;
    }
}

static Request paste(Editor *editor, bool app_may_try) {
    const bool pasted = clipboard_paste(editor);
    if (!pasted && !app_may_try) {
        context_say_text(editor->context, TONE_PLAIN, TEXT_EDIT_NOTHING_TO_PASTE);
    }
    return request_handled_if(pasted || !app_may_try);
}

static Request record(Editor *editor) {
    if (draft_scene(editor->document->draft)->goal_count == 0) {
        context_say_text(editor->context, TONE_BAD, TEXT_EDIT_GOAL_NEEDED);
        return request_handled_if(true);
    }
    editor->wants_recording = true;
    return (Request){REQUEST_TOGGLE_SCREEN, .screen = SCREEN_EDITOR};
}

static void step_grid(Document *document, int direction) {
    const double step = snap_round_step(document->grid * (direction > 0 ? 2.6 : 0.6));
    document->grid = clamp(step, FINEST_GRID, COARSEST_GRID);
    document->snaps = true;
}

Request editor_run(Editor *editor, Command command) {
    Document *document = editor->document;
    switch (command.kind) {
    case COMMAND_TOOL:
        editor->tool = command.value;
        break;
    case COMMAND_UNDO:
        selection_set(&editor->selection, draft_undo(document->draft));
        break;
    case COMMAND_REDO:
        selection_set(&editor->selection, draft_redo(document->draft));
        break;
    case COMMAND_SNAP:
        document->snaps = !document->snaps;
        break;
    case COMMAND_GRID:
        step_grid(document, command.value);
        break;
    case COMMAND_FIT:
        editor->camera = camera_fit(editor->camera.viewport,
                                    scene_bounds(draft_scene(document->draft)), BAR_HEIGHT);
        break;
    case COMMAND_SAVE:
        saving_save(editor);
        break;
    case COMMAND_SAVE_AS:
        saving_ask_name(editor);
        break;
    case COMMAND_TAKE_NAME:
        saving_take_name(editor, command.value != 0);
        break;
    case COMMAND_CANCEL:
        editor->entry.kind = ENTRY_NONE;
        break;
    case COMMAND_PAGE:
        editor->page = (Page)command.value;
        break;
    case COMMAND_SELECT_ALL:
        selection_add_within(&editor->selection, document->draft, SELECTION_EVERYWHERE);
        break;
    case COMMAND_PASTE:
        return paste(editor, command.value != 0);
    case COMMAND_RECORD:
        return record(editor);
    case COMMAND_NEW:
        return (Request){.kind = REQUEST_EDIT_NEW_SCENE};
    case COMMAND_OPEN:
        return (Request){REQUEST_OPEN_SCENE, .scene = editor->recent[command.value].chars};
    case COMMAND_PLAY:
        return (Request){REQUEST_TOGGLE_SCREEN, .screen = SCREEN_EDITOR};
    default:
        run_on_selection(editor, command);
        break;
    }
    return request_handled_if(command.kind != COMMAND_NONE);
}
