/** What frames the selected save's tabs: who it is, what the game will do with it, and its problems. */
@NullMarked
package dendro.views.inspector;

import org.jspecify.annotations.NullMarked;
