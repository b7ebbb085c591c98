#include "play/input.h"

static int axis(KeySet held, Key negative, Key positive) {
    return ((held & KEY_BIT(positive)) != 0) - ((held & KEY_BIT(negative)) != 0);
}

Input input_from_keys(KeySet held) {
    return (Input){.steer = {axis(held, KEY_LEFT, KEY_RIGHT), axis(held, KEY_UP, KEY_DOWN)},
                   .turn = axis(held, KEY_Q, KEY_E),
                   .rewind = (held & KEY_BIT(KEY_Z)) != 0};
}
