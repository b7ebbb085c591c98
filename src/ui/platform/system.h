/* The services of the operating system: clock, clipboard and preferences folder. */
#ifndef UI_PLATFORM_SYSTEM_H
#define UI_PLATFORM_SYSTEM_H

#include "base/problem.h"

/* Seconds since some fixed moment. */
double system_clock(void);
void system_sleep(double seconds);

/* The caller frees it. It is empty if the clipboard is, and NULL if memory runs out. */
char *system_clipboard_text(void);
bool system_set_clipboard_text(const char *text);

/* The user's folder for this program, ending in '/'. The caller frees it. NULL if there is none. */
char *system_preferences_folder(Problem *problem);

#endif
