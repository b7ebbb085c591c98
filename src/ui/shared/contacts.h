/* Penetration vectors, drawn where they were found. */
#ifndef UI_SHARED_CONTACTS_H
#define UI_SHARED_CONTACTS_H

#include "play/game.h"
#include "ui/gfx/camera.h"
#include "ui/gfx/canvas.h"

/* Where a body stood before it was moved out. */
#define CONTACTS_BEFORE ((Paint){.line = colour_fade(COLOUR_TEXT, 0.75), .width = 1.2, .dash = 4})

/* Where the vector would put the player, if a ghost were solid. */
#define CONTACTS_WAY_OUT                                                                           \
    ((Paint){.fill = colour_fade(COLOUR_PLAYER, 0.16), .line = COLOUR_PLAYER, .dash = 4})

/* The player's contacts come first, and then the deeper ones. */
bool contact_outranks(const Game *game, const GameContact *contact, const GameContact *other);

/* The one that the HUD describes and the inspector opens, which none outranks. NULL if none. */
const GameContact *contacts_featured(const Game *game);

/* The round factor that makes one tick's vector about as long as the player is wide. */
int contacts_magnification(const Game *game);

/* False if the vector is long enough to be seen as it is. */
bool contact_is_magnified(const Game *game, const GameContact *contact);

void contacts_draw(const Game *game, Canvas *canvas, const Camera *camera);

/* Marks in red the overlaps that pushing has left. */
void contacts_draw_leftovers(const Game *game, Canvas *canvas, const Camera *camera,
                             GameContacts leftovers);

#endif
