#include "cli/json.h"
#include "cli/load.h"
#include "cli/prose.h"
#include "solver/explain/line.h"

#include <glib/gi18n.h>

#define DEFAULT_SECONDS 10

/* The judgements may use all of the time. The refutations then get this share of it on top. */
#define LEAST_SHARE_FOR_LINES 0.05

static void
add_refutation (SsgJson *json, const SsgRefutation *refutation)
{
  if (refutation->line != NULL)
    ssg_json_add_edges (json, "refutation", refutation->line);
  else
    ssg_json_add_null (json, "refutation");
  ssg_json_add_boolean (json, "refutation_exact", refutation->is_exact);
}

static void
print_json (const SsgRecord *record, const GArray *judgements, const GArray *mistakes,
            const GArray *refutations, guint costs_from)
{
  SsgJson *json = ssg_json_new ();

  ssg_json_add_count (json, "moves", judgements->len);
  ssg_json_add_count (json, "played", record->cursor);
  ssg_json_add_boolean (json, "complete", judgements->len == record->cursor && costs_from == 0);
  ssg_json_add_count_if (json, "costs_from",
                         ssg_rules_are_weighted (record->board->rules)
                             && costs_from < judgements->len,
                         costs_from + 1);
  ssg_json_open (json, "mistakes", '[');
  for (guint i = 0; i < mistakes->len; i++)
    ssg_json_add_count (json, NULL, ssg_edges_get (mistakes, i) + 1);
  ssg_json_close (json, ']');

  ssg_json_open (json, "details", '[');
  for (guint i = 0; i < mistakes->len; i++)
    {
      guint index = ssg_edges_get (mistakes, i);
      const SsgJudgement *judgement = &g_array_index (judgements, SsgJudgement, index);

      ssg_json_open (json, NULL, '{');
      ssg_json_add_count (json, "move", index + 1);
      ssg_json_add_side (json, "side", ssg_record_get_mover (record, index));
      ssg_json_add_edge (json, "edge", ssg_edges_get (record->moves, index));
      ssg_json_add_edge (json, "better", judgement->better);
      ssg_json_add_weight (
          json, "loss", judgement->fault == SSG_FAULT_COST ? judgement->loss : SSG_WEIGHT_INFINITE);
      add_refutation (json, &g_array_index (refutations, SsgRefutation, index));
      ssg_json_close (json, '}');
    }
  ssg_json_close (json, ']');
  ssg_json_print (json);
}

static void
print_prose (const SsgRecord *record, const GArray *judgements, const GArray *mistakes,
             const GArray *refutations, guint costs_from)
{
  gboolean lacks_lines = FALSE;

  for (guint i = 0; i < mistakes->len; i++)
    {
      guint index = ssg_edges_get (mistakes, i);
      const SsgRefutation *refutation = &g_array_index (refutations, SsgRefutation, index);
      g_autofree char *mistake = ssg_prose_mistake (record, judgements, index);

      g_print ("%s\n", mistake);
      if (refutation->line != NULL)
        {
          g_autofree char *line = ssg_prose_refutation (record, refutation, index);

          g_print ("  %s\n", line);
        }
      else
        lacks_lines = TRUE;
    }
  g_print (_ ("Moves: %u. Proven mistakes: %u.\n"), judgements->len, mistakes->len);
  if (lacks_lines)
    g_print (_ ("Not every mistake has its refutation. A longer --time finds more.\n"));

  if (judgements->len < record->cursor)
    g_print (_ ("The time ran out before move %u of %u. A longer --time judges more.\n"),
             judgements->len + 1, record->cursor);
  else if (costs_from > 0)
    g_print (_ ("Every win that was given away is listed, but the time ran out for the costs up to "
                "move %u. A longer --time judges more.\n"),
             costs_from);
}

static gboolean
run (char **arguments, GError **error)
{
  g_auto (SsgOptions) options = { 0 };
  g_autoptr (SsgRecord) record = NULL;
  g_autoptr (GArray) judgements = NULL;
  g_autoptr (GArray) refutations = NULL;
  g_autoptr (GArray) mistakes = ssg_edges_new ();
  SsgLimits limits, left;
  SsgBudget budget;
  guint costs_from;

  if (!ssg_options_parse (&options, &ssg_review_command,
                          SSG_TAKES_FILE | SSG_TAKES_LIMITS | SSG_TAKES_SEED, NULL, 1, arguments,
                          error))
    return FALSE;
  record = ssg_options_load (&options, options.operands[0], error);
  if (record == NULL)
    return FALSE;

  limits = ssg_options_get_limits_left (&options);
  if (limits.seconds == 0 && limits.nodes == 0)
    limits.seconds = DEFAULT_SECONDS;
  budget = ssg_budget_new (&limits, NULL);
  judgements = ssg_review (record, &limits, &costs_from, NULL, NULL);
  for (guint i = 0; i < judgements->len; i++)
    if (g_array_index (judgements, SsgJudgement, i).fault != SSG_FAULT_NONE)
      ssg_edges_add (mistakes, i);

  left = ssg_budget_get_limits (&budget, 1, &limits);
  left.seconds = MAX (left.seconds, LEAST_SHARE_FOR_LINES * limits.seconds);
  refutations = ssg_refute_mistakes (record, judgements, &left);

  if (options.json)
    print_json (record, judgements, mistakes, refutations, costs_from);
  else
    print_prose (record, judgements, mistakes, refutations, costs_from);
  return TRUE;
}

const SsgCommand ssg_review_command = { "review", N_ ("FILE"), N_ ("Find the mistakes in a game"),
                                        run };
