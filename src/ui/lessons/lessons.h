/* The course's screen. */
#ifndef UI_LESSONS_LESSONS_H
#define UI_LESSONS_LESSONS_H

#include "play/progress.h"
#include "ui/shared/context.h"
#include "ui/shared/screen.h"

/* Saves progress in `folder`, which may be NULL. Returns NULL if memory runs out. */
Screen *lessons_open(Context *context, Progress *progress, const char *folder, LessonId lesson);

/* Turns to a page of the lesson, counting from 1. False if there is none such. */
bool lessons_show_page(Screen *screen, int page);

LessonId lessons_current(const Screen *screen);

/* The number and title of the lesson that this screen shows. */
Text lessons_title(const Screen *screen);

#endif
