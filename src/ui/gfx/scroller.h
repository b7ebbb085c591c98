/* Content that is taller than its frame, and is moved by dragging it or by the wheel. */
#ifndef UI_GFX_SCROLLER_H
#define UI_GFX_SCROLLER_H

#include "ui/gfx/canvas.h"
#include "ui/platform/event.h"

enum { SCROLL_STEP = 60 }; /* for a notch of the wheel, or a key */

/* Starts as zero. */
typedef struct Scroller {
    double offset;
    double most; /* the offset that shows the content's end */
    bool is_held;
    double travel;  /* of the pointer, since it pressed */
    double dragged; /* in this frame */
    double speed;   /* in points a second, which it keeps for a while once it is let go */
} Scroller;

void scroller_move(Scroller *scroller, double by);
/* Moves just far enough to bring `part`, where it is on the screen, into the frame. */
void scroller_reveal(Scroller *scroller, Area frame, Area part);

/* Takes the mouse. True if this ends a tap: a press in the frame that scrolled nothing. */
bool scroller_event(Scroller *scroller, Area frame, const Event *event);
/* Once a frame, lets a flicked list run on. */
void scroller_coast(Scroller *scroller, double seconds);

/* Notes the height of the content, and draws the bar if that is more than the frame's. */
void scroller_finish(Scroller *scroller, Canvas *canvas, Area frame, double height);

#endif
