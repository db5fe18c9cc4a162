#pragma once

#include "ui/window/window.h"

/* Gives @window its actions, whose names are fixed, and has it take what is dropped on it. */
void ssg_actions_add (SsgWindow *window);
