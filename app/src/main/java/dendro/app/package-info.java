/** The program's entry point, and the wiring of the command line and the window. */
@NullMarked
package dendro.app;

import org.jspecify.annotations.NullMarked;
