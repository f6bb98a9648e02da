/**
 * Unreal's tagged properties, which assets and SaveGames share, and SaveGames as documents. {@code NameEncoding} holds
 * what the two store differently. Only SaveGames are written.
 */
@Internal
@NullMarked
package dendro.model.binary;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
