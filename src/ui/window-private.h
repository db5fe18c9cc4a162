/* What the parts of SsgWindow share. */
#pragma once

#include "ui/coach-bar.h"
#include "ui/side-panel.h"
#include "ui/status-bar.h"
#include "ui/window.h"

struct _SsgWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *window_title;
  GtkWidget *header, *new_button, *redo_button, *panel_button;
  AdwFlap *flap;
  AdwToastOverlay *toasts;
  SsgBoardView *board_view;
  SsgStatusBar *status_bar;
  SsgSidePanel *side_panel;
  SsgCoachBar *coach_bar;

  /* window-study.c */
  GtkWidget *leave_button, *legend_strip, *legends, *lines_strip;
  GtkFlowBox *lines;
  gboolean is_presenting, had_panel;

  SsgDocument *document;
  SsgGame *game; /* the document's */

  /* window-files.c: what happens once the open game's work is safe, and what was replaced unasked.
   */
  SsgCandidate *incoming;
  gboolean closing;
  gboolean asking;
  SsgCandidate *replaced;
  AdwToast *replaced_toast;
};

/* Shows plain text, and returns the toast without a reference. */
AdwToast *ssg_window_toast (SsgWindow *self, const char *text);

/* The board's title, or else the file's name. */
char *ssg_window_get_game_name (SsgWindow *self);

void ssg_window_init_actions (SsgWindow *self);
void ssg_window_clear_actions (SsgWindow *self);

/* Adds the actions of the analysis, the review, the lessons and the full screen. */
void ssg_window_init_study (SsgWindow *self);

void ssg_window_export_picture (SsgWindow *self);

void ssg_window_init_files (SsgWindow *self);
void ssg_window_clear_files (SsgWindow *self);
void ssg_window_open (SsgWindow *self);
void ssg_window_save (SsgWindow *self);
void ssg_window_save_as (SsgWindow *self);
void ssg_window_copy (SsgWindow *self);
void ssg_window_paste (SsgWindow *self);
void ssg_window_bring_back (SsgWindow *self);
