/* The choices of New Game. */
#pragma once

#include "core/record.h"

/* The most edges, or vertices, that the window takes. */
#define SSG_WINDOW_MAX_SIZE 50000u

/* The largest Bridg-It board within that limit. */
#define SSG_WINDOW_MAX_ORDER 158u

typedef struct
{
  const SsgRecord *template; /* a game to start from, or NULL for Bridg-It */
  guint order;               /* of Bridg-It */
  SsgRules rules;
  SsgSide first;
  SsgLevel levels[2];
} SsgSetup;

/* What the first start shows. */
extern const SsgSetup ssg_default_setup;

/* The template's moves are kept, unless the setup changes the rules or who starts. */
SsgRecord *ssg_setup_make_record (const SsgSetup *self);

/* The games in examples/, which are built into the program, as SsgRecord. */
GPtrArray *ssg_setup_list_examples (void);
