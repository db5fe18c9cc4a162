/* A controller without a window, with its settings and autosaves in a scratch folder. */
#pragma once

#include "activity/mode.h"
#include "document/controller.h"
#include "support/check-main.h"
#include "support/hold.h"
#include "support/samples.h"
#include "support/scratch.h"

/* Those of the last window that was launched. */
extern SsgController *controller;
extern SsgDocument *document;
extern SsgGame *game;

/* Its latest refusal or failure, or NULL. */
extern char *failure;

void ssg_fixture_set_up (void);
void ssg_fixture_tear_down (void);

/* Starts the program afresh, with the file @name or NULL, and waits for its game. Returns the
 * number of windows. */
guint ssg_fixture_launch (const char *name);

/* Waits until nothing is being loaded or saved. */
void ssg_fixture_wait (void);

/* These wait too. */
void ssg_fixture_open (SsgGameSource *source);
void ssg_fixture_open_text (const char *text);
void ssg_fixture_open_file (const char *name);
void ssg_fixture_answer (SsgAnswer answer);
void ssg_fixture_choose (const char *name);

guint ssg_fixture_get_cursor (void);
guint ssg_fixture_count_autosaves (const char *extension);
