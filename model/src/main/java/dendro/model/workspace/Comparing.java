package dendro.model.workspace;

import dendro.model.Internal;
import dendro.model.compare.Comparison;
import dendro.model.edit.ChangeReport;
import dendro.model.json.Difference;
import dendro.model.save.Progress;
import dendro.model.transfer.ComparedSaves;
import dendro.model.transfer.SourceComparer;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Compares this source, or a snapshot of it, with any other, and stages what differs. */
public final class Comparing {
    private final Wiring wiring;
    private final boolean bundle;

    Comparing(Wiring wiring, boolean bundle) {
        this.bundle = bundle;
        this.wiring = wiring;
    }

    /** This source, as it is stored. */
    public Side stored() {
        return new Side(ComparedSaves.stored(wiring.source().store(), bundle));
    }

    /** @throws DendroException if this source has no such snapshot */
    public Side snapshot(String name) {
        return new Side(ComparedSaves.snapshot(wiring.source(), wiring.snapshots(), name));
    }

    /**
     * Hands each save that differs to {@code sink}. Saves pair by key. Between a folder and a realm, items pair by id,
     * and maps with zones by name; and where each side has just one save, those two pair.
     *
     * @param everything whether timestamps and characters' locations count too
     * @return how many pairs it compared
     */
    public int compare(Side left, Side right, boolean everything, Consumer<Comparison> sink, Progress progress) {
        return comparer().compare(left.saves(), right.saves(), everything, sink, progress);
    }

    /**
     * Stages differences from the right into this source, as one undo step.
     *
     * @param chosen for each comparison whose left is this source as it is stored, the differences to take
     * @throws DendroException if a save has staged changes, or has changed there since
     */
    public void stage(Map<Comparison, List<Difference>> chosen, Side right) {
        comparer().stage(chosen, right.saves());
    }

    /** One line for each difference, as the change from the left to the right. */
    @Internal
    public ChangeReport describe(Comparison comparison, Side left, Side right) {
        return comparer().describe(comparison, left.saves(), right.saves());
    }

    private SourceComparer comparer() {
        return new SourceComparer(wiring.source(), wiring.copier());
    }
}
