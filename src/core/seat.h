/* Who plays a side, and how well. */
#pragma once

#include "core/types.h"

/* The computer's eight levels ascend in strength, and level N has the value N. */
typedef enum
{
  SSG_LEVEL_NONE,
  SSG_LEVEL_BEGINNER,
  SSG_LEVEL_2,
  SSG_LEVEL_3,
  SSG_LEVEL_4,
  SSG_LEVEL_AMATEUR,
  SSG_LEVEL_SHANNON,
  SSG_LEVEL_7,
  SSG_LEVEL_MASTER,
} SsgLevel;

typedef enum
{
  SSG_WHO_PERSON,
  SSG_WHO_COMPUTER,
  SSG_WHO_ENGINE, /* an outside program */
} SsgWho;

/* The player of one side. It owns nothing, and all zeros are a person. */
typedef struct
{
  SsgWho who;
  SsgLevel level;     /* the computer's; else SSG_LEVEL_NONE */
  const char *engine; /* an engine's name, interned; else NULL */
  const char *name;   /* a person's, interned, if they have given one; else NULL */
} SsgSeat;

#define SSG_SEAT_PERSON ((SsgSeat){ .who = SSG_WHO_PERSON })

/* The @name is cut to one short line, and a blank one is none. */
SsgSeat ssg_seat_for_person (const char *name);

static inline SsgSeat
ssg_seat_for_level (SsgLevel level)
{
  return (SsgSeat){ SSG_WHO_COMPUTER, .level = level };
}

static inline SsgSeat
ssg_seat_for_engine (const char *name)
{
  return (SsgSeat){ SSG_WHO_ENGINE, .engine = g_intern_string (name) };
}

static inline gboolean
ssg_seat_equal (SsgSeat a, SsgSeat b)
{
  return a.who == b.who && a.level == b.level && a.engine == b.engine && a.name == b.name;
}

/* The word of files and settings: "human", a level's, or "engine". */
const char *ssg_seat_get_keyword (SsgSeat self);

/* The reverse, which also takes a level's number. @name counts only for an engine. Fails, listing
 * the words, and leaves @self as it is. */
gboolean ssg_seat_parse (SsgSeat *self, const char *word, const char *name, GError **error);

#define SSG_LEVEL_KEYWORDS                                                                         \
  "beginner", "level-2", "level-3", "level-4", "amateur", "shannon", "level-7", "master"

/* From SSG_LEVEL_BEGINNER on, ending in NULL. */
extern const char *const ssg_level_keywords[];

const char *ssg_level_get_keyword (SsgLevel level);

/* Every level also goes by its number. For such a @word as "level-8" this returns the keyword, and
 * otherwise @word itself. */
const char *ssg_level_resolve (const char *word);
