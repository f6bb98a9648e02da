/** What the game's build expects of its saves: {@code dendro.json}, its types, and how Unreal loads JSON into them. */
@NullMarked
package dendro.model.schema;

import org.jspecify.annotations.NullMarked;
