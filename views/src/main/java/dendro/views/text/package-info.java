/** A save as text, to edit or repair. */
@NullMarked
package dendro.views.text;

import org.jspecify.annotations.NullMarked;
