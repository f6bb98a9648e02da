/** Making a project file from the saves and the game's headers, or bringing one up to date. */
@NullMarked
package dendro.views.setup;

import org.jspecify.annotations.NullMarked;
