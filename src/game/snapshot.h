/* The text of an autosave. docs/file-format.md describes it. */
#pragma once

#include "game/candidate.h"

/* The version that is written, and the newest that is read. */
#define SSG_SNAPSHOT_VERSION 1

GBytes *ssg_snapshot_write (const SsgCandidate *candidate, GError **error);

/* Fills in a @candidate that has no record yet. Fails if the text is damaged in any way. */
gboolean ssg_snapshot_read (SsgCandidate *candidate, GBytes *bytes, GError **error);

/* From the @start of the text alone: whether it may hold unsaved work, and its file or NULL. */
gboolean ssg_snapshot_peek (const char *start, GFile **file);
