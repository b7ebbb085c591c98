#include "ui/play/readout.h"

#include "base/vector.h"
#include "ui/gfx/number.h"
#include "ui/gfx/widgets.h"
#include "ui/shared/contacts.h"

/* The cells' widths add up to this, and are stretched to the strip. */
static const double ALL_CELLS = 984;
/* A narrower strip has room only for the vector, the depth and the iterations. */
static const double LEAST_FOR_ALL = 860;
static const char NOTHING[] = "–";

void readout_cell(Canvas *canvas, Area *strip, double width, const char *caption, const char *value,
                  Colour colour) {
    Area cell = area_cut_left(strip, width);
    cell.w -= 8;
    label_in(canvas, area_cut_top(&cell, 18), caption,
             (TextStyle){.size = 12, .colour = COLOUR_MUTED});
    label_in(canvas, cell, value, (TextStyle){.size = SIZE_BODY, .bold = true, .colour = colour});
}

static Text object_name(const Session *session, Language language, size_t index) {
    const GameBody body = game_body(session->game, index);
    if (body.number == 0) {
        return text_fill(language, TEXT_MODE_WALL, NULL, 0);
    }
    const char *name = phrase_in(&game_scene(session->game)->objects[index].name, language);
    return TEXT_FORMAT(language, *name ? TEXT_HUD_NAMED : TEXT_HUD_NUMBERED,
                       format_number(body.number, 0).chars, name);
}

/* Rounding noise beside a real component would print as 1e-16. */
static double denoised(double component, double length) {
    return fabs(component) < 1e-6 * length ? 0 : component;
}

enum { OBJECT, DIFFERENCE, VECTOR, DEPTH, ITERATIONS, CELLS };

static void describe(const Session *session, Language language, const GameContact *contact,
                     Text values[CELLS]) {
    const size_t player = game_player(session->game);
    const GameContact measured = game_measure(session->game, contact);
    const shv_contact *found = &measured.found;
    const double depth = vector_length(found->vector);
    const TextId difference = contact->b == player   ? TEXT_HUD_OBJECT_MINUS_PLAYER
                              : contact->a == player ? TEXT_HUD_PLAYER_MINUS_OBJECT
                                                     : TEXT_HUD_OBJECT_MINUS_OBJECT;
    values[OBJECT] = object_name(session, language, contact->b == player ? contact->a : contact->b);
    values[DIFFERENCE] = text_fill(language, difference, NULL, 0);
    values[VECTOR] = TEXT_FORMAT(language, TEXT_HUD_PAIR,
                                 format_number(denoised(found->vector.x, depth), 2).chars,
                                 format_number(denoised(found->vector.y, depth), 2).chars);
    (void)snprintf(values[DEPTH].chars, TEXT_CAPACITY, "%s", format_number(depth, 2).chars);
    values[ITERATIONS] = TEXT_FORMAT(language, TEXT_HUD_GJK_EPA,
                                     format_number(found->effort.gjk_iterations, 0).chars,
                                     format_number(found->effort.epa_iterations, 0).chars);
}

static void draw_contact(const Session *session, Language language, Canvas *canvas, Area *strip) {
    static const double widths[CELLS] = {118, 138, 190, 62, 136};
    static const double few_widths[CELLS] = {0, 0, 146, 52, 118};
    const bool has_all = strip->w >= LEAST_FOR_ALL;
    const double stretch =
        strip->w /
        (has_all ? ALL_CELLS : few_widths[VECTOR] + few_widths[DEPTH] + few_widths[ITERATIONS]);
    const PastContact *past = session_past_contact(session);
    const GameContact *contact = past ? &past->contact : contacts_featured(session->game);
    Text values[CELLS] = {0};
    if (contact) {
        describe(session, language, contact, values);
    }
    const bool magnified = contact && !past && contact_is_magnified(session->game, contact);
    static const TextId vector_captions[2][2] = {{TEXT_HUD_VECTOR, TEXT_HUD_VECTOR_MAGNIFIED},
                                                 {TEXT_HUD_REBUILT, TEXT_HUD_REBUILT_MAGNIFIED}};
    const TextId captions[CELLS] = {
        past ? TEXT_HUD_LAST_CONTACT : TEXT_HUD_CONTACT, TEXT_HUD_DIFFERENCE,
        vector_captions[contact && contact->is_rebuilt][magnified && has_all], TEXT_HUD_DEPTH,
        TEXT_HUD_ITERATIONS};
    const Colour plain = !contact ? COLOUR_FAINT : past ? COLOUR_MUTED : COLOUR_TEXT;
    for (int i = has_all ? OBJECT : VECTOR; i < CELLS; i++) {
        const Text caption = TEXT_FORMAT(
            language, captions[i], format_number(contacts_magnification(session->game), 0).chars);
        readout_cell(canvas, strip, (has_all ? widths : few_widths)[i] * stretch, caption.chars,
                     contact ? values[i].chars : NOTHING,
                     magnified && i == VECTOR ? COLOUR_VECTOR : plain);
    }
}

void readout_draw(const Session *session, Language language, const FrameMeter *meter,
                  Canvas *canvas, Area strip) {
    const double stretch = strip.w / ALL_CELLS;
    const GameStatus status = game_status(session->game);
    const bool has_all = strip.w >= LEAST_FOR_ALL;
    draw_contact(session, language, canvas, &strip);
    if (!has_all) {
        return;
    }
    canvas_fill(canvas, (Area){strip.x - 4, strip.y + 2, 1, strip.h - 4}, COLOUR_BORDER);
    area_cut_left(&strip, 14 * stretch);

    readout_cell(canvas, &strip, 70 * stretch, text_get(language, TEXT_HUD_QUERIES),
                 format_number((double)status.queries, 0).chars, COLOUR_TEXT);
    const Text saved =
        TEXT_FORMAT(language, TEXT_HUD_SAVED, format_number((double)status.queries_saved, 0).chars);
    readout_cell(canvas, &strip, 128 * stretch, text_get(language, TEXT_HUD_BROAD_PHASE),
                 status.broad_phase ? saved.chars : text_get(language, TEXT_HUD_OFF),
                 status.broad_phase ? COLOUR_TEXT : COLOUR_FAINT);
    const Text rate = TEXT_FORMAT(
        language, meter->work > 0 ? TEXT_HUD_RATE_AND_TIME : TEXT_HUD_RATE,
        format_number(meter->rate, 0).chars, format_number(meter->work * 1000, 1).chars);
    readout_cell(canvas, &strip, strip.w + MARGIN, text_get(language, TEXT_HUD_FRAME_RATE),
                 meter->rate > 0 ? rate.chars : NOTHING, COLOUR_TEXT);
}
