/* The five classic tests, each with the construction that explains it. */
#ifndef UI_SHARED_STATIONS_H
#define UI_SHARED_STATIONS_H

#include "base/text.h"
#include "shove/shape.h"
#include "ui/gfx/camera.h"
#include "ui/gfx/canvas.h"

/* A fixed shape, and the probe that the player moves: a circle, or an upright square. */
typedef struct Station {
    shv_shape shape, probe;
    shv_pose pose;
    shv_vec2 centre; /* of the probe */
} Station;

typedef struct StationResult {
    bool hit;
    TextId reason;
    double figures[2]; /* that the reason mentions */
} StationResult;

/* Where a construction is drawn. */
typedef struct StationView {
    Canvas *canvas;
    const Camera *camera;
    Area area; /* the station's own part of the screen */
    Language language;
    bool visited; /* the probe is here, so lines may lead to it */
} StationView;

/* station_test and station_construct require this. */
bool station_has_test(const Station *station);

StationResult station_test(const Station *station);
void station_construct(const Station *station, const StationView *view);

#endif
