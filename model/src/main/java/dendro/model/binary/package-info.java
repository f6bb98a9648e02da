/** Unreal's tagged properties, which assets and SaveGames share. {@code References} holds what the two store differently. */
@Internal
@NullMarked
package dendro.model.binary;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
