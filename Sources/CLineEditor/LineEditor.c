#include "CLineEditor.h"

#include <fcntl.h>
#include <histedit.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

static EditLine *editor;
static History *lines;
static char *history_file;
static const char *current_prompt = "";
static LineEditorCompleter completer;
static void *completer_context;
static struct termios original_modes;
static volatile sig_atomic_t interrupted;

static void note_interrupt(int signal) { interrupted = 1; }

void interrupt_catch(void) {
    struct sigaction action = {.sa_handler = note_interrupt};
    sigaction(SIGINT, &action, NULL);
}

bool interrupt_is_pending(void) { return interrupted; }

void interrupt_clear(void) { interrupted = 0; }

// libedit passes these signals on with the terminal as it is between two reads, which is still without echo.
static void give_terminal_back(int number) {
    struct termios modes;
    struct sigaction ours, usual = {.sa_handler = SIG_DFL};
    sigset_t only;
    tcgetattr(STDIN_FILENO, &modes);
    // A job that is killed while it is suspended has given it back already, and would be stopped for trying again.
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    if (foreground == -1 || foreground == getpgrp()) tcsetattr(STDIN_FILENO, TCSANOW, &original_modes);
    sigaction(number, &usual, &ours);
    sigemptyset(&only);
    sigaddset(&only, number);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
    // Only a process that was suspended gets here.
    sigaction(number, &ours, NULL);
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

static void catch_signals(void) {
    struct sigaction action = {.sa_handler = give_terminal_back, .sa_flags = SA_RESTART}, old;
    // libedit redraws at SIGCONT, which must wait until the modes are back.
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGCONT);
    const int numbers[] = {SIGTSTP, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN) sigaction(numbers[i], &action, NULL);
    }
}

static const char *give_prompt(EditLine *unused) { return current_prompt; }

static unsigned char complete(EditLine *unused, int key) {
    const LineInfo *line = el_line(editor);
    return completer(completer_context, line->buffer, (int)(line->cursor - line->buffer)) ? CC_REDISPLAY : CC_REFRESH;
}

static unsigned char drop_line(EditLine *unused, int key) {
    interrupted = 1;
    return CC_EOF;
}

static unsigned char ignore_key(EditLine *unused, int key) { return CC_NORM; }

// libedit gives up on a sequence at the first byte that fits no binding, and inserts the rest. So each key that xterm
// can send is bound, with each set of modifiers.
static void ignore_unused_keys(void) {
    char key[16];
    el_set(editor, EL_ADDFN, "uidb-ignore", "Do nothing", ignore_key);
    for (int modifiers = 1; modifiers <= 16; modifiers++) {
        for (int number = 1; number <= 34; number++) {
            snprintf(key, sizeof key, modifiers == 1 ? "\\e[%d~" : "\\e[%d;%d~", number, modifiers);
            el_set(editor, EL_BIND, key, "uidb-ignore", NULL);
        }
        for (const char *letter = "ABCDEFHPQRS"; *letter; letter++) {
            snprintf(key, sizeof key, "\\e[1;%d%c", modifiers, *letter);
            el_set(editor, EL_BIND, key, "uidb-ignore", NULL);
        }
    }
    // The marks around a paste, which a shell may have left on, and the function keys of the Linux console.
    const char *others[] = {"\\e[200~", "\\e[201~", "\\e[[A", "\\e[[B", "\\e[[C", "\\e[[D", "\\e[[E"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) el_set(editor, EL_BIND, others[i], "uidb-ignore", NULL);
}

