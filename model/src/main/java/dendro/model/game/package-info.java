/** What the data means to the game, beyond its types. */
@Internal
@NullMarked
package dendro.model.game;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
