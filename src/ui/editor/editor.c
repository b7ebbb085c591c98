#include "ui/editor/editor.h"

#include "ui/editor/entry.h"
#include "ui/editor/keys.h"
#include "ui/editor/layout.h"
#include "ui/editor/mouse.h"
#include "ui/editor/panels.h"
#include "ui/editor/touch_bar.h"
#include "ui/editor/viewport.h"
#include "ui/shared/game_view.h"

#include <stdlib.h>

enum { BACKUP_SECONDS = 30 };

static Request click(Editor *editor, const Event *event) {
    EditorLayout layout;
    editor_layout(&layout, editor, editor_frame(editor->context).bounds);
    const Control *control = layout_control_at(&layout, event->at);
    if (area_holds(layout.focus, event->at)) {
        entry_click(editor, event->at.x);
        return request_handled_if(true);
    }
    if (!entry_finish(editor)) {
        return request_handled_if(true);
    }
    if (control && event->button == MOUSE_LEFT && editor->drag.kind == DRAG_NONE) {
        editor->drag.is_from_toolbar = control->kind == CONTROL_TOOL;
        return editor_run(editor, control->command);
    }
    if (editor->entry.kind == ENTRY_NONE) {
        editor_mouse(editor, event);
    }
    return request_handled_if(true);
}

static Request take_event(Editor *editor, const Event *event) {
    Request request = request_handled_if(true);
    if (event->kind == EVENT_KEY_DOWN) {
        request = editor_key(editor, event);
    } else if (event->kind == EVENT_TEXT || event->kind == EVENT_COMPOSING) {
        entry_text(editor, event);
    } else if (event->kind == EVENT_MOUSE_DOWN) {
        request = click(editor, event);
    } else if (editor->entry.kind == ENTRY_NONE) {
        editor_mouse(editor, event);
    }
    return request;
}

/* As a key's command does, it ends the typing first. */
static Request run_from_bar(Editor *editor, Command command) {
    if (!entry_finish(editor)) {
        return request_handled_if(true);
    }
    editor->entry.kind = ENTRY_NONE;
    return editor_run(editor, command);
}

static Request handle_event(Screen *screen, const Event *event) {
    Editor *editor = (Editor *)screen;
    const EditorFrame frame = editor_frame(editor->context);
    const Command command = touch_bar_command(&frame, event);
    Event own = *event;
    own.at = frame_to_editor(&frame, event->at);
    own.moved = frame_to_editor(&frame, event->moved);
    const size_t revision = draft_revision(editor->document->draft);
    const Message *message = &editor->context->message;
    const size_t said = message->number;
    const Request request =
        command.kind != COMMAND_NONE ? run_from_bar(editor, command) : take_event(editor, &own);
    if (draft_revision(editor->document->draft) != revision && message->number == said &&
        message->tone == TONE_BAD && !editor->document->backup_failed) {
        context_clear_message(editor->context); /* the edit that has worked answers it */
    }
    EditorLayout layout;
    editor_layout(&layout, editor, frame.bounds);
    screen->text_field = frame_to_canvas(&frame, layout.focus);
    return request;
}

static void try_solution(Editor *editor) {
    trial_start(&editor->trial, draft_scene(editor->document->draft));
    editor->tried_revision = draft_revision(editor->document->draft);
}

/* Backs the work up, so that a crash or a power cut costs half a minute at most. A tab can
 * close with no warning, so there every edit is backed up. */
static void update(Screen *screen, double seconds) {
    Editor *editor = (Editor *)screen;
    if (editor->drag.kind == DRAG_NONE) {
        if (editor->tried_revision != draft_revision(editor->document->draft)) {
            try_solution(editor);
        }
        trial_advance(&editor->trial);
    }
    editor->seconds_since_backup += seconds;
    Document *document = editor->document;
    const bool is_browser = editor->context->browser != NULL;
    const bool is_due = is_browser ? document->attempted_revision != draft_revision(document->draft)
                                   : editor->seconds_since_backup > BACKUP_SECONDS;
    if (is_due && editor->drag.kind == DRAG_NONE) {
        editor->seconds_since_backup = 0;
        const bool had_failed = document->backup_failed;
        if (!document_back_up(document, &(Problem){0}) && is_browser && !had_failed) {
            context_say_text(editor->context, TONE_BAD, TEXT_STORAGE_REFUSED);
        }
    }
}

static HelpPage help(const Screen *screen) {
    const Context *context = ((const Editor *)screen)->context;
    return (HelpPage){.about = context_text(context, TEXT_EDIT_ABOUT),
                      .by_touch = context_text(context, TEXT_HELP_PINCH),
                      .keys = editor_key_hints(context->language)};
}

