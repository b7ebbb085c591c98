#include "ui/overlays/offer.h"

#include "ui/gfx/widgets.h"

enum { CARD_WIDTH = 800, COMPACT_CARD_WIDTH = 380, COMPACT_CARD_HEIGHT = 142 };

static OfferLayout compact_layout(Area room) {
    room = area_inset(room, COMPACT_GAP, COMPACT_GAP);
    const Area strip = area_cut_top(&room, COMPACT_CARD_HEIGHT);
    OfferLayout layout = {
        .card = area_around(area_centre(strip), fmin(strip.w, COMPACT_CARD_WIDTH), strip.h)};
    Area inner = area_inset(layout.card, COMPACT_MARGIN, COMPACT_MARGIN);
    const Area buttons = area_cut_bottom(&inner, TOUCH_TARGET);
    layout.take = area_column(buttons, 0, 2, COMPACT_GAP);
    layout.decline = area_column(buttons, 1, 2, COMPACT_GAP);
    layout.title = area_cut_top(&inner, 24);
    layout.about = inner;
    return layout;
}

OfferLayout offer_layout(const Context *context, Area room) {
    if (context_wants_buttons(context)) {
        return compact_layout(room);
    }
    Area strip = area_cut_top(&room, 96);
    OfferLayout layout = {.card = area_around(area_centre(strip), CARD_WIDTH, 72)};
    strip = area_inset(layout.card, MARGIN, 12);
    layout.decline = area_inset(area_cut_right(&strip, 100), 0, 6);
    area_cut_right(&strip, 8);
    layout.take = area_inset(area_cut_right(&strip, 170), 0, 6);
    layout.title = area_cut_top(&strip, strip.h / 2);
    layout.about = strip;
    return layout;
}

OfferReply offer_event(const Context *context, Area room, const Event *event) {
    const OfferLayout layout = offer_layout(context, room);
    if (event->kind != EVENT_MOUSE_DOWN || event->button != MOUSE_LEFT) {
        return OFFER_UNANSWERED;
    }
    return area_holds(layout.take, event->at)      ? OFFER_TAKEN
           : area_holds(layout.decline, event->at) ? OFFER_DECLINED
                                                   : OFFER_UNANSWERED;
}

void offer_draw(const Context *context, Canvas *canvas, Area room) {
    const OfferLayout layout = offer_layout(context, room);
    widget_panel(canvas, layout.card);
    label_in(canvas, layout.title, context_text(context, TEXT_OFFER_TITLE),
             (TextStyle){.size = 17, .bold = true});
    const bool is_compact = context_wants_buttons(context);
    (is_compact ? label_wrap : label_in)(canvas, layout.about,
                                         context_text(context, TEXT_OFFER_ABOUT),
                                         (TextStyle){.size = 14, .colour = COLOUR_MUTED});
    widget_button(canvas, layout.take,
                  context_text(context, is_compact ? TEXT_OFFER_TAKE_BY_TOUCH : TEXT_OFFER_TAKE),
                  (ButtonState){.selected = true});
    widget_button(canvas, layout.decline, context_text(context, TEXT_OFFER_DECLINE),
                  (ButtonState){.hovered = area_holds(layout.decline, context->mouse)});
}
