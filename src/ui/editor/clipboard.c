#include "ui/editor/clipboard.h"

#include "base/vector.h"
#include "scene/scene_read.h"
#include "ui/editor/frame.h"
#include "ui/platform/system.h"

#include <stdlib.h>
#include <string.h>

bool clipboard_copy(Editor *editor) {
    const Role role = editor_subject(editor).role;
    if (role == ROLE_SCENE ||
        !editor_report(editor, role == ROLE_PLAYER ? REFUSAL_PLAYER_NEEDED : REFUSAL_NONE)) {
        return false;
    }
    char *text = selection_text(&editor->selection, editor->document->draft);
    const bool copied = text && system_set_clipboard_text(text);
    free(text);
    context_say_text(editor->context, copied ? TONE_PLAIN : TONE_BAD,
                     copied ? TEXT_EDIT_COPIED : TEXT_EDIT_NOT_COPIED);
    return copied;
}

static void paste_all(Editor *editor, const Draft *from) {
    Selection all = {0};
    selection_add_within(&all, from, SELECTION_EVERYWHERE);
    selection_toggle(&all, (Item){.role = ROLE_PLAYER});
    if (all.count > 0) {
        const Camera *camera = &editor->camera;
        const shv_vec2 mouse = frame_mouse(editor->context);
        const shv_vec2 to =
            area_holds(camera->viewport, mouse) ? camera_to_world(camera, mouse) : camera->centre;
        const shv_vec2 by = vector_sub(to, rect_centre(selection_bounds(&all, from)));
        editor_report(editor, selection_paste(&editor->selection, editor->document->draft, from,
                                              &all, snap_vector(by, editor_snap(editor).length)));
    }
    selection_free(&all);
}

bool clipboard_paste(Editor *editor) {
    char *text = system_clipboard_text();
    Scene scene;
    const bool is_scene = text && scene_parse(&scene, text, strlen(text), &(Problem){0});
    free(text);
    if (!is_scene) {
        return false;
    }
    Draft *from = draft_create(&scene);
    scene_free(&scene);
    if (editor_report(editor, from ? REFUSAL_NONE : REFUSAL_OUT_OF_MEMORY)) {
        paste_all(editor, from);
    }
    draft_destroy(from);
    return true;
}
