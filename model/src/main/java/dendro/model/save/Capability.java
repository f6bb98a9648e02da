package dendro.model.save;

import dendro.model.Internal;

/** What only some stores can do. Code above the stores asks for these, and never for a store's class. */
@Internal
public enum Capability {
    /** Characters are numbered files, which can be created, deleted and moved between editor slots. */
    EDITOR_SLOTS,
    /** A map's saves share one file, and an item that is deleted leaves it. Otherwise it is marked as destroyed. */
    MAP_FILES,
    /** Saves have the members of a database row, and not those of a file. */
    ROW_SHAPE,
    /** A server can be asked who is playing, though it may be away just now. */
    PLAYER_LIST
}
