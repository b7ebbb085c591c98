#include "ui/editor/model.h"

#include <string.h>

Item editor_subject(const Editor *editor) {
    const Selection *selection = &editor->selection;
    return selection->count == 1 ? selection->items[0]
                                 : (Item){.role = selection->count == 0 ? ROLE_SCENE : ROLE_NONE};
}

Snap editor_snap(const Editor *editor) {
    const Document *document = editor->document;
    return document->snaps ? (Snap){document->grid, 15}
                           : (Snap){snap_decimal_step(2 / editor->camera.zoom), 1};
}

void editor_list_recent(Editor *editor) {
    const Document *document = editor->document;
    const int found = scene_folder_list(document->scene_folder.chars, editor->recent, MOST_RECENT);
    editor->recent_count = 0;
    for (int i = 0; i < found; i++) {
        /* The backup is the scene on the screen. */
        if (strcmp(editor->recent[i].chars, document->backup.chars) != 0) {
            /* A copy of unsaved work keeps its file's name, to tell it from its level. */
            const char *path = editor->recent[i].chars;
            editor->recent_titles[editor->recent_count] =
                scene_backup_ending(path_name(path)) ? words_verbatim(scene_file_title(path).chars)
                                                     : scene_title_in(path);
            editor->recent[editor->recent_count++] = editor->recent[i];
        }
    }
}

Text editor_idle_note(const Editor *editor, Property property) {
    const Piece piece = editor_selection(editor);
    const bool has_gravity = draft_scene(editor->document->draft)->side.gravity > 0;
    const TextId why = property_why_idle(&piece, property, has_gravity);
    return why == TEXT_COUNT ? (Text){""}
                             : TEXT_FORMAT(editor->context->language, why,
                                           context_text(editor->context, property_label(property)));
}

TextId editor_refusal_text(Refusal refusal) {
    static const TextId texts[] = {
        [REFUSAL_CROSSING] = TEXT_EDIT_CROSSING,
        [REFUSAL_TOO_THIN] = TEXT_EDIT_TOO_THIN,
        [REFUSAL_OUT_OF_RANGE] = TEXT_EDIT_OUT_OF_RANGE,
        [REFUSAL_TOO_MANY] = TEXT_EDIT_TOO_MANY,
        [REFUSAL_TOO_FEW_POINTS] = TEXT_EDIT_TOO_FEW_POINTS,
        [REFUSAL_PLAYER_NEEDED] = TEXT_EDIT_PLAYER_NEEDED,
        [REFUSAL_PATH_AND_CHASE] = TEXT_EDIT_PATH_AND_CHASE,
        [REFUSAL_BAD_SOLUTION] = TEXT_EDIT_BAD_SOLUTION,
        [REFUSAL_OUT_OF_MEMORY] = TEXT_EDIT_OUT_OF_MEMORY,
    };
    return texts[refusal];
}

bool editor_report(Editor *editor, Refusal refusal) {
    if (refusal) {
        context_say_text(editor->context, TONE_BAD, editor_refusal_text(refusal));
    }
    return !refusal;
}

bool editor_change(Editor *editor, Piece piece) {
    return editor_report(editor,
                         draft_replace(editor->document->draft, editor_subject(editor), &piece));
}
