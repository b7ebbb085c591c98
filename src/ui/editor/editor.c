#include "ui/editor/editor.h"

#include "ui/editor/keys.h"
#include "ui/editor/layout.h"
#include "ui/editor/mouse.h"
#include "ui/editor/number_entry.h"
#include "ui/editor/panels.h"
#include "ui/editor/viewport.h"
#include "ui/shared/game_view.h"

#include <stdlib.h>

enum { BACKUP_SECONDS = 30 };

/* COMMAND_NONE unless the click is on a control. */
static Command clicked_command(const Editor *editor, const Event *click) {
    EditorLayout layout;
    editor_layout(&layout, editor, editor->context->bounds);
    const Control *control = layout_control_at(&layout, click->at);
    return control && click->button == MOUSE_LEFT && editor->drag.kind == DRAG_NONE
               ? control->command
               : (Command){0};
}

static Request handle_event(Screen *screen, const Event *event) {
    Editor *editor = (Editor *)screen;
    if (event->kind == EVENT_KEY_DOWN) {
        return editor_key(editor, event);
    }
    if (event->kind == EVENT_MOUSE_DOWN) {
        number_entry_finish(editor);
        const Command command = clicked_command(editor, event);
        if (command.kind != COMMAND_NONE) {
            return editor_run(editor, command);
        }
    }
    editor_mouse(editor, event);
    return request_handled_if(true);
}

/* Backs the work up, so that a crash or a power cut costs half a minute at most. */
static void update(Screen *screen, double seconds) {
    Editor *editor = (Editor *)screen;
    editor->seconds_since_backup += seconds;
    if (editor->seconds_since_backup > BACKUP_SECONDS && editor->drag.kind == DRAG_NONE) {
        editor->seconds_since_backup = 0;
        document_back_up(editor->document, &(Problem){0});
    }
}

static HelpPage help(const Screen *screen) {
    const Context *context = ((const Editor *)screen)->context;
    return (HelpPage){.about = context_text(context, TEXT_EDIT_ABOUT),
                      .keys = editor_key_hints(context->language)};
}

static void draw(Screen *screen, Canvas *canvas) {
    Editor *editor = (Editor *)screen;
    EditorLayout layout;
    editor_layout(&layout, editor, canvas_bounds(canvas));
    editor->camera.viewport = layout.viewport;
    viewport_draw(editor, canvas);
    const bool dragging = editor->drag.kind != DRAG_NONE;
    panels_draw(&layout, canvas,
                dragging ? NULL : layout_control_at(&layout, editor->context->mouse));
    const KeyHints keys = editor_key_hints(editor->context->language);
    widget_key_bar(canvas, layout.key_bar, &keys);
}

static Area viewport(const Screen *screen) { return ((const Editor *)screen)->camera.viewport; }

/* Refuses once if no copy can be written, so that the user can make room and try again. */
static bool keep_work(Editor *editor) {
    Document *document = editor->document;
    const Language language = editor->context->language;
    Problem problem = {0};
    if (document_back_up(document, &problem)) {
        if (!document_is_saved(document)) {
            const Text message = TEXT_FORMAT(language, TEXT_EDIT_KEPT, document->backup.chars);
            context_say(editor->context, TONE_PLAIN, message.chars);
        }
        return true;
    }
    const Text cause = problem_text(&problem);
    const Text message = TEXT_FORMAT(language, TEXT_EDIT_NOT_KEPT, cause.chars);
    const bool insists = editor->warned_of_loss;
    editor->warned_of_loss = true;
    context_say(editor->context, TONE_BAD, message.chars);
    return insists;
}

/* If the edited scene cannot be played, the old game goes on. */
static void play_edits(Editor *editor) {
    const Document *document = editor->document;
    const size_t revision = draft_revision(document->draft);
    if (revision == editor->played_revision) {
        return;
    }
    const char *file = document->file.chars[0] ? document->file.chars : NULL;
    Problem problem = {0};
    if (session_start_edited(editor->session, draft_scene(document->draft), file, &problem)) {
        editor->played_revision = revision;
    } else {
        context_say_problem(editor->context, TEXT_CANNOT_OPEN, &problem);
    }
}

static bool leave(Screen *screen) {
    Editor *editor = (Editor *)screen;
    number_entry_finish(editor);
    editor_end_drag(editor, true);
    play_edits(editor);
    return keep_work(editor);
}

static void destroy(Screen *screen) {
    piece_free(&((Editor *)screen)->drag.start);
    free(screen);
}

Screen *editor_open(Context *context, Session *session, Document **document, const char *folder) {
    if (!*document) {
        *document = document_create(game_scene(session->game), session->path,
                                    session->builtin ? session->builtin->id : NULL, folder);
    }
    Editor *editor = *document ? calloc(1, sizeof *editor) : NULL;
    if (!editor) {
        context_say_text(context, TONE_BAD, TEXT_EDIT_OUT_OF_MEMORY);
        return NULL;
    }
    editor->screen = (Screen){.event = handle_event,
                              .update = update,
                              .draw = draw,
                              .viewport = viewport,
                              .help = help,
                              .leave = leave,
                              .destroy = destroy};
    editor->context = context;
    editor->session = session;
    editor->document = *document;
    editor->new_mode = SHV_MODE_PUSHABLE;
    editor->played_revision = draft_revision(editor->document->draft);
    editor_list_recent(editor);
    EditorLayout layout;
    editor_layout(&layout, editor, context->bounds);
    editor->camera = game_view_camera(session, layout.viewport);
    return &editor->screen;
}
