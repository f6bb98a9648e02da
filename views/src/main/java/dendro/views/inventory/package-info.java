/** A save's containers as the player sees them, beside those of a second save to trade with. */
@NullMarked
package dendro.views.inventory;

import org.jspecify.annotations.NullMarked;
