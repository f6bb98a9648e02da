/** Redwood's loading rules: what the game will do with a save, and what a migration would make of it. */
@NullMarked
package dendro.model.check;

import org.jspecify.annotations.NullMarked;
