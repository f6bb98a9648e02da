/** The review of all dirty saves, the settling of conflicts, the queue of held pushes, and the push itself. */
@NullMarked
package dendro.views.review;

import org.jspecify.annotations.NullMarked;
