/* A Windows program that misbehaves to order, for the tests beside it.
 *
 *   subject crash | hang | flood | quit | stay
 *   subject words WORD...   writes each word to words.txt, between brackets
 *   subject leave MODE      starts a detached copy that stays, and then goes on as MODE */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static void write_words(int count, wchar_t **words) {
    FILE *out = fopen("words.txt", "wb");
    for (int i = 0; out && i < count; i++) {
        char word[256] = "";
        WideCharToMultiByte(CP_UTF8, 0, words[i], -1, word, sizeof word, NULL, NULL);
        fprintf(out, "[%s]\n", word);
    }
    if (out) {
        fclose(out);
    }
}

static void leave_a_copy(void) {
    wchar_t self[MAX_PATH];
    wchar_t line[MAX_PATH + 8];
    GetModuleFileNameW(NULL, self, MAX_PATH);
    wsprintfW(line, L"\"%s\" stay", self);
    if (CreateProcessW(self, line, NULL, NULL, TRUE, DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP,
                       NULL, NULL, &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)},
                       &(PROCESS_INFORMATION){0})) {
        CreateDirectoryW(L"has-left-a-copy", NULL);
    }
}

/* What a program also does with no input counts as a failure to start. */
static void end_unless_given_input(void) {
    if (getchar() == EOF) {
        exit(0);
    }
}

int wmain(int argc, wchar_t **argv) {
    for (int i = 1; i < argc; i++) {
        if (wcscmp(argv[i], L"words") == 0) {
            write_words(argc - i - 1, argv + i + 1);
            break;
        }
        if (wcscmp(argv[i], L"leave") == 0) {
            leave_a_copy();
        } else if (wcscmp(argv[i], L"crash") == 0) {
            end_unless_given_input();
            *(volatile char *)VirtualAlloc(NULL, 1, MEM_RESERVE, PAGE_NOACCESS) = 0;
        } else if (wcscmp(argv[i], L"hang") == 0) {
            end_unless_given_input();
            Sleep(INFINITE);
        } else if (wcscmp(argv[i], L"stay") == 0) {
            Sleep(INFINITE);
        } else if (wcscmp(argv[i], L"flood") == 0) {
            while (puts("null") >= 0) {
            }
        }
    }
    end_unless_given_input();
    fputs("the subject gives up\n", stderr);
    return -1;
}
