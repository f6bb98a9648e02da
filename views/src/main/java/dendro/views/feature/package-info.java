/** How a feature adds its screens, tabs and commands to the window. */
@NullMarked
package dendro.views.feature;

import org.jspecify.annotations.NullMarked;
