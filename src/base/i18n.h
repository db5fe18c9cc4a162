#pragma once

/* Adopts the user's locale and finds the translations. Each program calls this first. */
void ssg_i18n_init (void);
