/* What the editor's buttons and keys do. */
#include "base/vector.h"
#include "scene/scene_read.h"
#include "ui/controls.h"
#include "ui/editor/model.h"

#include <string.h>

const ToolInfo TOOLS[TOOL_COUNT] = {
    [TOOL_SELECT] = {TEXT_EDIT_SELECT, SHV_SHAPE_INVALID},
    [TOOL_BOX] = {TEXT_EDIT_BOX, SHV_SHAPE_BOX},
    [TOOL_CIRCLE] = {TEXT_EDIT_CIRCLE, SHV_SHAPE_CIRCLE},
    [TOOL_CAPSULE] = {TEXT_EDIT_CAPSULE, SHV_SHAPE_CAPSULE},
    [TOOL_SECTOR] = {TEXT_EDIT_SECTOR, SHV_SHAPE_SECTOR},
    [TOOL_POLYGON] = {TEXT_EDIT_POLYGON, SHV_SHAPE_POLYGON},
    [TOOL_GOAL] = {TEXT_EDIT_GOAL, SHV_SHAPE_BOX},
};

static const char EMPTY_ROOM[] =
    "{\"player\": {\"shape\": \"box\", \"size\": [40, 40], \"position\": [-400, 0]}, \"objects\": ["
    "{\"mode\": \"wall\", \"shape\": \"box\", \"size\": [1000, 20], \"position\": [0, -250]},"
    "{\"mode\": \"wall\", \"shape\": \"box\", \"size\": [1000, 20], \"position\": [0, 250]},"
    "{\"mode\": \"wall\", \"shape\": \"box\", \"size\": [20, 480], \"position\": [-490, 0]},"
    "{\"mode\": \"wall\", \"shape\": \"box\", \"size\": [20, 480], \"position\": [490, 0]}]}";

static const double FINEST_GRID = 1e-6;
static const double COARSEST_GRID = 1e8;

Snap editor_snap(const Editor *editor) {
    const Document *document = editor->document;
    return document->snaps ? (Snap){document->grid, 15}
                           : (Snap){snap_decimal_step(2 / editor->camera.zoom), 1};
}

TextId editor_refusal_text(Refusal refusal) {
    static const TextId texts[] = {
        [REFUSAL_CROSSING] = TEXT_EDIT_CROSSING,
        [REFUSAL_TOO_THIN] = TEXT_EDIT_TOO_THIN,
        [REFUSAL_OUT_OF_RANGE] = TEXT_EDIT_OUT_OF_RANGE,
        [REFUSAL_TOO_MANY] = TEXT_EDIT_TOO_MANY,
        [REFUSAL_TOO_FEW_POINTS] = TEXT_EDIT_TOO_FEW_POINTS,
        [REFUSAL_PLAYER_NEEDED] = TEXT_EDIT_PLAYER_NEEDED,
        [REFUSAL_OUT_OF_MEMORY] = TEXT_EDIT_OUT_OF_MEMORY,
    };
    return texts[refusal];
}

bool editor_report(Editor *editor, Refusal refusal) {
    if (refusal) {
        app_say(editor->app, TONE_BAD, app_text(editor->app, editor_refusal_text(refusal)));
    }
    return !refusal;
}

void editor_change(Editor *editor, Piece piece) {
    editor_report(editor, draft_replace(editor->document->draft, editor->selected, &piece));
}

static void change_shape(Editor *editor, Piece piece, shv_shape_kind kind) {
    if (kind == piece.object.spec.kind) {
        return;
    }
    Scratch scratch;
    const double step = editor_snap(editor).length;
    ShapeSpec spec =
        scratch_starter(&scratch, kind, fmax(snap_number(piece_size(&piece), step), step));
    spec.position = handle_pivot(&piece);
    spec.angle = kind == SHV_SHAPE_CIRCLE ? 0 : piece.object.spec.angle;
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
    switch (command.verb) {
    case VERB_SHAPE:
        change_shape(editor, piece, TOOLS[command.value].kind);
        break;
    case VERB_MODE:
        change_mode(editor, piece, (shv_mode)command.value);
        break;
    case VERB_NEXT_MODE:
        change_mode(editor, piece, (piece.object.mode + 1) % (SHV_MODE_WALL + 1));
        break;
    case VERB_LESS:
    case VERB_MORE:
        if (property_applies(&piece, property)) {
            const int direction = command.verb == VERB_MORE ? 1 : -1;
            editor_change(editor, property_step(&piece, property, direction, editor_snap(editor)));
        }
        break;
    case VERB_TYPE:
        editor->entry = (Entry){.active = true, .property = property};
        break;
    case VERB_DUPLICATE:
        duplicate(editor, piece);
        break;
    case VERB_DELETE:
        if (editor_report(editor, draft_remove(editor->document->draft, editor->selected))) {
            editor->selected = (Item){0};
        }
        break;
    default:
        break;
    }
}

