/** Reads uncooked {@code .uasset} files: structs, enums, Blueprints, DataTables and sync item assets. It never writes. */
@Internal
@NullMarked
package dendro.model.asset;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
