/* Written by build-aux/tune. */
#include "solver/weighted/influence.h"

const SsgTuning ssg_tuned = { .share = { 0.500, 0.500 }, .price = { 1.500, 1.500 } };
