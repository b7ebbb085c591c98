/* The frame rate and the time that a frame takes, averaged so that the figures can be read. */
#ifndef UI_PLAY_FRAME_METER_H
#define UI_PLAY_FRAME_METER_H

typedef struct FrameMeter {
    int frames;
    double seconds, work_seconds;
    double rate, work; /* frames a second, and seconds of work a frame; 0 until measured */
} FrameMeter;

/* Counts a frame that began this long after the one before. */
void frame_meter_count(FrameMeter *meter, double seconds);
/* Adds the time that a frame took to compute, draw and show. */
void frame_meter_add_work(FrameMeter *meter, double seconds);

#endif
