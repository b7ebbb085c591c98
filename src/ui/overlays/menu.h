/* The Esc menu: scenes, levels with their progress, and a few commands. */
#ifndef UI_OVERLAYS_MENU_H
#define UI_OVERLAYS_MENU_H

#include "ui/app.h"

typedef enum MenuColumn { MENU_SCENES, MENU_LEVELS, MENU_COMMANDS, MENU_COLUMNS } MenuColumn;

typedef struct MenuPlace {
    MenuColumn column;
    int row;
} MenuPlace;

typedef struct Menu {
    Scene *titles; /* for each built-in scene, its name and hint alone; read when first needed */
    MenuPlace chosen;
} Menu;

void menu_open(App *app);
void menu_free(Menu *menu);
bool menu_event(App *app, const Event *event);
void menu_draw(const App *app, Canvas *canvas);

#endif
