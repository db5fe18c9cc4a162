#include "cli/match/standings.h"

#include "formats/io/csv.h"

#include <glib/gi18n.h>
#include <math.h>

#define WIDTH 80
#define NAME_WIDTH 20
#define INDENT "    "

static const SsgStanding *
get_row (const SsgStandings *self, guint index)
{
  return &g_array_index (self->rows, SsgStanding, index);
}

static const SsgTeam *
get_team (const SsgStandings *self, const SsgStanding *row)
{
  return &g_array_index (self->plan->teams, SsgTeam, row->team);
}

/* The end of as much of @text as fits so many @columns, less which it leaves them. */
static const char *
fill (const char *text, int *columns)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);
      int width = g_unichar_iszerowidth (c) ? 0 : 1 + g_unichar_iswide (c);

      if (width > *columns)
        break;
      *columns -= width;
    }
  return text;
}

/* Prints a user's @text in just so many columns, to the left if @width is below 0. */
static void
print_cell (const char *text, int width)
{
  g_autofree char *escaped = ssg_escape_for_terminal (text);
  int spare = ABS (width);
  const char *end = fill (escaped, &spare);

  if (*end != '\0')
    {
      spare = ABS (width) - 1;
      end = fill (escaped, &spare);
    }
  g_print ("%*s%.*s%s%*s", width > 0 ? spare : 0, "", (int) (end - escaped), escaped,
           *end != '\0' ? "…" : "", width < 0 ? spare : 0, "");
}

static void
print_wrapped (const char *indent, const char *text)
{
  g_autofree char *escaped = ssg_escape_for_terminal (text);

  for (const char *line = escaped; *line != '\0'; line += *line == ' ')
    {
      const char *end = fill (line, &(int){ WIDTH - (int) strlen (indent) });
      const char *blank = *end != '\0' ? g_strrstr_len (line, end + 1 - line, " ") : NULL;

      if (blank != NULL && blank > line)
        end = blank;
      g_print ("%s%.*s\n", indent, (int) (end - line), line);
      line = end;
    }
}

static void
print_line (const char *const cells[8])
{
  static const int widths[] = { 4, -NAME_WIDTH, 10, 9, 9, 6, 6, 9 };

  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      print_cell (cells[i], widths[i]);
      g_print (i + 1 < G_N_ELEMENTS (widths) ? " " : "\n");
    }
}

G_GNUC_PRINTF (1, 2)
static SsgNumberText
format (const char *pattern, ...)
{
  SsgNumberText number;
  va_list arguments;

  va_start (arguments, pattern);
  g_vsnprintf (number.text, sizeof number.text, pattern, arguments);
  va_end (arguments);
  return number;
}

static SsgNumberText
format_loss (double loss)
{
  if (isnan (loss))
    return format ("-");
  return fabs (loss) < 1e4 ? format ("%.3f", fabs (loss) < 0.0005 ? 0 : loss)
                           : format ("%.2e", loss);
}

static void
print_row (const SsgStandings *self, const SsgStanding *row)
{
  const SsgTeamResult *result = &self->results[row->team];
  SsgNumberText cells[] = {
    format ("%u", row->rank),
    format_loss (row->loss),
    format_loss (result->side_losses[SSG_SIDE_SHORT]),
    format_loss (result->side_losses[SSG_SIDE_CUT]),
    format ("%u", result->thrown_away),
    format ("%u", result->faults),
    row->best_rank < row->worst_rank ? format ("%u-%u", row->best_rank, row->worst_rank)
                                     : format ("%u", row->rank),
  };

  print_line ((const char *[]){ cells[0].text, get_team (self, row)->name, cells[1].text,
                                cells[2].text, cells[3].text, cells[4].text, cells[5].text,
                                cells[6].text });
}

static void
print_problems (const SsgStandings *self)
{
  gboolean is_first = TRUE;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const char *problem = self->results[get_row (self, i)->team].problem;
      g_autofree char *cause = problem != NULL ? ssg_fault_summarize (problem) : NULL;

      if (cause == NULL)
        continue;
      if (is_first)
        g_print (_ ("\nThese teams could not play, or play on:\n"));
      is_first = FALSE;
      print_wrapped ("  ", get_team (self, get_row (self, i))->name);
      print_wrapped (INDENT, cause);
    }
}

