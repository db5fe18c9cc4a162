/* Written by build-aux/tune. */
#include "solver/weighted/influence.h"

const SsgTuning ssg_tuned = { .share = { 0.399, 0.375 }, .price = { 1.674, 2.082 } };
