/** The one way that anything is written to a source: journal first, then merge, guard, write and read back. */
@NullMarked
package dendro.model.push;

import org.jspecify.annotations.NullMarked;
