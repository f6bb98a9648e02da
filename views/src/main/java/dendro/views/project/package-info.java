/** The Project screen: what the game's code declares, what is wrong there, and the forms that set up dendro.json. */
@NullMarked
package dendro.views.project;

import org.jspecify.annotations.NullMarked;
