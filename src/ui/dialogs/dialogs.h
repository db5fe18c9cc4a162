/* The stock dialogs. Newer GTK and libadwaita replace these calls, so they are kept in one place.
 * All text is plain, and no callback comes once @parent is gone. */
#pragma once

#include "document/controller.h"

#include <adwaita.h>

typedef void (*SsgAnswerFunc) (GtkWindow *parent, SsgAnswer answer);

/* @file is NULL if the user cancelled. */
typedef void (*SsgFileFunc) (GtkWindow *parent, GFile *file);

/* Shows a @dialog of our own at this size, but no larger than its @parent. */
void ssg_dialogs_present (GtkWindow *dialog, GtkWindow *parent, int width, int height);

void ssg_dialogs_show_about (GtkWindow *parent);
void ssg_dialogs_show_rules (GtkWindow *parent);
void ssg_dialogs_show_error (GtkWindow *parent, const char *heading, const char *message);

/* Names the cause for a file that was not written. */
void ssg_dialogs_show_write_error (GtkWindow *parent, const char *heading, const GError *error);

/* A question with Cancel and two more buttons, or one if @accept is NULL. */
void ssg_dialogs_ask (GtkWindow *parent, const char *heading, const char *body, const char *discard,
                      const char *accept, SsgAnswerFunc callback);

/* Offers the files with these @suffixes under the name @filter. @near is a file whose folder to
 * start in, or NULL. With a @name, the file is one to save. */
void ssg_dialogs_choose_file (GtkWindow *parent, const char *title, const char *filter,
                              const char *const *suffixes, GFile *near, const char *name,
                              SsgFileFunc callback);

/* Offers one way on besides closing, which @callback hears of as SSG_ANSWER_ACCEPT. A program's
 * @output is shown as it is, and may be NULL. */
void ssg_dialogs_offer (GtkWindow *parent, const char *heading, const char *message,
                        const char *output, const char *offer, SsgAnswerFunc callback);
