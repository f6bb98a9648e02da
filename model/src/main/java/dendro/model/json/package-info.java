/**
 * Lossless JSON: an immutable tree that keeps key order, duplicate keys and number spelling, and a {@link
 * dendro.model.json.Document} that writes a changed tree by splicing the difference into the original bytes.
 */
@NullMarked
package dendro.model.json;

import org.jspecify.annotations.NullMarked;
