/** The Compare screen, and copying a save to another source. */
@NullMarked
package dendro.views.compare;

import org.jspecify.annotations.NullMarked;
