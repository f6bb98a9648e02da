/** A zone from above: its items, and where its characters last stood. */
@NullMarked
package dendro.views.map;

import org.jspecify.annotations.NullMarked;
