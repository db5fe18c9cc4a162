/* Numbers as text. Weights are whole millionths, so that their sums are exact. */
#pragma once

#include "core/types.h"

typedef gint64 SsgWeight;

#define SSG_WEIGHT_ONE G_GINT64_CONSTANT (1000000)
#define SSG_WEIGHT_MAX_TOTAL (SSG_WEIGHT_ONE * SSG_WEIGHT_ONE * SSG_WEIGHT_ONE)

/* The cost of a disconnection: above every real cost, and safe to add to one or to itself. */
#define SSG_WEIGHT_INFINITE (2 * SSG_WEIGHT_MAX_TOTAL)

/* A number's text as a value, so that it needs no freeing: ssg_weight_to_text (weight).text. */
typedef struct
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} SsgNumberText;

/* Both parsers take a decimal point or comma and an exponent, in any locale. They refuse "1,000",
 * which reads two ways. @rounded tells whether digits beyond the millionths were lost. */
gboolean ssg_weight_parse (const char *text, SsgWeight *weight, gboolean *rounded, GError **error);
gboolean ssg_real_parse (const char *text, double *value, GError **error);

/* The shortest text that reads back as the same number, with a point in any locale. */
SsgNumberText ssg_weight_to_text (SsgWeight weight);
SsgNumberText ssg_real_to_text (double value);

/* Like ssg_weight_to_text(), with the locale's decimal sign. For the screen only. */
SsgNumberText ssg_weight_to_local_text (SsgWeight weight);
