#include "ui/editor/mouse.h"

#include "base/vector.h"
#include "scene/shape_kind.h"

/* In points. */
enum { CLICK_SLACK = 3, PICK_REACH = 4, HANDLE_REACH = 8, HANDLE_GAP = 28, NEW_SIZE = 64 };

void editor_handles(const Editor *editor, Handles *handles) {
    handles->count = 0;
    if (editor->selection.count != 1 || editor->tool != TOOL_SELECT) {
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

shv_rect editor_dragged_rect(const Editor *editor, shv_vec2 at) {
    const shv_vec2 from = editor->drag.anchor;
    const shv_vec2 to = camera_to_world(&editor->camera, at);
    return rect_union((shv_rect){from, from}, (shv_rect){to, to});
}

/* A shape that has a width and a height fills the rectangle. Any other takes its longer side. */
static void fit_to_drag(const Editor *editor, shv_vec2 at, Piece *piece, Scratch *scratch) {
    const double step = editor_snap(editor).length;
    const shv_rect dragged = editor_dragged_rect(editor, at);
    const shv_vec2 corner = snap_vector(dragged.min, step);
    const shv_vec2 span = vector_sub(snap_vector(dragged.max, step), corner);
    const shv_vec2 size = {snap_tidy(fmax(span.x, step)), snap_tidy(fmax(span.y, step))};
    ShapeSpec *spec = &piece->object.spec;
    *spec = scratch_starter(scratch, spec->kind, fmax(size.x, size.y));
    spec->size = shape_kind_has(spec->kind, SHAPE_FIELD_SIZE) ? size : spec->size;
    spec->position = (shv_vec2){snap_tidy(corner.x + size.x / 2), snap_tidy(corner.y + size.y / 2)};
}

Piece editor_new_piece(const Editor *editor, shv_vec2 at, Scratch *scratch) {
    const Camera *camera = &editor->camera;
    const Tool tool = tool_at(editor->tool);
    const double size = 4 * snap_round_step(NEW_SIZE / camera->zoom / 2.5);
    Piece piece = {.role = tool.role,
                   .object = {.spec = scratch_starter(scratch, tool.kind, size),
                              .mode = tool.role == ROLE_GOAL ? SHV_MODE_SOLID : editor->new_mode}};
    if (editor->drag.kind == DRAG_DRAW && editor->drag.started) {
        fit_to_drag(editor, at, &piece, scratch);
        return piece;
    }
    return handle_drag(&piece, &(Handle){.kind = HANDLE_BODY}, camera_to_world(camera, at),
                       editor_snap(editor), scratch);
}

static void place(Editor *editor, const Event *event) {
    Scratch scratch;
    const Piece piece = editor_new_piece(editor, event->at, &scratch);
    Item added = {0};
    if (editor_report(editor, draft_add(editor->document->draft, &piece, &added))) {
        selection_set(&editor->selection, added);
        editor->page = PAGE_MAIN;
    }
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

/* False if the handle is no point that can go. */
static bool remove_handle(Editor *editor, const Handle *handle) {
    const Piece piece = editor_selection(editor);
    if (handle->kind == HANDLE_WAYPOINT) {
        Scratch scratch;
        editor_change(editor, handle_remove_waypoint(&piece, (size_t)handle->point, &scratch));
        return true;
    }
    const bool is_corner =
        handle->kind == HANDLE_POINT && shape_kind_has_corners(piece.object.spec.kind);
    if (is_corner) {
        remove_point(editor, handle->point);
    }
    return is_corner;
}

static void pick(Editor *editor, const Event *event) {
    Selection *selection = &editor->selection;
    const Item item = editor_item_at(editor, event->at);
    if (item.role == ROLE_NONE) {
        selection->count = event->shift ? selection->count : 0;
        editor->drag.kind = DRAG_BAND;
    } else if (event->shift) {
        selection_toggle(selection, item);
    } else if (selection->count > 1 && selection_has(selection, item)) {
        editor->drag.kind = DRAG_GROUP;
        draft_begin_gesture(editor->document->draft);
    } else {
        selection_set(selection, item);
        grab(editor, (Handle){.kind = HANDLE_BODY, .at = editor->drag.anchor});
    }
}

static void press(Editor *editor, const Event *event) {
    Handles handles;
    editor_handles(editor, &handles);
    const Handle *handle = editor_handle_at(editor, &handles, event->at);
    if (event->button == MOUSE_RIGHT && handle && remove_handle(editor, handle)) {
        return;
    }
    editor->drag = (Drag){.button = event->button,
                          .from = event->at,
                          .anchor = camera_to_world(&editor->camera, event->at)};
    if (event->button != MOUSE_LEFT) {
        editor->drag.kind = DRAG_VIEW;
    } else if (editor->tool != TOOL_SELECT) {
        editor->drag.kind = DRAG_DRAW;
    } else if (handle) {
        grab(editor, *handle);
    } else {
        pick(editor, event);
    }
}

static void drag_group(Editor *editor, shv_vec2 at) {
    Draft *draft = editor->document->draft;
    const shv_vec2 by = vector_sub(camera_to_world(&editor->camera, at), editor->drag.anchor);
    draft_restart_gesture(draft);
    editor->drag.refusal =
        selection_move(&editor->selection, draft, snap_vector(by, editor_snap(editor).length));
    if (editor->drag.refusal) {
        draft_restart_gesture(draft);
    }
}

static void drag_handle(Editor *editor, shv_vec2 at) {
    Drag *drag = &editor->drag;
    drag->proposed = handle_drag(&drag->start, &drag->handle, camera_to_world(&editor->camera, at),
                                 editor_snap(editor), &drag->scratch);
    drag->refusal = draft_replace(editor->document->draft, editor_subject(editor), &drag->proposed);
}

static void move(Editor *editor, const Event *event) {
    Drag *drag = &editor->drag;
    if (drag->kind == DRAG_VIEW) {
        camera_pan(&editor->camera, vector_sub(event->at, drag->from));
        drag->from = event->at;
    } else if (drag->kind != DRAG_NONE) {
        drag->started |= vector_length(vector_sub(event->at, drag->from)) > CLICK_SLACK;
        if (drag->started && drag->kind == DRAG_HANDLE) {
            drag_handle(editor, event->at);
        } else if (drag->started && drag->kind == DRAG_GROUP) {
            drag_group(editor, event->at);
        }
    }
}

void editor_end_drag(Editor *editor, bool keep) {
    Drag *drag = &editor->drag;
    if (drag->kind == DRAG_HANDLE || drag->kind == DRAG_GROUP) {
        draft_end_gesture(editor->document->draft, keep);
        editor_report(editor, keep ? drag->refusal : REFUSAL_NONE);
        piece_free(&drag->start);
    }
    drag->kind = DRAG_NONE;
    drag->is_from_toolbar = false;
    drag->refusal = REFUSAL_NONE;
}

static void release(Editor *editor, const Event *event) {
    const Drag *drag = &editor->drag;
    if (event->button != (drag->kind == DRAG_NONE ? MOUSE_LEFT : drag->button)) {
        return;
    }
    const bool adds_point =
        drag->handle.kind == HANDLE_NEW_POINT || drag->handle.kind == HANDLE_NEW_WAYPOINT;
    /* Placing with no drag lets a shape be dragged out of the toolbar, too. */
    if (drag->kind == DRAG_DRAW ||
        (drag->kind == DRAG_NONE && drag->is_from_toolbar && editor->tool != TOOL_SELECT &&
         area_holds(editor->camera.viewport, event->at))) {
        place(editor, event);
    } else if (drag->kind == DRAG_BAND && drag->started) {
        selection_add_within(&editor->selection, editor->document->draft,
                             editor_dragged_rect(editor, event->at));
    } else if (drag->kind == DRAG_GROUP && !drag->started) {
        selection_set(&editor->selection, editor_item_at(editor, event->at));
    } else if (drag->kind == DRAG_HANDLE && !drag->started && adds_point) {
        drag_handle(editor, event->at);
    }
    editor_end_drag(editor, true);
}

void editor_mouse(Editor *editor, const Event *event) {
    const bool inside = area_holds(editor->camera.viewport, event->at);
    if (event->kind == EVENT_MOUSE_MOVE) {
        move(editor, event);
    } else if (event->kind == EVENT_MOUSE_UP) {
        release(editor, event);
    } else if (inside && event->kind == EVENT_WHEEL) {
        camera_zoom_by_wheel(&editor->camera, event->at, event->wheel);
    } else if (inside && event->kind == EVENT_PINCH) {
        camera_pinch(&editor->camera, event->at, event->moved, event->spread);
    } else if (inside && editor->drag.kind == DRAG_NONE) {
        press(editor, event);
    }
}
