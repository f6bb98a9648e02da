/** The first screen: open a folder, reopen a recent one, or try the sample. */
@NullMarked
package dendro.views.welcome;

import org.jspecify.annotations.NullMarked;
