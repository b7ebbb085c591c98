#include "ui/editor/mouse.h"

#include "base/vector.h"
#include "scene/shape_kind.h"

/* In points. */
enum { CLICK_SLACK = 3, PICK_REACH = 4, HANDLE_REACH = 8, HANDLE_GAP = 28, NEW_SIZE = 64 };

void editor_handles(const Editor *editor, Handles *handles) {
    handles->count = 0;
    if (editor->selected.role == ROLE_NONE || editor->tool != TOOL_SELECT) {
        return;
    }
    const Piece piece = editor_selection(editor);
    /* A smaller piece would be hidden by its handles, and could not be picked up. */
    if (piece_size(&piece) * editor->camera.zoom >= 2 * HANDLE_REACH) {
        handles_list(handles, &piece, HANDLE_GAP / editor->camera.zoom);
    }
}

const Handle *editor_handle_at(const Editor *editor, const Handles *handles, shv_vec2 at) {
    return handles_pick(handles, camera_to_world(&editor->camera, at),
                        HANDLE_REACH / editor->camera.zoom);
}

Item editor_item_at(const Editor *editor, shv_vec2 at) {
    return draft_pick(editor->document->draft, camera_to_world(&editor->camera, at),
                      PICK_REACH / editor->camera.zoom);
}

Piece editor_new_piece(const Editor *editor, shv_vec2 at, Scratch *scratch) {
    const Camera *camera = &editor->camera;
    const Tool tool = tool_at(editor->tool);
    const double size = 4 * snap_round_step(NEW_SIZE / camera->zoom / 2.5);
    Piece piece = {.role = tool.role,
                   .object = {.spec = scratch_starter(scratch, tool.kind, size),
                              .mode = tool.role == ROLE_GOAL ? SHV_MODE_SOLID : editor->new_mode}};
    return handle_drag(&piece, &(Handle){.kind = HANDLE_BODY}, camera_to_world(camera, at),
                       editor_snap(editor), scratch);
}

static void place(Editor *editor, const Event *event) {
    Scratch scratch;
    const Piece piece = editor_new_piece(editor, event->at, &scratch);
    editor_report(editor, draft_add(editor->document->draft, &piece, &editor->selected));
    editor->tool = event->shift ? editor->tool : TOOL_SELECT;
}

static void remove_point(Editor *editor, int point) {
    const Piece piece = editor_selection(editor);
    Scratch scratch;
    if (piece.object.spec.point_count <= 3) {
        editor_report(editor, REFUSAL_TOO_FEW_POINTS);
    } else {
        editor_change(editor, handle_remove_point(&piece, point, &scratch));
    }
}

static void grab(Editor *editor, Handle handle) {
    const Piece piece = editor_selection(editor);
    if (editor_report(editor, piece_build(&editor->drag.start, &piece))) {
        editor->drag.kind = DRAG_HANDLE;
        editor->drag.handle = handle;
        draft_begin_gesture(editor->document->draft);
    }
}

static void press(Editor *editor, const Event *event) {
    const bool left = event->button == MOUSE_LEFT;
    if (left && editor->tool != TOOL_SELECT) {
        return;
    }
    Handles handles;
    editor_handles(editor, &handles);
    const Handle *handle = editor_handle_at(editor, &handles, event->at);
    if (event->button == MOUSE_RIGHT && handle && handle->kind == HANDLE_POINT &&
        shape_kind_has_corners(editor_selection(editor).object.spec.kind)) {
        remove_point(editor, handle->point);
        return;
    }
    editor->drag = (Drag){.kind = DRAG_VIEW, .button = event->button, .from = event->at};
    if (left && handle) {
        grab(editor, *handle);
    } else if (left) {
        editor->selected = editor_item_at(editor, event->at);
        if (editor->selected.role != ROLE_NONE) {
            grab(editor,
                 (Handle){.kind = HANDLE_BODY, .at = camera_to_world(&editor->camera, event->at)});
        }
    }
}

static void drag_handle(Editor *editor, shv_vec2 at) {
    Drag *drag = &editor->drag;
    drag->proposed = handle_drag(&drag->start, &drag->handle, camera_to_world(&editor->camera, at),
                                 editor_snap(editor), &drag->scratch);
    drag->refusal = draft_replace(editor->document->draft, editor->selected, &drag->proposed);
}

static void move(Editor *editor, const Event *event) {
    Drag *drag = &editor->drag;
    if (drag->kind == DRAG_VIEW) {
        camera_pan(&editor->camera, vector_sub(event->at, drag->from));
        drag->from = event->at;
    } else if (drag->kind == DRAG_HANDLE) {
        drag->started |= vector_length(vector_sub(event->at, drag->from)) > CLICK_SLACK;
        if (drag->started) {
            drag_handle(editor, event->at);
        }
    }
}

void editor_end_drag(Editor *editor, bool keep) {
    Drag *drag = &editor->drag;
    if (drag->kind == DRAG_HANDLE) {
        draft_end_gesture(editor->document->draft, keep);
        editor_report(editor, keep ? drag->refusal : REFUSAL_NONE);
        piece_free(&drag->start);
    }
    drag->kind = DRAG_NONE;
    drag->refusal = REFUSAL_NONE;
}

static void release(Editor *editor, const Event *event) {
    const Drag *drag = &editor->drag;
    if (drag->kind == DRAG_NONE) {
        /* Placing on release lets a shape be dragged out of the toolbar, too. */
        if (event->button == MOUSE_LEFT && editor->tool != TOOL_SELECT &&
            area_holds(editor->camera.viewport, event->at)) {
            place(editor, event);
        }
    } else if (event->button == drag->button) {
        if (drag->kind == DRAG_HANDLE && !drag->started && drag->handle.kind == HANDLE_NEW_POINT) {
            drag_handle(editor, event->at);
        }
        editor_end_drag(editor, true);
    }
}

void editor_mouse(Editor *editor, const Event *event) {
    const bool inside = area_holds(editor->camera.viewport, event->at);
    if (event->kind == EVENT_MOUSE_MOVE) {
        move(editor, event);
    } else if (event->kind == EVENT_MOUSE_UP) {
        release(editor, event);
    } else if (inside && event->kind == EVENT_WHEEL) {
        camera_zoom_by_wheel(&editor->camera, event->at, event->wheel);
    } else if (inside && editor->drag.kind == DRAG_NONE) {
        press(editor, event);
    }
}
