/** A {@code PushPlan} for each kind of work: edits, bulk edits, migrations, reverts and resets. Plans only read. */
@Internal
@NullMarked
package dendro.model.plan;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
