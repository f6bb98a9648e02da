/** Controls and dialogs that every feature uses. They know nothing of the open source. */
@NullMarked
package dendro.views.kit;

import org.jspecify.annotations.NullMarked;
