/* The border between the C program and its page. */
#ifndef WEB_PAGE_H
#define WEB_PAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What the program asks of the page. bridge.js passes each call on. */

void page_download(const char *name, const void *bytes, size_t size);
void page_pick_file(void);
void page_copy(const char *text);
/* In fractions of the canvas. A width of 0 means that no field takes text. */
void page_place_field(double x, double y, double width, double height);
/* Puts the fragment in the address bar, unless it is NULL, and keeps the rest for web_resume. */
void page_bookmark(const char *fragment, const char *file, bool edits);
/* Gives the message on show to screen readers. */
void page_announce(const char *message);
double page_density(void);
/* Shows rows `first` up to `end` of a picture whose bytes are red, green, blue and opacity. */
void page_put_rows(const uint32_t *picture, int width, int height, int first, int end);
/* Ends the game. */
void page_fail(const char *cause);

/* What the page asks of the program. CMakeLists.txt exports each of them. */

/* `folder` is where the page has put the user's files. */
bool web_start(const char *address, const char *folder, bool touch);
bool web_frame(void);
/* Opens the file if it is there, and otherwise the link, if it is not empty. */
void web_resume(const char *fragment, const char *file, bool edits);
void web_open_file(const char *path);
void web_type(const char *text, bool is_composing);
void web_paste(const char *text);
void web_note_refused_storage(void);
void web_note_refused_copy(void);
void web_keep_work(void);
bool web_has_unsaved_work(void);

#endif
