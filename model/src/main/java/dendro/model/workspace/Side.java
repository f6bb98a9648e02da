package dendro.model.workspace;

import dendro.model.transfer.ComparedSaves;

/** One side of a comparison: a source as it is stored, or a snapshot of it; whole, or one save. */
public final class Side {
    private final ComparedSaves saves;

    Side(ComparedSaves saves) {
        this.saves = saves;
    }

    /** @throws DendroException unless it has a save whose key reads so */
    public Side only(String key) {
        return new Side(saves.only(key));
    }

    ComparedSaves saves() {
        return saves;
    }
}
