#include "ui/editor/commands.h"

#include "base/vector.h"
#include "scene/shape_kind.h"

static const double FINEST_GRID = 1e-6;
static const double COARSEST_GRID = 1e8;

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

static void change_mode(Editor *editor, Piece piece, shv_mode mode) {
    if (piece.role == ROLE_OBJECT) {
        piece.object.mode = editor->new_mode = mode;
        editor_change(editor, piece);
    }
}

/* The copy stands flush to the right, so that repeating it lays a row. */
static void duplicate(Editor *editor, Piece piece) {
    ShapeSpec *spec = &piece.object.spec;
    const double step = editor_snap(editor).length;
    const double width = rect_size(shape_spec_bounds(spec)).x;
    spec->position.x = snap_tidy(spec->position.x + fmax(ceil(snap_tidy(width / step)), 1) * step);
    editor_report(editor, draft_add(editor->document->draft, &piece, &editor->selected));
}

static void run_on_selection(Editor *editor, Command command) {
    const Piece piece = editor_selection(editor);
    const Property property = (Property)command.value;
    switch (command.kind) {
    case COMMAND_SHAPE:
        change_shape(editor, piece, tool_at(command.value).kind);
        break;
    case COMMAND_MODE:
        change_mode(editor, piece, (shv_mode)command.value);
        break;
    case COMMAND_NEXT_MODE:
        change_mode(editor, piece, (piece.object.mode + 1) % (SHV_MODE_WALL + 1));
        break;
    case COMMAND_DECREASE:
    case COMMAND_INCREASE:
        if (property_applies(&piece, property)) {
            const int direction = command.kind == COMMAND_INCREASE ? 1 : -1;
            editor_change(editor, property_step(&piece, property, direction, editor_snap(editor)));
        }
        break;
    case COMMAND_TYPE:
        editor->entry = (NumberEntry){.active = true, .property = property};
        break;
    case COMMAND_DUPLICATE:
        duplicate(editor, piece);
        break;
    case COMMAND_DELETE:
        if (editor_report(editor, draft_remove(editor->document->draft, editor->selected))) {
            editor->selected = (Item){0};
        }
        break;
    default:
        break;
    }
}

static void save(Editor *editor) {
    Document *document = editor->document;
    const Language language = editor->context->language;
    Problem problem = {0};
    const Saved saved = document_save(document, &problem);
    if (saved != SAVED_NOT) {
        const TextId id = saved == SAVED_AS_COPY ? TEXT_EDIT_SAVED_COPY : TEXT_EDIT_SAVED;
        const Text message = TEXT_FORMAT(language, id, document->file.chars);
        context_say(editor->context, TONE_GOOD, message.chars);
        (void)fprintf(stderr, "shove: saved %s\n", document->file.chars);
        return;
    }
    const Text cause = problem_text(&problem);
    const bool kept = document_back_up(document, &problem) && document->backup.chars[0];
    const TextId id = kept ? TEXT_EDIT_SAVE_FAILED_KEPT : TEXT_EDIT_SAVE_FAILED;
    const Text message = TEXT_FORMAT(language, id, cause.chars, document->backup.chars);
    context_say(editor->context, TONE_BAD, message.chars);
    (void)fprintf(stderr, "shove: could not save: %s\n", cause.chars);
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
        editor->selected = draft_undo(document->draft);
        break;
    case COMMAND_REDO:
        editor->selected = draft_redo(document->draft);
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
        save(editor);
        editor_list_recent(editor);
        break;
    case COMMAND_NEW:
        return (Request){.kind = REQUEST_EDIT_NEW_SCENE};
    case COMMAND_OPEN:
        return (Request){REQUEST_OPEN_SCENE, .scene = editor->recent[command.value].chars};
    case COMMAND_PLAY:
        return (Request){REQUEST_TOGGLE_SCREEN, .screen = SCREEN_EDITOR};
    default:
        if (editor->selected.role != ROLE_NONE) {
            run_on_selection(editor, command);
        }
        break;
    }
    return request_handled_if(command.kind != COMMAND_NONE);
}
