/** Saves that are whole files of any content: SaveGames in a folder, and a realm's blobs in a folder, a bucket or a sidecar. */
@Internal
@NullMarked
package dendro.model.store.blob;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
