/* The page that shows an SsgHome, and the past games. Each of its cards and rows activates an
 * action of the window's. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

#define SSG_TYPE_LEARN_PAGE (ssg_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (SsgLearnPage, ssg_learn_page, SSG, LEARN_PAGE, GtkBox)

SsgLearnPage *ssg_learn_page_new (SsgDocument *document);
AdwToastOverlay *ssg_learn_page_get_toasts (SsgLearnPage *self);
