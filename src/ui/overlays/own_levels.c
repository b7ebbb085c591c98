#include "ui/overlays/own_levels.h"

#include "edit/scene_folder.h"
#include "ui/gfx/widgets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LEVELS = 500, CROSS_REACH = 4, SIZE_FILE_NAME = 11 };

static int shown_count(const OwnLevels *own) {
    const int left = own->count - own->first;
    return left < OWN_ROWS_A_PAGE ? left : OWN_ROWS_A_PAGE;
}

int own_levels_rows(const OwnLevels *own) {
    return shown_count(own) + (own->count > OWN_ROWS_A_PAGE);
}

/* NULL for the row that turns the pages. */
static const char *path_at(const OwnLevels *own, int row) {
    return row < shown_count(own) ? own->paths[own->first + row].chars : NULL;
}

static void read_titles(OwnLevels *own) {
    for (int row = 0; row < shown_count(own); row++) {
        own->titles[row] = scene_title_in(path_at(own, row));
    }
}

void own_levels_read(OwnLevels *own, const char *preferences) {
    const Path folder = scene_folder_in(preferences);
    const Path asked = own->asks_to_delete ? own->paths[own->first + own->asked_row] : (Path){0};
    own->paths = own->paths ? own->paths : calloc(MOST_LEVELS, sizeof *own->paths);
    own->count =
        own->paths && preferences ? scene_folder_list(folder.chars, own->paths, MOST_LEVELS) : 0;
    own->first = own->first < own->count && own->count > OWN_ROWS_A_PAGE ? own->first : 0;
    const char *in_row = path_at(own, own->asked_row);
    own->asks_to_delete = in_row && strcmp(in_row, asked.chars) == 0;
    read_titles(own);
}

Request own_levels_activate(OwnLevels *own, int *row) {
    if (path_at(own, *row)) {
        return (Request){REQUEST_OPEN_SCENE, .scene = path_at(own, *row)};
    }
    own->first = (own->first + *row) % own->count;
    *row = shown_count(own);
    read_titles(own);
    return request_handled_if(true);
}

static Area cross_in(Area area) { return area_cut_right(&area, area.h); }

/* It lies away from the cross, so that a double click deletes nothing. */
static Area yes_in(Area area) { return area_column(area, 0, 2, 4); }

bool own_levels_is_on_cross(Area area, shv_vec2 point) { return area_holds(cross_in(area), point); }

bool own_levels_ask_to_delete(OwnLevels *own, int row) {
    own->asked_row = row;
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

/* The title alone would not tell a copy of unsaved work from its level, nor two namesakes apart. */
static bool needs_file_name(const OwnLevels *own, int row, Language language) {
    const char *title = own->titles[row].in[language].chars;
    bool is_ambiguous = scene_backup_ending(path_name(path_at(own, row))) != NULL;
    for (int other = 0; other < shown_count(own); other++) {
        is_ambiguous |= other != row && strcmp(own->titles[other].in[language].chars, title) == 0;
    }
    return is_ambiguous && strcmp(title, scene_file_title(path_at(own, row)).chars) != 0;
}

static void draw_title(const OwnLevels *own, Language language, Canvas *canvas, int row,
                       Area area) {
    const char *title = own->titles[row].in[language].chars;
    const TextStyle small = {.size = SIZE_SMALL};
    if (needs_file_name(own, row, language)) {
        area = area_around(area_centre(area), area.w, 2 * SIZE_BODY);
        label_in(canvas, area_cut_top(&area, SIZE_BODY + 1), title, small);
        label_in(canvas, area, scene_file_title(path_at(own, row)).chars,
                 (TextStyle){.size = SIZE_FILE_NAME, .colour = COLOUR_MUTED});
    } else if (label_width(canvas, title, (TextStyle){0}) <= area.w) {
        label_in(canvas, area, title, (TextStyle){0});
    } else if (label_width(canvas, title, small) <= area.w) {
        label_in(canvas, area, title, small);
    } else {
        const TextStyle least = {.size = SIZE_FILE_NAME};
        const double height =
            fmin(label_wrap_height(canvas, area.w, title, least), 2 * label_line_height(least));
        label_wrap(canvas, area_around(area_centre(area), area.w, height), title, least);
    }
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
        draw_title(own, context->language, canvas, row, title);
        draw_cross(canvas, area_centre(cross_in(area)));
    }
}

/* A browser's paths lead nowhere that the user can go. */
void own_levels_draw_note(const OwnLevels *own, const Context *context, Canvas *canvas, int row,
                          Area footer) {
    const char *path = path_at(own, row);
    if (path) {
        const char *title = own->titles[row].in[context->language].chars;
        const char *file = context->browser || own->asks_to_delete ? path_name(path) : path;
        const Text name = TEXT_FORMAT(context->language, TEXT_MENU_OWN_NOTE, title, file);
        const Text question = TEXT_FORMAT(context->language, TEXT_MENU_DELETE_ASK, name.chars);
        label_in(canvas, footer, own->asks_to_delete ? question.chars : name.chars,
                 (TextStyle){.size = 14, .colour = COLOUR_MUTED});
    }
}
