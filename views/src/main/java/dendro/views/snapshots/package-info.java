/** Naming the state of a source, and resetting to it through the ordinary review. */
@NullMarked
package dendro.views.snapshots;

import org.jspecify.annotations.NullMarked;
