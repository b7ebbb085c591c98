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
/* Copies an item of storage into a file in memory, if there is such an item. For a folder, which
 * ends in '/', it gives the names of its items, each with a '/' after it. */
bool page_fetch(const char *path, const char *into);
/* In seconds: 0 if the item is older than the page, and negative if there is none. */
double page_written(const char *path);
/* After a failure of these three, storage is as it was. */
bool page_store(const char *path, const char *text, size_t size);
bool page_move(const char *from, const char *to);
bool page_remove(const char *path);
/* Puts the fragment in the address bar, unless it is NULL, and keeps the next three in the tab's
 * history, for web_resume. Back closes the layers one by one. */
void page_bookmark(const char *fragment, const char *file, const char *work, bool edits,
                   int layers);
/* Gives the message on show to screen readers. */
void page_announce(const char *message);
double page_density(void);
/* Shows rows `first` up to `end` of a picture whose bytes are red, green, blue and opacity. */
void page_put_rows(const uint32_t *picture, int width, int height, int first, int end);
/* Ends the game. */
void page_fail(const char *cause);

/* What the page asks of the program. CMakeLists.txt exports each of them. */

/* `folder` starts the keys of the user's files. */
bool web_start(const char *address, const char *folder, bool touch);
bool web_frame(bool is_hidden);
void web_resume(const char *fragment, const char *file, const char *work, bool edits);
void web_close_layers(int layers_to_keep);
void web_take_input(void);
void web_open_file(const char *path);
void web_type(const char *text, bool is_composing);
void web_paste(const char *text);
void web_note_refused_storage(void);
void web_note_refused_copy(void);
/* Storage may have changed. */
void web_look_again(void);
/* The tab is hidden, and may be closed with no further word. False if that would lose work. */
bool web_keep_work(void);
/* The same, for a page that is being left. */
bool web_leave(void);

#endif
