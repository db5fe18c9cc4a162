#include "analysis/wording.h"

#include <glib/gi18n.h>

char *
ssg_cost_describe (SsgWeight lower, SsgWeight upper, SsgWeight estimate)
{
  SsgNumberText guess = ssg_weight_to_local_text (estimate),
                least = ssg_weight_to_local_text (lower);

  if (lower == upper)
    return g_strdup (least.text);

  /* An upper bound far above the estimate would only mislead. */
  if (upper > estimate + estimate / 2)
    return g_strdup_printf (_ ("about %s, and at least %s"), guess.text, least.text);
  return g_strdup_printf (_ ("about %s, and surely between %s and %s"), guess.text, least.text,
                          ssg_weight_to_local_text (upper).text);
}

char *
ssg_judgement_describe_loss (const SsgJudgement *judgement, const SsgBoard *board, SsgSide punisher)
{
  SsgNumberText loss = ssg_weight_to_local_text (judgement->loss);

  if (ssg_board_has_houses (board))
    return g_strdup (punisher == SSG_SIDE_SHORT ? _ ("Short can now light every house")
                                                : _ ("Cut can now cut a house off"));
  if (judgement->fault == SSG_FAULT_GAVE_AWAY)
    return g_strdup (punisher == SSG_SIDE_SHORT ? _ ("Short can now force a route")
                                                : _ ("Cut can now block every route"));
  if (punisher == SSG_SIDE_SHORT)
    return g_strdup_printf (judgement->is_exact ? _ ("Short now pays %s less")
                                                : _ ("Short now pays at least %s less"),
                            loss.text);
  return g_strdup_printf (judgement->is_exact ? _ ("The route now costs %s more")
                                              : _ ("The route now costs at least %s more"),
                          loss.text);
}

char *
ssg_judgement_describe (const SsgJudgement *judgement, const SsgRecord *record, guint index,
                        const char *better)
{
  gboolean claims = ssg_record_get_mover (record, index) == SSG_SIDE_SHORT;
  SsgNumberText loss = ssg_weight_to_local_text (judgement->loss);

  if (judgement->fault == SSG_FAULT_GAVE_AWAY && claims
      && ssg_rules_are_weighted (record->board->rules))
    return g_strdup_printf (_ ("Gives away the connection; %s would have kept it"), better);
  if (judgement->fault == SSG_FAULT_GAVE_AWAY)
    return g_strdup_printf (_ ("Gives away the win; %s would have won"), better);
  if (judgement->is_exact)
    return g_strdup_printf (claims ? _ ("Raises the cost by %s; %s was better")
                                   : _ ("Lowers the cost by %s; %s was better"),
                            loss.text, better);
  return g_strdup_printf (claims ? _ ("Raises the cost by at least %s; %s was better")
                                 : _ ("Lowers the cost by at least %s; %s was better"),
                          loss.text, better);
}
