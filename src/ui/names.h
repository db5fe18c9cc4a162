/* Gives every control a name that a screen reader can say. */
#pragma once

/* From now on, a control that has no accessible label is named after its text, or else its tooltip.
 * So only one that needs other words has to set a label. */
void ssg_names_install (void);
