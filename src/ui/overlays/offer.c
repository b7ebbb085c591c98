#include "ui/overlays/offer.h"

#include "ui/gfx/widgets.h"

typedef struct OfferLayout {
    Area card, title, about, take, decline;
} OfferLayout;

static OfferLayout offer_layout(Area room) {
    Area strip = area_cut_top(&room, 96);
    OfferLayout layout = {.card = area_around(area_centre(strip), 800, 72)};
    strip = area_inset(layout.card, MARGIN, 12);
    layout.decline = area_inset(area_cut_right(&strip, 100), 0, 6);
    area_cut_right(&strip, 8);
    layout.take = area_inset(area_cut_right(&strip, 170), 0, 6);
    layout.title = area_cut_top(&strip, strip.h / 2);
    layout.about = strip;
    return layout;
}

OfferReply offer_event(Area room, const Event *event) {
    const OfferLayout layout = offer_layout(room);
    if (event->kind != EVENT_MOUSE_DOWN || event->button != MOUSE_LEFT) {
        return OFFER_UNANSWERED;
    }
    return area_holds(layout.take, event->at)      ? OFFER_TAKEN
           : area_holds(layout.decline, event->at) ? OFFER_DECLINED
                                                   : OFFER_UNANSWERED;
}

void offer_draw(const Context *context, Canvas *canvas, Area room) {
    const OfferLayout layout = offer_layout(room);
    widget_panel(canvas, layout.card);
    label_in(canvas, layout.title, context_text(context, TEXT_OFFER_TITLE),
             (TextStyle){.size = 17, .bold = true});
    label_in(canvas, layout.about, context_text(context, TEXT_OFFER_ABOUT),
             (TextStyle){.size = 14, .colour = COLOUR_MUTED});
    widget_button(canvas, layout.take, context_text(context, TEXT_OFFER_TAKE),
                  (ButtonState){.selected = true});
    widget_button(canvas, layout.decline, context_text(context, TEXT_OFFER_DECLINE),
                  (ButtonState){.hovered = area_holds(layout.decline, context->mouse)});
}
