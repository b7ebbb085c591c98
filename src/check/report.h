/* What `shove check` prints and saves. Both return false if memory runs out. */
#ifndef CHECK_REPORT_H
#define CHECK_REPORT_H

#include "check/check.h"

bool check_write_report(const Check *check, FILE *out);

/* A line for each finding: its pair as `shove collide` reads it, with the claim if there is one. */
bool check_write_failures(const Check *check, FILE *out);

/* What a program that did not start had to say. Nothing, for any other. */
void check_write_false_start(const Check *check, FILE *out);

#endif
