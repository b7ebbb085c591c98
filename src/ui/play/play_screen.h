/* The screen that shows the game, whenever no other is open. */
#ifndef UI_PLAY_PLAY_SCREEN_H
#define UI_PLAY_PLAY_SCREEN_H

#include "ui/play/frame_meter.h"
#include "ui/play/pad.h"
#include "ui/shared/context.h"
#include "ui/shared/screen.h"
#include "ui/shared/session.h"

typedef struct PlayScreen {
    Screen screen;
    const Context *context;
    Session *session;
    const FrameMeter *meter;
    bool dragging; /* the mouse carries the player, as it may in the `classics` scene */
    Pad pad;
} PlayScreen;

/* It owns nothing, so going back to it cannot fail. */
PlayScreen play_screen(const Context *context, Session *session, const FrameMeter *meter);

/* Offers a finger or the mouse to the pad. While it is not shown, it only lets go of its keys. */
Request play_screen_pad_event(PlayScreen *play, const Event *event, bool is_shown);

#endif
