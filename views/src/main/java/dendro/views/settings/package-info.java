/** The settings that govern pushes: the journal, and the guard for saves in play. */
@NullMarked
package dendro.views.settings;

import org.jspecify.annotations.NullMarked;
