#include "formats/imports.h"

#include "core/draft.h"
#include "support/check-main.h"
#include "support/samples.h"

char *
ssg_describe_bytes (const char *name, GBytes *bytes, SsgImportChoices choices)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_auto (SsgLoad) load = { name, choices, warnings, { 0 } };
  g_autoptr (GError) error = NULL;
  g_autoptr (SsgRecord) record = ssg_load_bytes (bytes, &load, NULL, &error);
  GString *text = g_string_new (record == NULL ? error->message : "");
  const GArray *offers = ssg_error_get_offers (error);

  for (SsgEdge e = 0; record != NULL && e < record->board->n_edges; e++)
    g_string_append_printf (text, "%s%s-%s %s", e > 0 ? ", " : "",
                            record->board->names[record->board->ends[e].u],
                            record->board->names[record->board->ends[e].v],
                            ssg_weight_to_text (record->board->weights[e]).text);
  for (guint i = 0; offers != NULL && i < offers->len; i++)
    {
      const SsgImportChoices *answer = &g_array_index (offers, SsgOffer, i).answer;
      const char *values[] = { answer->format,
                               answer->ends,
                               answer->encoding,
                               answer->weight,
                               answer->terminals[0],
                               answer->terminals[1],
                               answer->merges ? "merge" : NULL,
                               answer->keeps_parallel ? "keep" : NULL };

      g_string_append (text, " ?");
      for (gsize k = 0; k < G_N_ELEMENTS (values); k++)
        if (values[k] != NULL)
          g_string_append_printf (text, " %s", values[k]);
    }
  for (guint i = 0; i < warnings->len; i++)
    g_string_append_printf (text, " | %s", (char *) warnings->pdata[i]);
  return g_string_free (text, FALSE);
}

char *
ssg_describe_import (const char *name, const char *text, SsgImportChoices choices)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ssg_describe_bytes (name, bytes, choices);
}

void
ssg_assert_reads_as_triangle (const char *original)
{
  for (guint way = 0; way < 6; way++)
    {
      g_autoptr (GString) text = g_string_new (original);
      g_autoptr (GBytes) bytes = NULL;
      g_autofree char *found = NULL;
      gsize size;
      char *data;

      g_string_replace (text, "\n", ((const char *[]){ "\n", "\r\n", "\r" })[way % 3], 0);
      data = g_convert (text->str, -1, way < 3 ? "UTF-8" : "UTF-16", "UTF-8", NULL, &size, NULL);
      bytes = g_bytes_new_take (data, size);
      found = ssg_describe_bytes (way % 2 == 0 ? "-" : "misnamed.csv", bytes,
                                  (SsgImportChoices){ .encoding = way < 3 ? NULL : "UTF-16" });
      ck_assert_str_eq (found, TRIANGLE);
    }
}

static SsgBoard *
draw_board (GRand *random)
{
  static const char *const names[] = { "=1+1",   "-x",     "'q",       "@a",    "a,b",
                                       "a;b",    "\"q\"",  "<b>&amp;", " pad ", "two\nlines",
                                       "back\\", "\\N",    "ü北",      "#c",    "%3",
                                       "node",   "source", "1,5",      "v.1",   "t",
                                       "s",      "a|b",    "{'x}",     "// c",  "tab\there",
                                       "S",      "```",    "````" };
  g_autoptr (SsgPosition) position =
      ssg_sample_random_position (random, 12, g_rand_int_range (random, 0, SSG_N_RULES));
  g_autoptr (SsgDraft) draft = ssg_draft_new (position->board);
  g_autofree guint32 *order = ssg_indices_new_shuffled (G_N_ELEMENTS (names), random);

  draft->first = position->to_move;
  draft->title = "<i>\"Title\" \\ & co";
  for (SsgVertex v = 0; v < MIN (draft->vertices->len, G_N_ELEMENTS (names)); v++)
    *ssg_draft_get_vertex (draft, v) =
        (SsgDraftVertex){ names[order[v]], { g_rand_double (random) - 0.5, v * 1e-7 } };
  for (SsgEdge e = 0; e < draft->edges->len; e++)
    ssg_draft_get_edge (draft, e)->owner = position->owners[e];
  return ssg_draft_finish (draft, NULL);
}

static void
assert_same_graph (const SsgBoard *a, const SsgBoard *b, const char *text)
{
  ssg_require (a->n_vertices == b->n_vertices && a->n_edges == b->n_edges
                   && g_str_equal (a->names[a->terminals[0]], b->names[b->terminals[0]])
                   && g_str_equal (a->names[a->terminals[1]], b->names[b->terminals[1]]),
               "%s", text);
  for (SsgEdge e = 0; e < a->n_edges; e++)
    ssg_require (g_str_equal (a->names[a->ends[e].u], b->names[b->ends[e].u])
                     && g_str_equal (a->names[a->ends[e].v], b->names[b->ends[e].v])
                     && a->weights[e] == b->weights[e] && a->setup[e] == b->setup[e],
                 "edge %u of %s", e + 1, text);
}

void
ssg_assert_round_trips (SsgExportFormat format)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (format);

  for (guint i = 0; i < 300; i++)
    {
      g_autoptr (SsgBoard) board = draw_board (random);
      g_autoptr (SsgRecord) record = ssg_record_new (board);
      g_autoptr (GBytes) bytes = ssg_export (record, format, NULL);
      g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      g_auto (SsgLoad) load = { .name = "-" };
      g_autoptr (GError) error = NULL;
      g_autoptr (SsgRecord) again = ssg_load_bytes (bytes, &load, NULL, &error);
      g_autofree char *before = ssg_sample_write (record);
      g_autofree char *after = NULL;

      ssg_require (again != NULL, "%s in %s", error->message, text);
      assert_same_graph (board, again->board, text);
      after = ssg_sample_write (again);
      ssg_require (again->board->rules == board->rules && again->board->first == board->first, "%s",
                   text);
      if (format == SSG_EXPORT_CSV)
        ssg_require (!g_regex_match_simple ("(^|,)\"?[=@-]", text, G_REGEX_MULTILINE, 0),
                     "a formula in %s", text);
      else
        ssg_require (g_str_equal (before, after), "%s became %s", before, after);
    }
}

void
ssg_assert_first_is_north_west (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_auto (SsgLoad) load = { .name = "-" };
  g_autoptr (SsgRecord) record = ssg_load_bytes (bytes, &load, NULL, NULL);

  ck_assert (record->board->points[0].x < record->board->points[1].x
             && record->board->points[0].y < record->board->points[1].y);
}

void
ssg_assert_refuses_repeats (const char *start, const char *part, const char *middle,
                            const char *cause)
{
  g_autoptr (GString) text = g_string_new (start);
  g_autofree char *found = NULL;

  for (guint i = 0; i < 20000; i++)
    g_string_append (text, i == 10000 ? middle : part);
  g_string_append (text, "}}");
  found = ssg_describe_import ("-", text->str, (SsgImportChoices){ 0 });
  ssg_assert_contains (found, cause);
}
