/* The real window: feeds an App from the keyboard, mouse, controllers and clock. */
#ifndef UI_PLATFORM_WINDOW_H
#define UI_PLATFORM_WINDOW_H

#include "ui/app.h"

/* The user's preferences folder, for AppOptions. Free it with SDL_free. May be NULL. */
char *window_folder(void);

/* Returns when the user quits. False if there is no display or no font. */
bool window_run(App *app, Problem *problem);

#endif
