/** What every layer says about a save: its key, its content, its problems, and how a store reads and writes it. */
@NullMarked
package dendro.model.save;

import org.jspecify.annotations.NullMarked;
