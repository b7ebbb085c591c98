#include "ui/platform/input.h"

#include "base/vector.h"

#include <SDL.h>

/* A stick at rest is never quite in the middle, nor quite at the rim when pushed all the way. */
static const double DEAD_ZONE = 0.2;
static const double FULL_TILT = 0.95;

static const SDL_Keycode BUTTON_KEYS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = SDLK_LEFT, [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = SDLK_RIGHT,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = SDLK_UP,     [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = SDLK_DOWN,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = SDLK_q, [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = SDLK_e,
    [SDL_CONTROLLER_BUTTON_A] = SDLK_RETURN,       [SDL_CONTROLLER_BUTTON_B] = SDLK_z,
    [SDL_CONTROLLER_BUTTON_X] = SDLK_SPACE,        [SDL_CONTROLLER_BUTTON_Y] = SDLK_TAB,
    [SDL_CONTROLLER_BUTTON_BACK] = SDLK_r,         [SDL_CONTROLLER_BUTTON_START] = SDLK_ESCAPE,
};

/* A letter goes by what is printed on the key. Where a layout prints no Latin letter, as Russian
 * does, or needs Shift for digits, as French does, the key's place decides. */
static SDL_Keycode latin_key(SDL_Keysym key) {
    const SDL_Scancode place = key.scancode;
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return key.sym;
    }
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) {
        return "1234567890"[place - SDL_SCANCODE_1];
    }
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_0) {
        return "1234567890"[place - SDL_SCANCODE_KP_1];
    }
    if (place == SDL_SCANCODE_KP_ENTER) {
        return SDLK_RETURN;
    }
    if (key.sym == SDLK_PERIOD || key.sym == SDLK_COMMA) {
        return key.sym;
    }
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        return SDLK_a + (SDL_Keycode)(place - SDL_SCANCODE_A);
    }
    if (place >= SDL_SCANCODE_MINUS && place <= SDL_SCANCODE_SLASH) {
        return "-=[]\\#;'`,./"[place - SDL_SCANCODE_MINUS];
    }
    return key.sym;
}

static Event event_at(const App *app, EventKind kind, unsigned modifiers) {
    return (Event){.kind = kind,
                   .ctrl = modifiers & (KMOD_CTRL | KMOD_GUI),
                   .shift = modifiers & KMOD_SHIFT,
                   .at = app_mouse(app)};
}

static void feed_key(App *app, const SDL_KeyboardEvent *key) {
    const bool down = key->state == SDL_PRESSED;
    /* Alt+Tab and its like are meant for the desktop. */
    if (down && key->keysym.mod & KMOD_LALT) {
        return;
    }
    Event event = event_at(app, down ? EVENT_KEY_DOWN : EVENT_KEY_UP, key->keysym.mod);
    event.key = latin_key(key->keysym);
    event.repeat = key->repeat;
    app_event(app, &event);
}

static void feed_mouse(const InputState *input, App *app, const SDL_Event *from) {
    Event event = event_at(app, EVENT_WHEEL, SDL_GetModState());
    if (from->type == SDL_MOUSEWHEEL) {
        event.wheel = from->wheel.preciseY;
    } else if (from->type == SDL_MOUSEMOTION) {
        event.kind = EVENT_MOUSE_MOVE;
        event.at = vector_scale((shv_vec2){from->motion.x, from->motion.y}, input->points_a_unit);
        event.moved = vector_sub(event.at, app_mouse(app));
    } else if (from->button.button <= SDL_BUTTON_RIGHT) {
        event.kind = from->type == SDL_MOUSEBUTTONDOWN ? EVENT_MOUSE_DOWN : EVENT_MOUSE_UP;
        event.at = vector_scale((shv_vec2){from->button.x, from->button.y}, input->points_a_unit);
        event.button = (MouseButton)(from->button.button - SDL_BUTTON_LEFT);
        event.clicks = from->button.clicks;
    } else {
        return;
    }
    app_event(app, &event);
}

static void feed_axis(InputState *input, App *app, const SDL_ControllerAxisEvent *axis) {
    const double value = axis->value / (double)SDL_JOYSTICK_AXIS_MAX;
    if (axis->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        input->stick.x = value;
    } else if (axis->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        input->stick.y = value;
    }
    const double tilt = (vector_length(input->stick) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE);
    app_steer(app, vector_scale(vector_unit(input->stick), clamp(tilt, 0, 1)));
}

static void feed_button(App *app, const SDL_ControllerButtonEvent *button) {
    if (button->button < SDL_CONTROLLER_BUTTON_MAX && BUTTON_KEYS[button->button]) {
        Event event = event_at(app, button->state ? EVENT_KEY_DOWN : EVENT_KEY_UP, KMOD_NONE);
        event.key = BUTTON_KEYS[button->button];
        app_event(app, &event);
    }
}

void input_feed(InputState *input, App *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        app_quit(app);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        feed_key(app, &event->key);
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        feed_mouse(input, app, event);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        input->stick = (shv_vec2){0, 0};
        app_steer(app, input->stick);
        break;
    case SDL_CONTROLLERAXISMOTION:
        feed_axis(input, app, &event->caxis);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        feed_button(app, &event->cbutton);
        break;
    case SDL_DROPFILE:
        app_open(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    default:
        break;
    }
}
