#include "ui/editor/viewport.h"

#include "base/vector.h"
#include "scene/shape_kind.h"
#include "shove/classic.h"
#include "ui/editor/frame.h"
#include "ui/editor/mouse.h"
#include "ui/shared/figures.h"
#include "ui/shared/motion_marks.h"

enum { LEAST_GRID_PITCH = 7, HANDLE_RADIUS_POINTS = 5, RING_RADIUS = 15, STRIP_HEIGHT = 30 };

static void draw_grid(Canvas *canvas, const Camera *camera, double step) {
    const Area view = camera->viewport;
    const Colour colour = colour_fade(COLOUR_BORDER, 0.28);
    const double pitch = step * camera->zoom;
    const double pixel = 1 / canvas_scale(canvas);
    const shv_vec2 first = camera_to_screen(camera, snap_vector(camera_visible(camera).min, step));
    for (int i = 0; pitch >= LEAST_GRID_PITCH && i <= fmax(view.w, view.h) / pitch + 1; i++) {
        canvas_fill(canvas, (Area){first.x + i * pitch, view.y, pixel, view.h}, colour);
        canvas_fill(canvas, (Area){view.x, first.y + i * pitch, view.w, pixel}, colour);
    }
}

static void draw_piece(const Editor *editor, Canvas *canvas, const Piece *piece, int number) {
    const Camera *camera = &editor->camera;
    const SceneObject *object = &piece->object;
    const shv_shape *shape = &object->spec.shape;
    const shv_pose pose = shape_spec_pose(&object->spec);
    if (!shv_rect_rect(shv_shape_bounds(shape, pose), camera_visible(camera)).hit) {
        return;
    }
    if (piece->role == ROLE_PLAYER) {
        figure_player(canvas, camera, shape, pose, draft_scene(editor->document->draft)->rank);
    } else if (piece->role == ROLE_GOAL) {
        figure_goal(canvas, camera, shape, pose, false);
    } else {
        figure_object(
            canvas, camera, shape, pose,
            (ObjectLook){.mode = object->mode,
                         .number = number,
                         .weight = object->weight,
                         .word = figure_mode_name(editor->context->language, object->mode),
                         .rank = object->rank,
                         .crushes = object->motion.crushes});
        motion_marks_draw(
            canvas, camera, shape, pose,
            (MotionLook){.motion = &object->motion,
                         .mode = object->mode,
                         .quarry = draft_scene(editor->document->draft)->player.position,
                         .side_view =
                             side_view_is_on(&draft_scene(editor->document->draft)->side)});
    }
    if (piece->role == ROLE_PLAYER || object->mode == SHV_MODE_PUSHABLE) {
        motion_marks_slip(canvas, camera, shape, pose, object->slip);
    }
}

static void draw_scene(const Editor *editor, Canvas *canvas) {
    const Draft *draft = editor->document->draft;
    const Scene *scene = draft_scene(draft);
    for (size_t i = 0; i < scene->goal_count; i++) {
        const Piece goal = draft_piece(draft, (Item){ROLE_GOAL, i});
        draw_piece(editor, canvas, &goal, 0);
    }
    for (size_t i = 0; i < scene->object_count; i++) {
        motion_marks_path(canvas, &editor->camera, &scene->objects[i]);
    }
    int numbered = 0;
    for (size_t i = 0; i < scene->object_count; i++) {
        const Piece object = draft_piece(draft, (Item){ROLE_OBJECT, i});
        draw_piece(editor, canvas, &object, object.object.mode == SHV_MODE_WALL ? 0 : ++numbered);
    }
    const Piece player = draft_piece(draft, (Item){.role = ROLE_PLAYER});
    draw_piece(editor, canvas, &player, 0);
}

static void outline_item(const Editor *editor, Canvas *canvas, Item item, Paint paint) {
    if (item.role != ROLE_NONE) {
        const ShapeSpec spec = draft_piece(editor->document->draft, item).object.spec;
        figure_shape(canvas, &editor->camera, &spec.shape, shape_spec_pose(&spec), paint);
    }
}

