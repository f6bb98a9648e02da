/** SaveGames and blobs as files: what they hold, exporting and replacing them, and the blobs of a character. */
@NullMarked
package dendro.views.files;

import org.jspecify.annotations.NullMarked;
