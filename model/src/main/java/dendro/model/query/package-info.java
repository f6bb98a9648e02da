/** Filters, columns and what is made of their results. They see each save's values as its migration steps leave them. */
@NullMarked
package dendro.model.query;

import org.jspecify.annotations.NullMarked;
