/** Background work, and the one way from it back to the JavaFX thread. */
@NullMarked
package dendro.views.task;

import org.jspecify.annotations.NullMarked;
