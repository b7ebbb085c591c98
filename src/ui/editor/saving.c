#include "ui/editor/saving.h"

#include "base/file.h"
#include "scene/scene_write.h"

#include <stdlib.h>
#include <string.h>

/* A browser may clear its storage, so the user gets a file as well. */
static void download(Editor *editor) {
    const Document *document = editor->document;
    char *text = scene_text(draft_scene(document->draft));
    context_download(editor->context, path_name(document->file.chars), text,
                     text ? strlen(text) : 0);
    free(text);
}

static void report(Editor *editor, Saved saved, Problem *problem) {
    Document *document = editor->document;
    const Language language = editor->context->language;
    editor_list_recent(editor);
    if (saved != SAVED_NOT && editor->context->browser) {
        download(editor);
        return;
    }
    if (saved != SAVED_NOT) {
        const TextId id = saved == SAVED_AS_COPY ? TEXT_EDIT_SAVED_COPY : TEXT_EDIT_SAVED;
        const Text message = TEXT_FORMAT(language, id, document->file.chars);
        context_say(editor->context, TONE_GOOD, message.chars);
        message_print(stderr, "saved %s", document->file.chars);
        return;
    }
    const Text cause = problem_text(problem);
    const bool kept = document_back_up(document, problem) && document->backup.chars[0];
    const TextId id = kept ? TEXT_EDIT_SAVE_FAILED_KEPT : TEXT_EDIT_SAVE_FAILED;
    const Text message = TEXT_FORMAT(language, id, cause.chars, document->backup.chars);
    context_say(editor->context, TONE_BAD, message.chars);
    message_print(stderr, "could not save: %s", cause.chars);
}

void saving_save(Editor *editor) {
    if (editor->document->file.chars[0]) {
        Problem problem = {0};
        report(editor, document_save(editor->document, &problem), &problem);
    } else {
        saving_ask_name(editor);
    }
}

/* Work from a backup is offered the name of the file that it came from. */
static const char *likely_name(const Editor *editor) {
    const Document *document = editor->document;
    const char *name = phrase_in(&draft_scene(document->draft)->name, editor->context->language);
    Path path;
    const bool has_origin =
        !document->file.chars[0] &&
        scene_folder_path(document->scene_folder.chars, document->stem, &path) &&
        file_exists(path.chars);
    return *name && !has_origin ? name : document->stem;
}

void saving_ask_name(Editor *editor) {
    editor->entry = (Entry){.kind = ENTRY_FILE_NAME};
    text_field_insert(&editor->entry.field, likely_name(editor));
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
        report(editor, saved, &problem);
    }
}
