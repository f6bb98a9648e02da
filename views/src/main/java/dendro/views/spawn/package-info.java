/** Where a character will spawn, and freeing one that is stuck. */
@NullMarked
package dendro.views.spawn;

import org.jspecify.annotations.NullMarked;