static void draw_handle(const Editor *editor, Canvas *canvas, const Handle *handle, bool hot) {
    const shv_vec2 at = camera_to_screen(&editor->camera, handle->at);
    const double radius = HANDLE_RADIUS_POINTS + hot;
    const Paint paint = {.fill = hot ? COLOUR_PLAYER : COLOUR_TEXT, .line = COLOUR_BACKDROP};
    const Paint mark = {.line = COLOUR_TEXT, .width = 1.2};
    if (handle->kind == HANDLE_TURN) {
        canvas_circle(canvas, at, radius + 4, (Paint){.fill = hot ? COLOUR_PLAYER : COLOUR_BORDER});
        canvas_path_arc(canvas, at, 4.5, -HALF_TURN / 3, 1.5 * HALF_TURN);
        canvas_path_stroke(canvas, mark);
        const shv_vec2 tip[] = {{at.x - 6.5, at.y - 3}, {at.x - 1, at.y - 6}, {at.x - 1.5, at.y}};
        canvas_polygon(canvas, tip, 3, (Paint){.fill = COLOUR_TEXT});
    } else if (handle->kind == HANDLE_NEW_POINT || handle->kind == HANDLE_NEW_WAYPOINT) {
        canvas_circle(canvas, at, radius + 1, (Paint){.fill = hot ? COLOUR_PLAYER : COLOUR_BORDER});
        canvas_line(canvas, (shv_vec2){at.x - 3, at.y}, (shv_vec2){at.x + 3, at.y}, mark);
        canvas_line(canvas, (shv_vec2){at.x, at.y - 3}, (shv_vec2){at.x, at.y + 3}, mark);
    } else if (handle->kind == HANDLE_POINT || handle->kind == HANDLE_WAYPOINT ||
               handle->kind == HANDLE_SPREAD) {
        canvas_circle(canvas, at, radius + 0.5, paint);
    } else {
        canvas_box(canvas, area_around(at, 2 * radius, 2 * radius), 1.5, paint);
    }
}

static TextId handle_advice(const Editor *editor, HandleKind kind) {
    switch (kind) {
    case HANDLE_BODY:
        return TEXT_EDIT_ADVISE_MOVE;
    case HANDLE_TURN:
        return TEXT_EDIT_ADVISE_TURN;
    case HANDLE_SPREAD:
        return TEXT_EDIT_ADVISE_SPREAD;
    case HANDLE_POINT:
        return shape_kind_has_corners(editor_selection(editor).object.spec.kind)
                   ? TEXT_EDIT_ADVISE_POINT
                   : TEXT_EDIT_ADVISE_END;
    case HANDLE_WAYPOINT:
    case HANDLE_NEW_WAYPOINT:
        return TEXT_EDIT_ADVISE_WAYPOINT;
    case HANDLE_NEW_POINT:
        return TEXT_EDIT_ADVISE_NEW_POINT;
    default:
        return TEXT_EDIT_ADVISE_RESIZE;
    }
}

/* Draws the selection and what lies under the mouse, and returns advice on it. */
static TextId draw_selection(const Editor *editor, Canvas *canvas, shv_vec2 mouse, bool pointing) {
    Handles handles;
    editor_handles(editor, &handles);
    const Handle *hot = pointing ? editor_handle_at(editor, &handles, mouse) : NULL;
    const Item hovered = pointing && !hot ? editor_item_at(editor, mouse) : (Item){0};
    outline_item(editor, canvas, hovered, (Paint){.line = COLOUR_TEXT});
    for (size_t i = 0; i < editor->selection.count; i++) {
        outline_item(editor, canvas, editor->selection.items[i],
                     (Paint){.line = COLOUR_PLAYER, .width = 2.5});
    }
    if (editor->drag.kind == DRAG_BAND && editor->drag.started) {
        const shv_rect band = editor_dragged_rect(editor, mouse);
        const shv_vec2 corner = camera_to_screen(&editor->camera, band.min);
        const shv_vec2 size = vector_scale(rect_size(band), editor->camera.zoom);
        canvas_box(
            canvas, (Area){corner.x, corner.y, size.x, size.y}, 0,
            (Paint){.fill = colour_fade(COLOUR_PLAYER, 0.12), .line = COLOUR_PLAYER, .width = 1});
    }
    if (handles.count == 0 && editor->selection.count == 1) {
        const Piece tiny = editor_selection(editor);
        canvas_circle(canvas, camera_to_screen(&editor->camera, handle_pivot(&tiny)), RING_RADIUS,
                      (Paint){.line = COLOUR_TEXT, .width = 2});
    }
    for (int i = 0; i < handles.count; i++) {
        draw_handle(editor, canvas, &handles.items[i], &handles.items[i] == hot);
    }
    if (hot || hovered.role != ROLE_NONE) {
        return handle_advice(editor, hot ? hot->kind : HANDLE_BODY);
    }
    return editor->drag.kind == DRAG_HANDLE ? TEXT_EDIT_ADVISE_CANCEL : TEXT_EDIT_ADVISE_VIEW;
}

