#include "ui/play/hud.h"

#include "base/words.h"
#include "ui/gfx/number.h"
#include "ui/gfx/widgets.h"
#include "ui/play/hint.h"
#include "ui/shared/figures.h"

enum { CHIP_HEIGHT = 24, CHIP_GAP = 8, LEAST_ROW_FOR_FOOTING = 480 };

/* Takes its room from the right end of the row, if there is enough. */
static void draw_chip(Canvas *canvas, Area *row, const char *text, Colour colour) {
    const TextStyle style = {
        .size = SIZE_SMALL, .bold = true, .colour = colour, .align = ALIGN_CENTRE};
    const double width = label_width(canvas, text, style) + 22;
    if (width > row->w) {
        return;
    }
    const Area chip = area_cut_right(row, width);
    area_cut_right(row, CHIP_GAP);
    canvas_box(canvas, chip, CHIP_HEIGHT, (Paint){.fill = colour_fade(colour, 0.14)});
    label_in(canvas, chip, text, style);
}

/* All three keep their places, so that the row does not jump with the player. */
static void draw_footing(shv_footing footing, Language language, Canvas *canvas, Area *row) {
    draw_chip(canvas, row, text_get(language, TEXT_FOOTING_CEILING),
              footing.ceiling ? COLOUR_PLAYER : COLOUR_WALL);
    draw_chip(canvas, row, text_get(language, TEXT_FOOTING_WALL),
              footing.wall ? COLOUR_PLAYER : COLOUR_WALL);
    draw_chip(canvas, row, text_get(language, TEXT_FOOTING_FLOOR),
              footing.floor ? COLOUR_PLAYER : COLOUR_WALL);
}

static void draw_chips(const Session *session, Language language, Canvas *canvas, Area *row) {
    static const shv_mode all_modes[] = {[ALL_SOLID] = SHV_MODE_SOLID,
                                         [ALL_PUSHABLE] = SHV_MODE_PUSHABLE,
                                         [ALL_GHOST] = SHV_MODE_GHOST};
    const GameStatus status = game_status(session->game);
    const size_t goals = game_scene(session->game)->goal_count;
    if (side_view_is_on(&game_scene(session->game)->side) && row->w >= LEAST_ROW_FOR_FOOTING) {
        draw_footing(game_footing(session->game), language, canvas, row);
    }
    if (goals > 0) {
        const Text text = TEXT_FORMAT(language, TEXT_STATE_GOALS,
                                      format_number((double)status.goals_lit, 0).chars,
                                      format_number((double)goals, 0).chars);
        draw_chip(canvas, row, text.chars, COLOUR_GOAL);
    }
    if (status.all_modes != ALL_AS_WRITTEN) {
        const shv_mode mode = all_modes[status.all_modes];
        const Text text = TEXT_FORMAT(language, TEXT_STATE_ALL, figure_mode_name(language, mode));
        draw_chip(canvas, row, text.chars, figure_mode_colour(mode));
    }
    if (status.naive) {
        draw_chip(canvas, row, text_get(language, TEXT_STATE_NAIVE), COLOUR_ERROR);
    }
    if (session->rewinding || session->paused) {
        const Text text = TEXT_FORMAT(
            language, TEXT_STATE_AT_TICK,
            text_get(language, session->rewinding ? TEXT_STATE_REWINDING : TEXT_STATE_PAUSED),
            format_number((double)status.tick, 0).chars);
        draw_chip(canvas, row, text.chars, COLOUR_TEAL);
    }
}

void hud_draw_header(const Session *session, Language language, Canvas *canvas,
                     const PlayLayout *layout) {
    Area header = layout->header;
    canvas_fill(canvas, header, COLOUR_PANEL);
    canvas_fill(canvas, area_cut_bottom(&header, 1), COLOUR_BORDER);
    Area row = *hint_line(session, language)
                   ? layout->title
                   : area_around(area_centre(header), layout->title.w, CHIP_HEIGHT);
    draw_chips(session, language, canvas, &row);
    label_in(canvas, row, session_scene_name(session, language),
             (TextStyle){.size = layout->has_pad ? 17 : SIZE_HEADING, .bold = true});
}

void hud_draw_notice(const Session *session, Language language, Canvas *canvas, Area viewport) {
    const GameStatus status = game_status(session->game);
    const shv_vec2 at = {area_centre(viewport).x, viewport.y + 54};
    if (status.lost) {
        const bool fell = game_body(session->game, game_player(session->game)).fate == FATE_FALLEN;
        canvas_box(canvas, viewport, 0, (Paint){.line = COLOUR_ERROR, .width = 3});
        widget_toast(canvas, at,
                     text_get(language, fell ? TEXT_NOTICE_FALLEN : TEXT_NOTICE_CRUSHED),
                     COLOUR_ERROR);
    } else if (status.move == SHV_STUCK) {
        widget_toast(canvas, at, text_get(language, TEXT_NOTICE_STUCK), COLOUR_ERROR);
    } else if (status.move == SHV_WORK_LIMIT) {
        widget_toast(canvas, at, text_get(language, TEXT_NOTICE_WORK_LIMIT), COLOUR_PUSHABLE);
    } else if (status.move != SHV_OK) {
        const Text text = TEXT_FORMAT(language, TEXT_NOTICE_FAILED,
                                      words_of_status(status.move).in[language].chars);
        widget_toast(canvas, at, text.chars, COLOUR_ERROR);
    } else if (status.no_room) {
        widget_toast(canvas, at, text_get(language, TEXT_NOTICE_NO_ROOM), COLOUR_WALL);
    }
}
