/** One save's migration, step by step. */
@NullMarked
package dendro.views.preview;

import org.jspecify.annotations.NullMarked;
