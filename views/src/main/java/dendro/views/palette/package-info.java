/** Find anything: saves, values and commands from one field. */
@NullMarked
package dendro.views.palette;

import org.jspecify.annotations.NullMarked;
