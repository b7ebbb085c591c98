/* Runs an App in a window, a frame at a time. The caller owns the loop, as a browser must. */
#ifndef UI_MAIN_LOOP_H
#define UI_MAIN_LOOP_H

#include "ui/app.h"

typedef struct MainLoop MainLoop;

typedef enum FrameResult { FRAME_CONTINUE, FRAME_QUIT, FRAME_FAILED } FrameResult;

/* Borrows the App. NULL if there is no display or no font. */
MainLoop *main_loop_open(App *app, Problem *problem);
void main_loop_close(MainLoop *loop);

/* Answers the input that has come, for a caller that cannot wait for the next frame. */
void main_loop_take_input(MainLoop *loop);

/* Reads the input, runs the ticks that are due, and draws. It never waits. */
FrameResult main_loop_frame(MainLoop *loop, Problem *problem);

/* Sleeps until the next frame is due, for a caller that nothing else paces. */
void main_loop_wait(MainLoop *loop);

#endif
