/** Socket.IO as Redwood speaks it: one object in a request, and one in its acknowledgement. */
@Internal
@NullMarked
package dendro.model.store.wire;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