const char *
ssg_standings_explain_loss (const SsgMatchPlan *plan)
{
  const SsgBoard *board = ssg_match_boards_get (plan->match.boards, 0, NULL, NULL);

  return ssg_rules_are_weighted (board->rules)
             ? _ ("Gives away: cost in a game, against best play. No connection costs as much as "
                  "all edges, and a forfeit twice that.")
             : _ ("Gives away: wins in a game, against best play. A forfeit counts as two.");
}

void
ssg_standings_print (const SsgStandings *self)
{
  if (self->rows->len == 0)
    return;

  /* Translators: these head columns of 4, 20, 10, 9, 9, 6, 6 and 9 letters. */
  print_line ((const char *[]){ C_ ("standings", "Rank"), C_ ("standings", "Team"),
                                C_ ("standings", "Gives away"), C_ ("standings", "As Short"),
                                C_ ("standings", "As Cut"), C_ ("standings", "Thrown"),
                                C_ ("standings", "Faults"), C_ ("standings", "Could be") });
  for (guint i = 0; i < self->rows->len; i++)
    print_row (self, get_row (self, i));

  g_print ("\n");
  print_wrapped ("", ssg_standings_explain_loss (self->plan));
  print_wrapped ("", _ ("Thrown: won games that it lost. Could be: the ranks that a paired test "
                        "(95%) cannot tell from its own; more --games narrow them."));
  print_problems (self);
  g_print (_ ("\nSeed: %u\n"), self->plan->match.seed);
}

void
ssg_standings_add_json (const SsgStandings *self, SsgJson *json)
{
  ssg_json_open (json, "standings", '[');
  for (guint i = 0; i < self->rows->len; i++)
    {
      const SsgStanding *row = get_row (self, i);
      const SsgTeamResult *result = &self->results[row->team];

      ssg_json_open (json, NULL, '{');
      ssg_json_add_count (json, "rank", row->rank);
      ssg_json_add_string (json, "name", get_team (self, row)->name);
      ssg_json_add_real (json, "gives_away", row->loss);
      for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
        if (isnan (result->side_losses[side]))
          ssg_json_add_null (json, ssg_side_keywords[side]);
        else
          ssg_json_add_real (json, ssg_side_keywords[side], result->side_losses[side]);
      ssg_json_add_count (json, "thrown_away", result->thrown_away);
      ssg_json_add_count (json, "faults", result->faults);
      ssg_json_add_count (json, "best_rank", row->best_rank);
      ssg_json_add_count (json, "worst_rank", row->worst_rank);
      ssg_json_add_string (json, "folder", get_team (self, row)->folder);
      ssg_json_add_string (json, "problem", result->problem);
      ssg_json_close (json, '}');
    }
  ssg_json_close (json, ']');
}

static void
append_text (GString *csv, const char *text)
{
  g_autofree char *escaped = ssg_escape_for_terminal (text);

  ssg_csv_append_text (g_string_append_c (csv, ','), escaped);
}

static void
append_loss (GString *csv, double loss)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (
      csv, ",%s", isnan (loss) ? "" : g_ascii_formatd (digits, sizeof digits, "%.4f", loss));
}

GBytes *
ssg_standings_format_csv (const SsgStandings *self)
{
  GString *csv = g_string_new (
      "rank,name,gives_away,short,cut,thrown_away,faults,best_rank,worst_rank,folder,problem\n");

  for (guint i = 0; i < self->rows->len; i++)
    {
      const SsgStanding *row = get_row (self, i);
      const SsgTeamResult *result = &self->results[row->team];
      g_autofree char *cause = ssg_fault_summarize (result->problem != NULL ? result->problem : "");

      g_string_append_printf (csv, "%u", row->rank);
      append_text (csv, get_team (self, row)->name);
      append_loss (csv, row->loss);
      for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
        append_loss (csv, result->side_losses[side]);
      g_string_append_printf (csv, ",%u,%u,%u,%u", result->thrown_away, result->faults,
                              row->best_rank, row->worst_rank);
      append_text (csv, get_team (self, row)->folder);
      append_text (csv, cause);
      g_string_append_c (csv, '\n');
    }
  return g_string_free_to_bytes (csv);
}
