/* Checks that the tests of each imported format share. */
#pragma once

#include "formats/export.h"
#include "formats/files.h"

#define TRIANGLE "s-a 1.5, a-t 2, s-t 4"

/* The edges that @text gives, or else the error with a ? before each choice; then any warnings. */
char *ssg_describe_import (const char *name, const char *text, SsgImportChoices choices);
char *ssg_describe_bytes (const char *name, GBytes *bytes, SsgImportChoices choices);

/* @original must give the TRIANGLE with any line ends, in UTF-16, and under a misleading name. */
void ssg_assert_reads_as_triangle (const char *original);

/* Random boards with awkward names must come back from @format as they were. */
void ssg_assert_round_trips (SsgExportFormat format);

/* The first vertex of @text must lie to the left of the second, and above it. */
void ssg_assert_first_is_north_west (const char *text);

/* @start and then 20,000 times @part, with @middle halfway, must be refused for @cause. */
void ssg_assert_refuses_repeats (const char *start, const char *part, const char *middle,
                                 const char *cause);