void editor_list_recent(Editor *editor) {
    const Document *document = editor->document;
    const int found = scene_folder_list(document->scene_folder.chars, editor->recent, MOST_RECENT);
    editor->recent_count = 0;
    for (int i = 0; i < found; i++) {
        /* The backup is the scene on the screen. */
        if (strcmp(editor->recent[i].chars, document->backup.chars) != 0) {
            editor->recent[editor->recent_count++] = editor->recent[i];
        }
    }
}

static void save(Editor *editor) {
    Document *document = editor->document;
    const Language language = app_language(editor->app);
    Problem problem = {0};
    const Saved saved = document_save(document, &problem);
    if (saved != SAVED_NOT) {
        const TextId id = saved == SAVED_AS_COPY ? TEXT_EDIT_SAVED_COPY : TEXT_EDIT_SAVED;
        const Text message = TEXT_FORMAT(language, id, document->file.chars);
        app_say(editor->app, TONE_GOOD, message.chars);
        (void)fprintf(stderr, "shove: saved %s\n", document->file.chars);
        return;
    }
    const Text cause = problem_text(&problem);
    const bool kept = document_back_up(document, &problem) && document->backup.chars[0];
    const TextId id = kept ? TEXT_EDIT_SAVE_FAILED_KEPT : TEXT_EDIT_SAVE_FAILED;
    const Text message = TEXT_FORMAT(language, id, cause.chars, document->backup.chars);
    app_say(editor->app, TONE_BAD, message.chars);
    (void)fprintf(stderr, "shove: could not save: %s\n", cause.chars);
}

/* Opening a scene ends this editor and its document, so the room gets new ones. */
static void start_anew(Editor *editor) {
    App *app = editor->app;
    Scene room;
    if (!scene_parse(&room, EMPTY_ROOM, strlen(EMPTY_ROOM), &(Problem){0})) {
        editor_report(editor, REFUSAL_OUT_OF_MEMORY);
        return;
    }
    if (app_open_untitled(app, &room)) {
        controls_press(app, KEY_F2);
    }
    scene_free(&room);
}

static void step_grid(Document *document, int direction) {
    const double step = snap_round_step(document->grid * (direction > 0 ? 2.6 : 0.6));
    document->grid = clamp(step, FINEST_GRID, COARSEST_GRID);
    document->snaps = true;
}

void editor_run(Editor *editor, Command command) {
    Document *document = editor->document;
    switch (command.verb) {
    case VERB_TOOL:
        editor->tool = (Tool)command.value;
        break;
    case VERB_UNDO:
        editor->selected = draft_undo(document->draft);
        break;
    case VERB_REDO:
        editor->selected = draft_redo(document->draft);
        break;
    case VERB_SNAP:
        document->snaps = !document->snaps;
        break;
    case VERB_GRID:
        step_grid(document, command.value);
        break;
    case VERB_FIT:
        editor->camera = camera_fit(editor->camera.viewport,
                                    scene_bounds(draft_scene(document->draft)), BAR_HEIGHT);
        break;
    case VERB_SAVE:
        save(editor);
        editor_list_recent(editor);
        break;
    case VERB_NEW:
        start_anew(editor);
        break;
    case VERB_OPEN:
        app_open(editor->app, editor->recent[command.value].chars); /* ends the document */
        break;
    case VERB_PLAY:
        app_close_screen(editor->app);
        break;
    default:
        if (editor->selected.role != ROLE_NONE) {
            run_on_selection(editor, command);
        }
        break;
    }
}
