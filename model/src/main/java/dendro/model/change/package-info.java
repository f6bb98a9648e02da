/** Changes to saves before they are pushed: what is dirty, the undo history, and merging with what the game saved since. */
@NullMarked
package dendro.model.change;

import org.jspecify.annotations.NullMarked;
