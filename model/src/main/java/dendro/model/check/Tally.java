package dendro.model.check;

import dendro.model.Internal;
import dendro.model.Words;
import java.util.Collection;

/** Counts saves by what the game does with them. */
@Internal
public final class Tally {
    private int saves;
    private int failing;
    private int fixable;
    private int warned;
    private int unchecked;

    public static Tally of(Collection<Report> reports) {
        Tally tally = new Tally();
        reports.forEach(tally::add);
        return tally;
    }

    public void add(Report report) {
        saves++;
        failing += report.loads() ? 0 : 1;
        fixable += !report.loads() && report.loadsAfterMigration() ? 1 : 0;
        boolean unknown = report.key().kind().isBytes()
                && (report.status() == Status.UNCHECKED || report.status() == Status.OPAQUE);
        unchecked += unknown ? 1 : 0;
        warned += report.loads() && !unknown && report.warnings() > 0 ? 1 : 0;
    }

    public int saves() {
        return saves;
    }

    /** The saves that don't load as they are stored. */
    public int failing() {
        return failing;
    }

    /** The saves in which no error was found, but which Dendro can't fully check. */
    public int unchecked() {
        return unchecked;
    }

    /** The failing saves that a migration fixes. */
    public int fixable() {
        return fixable;
    }

    /** As in "30 saves: 24 load (3 with warnings), 1 only after migration, 5 fail". */
    @Override
    public String toString() {
        int loading = saves - failing - unchecked;
        int lost = failing - fixable;
        return Words.count(saves, "save") + ": " + Words.number(loading) + (loading == 1 ? " loads" : " load")
                + (warned > 0 ? " (" + Words.number(warned) + " with warnings)" : "")
                + (unchecked > 0 ? ", " + Words.number(unchecked) + " not checked" : "")
                + (fixable > 0 ? ", " + Words.number(fixable) + " only after migration" : "")
                + ", " + Words.number(lost) + (lost == 1 ? " fails" : " fail");
    }
}
