#include "ui/platform/input.h"

#include "base/vector.h"
#include "ui/platform/key_layouts.h"

#include <SDL.h>

/* A stick at rest is never quite in the middle, nor quite at the rim when pushed all the way. */
static const double DEAD_ZONE = 0.2;
static const double FULL_TILT = 0.95;

static const Keycode BUTTON_KEYS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = KEYCODE_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = KEYCODE_RIGHT,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = KEYCODE_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = KEYCODE_DOWN,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = 'q',
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = 'e',
    [SDL_CONTROLLER_BUTTON_A] = KEYCODE_ENTER,
    [SDL_CONTROLLER_BUTTON_B] = 'z',
    [SDL_CONTROLLER_BUTTON_X] = KEYCODE_SPACE,
    [SDL_CONTROLLER_BUTTON_Y] = KEYCODE_TAB,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = 'h',
    [SDL_CONTROLLER_BUTTON_BACK] = 'r',
    [SDL_CONTROLLER_BUTTON_START] = KEYCODE_ESC,
};

static Event new_event(const InputState *input, EventKind kind, unsigned modifiers) {
    return (Event){.kind = kind,
                   .ctrl = modifiers & (KMOD_CTRL | KMOD_GUI),
                   .shift = modifiers & KMOD_SHIFT,
                   .at = input->mouse};
}

static bool translate_key(const InputState *input, const SDL_KeyboardEvent *from, Event *event) {
    const bool down = from->state == SDL_PRESSED;
    *event = new_event(input, down ? EVENT_KEY_DOWN : EVENT_KEY_UP, from->keysym.mod);
    event->key = key_layouts_keycode(from->keysym);
    event->repeat = from->repeat;
    if (!down || !(from->keysym.mod & (KMOD_ALT | KMOD_MODE))) {
        return true;
    }
    /* Windows gives AltGr as Ctrl and Alt. Alt+Tab and its like are meant for the desktop. */
    event->ctrl = false;
    event->key = key_layouts_third_level(from->keysym);
    return event->key != KEYCODE_OTHER;
}

