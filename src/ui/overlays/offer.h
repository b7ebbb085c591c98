/* The card that offers the course on the first run. The game goes on behind it. */
#ifndef UI_OVERLAYS_OFFER_H
#define UI_OVERLAYS_OFFER_H

#include "ui/gfx/canvas.h"
#include "ui/platform/event.h"
#include "ui/shared/context.h"

typedef enum OfferReply { OFFER_UNANSWERED, OFFER_TAKEN, OFFER_DECLINED } OfferReply;

typedef struct OfferLayout {
    Area card, title, about, take, decline;
} OfferLayout;

/* `room` is the part of the screen that shows the scene. */
OfferLayout offer_layout(const Context *context, Area room);
OfferReply offer_event(const Context *context, Area room, const Event *event);
void offer_draw(const Context *context, Canvas *canvas, Area room);

#endif
