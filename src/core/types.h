/* The words that every part of the program shares: sides, rules, edges and errors. */
#pragma once

#include <glib.h>

/* Vertices and edges are indices from 0. People and files see an edge's index plus one. */
typedef guint32 SsgVertex;
typedef guint32 SsgEdge;

/* No vertex, or no edge. */
#define SSG_NONE G_MAXUINT32

/* The most vertices, and the most edges, that a board can have. */
#define SSG_MAX_BOARD_SIZE 2000000u

typedef struct
{
  SsgVertex u, v;
} SsgEnds;

/* A side, and the owner of an edge: SSG_SIDE_NONE owns the free ones. */
typedef enum
{
  SSG_SIDE_SHORT,
  SSG_SIDE_CUT,
  SSG_SIDE_NONE,
} SsgSide;

typedef enum
{
  SSG_RULES_CLASSIC,
  SSG_RULES_WEIGHTED,      /* ends when Short's edges join the terminals */
  SSG_RULES_WEIGHTED_FULL, /* ends when the cost can no longer change */
  SSG_N_RULES
} SsgRules;

typedef enum
{
  SSG_ERROR_INVALID, /* input that makes no sense */
  SSG_ERROR_ILLEGAL_MOVE,
  SSG_ERROR_LIMIT,      /* input that is too large */
  SSG_ERROR_RESOURCES,  /* the system denied us a process or a pipe, which is no player's fault */
  SSG_ERROR_NOT_LOADED, /* an outside program failed before its first answer */
  SSG_ERROR_UNFIT,      /* an outside program cannot play this kind of game, which is no fault */
} SsgError;

#define SSG_ERROR (ssg_error_quark ())
GQuark ssg_error_quark (void);

/* Both set an SSG_ERROR_INVALID and return FALSE. The second puts the start of a user's @text in
 * place of the one %s in its @format. */
gboolean ssg_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean ssg_fail_on (GError **error, const char *format, const char *text);

/* ssg_fail() for a function that returns a pointer. */
#define ssg_fail_null(...) (ssg_fail (__VA_ARGS__), NULL)

/* The fixed names that files and commands use, indexed by the enums above and ending in NULL. */
extern const char *const ssg_side_keywords[];
extern const char *const ssg_rules_keywords[];

/* The index of @word in @keywords, ignoring case, or -1 with an error that lists them. */
int ssg_keyword_parse (const char *const *keywords, const char *word, GError **error);

/* For a GHashTable whose keys point to SsgEnds. */
guint ssg_ends_hash (gconstpointer ends);
gboolean ssg_ends_equal (gconstpointer a, gconstpointer b);

/* "Short" or "Cut", translated. */
const char *ssg_side_get_name (SsgSide side);

/* The start of a user's @text on one line, short enough for a message. */
char *ssg_excerpt (const char *text);

/* The same for a sentence. If it could reorder the words around it, as right-to-left script does,
 * it is set between invisible signs that prevent this. */
char *ssg_isolate (const char *text);

/* @text without those signs, for a reader that would not obey them. */
char *ssg_strip_isolates (const char *text);

/* Whether @c steers a terminal, ends a line, or sets the direction of the text around it. */
gboolean ssg_is_control (gunichar c);

/* A user's @text for one line of a terminal. A line break shows as \n, a tab as a blank, and any
 * other such character as \uXXXX. */
char *ssg_escape_for_terminal (const char *text);

/* A user's @text for an XML element or attribute. What XML cannot hold becomes U+FFFD. */
char *ssg_escape_for_xml (const char *text);

/* Whether the cost of Short's route counts. */
static inline gboolean
ssg_rules_are_weighted (SsgRules rules)
{
  return rules != SSG_RULES_CLASSIC;
}

static inline SsgSide
ssg_side_other (SsgSide side)
{
  return side == SSG_SIDE_SHORT ? SSG_SIDE_CUT : SSG_SIDE_SHORT;
}