static void draw_new_piece(const Editor *editor, Canvas *canvas, shv_vec2 mouse) {
    Scratch scratch;
    const Piece proposed = editor_new_piece(editor, mouse, &scratch);
    Piece piece;
    if (piece_build(&piece, &proposed) == REFUSAL_NONE) {
        draw_piece(editor, canvas, &piece, 0);
        piece_free(&piece);
    }
}

/* A polygon that crosses itself has no shape, so its points are joined as they stand. */
static void draw_refused_polygon(const Editor *editor, Canvas *canvas) {
    const ShapeSpec *spec = &editor->drag.proposed.object.spec;
    const shv_pose pose = shape_spec_pose(spec);
    for (int i = 0; i < spec->point_count; i++) {
        canvas_path_point(canvas,
                          camera_to_screen(&editor->camera, shv_pose_apply(pose, spec->points[i])));
    }
    canvas_path_close(canvas, (Paint){.line = COLOUR_ERROR, .width = 2, .dash = 6});
}

static void draw_strip(const Editor *editor, Canvas *canvas, TextId advice) {
    const Document *document = editor->document;
    const Refusal refusal = editor->drag.refusal;
    Area view = editor->camera.viewport;
    Area strip = area_cut_top(&view, STRIP_HEIGHT);
    canvas_fill(canvas, strip, colour_fade(COLOUR_BACKDROP, 0.92));
    strip = area_inset(strip, MARGIN, 0);

    const bool saved = document_is_saved(document);
    const char *file =
        saved ? path_name(document->file.chars) : context_text(editor->context, TEXT_EDIT_UNSAVED);
    Area right = strip;
    strip.w -= MARGIN + label_in(canvas, area_cut_right(&right, strip.w / 4), file,
                                 (TextStyle){.size = SIZE_SMALL,
                                             .colour = saved ? COLOUR_MUTED : COLOUR_PUSHABLE,
                                             .align = ALIGN_RIGHT});
    label_in(canvas, strip,
             context_text(editor->context, refusal ? editor_refusal_text(refusal) : advice),
             (TextStyle){.size = SIZE_SMALL, .colour = refusal ? COLOUR_ERROR : COLOUR_MUTED});
}

void viewport_draw(const Editor *editor, Canvas *canvas) {
    const Camera *camera = &editor->camera;
    const Area outer = canvas_clip(canvas, camera->viewport);
    const shv_vec2 mouse = frame_mouse(editor->context);
    const bool pointing = editor->drag.kind == DRAG_NONE && editor->entry.kind == ENTRY_NONE &&
                          area_holds(camera->viewport, mouse);
    canvas_fill(canvas, camera->viewport, COLOUR_BACKDROP);
    if (editor->document->snaps) {
        draw_grid(canvas, camera, editor->document->grid);
    }
    draw_scene(editor, canvas);

    TextId advice =
        tool_at(editor->tool).role == ROLE_GOAL ? TEXT_EDIT_ADVISE_GOAL : TEXT_EDIT_ADVISE_PLACE;
    if (editor->tool == TOOL_SELECT) {
        advice = draw_selection(editor, canvas, mouse, pointing);
    } else if (pointing || editor->drag.kind == DRAG_DRAW) {
        draw_new_piece(editor, canvas, mouse);
    }
    if (editor->drag.refusal == REFUSAL_CROSSING) {
        draw_refused_polygon(editor, canvas);
    }
    draw_strip(editor, canvas, editor->entry.kind != ENTRY_NONE ? TEXT_EDIT_ADVISE_TYPE : advice);
    shv_vec2 tag = {area_centre(camera->viewport).x, camera->viewport.y + STRIP_HEIGHT + MARGIN};
    if (editor->trial.state == TRIAL_FAILS) {
        widget_tag(canvas, tag, context_text(editor->context, TEXT_EDIT_SOLUTION_FAILS),
                   COLOUR_ERROR);
        tag.y += BUTTON_HEIGHT;
    }
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        const Text note = editor_idle_note(editor, property);
        if (note.chars[0]) {
            widget_tag(canvas, tag, note.chars, COLOUR_PUSHABLE);
            tag.y += BUTTON_HEIGHT;
        }
    }
    canvas_clip(canvas, outer);
}
