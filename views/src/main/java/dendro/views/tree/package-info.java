/** A save as a versioned tree: as it is stored, where it is edited, and as the game loads it. */
@NullMarked
package dendro.views.tree;

import org.jspecify.annotations.NullMarked;
