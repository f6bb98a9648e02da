/**
 * The one way that anything is written to a source. {@code PushRunner} runs a {@code PushPlan} under the
 * {@code PushPolicy}: it reviews each change, journals a batch, writes it, and records the outcomes.
 */
@NullMarked
package dendro.model.push;

import org.jspecify.annotations.NullMarked;
