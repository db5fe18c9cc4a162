/* Ways for an AdwBin to ask for less room than its child would. */
#pragma once

#include <adwaita.h>

/* Has it ask for what @measure says. Its child gets all of it, and at least its least width. */
void ssg_sizing_set (AdwBin *bin, GtkCustomMeasureFunc measure);

/* For wrapping labels in a row. The row asks which width suits its height, and GTK would find that
 * by trying them at many widths. */
void ssg_sizing_ignore_height (AdwBin *bin);

/* Its natural width is the board's, so that no row of buttons makes the side panel fold. */
void ssg_sizing_follow_board (AdwBin *bin);

/* For the header bar, which drops buttons once the window is narrow. Until then they must not keep
 * the window from getting there, so it is cut off for a frame instead. */
void ssg_sizing_yield_width (AdwBin *bin);

/* For a scrolled window, which would not take its width into account, and ask for far too much
 * height. It takes so many @percent of the window at most. */
void ssg_sizing_fit_scrolled (AdwBin *bin, int percent);
