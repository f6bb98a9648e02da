/** The pushes to a source, each save's timeline, and taking a push back or finishing it. */
@NullMarked
package dendro.views.history;

import org.jspecify.annotations.NullMarked;
