/** Builds the Java runtime of the package. Maven then makes the app and its archive from it. */
@NullMarked
package dendro.dist;

import org.jspecify.annotations.NullMarked;
