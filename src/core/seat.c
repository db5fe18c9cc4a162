#include "core/seat.h"

const char *const ssg_level_keywords[] = { SSG_LEVEL_KEYWORDS, NULL };

const char *
ssg_level_get_keyword (SsgLevel level)
{
  return ssg_level_keywords[level - SSG_LEVEL_BEGINNER];
}

const char *
ssg_level_resolve (const char *word)
{
  const char prefix[] = "level-";
  guint64 level;

  if (g_ascii_strncasecmp (word, prefix, strlen (prefix)) == 0
      && g_ascii_string_to_unsigned (word + strlen (prefix), 10, SSG_LEVEL_BEGINNER,
                                     SSG_LEVEL_MASTER, &level, NULL))
    return ssg_level_get_keyword (level);
  return word;
}

SsgSeat
ssg_seat_for_person (const char *name)
{
  g_autofree char *line = g_strstrip (ssg_excerpt (name));

  return (SsgSeat){ SSG_WHO_PERSON, .name = *line != '\0' ? g_intern_string (line) : NULL };
}

const char *
ssg_seat_get_keyword (SsgSeat self)
{
  if (self.who == SSG_WHO_COMPUTER)
    return ssg_level_get_keyword (self.level);
  return self.who == SSG_WHO_PERSON ? "human" : "engine";
}

gboolean
ssg_seat_parse (SsgSeat *self, const char *word, const char *name, GError **error)
{
  static const char *const keywords[] = { "human", SSG_LEVEL_KEYWORDS, "engine", NULL };
  int index = ssg_keyword_parse (keywords, ssg_level_resolve (word), error);

  if (index == 0)
    *self = SSG_SEAT_PERSON;
  else if (index > SSG_LEVEL_MASTER)
    *self = ssg_seat_for_engine (name);
  else if (index > 0)
    *self = ssg_seat_for_level (index);
  return index >= 0;
}
