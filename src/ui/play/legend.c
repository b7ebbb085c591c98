#include "ui/play/legend.h"

#include "ui/gfx/label.h"
#include "ui/gfx/number.h"
#include "ui/shared/contacts.h"
#include "ui/shared/figures.h"
#include "ui/shared/motion_marks.h"

#include <stdlib.h>

enum { LEGEND_ROW = 34, LEAST_COLUMN = 290 };

typedef enum Symbol {
    SYMBOL_SOLID,
    SYMBOL_PUSHABLE,
    SYMBOL_GHOST,
    SYMBOL_WEIGHT,
    SYMBOL_RANK,
    SYMBOL_CRUSHER,
    SYMBOL_CHASER,
    SYMBOL_BELT,
    SYMBOL_ONE_WAY,
    SYMBOL_PATH,
    SYMBOL_GOAL,
    SYMBOL_BEFORE,
    SYMBOL_WAY_OUT,
    SYMBOL_VECTOR,
    SYMBOL_MAGNIFIED,
    SYMBOL_COUNT
} Symbol;

static void draw_symbol(Canvas *canvas, Area cell, Symbol symbol) {
    const Camera camera = {.viewport = cell, .zoom = 1};
    const shv_shape box = shv_box(28, 28);
    const shv_pose pose = shv_pose_at(0, 0, 0);
    const shv_vec2 centre = area_centre(cell);
    if (symbol == SYMBOL_GOAL) {
        figure_goal(canvas, &camera, &box, pose, false);
    } else if (symbol == SYMBOL_PATH) {
        shv_vec2 path[] = {{-11, -9}, {11, -9}};
        motion_marks_path(canvas, &camera,
                          &(SceneObject){.spec = {.position = {-11, 10}, .shape = box},
                                         .motion = {path, 2, .stops_at_end = true}});
    } else if (symbol == SYMBOL_BEFORE) {
        figure_shape(canvas, &camera, &box, pose, CONTACTS_BEFORE);
    } else if (symbol == SYMBOL_WAY_OUT) {
        figure_shape(canvas, &camera, &box, pose, CONTACTS_WAY_OUT);
    } else if (symbol >= SYMBOL_VECTOR) {
        const double reach = symbol == SYMBOL_VECTOR ? 8 : 15;
        canvas_arrow(
            canvas, (shv_vec2){centre.x - reach, centre.y}, (shv_vec2){centre.x + reach, centre.y},
            (Paint){.line = symbol == SYMBOL_VECTOR ? COLOUR_TEXT : COLOUR_VECTOR, .width = 2.5});
    } else {
        static const ObjectLook looks[] = {
            [SYMBOL_SOLID] = {.mode = SHV_MODE_SOLID},
            [SYMBOL_PUSHABLE] = {.mode = SHV_MODE_PUSHABLE},
            [SYMBOL_GHOST] = {.mode = SHV_MODE_GHOST},
            [SYMBOL_WEIGHT] = {.mode = SHV_MODE_PUSHABLE, .weight = 3},
            [SYMBOL_RANK] = {.mode = SHV_MODE_PUSHABLE, .rank = 1},
            [SYMBOL_CRUSHER] = {.mode = SHV_MODE_SOLID, .crushes = true},
            [SYMBOL_CHASER] = {.mode = SHV_MODE_PUSHABLE},
            [SYMBOL_BELT] = {.mode = SHV_MODE_GHOST},
            [SYMBOL_ONE_WAY] = {.mode = SHV_MODE_WALL}};
        const Motion motion = {.chases = symbol == SYMBOL_CHASER,
                               .one_way = symbol == SYMBOL_ONE_WAY,
                               .belt = {symbol == SYMBOL_BELT, 0}};
        figure_object(canvas, &camera, &box, pose, looks[symbol]);
        motion_marks_draw(canvas, &camera, &box, pose,
                          (MotionLook){&motion, looks[symbol].mode, .quarry = {1, 0}});
    }
}

static int column_count(double width) { return (int)fmax(width / LEAST_COLUMN, 1); }

static int row_count(double width) { return (SYMBOL_COUNT - 1) / column_count(width) + 1; }

double legend_height(double width) { return row_count(width) * LEGEND_ROW; }

void legend_draw(Canvas *canvas, Area legend, Language language, int magnification) {
    static const TextId meanings[SYMBOL_COUNT] = {
        TEXT_LEGEND_SOLID,   TEXT_LEGEND_PUSHABLE, TEXT_LEGEND_GHOST,    TEXT_LEGEND_WEIGHT,
        TEXT_LEGEND_RANK,    TEXT_LEGEND_CRUSHER,  TEXT_LEGEND_CHASER,   TEXT_LEGEND_BELT,
        TEXT_LEGEND_ONE_WAY, TEXT_LEGEND_PATH,     TEXT_LEGEND_GOAL,     TEXT_LEGEND_OUTLINE,
        TEXT_LEGEND_WAY_OUT, TEXT_LEGEND_VECTOR,   TEXT_LEGEND_MAGNIFIED};
    const double pitch = legend.w / column_count(legend.w);
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        const div_t place = div((int)symbol, row_count(legend.w));
        Area cell = {legend.x + place.quot * pitch, legend.y + place.rem * LEGEND_ROW, pitch - 8,
                     LEGEND_ROW};
        draw_symbol(canvas, area_cut_left(&cell, 30), symbol);
        area_cut_left(&cell, 12);
        const Text text =
            TEXT_FORMAT(language, meanings[symbol], format_number(magnification, 0).chars);
        label_in(canvas, cell, text.chars, (TextStyle){.size = SIZE_SMALL, .colour = COLOUR_MUTED});
    }
}
