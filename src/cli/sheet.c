#include "cli/json.h"
#include "cli/load.h"
#include "cli/output.h"
#include "puzzles/puzzle.h"
#include "sheet/pages.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#define LETTER_WIDTH_MM 216

/* Locales know of A4 and Letter only, and only those of the GNU C library know of paper. */
static SsgPaper
get_paper (void)
{
#ifdef __GLIBC__
  /* The answer is a number in the place of a pointer. */
  const union
  {
    const char *text;
    unsigned int millimetres;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.millimetres == LETTER_WIDTH_MM)
    return SSG_PAPER_LETTER;
#endif
  return SSG_PAPER_A4;
}

static gboolean
parse_puzzles (const SsgOptions *options, const char *count_text, const char *grade_text,
               SsgSheetPuzzles *puzzles, GError **error)
{
  guint n_files = options->operands != NULL ? g_strv_length (options->operands) : 0;
  guint64 count = 0, grade = 1;

  if (!ssg_option_parse_count ("--puzzles", count_text, 1, SSG_SHEET_MAX_PROBLEMS, &count, error)
      || !ssg_option_parse_count ("--size", grade_text, 1, SSG_N_GRADES, &grade, error))
    return FALSE;
  if (count == 0 && (grade_text != NULL || options->has_seed))
    return ssg_refuse_usage (error, _ ("--size and --seed go with --puzzles"));
  if (count + n_files == 0)
    return ssg_refuse_usage (error, _ ("name a FILE, or ask for --puzzles N"));

  *puzzles =
      (SsgSheetPuzzles){ count, grade, options->rules >= 0 ? options->rules : SSG_RULES_CLASSIC,
                         options->seed };
  return ssg_sheet_check_size (count + n_files, error);
}

static gboolean
add_files (SsgSheet *sheet, SsgOptions *options, GError **error)
{
  for (char **path = options->operands; path != NULL && *path != NULL; path++)
    {
      g_autofree char *name = g_filename_display_name (*path);
      g_autoptr (SsgRecord) record = ssg_options_load (options, *path, error);
      const SsgProblem *added;

      if (record == NULL || !ssg_sheet_add (sheet, record, NULL, name, NULL, error))
        return FALSE;
      added = sheet->problems->pdata[sheet->problems->len - 1];
      if (added->question->scene->drawing->warning != NULL)
        g_printerr (_ ("warning: %s: %s\n"), name, added->question->scene->drawing->warning);
    }
  return TRUE;
}

/* A sentence of the sheet's own, whose names are isolated for the page only. */
static void
add_sentence (SsgJson *json, const char *key, const char *text)
{
  g_autofree char *plain = ssg_strip_isolates (text);

  ssg_json_add_string (json, key, plain);
}

static void
print_json (const SsgSheet *sheet, guint n_pages, const char *path, SsgSheetPuzzles puzzles)
{
  SsgJson *json = ssg_json_new ();

  ssg_json_add_string (json, "file", path);
  ssg_json_add_count (json, "pages", n_pages);
  ssg_json_add_count_if (json, "seed", puzzles.count > 0, puzzles.seed);
  ssg_json_open (json, "problems", '[');
  for (guint i = 0; i < sheet->problems->len; i++)
    {
      const SsgProblem *problem = sheet->problems->pdata[i];

      ssg_json_open (json, NULL, '{');
      ssg_json_add_side (json, "to_move", problem->question->scene->position->to_move);
      ssg_json_add_string (json, "question", problem->question->text->str);
      ssg_json_add_edge (json, "best_move", problem->solution.move);
      add_sentence (json, "answer", problem->solution.figure->heading);
      add_sentence (json, "reason", problem->solution.figure->text->str);
      ssg_json_open (json, "own_answer", '[');
      for (guint k = 0; k < problem->own_answer->len; k++)
        add_sentence (json, NULL, ((const SsgFigure *) problem->own_answer->pdata[k])->text->str);
      ssg_json_close (json, ']');
      ssg_json_close (json, '}');
    }
  ssg_json_close (json, ']');
  ssg_json_print (json);
}

static gboolean
run (char **arguments, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *count = NULL;
  g_autofree char *grade = NULL;
  g_autofree char *title = NULL;
  gboolean has_solutions = FALSE, forces = FALSE;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path, N_ ("The .pdf file to write"), N_ ("OUT") },
    { "puzzles", 0, 0, G_OPTION_ARG_STRING, &count,
      N_ ("Add this many puzzles; a sheet holds up to 100 problems"), "N" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &grade,
      N_ ("The puzzles’ grade, from 1 (the default) to 3"), N_ ("GRADE") },
    { "solutions", 0, 0, G_OPTION_ARG_NONE, &has_solutions,
      N_ ("Add the solutions, on pages of their own"), NULL },
    { "title", 0, 0, G_OPTION_ARG_STRING, &title, N_ ("The heading of each page"), N_ ("TEXT") },
    SSG_FORCE_OPTION (&forces),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (SsgOptions) options = { 0 };
  g_autoptr (SsgSheet) sheet = NULL;
  g_autoptr (SsgPages) pages = NULL;
  g_autoptr (GBytes) bytes = NULL;
  SsgSheetPuzzles puzzles = { 0 };

  if (!ssg_options_parse (&options, &ssg_sheet_command,
                          SSG_TAKES_FILE | SSG_TAKES_SEED | SSG_TAKES_MORE_OPERANDS, entries, 0,
                          arguments, error))
    return FALSE;
  if (path == NULL)
    return ssg_refuse_usage (error, _ ("name the sheet with -o OUT.pdf"));
  if (options.terminals != NULL && options.operands == NULL)
    return ssg_refuse_usage (error, _ ("--terminals is for files, not for a sheet’s puzzles"));
  if (ssg_option_parse_extension (path, (const char *[]){ "pdf", NULL }, error) < 0
      || !parse_puzzles (&options, count, grade, &puzzles, error)
      || (!forces && !ssg_output_check (path, options.operands, error)))
    return FALSE;

  sheet = ssg_sheet_new (title, has_solutions);
  if (!add_files (sheet, &options, error) || !ssg_sheet_add_puzzles (sheet, puzzles, NULL, error))
    return FALSE;
  pages = ssg_pages_new (sheet);
  bytes = ssg_pages_write_pdf (pages, get_paper (), NULL, error);
  if (!ssg_output_save (bytes, path, error))
    return FALSE;
  if (options.json)
    print_json (sheet, ssg_pages_count (pages), path, puzzles);
  return TRUE;
}

const SsgCommand ssg_sheet_command = { "sheet", N_ ("[FILE…] -o OUT.pdf"),
                                       N_ ("Make a problem sheet from positions and puzzles"),
                                       run };
