#include "ui/overlays/own_levels.h"

#include "edit/scene_folder.h"
#include "ui/gfx/widgets.h"

#include <stdlib.h>

enum { ROWS_A_PAGE = 11, MOST_LEVELS = 500, CROSS_REACH = 4 };

void own_levels_read(OwnLevels *own, const char *preferences) {
    const Path folder = scene_folder_in(preferences);
    own->paths = own->paths ? own->paths : calloc(MOST_LEVELS, sizeof *own->paths);
    own->count =
        own->paths && preferences ? scene_folder_list(folder.chars, own->paths, MOST_LEVELS) : 0;
    own->first = own->first < own->count && own->count > ROWS_A_PAGE ? own->first : 0;
    own->asks_to_delete = false;
}

static int shown_count(const OwnLevels *own) {
    const int left = own->count - own->first;
    return left < ROWS_A_PAGE ? left : ROWS_A_PAGE;
}

int own_levels_rows(const OwnLevels *own) { return shown_count(own) + (own->count > ROWS_A_PAGE); }

/* NULL for the row that turns the pages. */
static const char *path_at(const OwnLevels *own, int row) {
    return row < shown_count(own) ? own->paths[own->first + row].chars : NULL;
}

Request own_levels_activate(OwnLevels *own, int *row) {
    if (path_at(own, *row)) {
        return (Request){REQUEST_OPEN_SCENE, .scene = path_at(own, *row)};
    }
    own->first = (own->first + *row) % own->count;
    *row = shown_count(own);
    return request_handled_if(true);
}

static Area cross_in(Area area) { return area_cut_right(&area, area.h); }

/* It lies away from the cross, so that a double click deletes nothing. */
static Area yes_in(Area area) { return area_column(area, 0, 2, 4); }

bool own_levels_is_on_cross(Area area, shv_vec2 point) { return area_holds(cross_in(area), point); }

bool own_levels_ask_to_delete(OwnLevels *own, int row) {
    own->asks_to_delete = path_at(own, row) != NULL;
    return own->asks_to_delete;
}

Request own_levels_answer(OwnLevels *own, int row, Area area, const Event *event) {
    const bool is_key = event->kind == EVENT_KEY_DOWN && !event->repeat;
    const bool is_click = event->kind == EVENT_MOUSE_DOWN;
    own->asks_to_delete = !is_key && !is_click;
    if ((is_key && event->key == KEYCODE_ENTER) ||
        (is_click && event->button == MOUSE_LEFT && area_holds(yes_in(area), event->at))) {
        return (Request){REQUEST_DELETE_SCENE, .scene = path_at(own, row)};
    }
    return request_handled_if(true);
}

static void draw_cross(Canvas *canvas, shv_vec2 at) {
    for (int side = -CROSS_REACH; side <= CROSS_REACH; side += 2 * CROSS_REACH) {
        canvas_line(canvas, (shv_vec2){at.x - CROSS_REACH, at.y - side},
                    (shv_vec2){at.x + CROSS_REACH, at.y + side},
                    (Paint){.line = COLOUR_MUTED, .width = 1.5});
    }
}

static void draw_question(const Context *context, Canvas *canvas, Area area) {
    const Area yes = yes_in(area);
    widget_button(canvas, yes, "", (ButtonState){0});
    label_in(canvas, yes, context_text(context, TEXT_EDIT_DELETE),
             (TextStyle){.bold = true, .colour = COLOUR_ERROR, .align = ALIGN_CENTRE});
    widget_button(canvas, area_column(area, 1, 2, 4), context_text(context, TEXT_EDIT_CANCEL),
                  (ButtonState){0});
}

void own_levels_draw_row(const OwnLevels *own, const Context *context, Canvas *canvas, int row,
                         Area area, bool is_chosen) {
    const char *path = path_at(own, row);
    Area title = area_inset(area, context->compact ? 8 : 12, 0);
    if (!path) {
        label_in(canvas, title, context_text(context, TEXT_MENU_MORE),
                 (TextStyle){.colour = COLOUR_MUTED});
    } else if (is_chosen && own->asks_to_delete) {
        draw_question(context, canvas, area);
    } else {
        title.w = cross_in(area).x - title.x;
        label_in(canvas, title, scene_file_title(path).chars, (TextStyle){0});
        draw_cross(canvas, area_centre(cross_in(area)));
    }
}

/* A browser's paths lead nowhere that the user can go. */
void own_levels_draw_note(const OwnLevels *own, const Context *context, Canvas *canvas, int row,
                          Area footer) {
    const char *path = path_at(own, row);
    if (path) {
        const Text title = scene_file_title(path);
        const Text question = TEXT_FORMAT(context->language, TEXT_MENU_DELETE_ASK, title.chars);
        const char *name = context->browser ? title.chars : path;
        label_in(canvas, footer, own->asks_to_delete ? question.chars : name,
                 (TextStyle){.size = 14, .colour = COLOUR_MUTED});
    }
}