static void draw(Screen *screen, Canvas *canvas) {
    Editor *editor = (Editor *)screen;
    EditorLayout layout;
    const EditorFrame frame = editor_frame(editor->context);
    const double scale = canvas_scale(canvas);
    editor_layout(&layout, editor, frame.bounds);
    editor->camera.viewport = layout.viewport;
    screen->text_field = frame_to_canvas(&frame, layout.focus);
    canvas_set_scale(canvas, scale * frame.scale);
    viewport_draw(editor, canvas);
    const bool dragging = editor->drag.kind != DRAG_NONE;
    const KeyHints keys = editor_key_hints(editor->context->language);
    screen->key_bar = key_bar_draw(canvas, layout.key_bar, &keys, frame_mouse(editor->context));
    key_bar_scale(&screen->key_bar, frame.scale);
    panels_place_caret(&layout, canvas, &editor->entry);
    panels_draw(&layout, canvas,
                dragging ? NULL : layout_control_at(&layout, frame_mouse(editor->context)));
    canvas_set_scale(canvas, scale);
    touch_bar_draw(&frame, editor->context, canvas);
}

static Area viewport(const Screen *screen) {
    const Editor *editor = (const Editor *)screen;
    const EditorFrame frame = editor_frame(editor->context);
    return frame_to_canvas(&frame, editor->camera.viewport);
}

/* Refuses once if no copy can be written, so that the user can make room and try again. */
static bool keep_work(Editor *editor) {
    Document *document = editor->document;
    const Language language = editor->context->language;
    Problem problem = {0};
    if (document_back_up(document, &problem)) {
        if (document_needs_backup(document)) {
            const char *backup = document->backup.chars;
            const Text message =
                editor->context->browser
                    ? TEXT_FORMAT(language, TEXT_EDIT_KEPT_IN_MENU, scene_file_title(backup).chars)
                    : TEXT_FORMAT(language, TEXT_EDIT_KEPT, backup);
            context_say(editor->context, TONE_PLAIN, message.chars);
        }
        return true;
    }
    if (editor->context->browser) { /* where a playtest is safe, and opening a scene asks first */
        context_say_text(editor->context, TONE_BAD, TEXT_STORAGE_REFUSED);
        return true;
    }
    const Text cause = problem_words(&problem).in[language];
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
    if (revision == editor->played_revision && !editor->wants_recording) {
        return;
    }
    const char *file = document->file.chars[0] ? document->file.chars : NULL;
    Problem problem = {0};
    if (session_start_edited(editor->session, draft_scene(document->draft), file, &problem)) {
        editor->played_revision = revision;
        editor->session->recording.is_on = editor->wants_recording;
    } else {
        context_say_problem(editor->context, TEXT_CANNOT_OPEN, &problem);
    }
}

static bool leave(Screen *screen) {
    Editor *editor = (Editor *)screen;
    entry_finish(editor);
    editor_end_drag(editor, true);
    play_edits(editor);
    const bool closes = keep_work(editor);
    editor->session->recording.is_on &= closes;
    editor->wants_recording = false;
    return closes;
}

static void destroy(Screen *screen) {
    Editor *editor = (Editor *)screen;
    piece_free(&editor->drag.start);
    selection_free(&editor->selection);
    trial_free(&editor->trial);
    free(editor);
}

/* A recording that has not won is dropped, and the stored solution stays. */
static void take_recording(Editor *editor) {
    Session *session = editor->session;
    editor->page = PAGE_RULES;
    if (game_status(session->game).has_won) {
        char *keys = recording_text(&session->recording);
        const Piece scene = editor_selection(editor);
        if (editor_report(editor, keys ? REFUSAL_NONE : REFUSAL_OUT_OF_MEMORY) &&
            editor_change(editor, property_set_text(&scene, PROPERTY_SOLUTION, keys))) {
            context_say_text(editor->context, TONE_GOOD, TEXT_EDIT_RECORDED);
        }
        free(keys);
        game_press(session->game, KEY_R);
        session->win_reported = false;
    } else {
        context_say_text(editor->context, TONE_PLAIN, TEXT_EDIT_NOT_RECORDED);
    }
    recording_free(&session->recording);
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
    document_look_again(*document);
    document_take_up(*document);
    editor->new_mode = SHV_MODE_PUSHABLE;
    editor->played_revision = draft_revision(editor->document->draft);
    if (session->recording.is_on) {
        take_recording(editor);
    }
    try_solution(editor);
    editor_list_recent(editor);
    EditorLayout layout;
    editor_layout(&layout, editor, editor_frame(context).bounds);
    editor->camera = game_view_camera(session, layout.viewport);
    return &editor->screen;
}
