#include "geometry/shape.h"

const char *shv_status_text(shv_status status) {
    switch (status) {
    case SHV_OK:
        return "done";
    case SHV_INVALID_ARGUMENT:
        return "an argument is missing, not finite or out of range";
    case SHV_INVALID_SHAPE:
        return "the shape is not valid";
    case SHV_SELF_CROSSING:
        return "the polygon crosses itself";
    case SHV_TOO_THIN:
        return "a body that moves needs some width in every direction";
    case SHV_STALE_ID:
        return "the body is not in the world";
    case SHV_OUT_OF_MEMORY:
        return "out of memory";
    case SHV_WORK_LIMIT:
        return "the work bound was reached";
    case SHV_STUCK:
        return "a body overlaps another and has no way out";
    case SHV_BUFFER_TOO_SMALL:
        return "the buffer is too small";
    case SHV_CORRUPT_SAVE:
        return "the save is cut short or corrupt";
    case SHV_NEWER_SAVE:
        return "the save needs a later release";
    case SHV_REPEATED_BODY:
        return "two wishes name one body";
    case SHV_TOO_MANY_CORNERS:
        return "the hull has more corners than a polygon can hold";
    case SHV_WRITE_FAILED:
        return "the recording could not be written";
    }
    return "unknown status";
}

/* Cosine and sine within 45 degrees of zero, by their Taylor series. The C library's differ in
 * the last bit from one system to the next. */
static shv_vec2 axis_near_zero(double degrees) {
    /* 1 / (k (k + 1)): each term of a series is the one before times -x^2 and one of these. */
    static const double cosine_steps[] = {1.0 / 240, 1.0 / 182, 1.0 / 132, 1.0 / 90,
                                          1.0 / 56,  1.0 / 30,  1.0 / 12,  1.0 / 2};
    static const double sine_steps[] = {1.0 / 272, 1.0 / 210, 1.0 / 156, 1.0 / 110,
                                        1.0 / 72,  1.0 / 42,  1.0 / 20,  1.0 / 6};
    const double x = degrees * 0.017453292519943295;
    double cosine = 1;
    double sine_over_x = 1;
    for (size_t i = 0; i < sizeof sine_steps / sizeof *sine_steps; i++) {
        cosine = 1 - x * x * cosine_steps[i] * cosine;
        sine_over_x = 1 - x * x * sine_steps[i] * sine_over_x;
    }
    return (shv_vec2){cosine, x * sine_over_x};
}

shv_pose shv_pose_at(double x, double y, double degrees) {
    if (!isfinite(degrees)) {
        return (shv_pose){{x, y}, {NAN, NAN}};
    }
    /* Taking off whole turns and quarter turns rounds nothing. */
    const double turn = fabs(degrees) < 360 ? degrees : fmod(degrees, 360);
    const int quarters = (int)(turn / 90 + (turn < 0 ? -0.5 : 0.5));
    shv_vec2 axis = axis_near_zero(turn - 90.0 * quarters);
    for (int i = 0; i < (quarters + 4) % 4; i++) {
        axis = vec_perp(axis);
    }
    return (shv_pose){{x, y}, vec_without_negative_zero(axis)};
}

shv_vec2 shv_pose_apply(shv_pose pose, shv_vec2 point) {
    return pose_apply(pose_normalised(pose), point);
}
