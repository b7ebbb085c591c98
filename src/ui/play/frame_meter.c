#include "ui/play/frame_meter.h"

static const double METER_SECONDS = 0.5;

void frame_meter_count(FrameMeter *meter, double seconds) {
    meter->frames += seconds > 0;
    meter->seconds += seconds;
    if (meter->seconds >= METER_SECONDS) {
        *meter = (FrameMeter){.rate = meter->frames / meter->seconds,
                              .work = meter->work_seconds / meter->frames};
    }
}

void frame_meter_add_work(FrameMeter *meter, double seconds) { meter->work_seconds += seconds; }
