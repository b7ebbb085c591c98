/* The parts that screens are made of. They only draw: test clicks with area_holds. */
#ifndef UI_GFX_WIDGETS_H
#define UI_GFX_WIDGETS_H

#include "ui/gfx/label.h"

enum { MARGIN = 20, BAR_HEIGHT = 48, BUTTON_HEIGHT = 32 };
/* For phones: the side of a button that a finger can hit, and narrower margins. */
enum { TOUCH_TARGET = 44, COMPACT_MARGIN = 12, COMPACT_GAP = 6 };

typedef struct ButtonState {
    bool hovered, selected, disabled;
} ButtonState;

void widget_panel(Canvas *canvas, Area area);
void widget_button(Canvas *canvas, Area area, const char *text, ButtonState state);

enum { CAP_GAP = 3, CAP_NAME_SIZE = 32 };

/* Key caps from `at.x` on, centred on `at.y`. Spaces separate the caps: "Q E". Returns the width.
 */
double widget_keys(Canvas *canvas, shv_vec2 at, const char *keys);
double widget_keys_width(Canvas *canvas, const char *keys);
/* Copies the name of the first cap, and returns the caps after it. */
const char *widget_next_cap(const char *keys, char name[CAP_NAME_SIZE]);

typedef struct KeyHint {
    const char *keys;
    const char *meaning;
    bool banned; /* by the scene, which the help shows by striking it out */
} KeyHint;

/* The caps, and the meaning after them. */
void widget_hint(Canvas *canvas, shv_vec2 at, KeyHint hint);
double widget_hint_width(Canvas *canvas, KeyHint hint);

enum { MOST_KEY_HINTS = 32 };

typedef struct KeyHints {
    KeyHint items[MOST_KEY_HINTS];
    int count;
} KeyHints;

void key_hints_add(KeyHints *hints, KeyHint hint);

/* Dims the canvas and puts a titled panel in its middle, `width` wide and with `height` for its
 * content, whose area it returns. widget_dialog_content gives that area without drawing. */
Area widget_dialog(Canvas *canvas, double width, double height, const char *title, KeyHint close);
Area widget_dialog_content(Area bounds, double width, double height);
Area widget_dialog_panel(Area content);

/* A dialog that fills a small screen: a title, a button that closes it, and a body below. */
typedef struct Sheet {
    Area title, close, body;
} Sheet;

Sheet widget_sheet_layout(Area bounds);
Sheet widget_sheet(Canvas *canvas, const char *title, const char *close);

/* A check mark that reaches `radius` to each side. */
void widget_check(Canvas *canvas, shv_vec2 at, double radius, Colour colour);

/* A short text on a dark pill with a coloured rim, centred on `at`: readable over anything. */
void widget_tag(Canvas *canvas, shv_vec2 at, const char *text, Colour colour);

/* A message in a box, whose bottom edge has its middle at `at`, or as near as the canvas allows. */
void widget_toast(Canvas *canvas, shv_vec2 at, const char *text, Colour colour);

#endif
