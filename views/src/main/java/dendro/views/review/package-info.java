/** The review of all staged changes, the resolving of conflicts, the queue of held pushes, and the push itself. */
@NullMarked
package dendro.views.review;

import org.jspecify.annotations.NullMarked;