static bool translate_finger(const InputState *input, const SDL_TouchFingerEvent *from,
                             Event *event) {
    *event = (Event){.kind = from->type == SDL_FINGERDOWN ? EVENT_FINGER_DOWN
                             : from->type == SDL_FINGERUP ? EVENT_FINGER_UP
                                                          : EVENT_FINGER_MOVE,
                     .finger = from->fingerId,
                     .at = {from->x * input->size.x, from->y * input->size.y}};
    /* A touchpad reports its fingers too, and is a mouse already. */
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(from->touchId);
    return device != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE &&
           device != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

static bool translate_window(const SDL_WindowEvent *from, Event *event) {
    const bool hides =
        from->event == SDL_WINDOWEVENT_HIDDEN || from->event == SDL_WINDOWEVENT_MINIMIZED;
    *event = (Event){.kind = hides ? EVENT_HIDDEN : EVENT_FOCUS_LOST};
    return hides || from->event == SDL_WINDOWEVENT_FOCUS_LOST;
}

static bool translate_mouse(InputState *input, const SDL_Event *from, Event *event) {
    *event = new_event(input, EVENT_WHEEL, SDL_GetModState());
    if (from->type == SDL_MOUSEWHEEL) {
        event->wheel = from->wheel.preciseY;
    } else if (from->type == SDL_MOUSEMOTION) {
        event->kind = EVENT_MOUSE_MOVE;
        event->at = vector_scale((shv_vec2){from->motion.x, from->motion.y}, input->points_a_unit);
        event->moved = vector_sub(event->at, input->mouse);
    } else if (from->button.button <= SDL_BUTTON_RIGHT) {
        event->kind = from->type == SDL_MOUSEBUTTONDOWN ? EVENT_MOUSE_DOWN : EVENT_MOUSE_UP;
        event->at = vector_scale((shv_vec2){from->button.x, from->button.y}, input->points_a_unit);
        event->button = (MouseButton)(from->button.button - SDL_BUTTON_LEFT);
        event->clicks = from->button.clicks;
    } else {
        return false;
    }
    input->mouse = event->at;
    return true;
}

static bool translate_button(const InputState *input, const SDL_ControllerButtonEvent *from,
                             Event *event) {
    *event = new_event(input, from->state ? EVENT_KEY_DOWN : EVENT_KEY_UP, KMOD_NONE);
    event->key =
        from->button < SDL_CONTROLLER_BUTTON_MAX ? BUTTON_KEYS[from->button] : KEYCODE_OTHER;
    return event->key != KEYCODE_OTHER;
}

static Event stick_event(InputState *input, const SDL_ControllerAxisEvent *axis) {
    const double value = axis->value / (double)SDL_JOYSTICK_AXIS_MAX;
    if (axis->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        input->stick.x = value;
    } else if (axis->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        input->stick.y = value;
    }
    const double tilt = (vector_length(input->stick) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE);
    return (Event){.kind = EVENT_STICK,
                   .stick = vector_scale(vector_unit(input->stick), clamp(tilt, 0, 1))};
}

/* False for an event that is of no use to the app. */
static bool translate(InputState *input, const SDL_Event *from, Event *event) {
    switch (from->type) {
    case SDL_QUIT:
        *event = (Event){.kind = EVENT_QUIT};
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return translate_key(input, &from->key, event);
    case SDL_TEXTINPUT:
        SDL_utf8strlcpy(input->text, from->text.text, sizeof input->text);
        *event = (Event){.kind = EVENT_TEXT, .text = input->text};
        return true;
    case SDL_TEXTEDITING:
        SDL_utf8strlcpy(input->text, from->edit.text, sizeof input->text);
        *event = (Event){.kind = EVENT_COMPOSING, .text = input->text};
        return true;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        return translate_mouse(input, from, event);
    case SDL_FINGERDOWN:
    case SDL_FINGERUP:
    case SDL_FINGERMOTION:
        return translate_finger(input, &from->tfinger, event);
    case SDL_WINDOWEVENT:
        return translate_window(&from->window, event);
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(from->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(from->cdevice.which));
        input->stick = (shv_vec2){0, 0};
        *event = (Event){.kind = EVENT_STICK};
        return true;
    case SDL_CONTROLLERAXISMOTION:
        *event = stick_event(input, &from->caxis);
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return translate_button(input, &from->cbutton, event);
    case SDL_DROPFILE:
        input->dropped_path = from->drop.file;
        *event = (Event){.kind = EVENT_DROP_FILE, .path = input->dropped_path};
        return true;
    case SDL_DROPTEXT:
        SDL_free(from->drop.file);
        return false;
    default:
        return false;
    }
}

InputState input_start(void) { return (InputState){.points_a_unit = 1, .mouse = MOUSE_NOWHERE}; }

void input_set_text_field(InputState *input, const shv_rect *field) {
    /* Stopping between two fields makes an input method drop what it was composing. */
    if (input->takes_text && !(field && vector_equal(field->min, input->text_field.min))) {
        SDL_StopTextInput();
        input->takes_text = false;
    }
    if (field && !input->takes_text) {
        const shv_vec2 corner = vector_scale(field->min, 1 / input->points_a_unit);
        const shv_vec2 size = vector_scale(rect_size(*field), 1 / input->points_a_unit);
        SDL_StartTextInput();
        SDL_SetTextInputRect(&(SDL_Rect){(int)corner.x, (int)corner.y, (int)size.x, (int)size.y});
        input->takes_text = true;
        input->text_field = *field;
    }
}

bool input_poll(InputState *input, Event *event) {
    SDL_free(input->dropped_path);
    input->dropped_path = NULL;
    for (SDL_Event from; SDL_PollEvent(&from);) {
        if (translate(input, &from, event)) {
            return true;
        }
    }
    return false;
}
