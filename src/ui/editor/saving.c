#include "ui/editor/saving.h"

#include "base/file.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = 1000 };

/* A browser may clear or refuse its storage, so the user gets a file whatever came of saving. */
static void download(Editor *editor, Saved saved, const char *path) {
    Context *context = editor->context;
    const char *name = path_name(path);
    char *text = scene_text(draft_scene(editor->document->draft));
    context_download(context, name, text, text ? strlen(text) : 0);
    if (text && saved == SAVED_NOT) {
        context_say(context, TONE_BAD,
                    TEXT_FORMAT(context->language, TEXT_EDIT_ONLY_DOWNLOADED, name).chars);
    } else if (saved == SAVED_AS_COPY) {
        context_say(context, TONE_GOOD,
                    TEXT_FORMAT(context->language, TEXT_EDIT_SAVED_COPY, name).chars);
    }
    free(text);
    editor->entry.kind = ENTRY_NONE;
}

/* `path` is where the scene went, or was to go. */
static void report(Editor *editor, Saved saved, const char *path, Problem *problem) {
    Document *document = editor->document;
    const Language language = editor->context->language;
    editor_list_recent(editor);
    if (editor->context->browser) {
        download(editor, saved, path);
        return;
    }
    if (saved != SAVED_NOT) {
        const TextId id = saved == SAVED_AS_COPY ? TEXT_EDIT_SAVED_COPY : TEXT_EDIT_SAVED;
        const Text message = TEXT_FORMAT(language, id, path);
        context_say(editor->context, TONE_GOOD, message.chars);
        message_print(stderr, "saved %s", path);
        return;
    }
    const Words cause = problem_words(problem);
    const bool kept = document_back_up(document, problem) && document->backup.chars[0];
    const TextId id = kept ? TEXT_EDIT_SAVE_FAILED_KEPT : TEXT_EDIT_SAVE_FAILED;
    const Text message =
        TEXT_FORMAT(language, id, cause.in[language].chars, document->backup.chars);
    context_say(editor->context, TONE_BAD, message.chars);
    message_print(stderr, "could not save: %s", cause.in[LANGUAGE_ENGLISH].chars);
}

void saving_save(Editor *editor) {
    if (editor->document->file.chars[0]) {
        Problem problem = {0};
        const Saved saved = document_save(editor->document, &problem);
        report(editor, saved, editor->document->file.chars, &problem);
    } else {
        saving_ask_name(editor);
    }
}

static bool is_taken(const Document *document, const char *name) {
    Path path;
    return scene_folder_path(document->scene_folder.chars, name, &path) && file_exists(path.chars);
}

/* A backup is named after its origin, but so many share the plain stem that it proves nothing. */
static bool stem_names_origin(const Document *document, const char *title, Language language) {
    Path path;
    Scene origin;
    if (strcmp(document->stem, SCENE_PLAIN_STEM) == 0 ||
        !scene_folder_path(document->scene_folder.chars, document->stem, &path) ||
        !scene_load(&origin, path.chars, &(Problem){0})) {
        return false;
    }
    const bool has_title = strcmp(phrase_in(&origin.name, language), title) == 0;
    scene_free(&origin);
    return has_title;
}

/* The name of the level that the work came from, or else its title, or else one that is free. */
static Text likely_name(const Document *document, Language language) {
    const char *title = phrase_in(&draft_scene(document->draft)->name, language);
    const bool is_origin = !document->file.chars[0] && stem_names_origin(document, title, language);
    const char *words = *title && !is_origin ? title : document->stem;
    Text name;
    text_copy(name.chars, sizeof name.chars, words, strlen(words));
    const bool must_be_free = !*title && !is_origin && !document->file.chars[0];
    for (int number = 2; must_be_free && is_taken(document, name.chars) && number < MOST_NUMBERS;
         number++) {
        (void)snprintf(name.chars, sizeof name.chars, "%s-%d", document->stem, number);
    }
    return name;
}

void saving_ask_name(Editor *editor) {
    editor->entry = (Entry){.kind = ENTRY_FILE_NAME};
    text_field_insert(&editor->entry.field,
                      likely_name(editor->document, editor->context->language).chars);
    editor->entry.field.all_selected = true;
}

void saving_take_name(Editor *editor, bool replaces) {
    Entry *entry = &editor->entry;
    if (entry->field.composing[0] && text_field_insert(&entry->field, entry->field.composing)) {
        entry->field.composing[0] = '\0';
        replaces = false; /* it is another name than the one that was asked about */
    }
    Path path;
    if (!scene_folder_path(editor->document->scene_folder.chars, entry->field.chars, &path)) {
        context_say_text(editor->context, TONE_BAD, TEXT_EDIT_NAME_NEEDED);
        return;
    }
    Problem problem = {0};
    const Saved saved = document_save_as(editor->document, &path, replaces, &problem);
    entry->name_is_taken = saved == SAVED_NOT_NAME_TAKEN;
    entry->kind = saved == SAVED_AS_EXPECTED ? ENTRY_NONE : entry->kind;
    if (!entry->name_is_taken) {
        report(editor, saved, path.chars, &problem);
    }
}
