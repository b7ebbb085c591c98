#include "ui/editor/model.h"

#include <string.h>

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
            editor->recent[editor->recent_count++] = editor->recent[i];
        }
    }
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
        context_say_text(editor->context, TONE_BAD, editor_refusal_text(refusal));
    }
    return !refusal;
}

void editor_change(Editor *editor, Piece piece) {
    editor_report(editor, draft_replace(editor->document->draft, editor->selected, &piece));
}
