/** The open source's state as the features share it, and the few controls that need that state. */
@NullMarked
package dendro.views.session;

import org.jspecify.annotations.NullMarked;
