package dendro.views.realm;

import dendro.model.workspace.Realm;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.SourceState;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;

/** Unlocks production, and locks it again once nobody has changed or pushed anything for a while. */
final class ProductionLock {
    static final Duration IDLE = Duration.ofMinutes(15);

    private final SourceState source;
    private final Edits edits;
    private final Notices notices;
    private final Realm realm;
    private final Supplier<Instant> clock;
    private Instant lastUse;

    ProductionLock(SourceState source, Edits edits, Notices notices, Realm realm, Supplier<Instant> clock) {
        this.source = source;
        this.edits = edits;
        this.notices = notices;
        this.realm = realm;
        this.clock = clock;
        lastUse = clock.get();
        source.stage().addListener((unused, old, now) -> lastUse = clock.get());
        source.journalRevision().addListener((unused, old, now) -> lastUse = clock.get());
    }

    void set(boolean locked) {
        lastUse = clock.get();
        edits.run(workspace -> realm.setLocked(locked));
    }

    /** Locks it if it has been idle. Work that is under way, and a held push that waits for its player, count as use. */
    void tick() {
        if (!source.tasks().jobs().isEmpty() || !source.stage().get().held().isEmpty()) {
            lastUse = clock.get();
        } else if (!source.locked().get() && clock.get().isAfter(lastUse.plus(IDLE))) {
            set(true);
            notices.show(
                    Tone.WARNING,
                    realm.connection().name() + " is locked again, after " + IDLE.toMinutes()
                            + " minutes without a change. Your staged changes are kept.");
        }
    }
}
