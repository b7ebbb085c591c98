/* An explanation as text and as data. Errors stay on the stream, for its owner to check once. */
#ifndef EXPLAIN_REPORT_H
#define EXPLAIN_REPORT_H

#include "explain/explanation.h"

void explanation_write_table(const Explanation *explanation, Language language, FILE *out);

/* One object, with a line for each step. docs/inspector.md lists the fields. */
void explanation_write_json(const Explanation *explanation, Language language, FILE *out);

#endif
