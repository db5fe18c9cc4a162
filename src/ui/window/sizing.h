/* Ways for an AdwBin to ask for less room than its child would. */
#pragma once

#include <adwaita.h>

/* Has it ask for what @measure says. Its child gets all of it, and at least its least width. */
void ssg_sizing_set (AdwBin *bin, GtkCustomMeasureFunc measure);

/* For the header bar, which drops buttons once the window is narrow. Until then they must not keep
 * the window from getting there, so it is cut off for a frame instead. */
void ssg_sizing_yield_width (AdwBin *bin);

/* Gives it a @child that scrolls beyond so many @percent of the window's height. By itself, a
 * scrolled window would not take its width into account, and ask for far too much. */
void ssg_sizing_scroll (AdwBin *bin, GtkWidget *child, int percent);
