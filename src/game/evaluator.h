/* What is known about the positions of one game. The hint, the views, the review and the lessons
 * all ask here and read here, so they cannot disagree.
 *
 * One worker searches one position at a time, with one table. Results are kept by position until a
 * request is about another board, and their bounds only ever narrow. Use it on the main thread.
 *
 * Signal: changed: more is known of the watched position, or a request is done. */
#pragma once

#include "solver/explain/review.h"
#include "solver/move-costs.h"

#define SSG_TYPE_EVALUATOR (ssg_evaluator_get_type ())
G_DECLARE_FINAL_TYPE (SsgEvaluator, ssg_evaluator, SSG, EVALUATOR, GObject)

/* There is one request of each kind at most, and they are served in this order. Only the first
 * answer about the watched position comes before all else. */
typedef enum
{
  SSG_REQUEST_TRIAL, /* a move that a person proposes */
  SSG_REQUEST_REPLY, /* the move that a refutation goes on with */
  SSG_REQUEST_LINE,
  SSG_REQUEST_REVIEW,
  SSG_REQUEST_PAR,   /* what a finished game would have cost with best play */
  SSG_REQUEST_WATCH, /* the position on the board */
  SSG_REQUEST_WINNER,
  SSG_REQUEST_AIM, /* the par of a game that is still going on */
  SSG_N_REQUESTS
} SsgRequest;

/* Evaluates the position at the cursor of @record. In a weighted game a first answer comes at once,
 * and better ones follow until the position has had so many @seconds. Then its moves get
 * @seconds_for_moves. */
void ssg_evaluator_watch (SsgEvaluator *self, const SsgRecord *record, double seconds,
                          double seconds_for_moves);

/* Of the watched position; both are NULL until the first answer. */
const SsgVerdict *ssg_evaluator_get_verdict (SsgEvaluator *self);
const SsgHint *ssg_evaluator_get_hint (SsgEvaluator *self);

/* Its SsgMoveCost, or NULL so far. The array never changes: better results come in a new one. */
GArray *ssg_evaluator_get_move_costs (SsgEvaluator *self);

/* Evaluates the positions before and after each move of @record from index @first on, undone ones
 * too, in so many @seconds all told. */
void ssg_evaluator_go_through (SsgEvaluator *self, SsgRequest request, const SsgRecord *record,
                               guint first, double seconds);

/* Once that is done: an SsgJudgement for each of those moves, by what is known now. */
GArray *ssg_evaluator_judge (SsgEvaluator *self, const SsgRecord *record, guint first);

/* Finds the hint for the position after @n_moves of @record, in so many @seconds. */
void ssg_evaluator_ask (SsgEvaluator *self, SsgRequest request, const SsgRecord *record,
                        guint n_moves, double seconds);

/* What is known of that position, or NULL. */
const SsgHint *ssg_evaluator_look_up (SsgEvaluator *self, const SsgRecord *record, guint n_moves);

/* Finds who wins the board of @record from its start with best play, and no more. Until then, and
 * for any other board, the winner is SSG_SIDE_NONE. */
void ssg_evaluator_ask_for_winner (SsgEvaluator *self, const SsgRecord *record);
SsgSide ssg_evaluator_get_winner (SsgEvaluator *self, const SsgBoard *board);

/* Once SSG_REQUEST_LINE is done: the hint's whole line, as in solver/line.h. */
const GArray *ssg_evaluator_get_line (SsgEvaluator *self);

/* A pointer to an SsgHint for the start of @record and for the position after each of its moves,
 * NULL where nothing is known yet. They are valid until the main loop runs. */
GPtrArray *ssg_evaluator_list_hints (SsgEvaluator *self, const SsgRecord *record);

/* How many positions @request has yet to go through. No signal tells of that. */
guint ssg_evaluator_count_left (SsgEvaluator *self, SsgRequest request);

void ssg_evaluator_stop (SsgEvaluator *self, SsgRequest request);
gboolean ssg_evaluator_is_working (SsgEvaluator *self, SsgRequest kind);
