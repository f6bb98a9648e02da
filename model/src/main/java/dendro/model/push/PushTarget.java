package dendro.model.push;

import dendro.model.Internal;
import dendro.model.change.Rebase;
import dendro.model.check.Checker;
import dendro.model.journal.Journal;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import java.time.Duration;

/** The source as one push sees it, with the project and the settings as they were when the push began. */
@Internal
public record PushTarget(
        OpenSource source,
        Checker checker,
        Rebase rebase,
        Journal journal,
        InPlay inPlay,
        PushPolicy policy,
        Duration retention) {
    public Store store() {
        return source.store();
    }

    public Recovery recovery() {
        return new Recovery(source.store(), journal, source.warnings());
    }
}
