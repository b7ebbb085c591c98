/* Drawing that the window and SVG files share. Each supplies four plain operations, in screen
 * points; arrows, dots and the placing of labels are built on those here. */
#ifndef EXPLAIN_PEN_H
#define EXPLAIN_PEN_H

#include "base/text.h"
#include "explain/silhouette.h"

/* What a colour stands for. Each medium has its own palette. */
typedef enum Hue {
    HUE_A,
    HUE_B,
    HUE_DIFFERENCE,
    HUE_UNION, /* a tint of the one before, to be painted opaque */
    HUE_SIMPLEX,
    HUE_PLAIN,
    HUE_VECTOR,
    HUE_RIGHT,
    HUE_WRONG,
    HUE_COUNT
} Hue;

typedef struct Ink {
    Hue hue;
    double line, fill; /* opacities; 0 draws none */
    double width;
    double dash; /* 0 for an unbroken line */
} Ink;

typedef struct Pen Pen;

typedef struct Medium {
    void (*extend)(Pen *pen, Bend bend);           /* adds to the path */
    void (*paint)(Pen *pen, Ink ink, bool closed); /* draws the path, and empties it */
    void (*write)(Pen *pen, shv_vec2 centre, const char *text, Hue hue);
    shv_vec2 (*measure)(Pen *pen, const char *text);
} Medium;

/* Which part of a plane a frame on the screen shows. */
typedef struct View {
    shv_rect frame;
    shv_vec2 centre;
    double zoom;
    bool y_up; /* it is mirrored */
} View;

enum { MOST_LABELS = 12, MOST_KEPT_CLEAR = 48 };

typedef struct Label {
    shv_vec2 anchor, toward; /* on the screen */
    char text[64];
    Hue hue;
} Label;

/* Make it the first member of a medium's own struct, and fill in the first three fields. */
struct Pen {
    const Medium *medium;
    Language language;
    View view;
    Label labels[MOST_LABELS];
    int label_count;
    shv_rect kept_clear[MOST_KEPT_CLEAR]; /* what labels try not to cover */
    int kept_clear_count;
};

/* A length in points as a length in the plane, in which all that follows is given. */
double pen_length(const Pen *pen, double points);

/* Which way a direction points on the screen, or the other way round. */
shv_vec2 pen_direction(const Pen *pen, shv_vec2 direction);

bool pen_shows(const Pen *pen, shv_vec2 place);

void pen_corner(Pen *pen, shv_vec2 place);
void pen_close(Pen *pen, Ink ink);
void pen_silhouette(Pen *pen, const Silhouette *silhouette, shv_vec2 moved_by, Ink ink);
void pen_line(Pen *pen, shv_vec2 from, shv_vec2 to, Ink ink);
void pen_arrow(Pen *pen, shv_vec2 from, shv_vec2 to, Ink ink);
void pen_dot(Pen *pen, shv_vec2 place, double points, Ink ink);

/* Keeps labels off a part of the screen, until pen_finish. */
void pen_keep_clear(Pen *pen, shv_rect rect);

/* Asks for a label beside a place, if possible on the side `toward`, or on it if that is zero. */
void pen_label(Pen *pen, shv_vec2 place, shv_vec2 toward, const char *text, Hue hue);

/* Writes the labels, each clear of the others. Those asked for first get the best places. */
void pen_finish(Pen *pen);

#endif
