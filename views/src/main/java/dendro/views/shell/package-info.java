/** The window itself: menus, the top and status bars, and the wiring of the features. Only this package knows them all. */
@NullMarked
package dendro.views.shell;

import org.jspecify.annotations.NullMarked;
