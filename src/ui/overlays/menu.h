/* The Esc menu: scenes, chapters of levels with their progress, and a few commands. */
#ifndef UI_OVERLAYS_MENU_H
#define UI_OVERLAYS_MENU_H

#include "play/progress.h"
#include "scene/scene.h"
#include "ui/gfx/scroller.h"
#include "ui/overlays/own_levels.h"
#include "ui/shared/context.h"
#include "ui/shared/request.h"

typedef enum MenuColumn {
    MENU_SCENES,
    MENU_BASICS,
    MENU_PUZZLES, /* the later chapters, one below another */
    MENU_OWN,     /* the user's levels; it takes no room while there are none */
    MENU_COMMANDS,
    MENU_COLUMNS
} MenuColumn;

typedef struct MenuPlace {
    MenuColumn column;
    int row;
} MenuPlace;

/* Starts as zero but for the first three fields. */
typedef struct Menu {
    const Context *context;
    const Progress *progress;
    const char *folder;     /* of preferences; may be NULL */
    const Builtin *playing; /* may be NULL */
    Scene *titles; /* for each built-in scene, its name and hint alone; read when first needed */
    MenuPlace chosen;
    OwnLevels own;
    Scroller scroller; /* of the one list that fingers get in place of columns */
} Menu;

typedef struct MenuReply {
    bool closes; /* the menu, before the request is carried out */
    Request request;
} MenuReply;

/* Selects the scene being played. False if memory runs out. */
bool menu_open(Menu *menu, const Builtin *playing);
/* Reads the folder of the user's levels again. */
void menu_refresh(Menu *menu);
void menu_free(Menu *menu);
MenuReply menu_event(Menu *menu, const Event *event);
Area menu_area_of(const Menu *menu, MenuPlace place);
void menu_draw(Menu *menu, Canvas *canvas);

#endif