// In any other locale libedit drops every byte above 127.
static void use_utf8(void) {
    const char *locales[] = {"", "C.UTF-8", "en_US.UTF-8"};
    for (size_t i = 0; i < sizeof locales / sizeof *locales; i++) {
        if (setlocale(LC_CTYPE, locales[i]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) return;
    }
}

static History *load_history(void) {
    History *loaded = history_init();
    HistEvent event;
    history(loaded, &event, H_SETSIZE, 1000);
    history(loaded, &event, H_SETUNIQUE, 1);
    if (history_file) history(loaded, &event, H_LOAD, history_file);
    return loaded;
}

static void bind_keys(void) {
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_ADDFN, "uidb-complete", "Complete the word", complete);
    el_set(editor, EL_ADDFN, "uidb-drop-line", "Drop the line", drop_line);
    ignore_unused_keys();
    const char *bindings[][2] = {
        {"^R", "em-inc-search-prev"},   {"^W", "ed-delete-prev-word"}, {"\\e[3~", "ed-delete-next-char"},
        {"\\e[1~", "ed-move-to-beg"},   {"\\e[4~", "ed-move-to-end"},  {"\\e[1;5D", "ed-prev-word"},
        {"\\e[1;5C", "em-next-word"},   {"\\e[1;3D", "ed-prev-word"},  {"\\e[1;3C", "em-next-word"},
    };
    for (size_t i = 0; i < sizeof bindings / sizeof *bindings; i++) {
        el_set(editor, EL_BIND, bindings[i][0], bindings[i][1], NULL);
    }
    el_source(editor, NULL);
    // These come last, because `bind -v` in .editrc clears all that was bound before it.
    el_set(editor, EL_BIND, "^I", "uidb-complete", NULL);
    el_set(editor, EL_BIND, "^C", "uidb-drop-line", NULL);
    el_set(editor, EL_BIND, "-a", "^C", "uidb-drop-line", NULL);
}

bool line_editor_start(const char *history_path, LineEditorCompleter new_completer, void *context) {
    use_utf8();
    if (tcgetattr(STDIN_FILENO, &original_modes) != 0) return false;
    editor = el_init("uidb", stdin, stdout, stderr);
    if (!editor) return false;
    completer = new_completer;
    completer_context = context;
    history_file = history_path ? strdup(history_path) : NULL;
    lines = load_history();
    el_set(editor, EL_HIST, history, lines);
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_PROMPT_ESC, give_prompt, LINE_EDITOR_FENCE);
    bind_keys();
    int is_editing = 0;
    el_get(editor, EL_EDITMODE, &is_editing);
    if (!is_editing) {
        line_editor_stop();
        return false;
    }
    el_set(editor, EL_SETTY, "-d", "-icrnl", "-inlcr", NULL);
    el_set(editor, EL_SETTY, "-x", "-icrnl", "-inlcr", "-icanon", "-echo", NULL);
    catch_signals();
    return true;
}

// `el_end` is not called, because it throws away input that is meant for the shell.
void line_editor_stop(void) { tcsetattr(STDIN_FILENO, TCSADRAIN, &original_modes); }

const char *line_editor_read(const char *prompt) {
    current_prompt = prompt;
    el_resize(editor);
    // While a line is edited Ctrl-C is a key: a signal could come just before the read, and macOS retries the read.
    struct termios modes;
    el_set(editor, EL_PREP_TERM, 1);
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_cc[VINTR] = _POSIX_VDISABLE;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
    int count = 0;
    const char *line = el_gets(editor, &count);
    fflush(stdout);
    current_prompt = "";
    return count > 0 && !interrupted ? line : NULL;
}

void line_editor_replace(int code_points, const char *text) {
    el_deletestr(editor, code_points);
    el_insertstr(editor, text);
}

void line_editor_remember(const char *line) {
    HistEvent event;
    history(lines, &event, H_ENTER, line);
    if (!history_file) return;
    char temporary[PATH_MAX], lock_path[PATH_MAX];
    if (snprintf(temporary, sizeof temporary, "%s.%d", history_file, getpid()) >= (int)sizeof temporary) return;
    if (snprintf(lock_path, sizeof lock_path, "%s.lock", history_file) >= (int)sizeof lock_path) return;
    // Another prompt may be between its own reading and saving. The history itself is replaced, and so cannot be locked.
    int lock = open(lock_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    flock(lock, LOCK_EX);
    History *saved = load_history();
    history(saved, &event, H_ENTER, line);
    if (history(saved, &event, H_SAVE, temporary) < 0 || rename(temporary, history_file) != 0) unlink(temporary);
    history_end(saved);
    close(lock);
}
