#include "ui/inspector/canvas_pen.h"

#include "ui/gfx/label.h"

static const TextStyle LABEL_STYLE = {.size = SIZE_SMALL, .bold = true, .align = ALIGN_CENTRE};

static void extend(Pen *pen, Bend bend) {
    canvas_path_arc(((CanvasPen *)pen)->canvas, bend.centre, bend.radius, bend.start, bend.sweep);
}

static void paint(Pen *pen, Ink ink, bool closed) {
    const CanvasPen *own = (CanvasPen *)pen;
    const Colour colour = own->colours[ink.hue];
    const Paint paint = {.fill = ink.fill > 0 ? colour_fade(colour, ink.fill) : 0,
                         .line = ink.line > 0 ? colour_fade(colour, ink.line) : 0,
                         .width = ink.width,
                         .dash = ink.dash};
    if (closed) {
        canvas_path_close(own->canvas, paint);
    } else {
        canvas_path_stroke(own->canvas, paint);
    }
}

static shv_vec2 measure(Pen *pen, const char *text) {
    return (shv_vec2){label_width(((CanvasPen *)pen)->canvas, text, LABEL_STYLE) + 8,
                      LABEL_STYLE.size + 5};
}

static void write_label(Pen *pen, shv_vec2 centre, const char *text, Hue hue) {
    const CanvasPen *own = (CanvasPen *)pen;
    const shv_vec2 size = measure(pen, text);
    TextStyle style = LABEL_STYLE;
    style.colour = own->colours[hue];
    canvas_box(own->canvas, area_around(centre, size.x, size.y), 5,
               (Paint){.fill = colour_fade(COLOUR_BACKDROP, 0.92)});
    label_at(own->canvas, centre, text, style);
}

CanvasPen canvas_pen(Canvas *canvas, Language language, Colour of_a, Colour of_b) {
    static const Medium medium = {extend, paint, write_label, measure};
    return (CanvasPen){.pen = {.medium = &medium, .language = language},
                       .canvas = canvas,
                       .colours = {[HUE_A] = of_a,
                                   [HUE_B] = of_b,
                                   [HUE_DIFFERENCE] = COLOUR_GHOST,
                                   [HUE_UNION] = COLOUR_UNION,
                                   [HUE_SIMPLEX] = COLOUR_TEAL,
                                   [HUE_PLAIN] = COLOUR_TEXT,
                                   [HUE_VECTOR] = COLOUR_VECTOR,
                                   [HUE_RIGHT] = COLOUR_GOAL,
                                   [HUE_WRONG] = COLOUR_ERROR}};
}
