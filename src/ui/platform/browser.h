/* What a page in a browser offers in place of a desktop's files and terminal. */
#ifndef UI_PLATFORM_BROWSER_H
#define UI_PLATFORM_BROWSER_H

#include <stddef.h>

typedef struct Browser {
    const char *address; /* of the page, up to where a link's # goes */
    void (*download)(const char *name, const void *bytes, size_t size);
    /* Returns at once. A file that the user picks arrives as if it had been dropped. */
    void (*pick_file)(void);
} Browser;

#endif
