/* Stands in for the inspector and the editor until they exist. */
#ifndef UI_PENDING_H
#define UI_PENDING_H
#include "game/pair.h"
#include "ui/app.h"
#if __has_include("ui/inspector/inspector.h")
#include "ui/inspector/inspector.h"
#else
#define inspector_open(app) NULL
#define inspector_open_pair(app, pair) (pair_free(pair), NULL)
#define inspector_show_step(screen, app, step) false
#endif
#if __has_include("ui/editor/editor.h")
#include "ui/editor/editor.h"
#else
typedef struct Document Document;
#define editor_open(app, document) NULL
#define document_destroy(document) (void)(document)
#endif
#endif
