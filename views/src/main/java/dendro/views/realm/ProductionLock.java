package dendro.views.realm;

import dendro.model.workspace.Realm;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;

/** Unlocks production, and locks it again once nobody has changed or pushed anything for a while. */
final class ProductionLock {
    static final Duration IDLE = Duration.ofMinutes(15);

    private final Session session;
    private final Realm realm;
    private final Supplier<Instant> clock;
    private Instant lastUse;

    ProductionLock(Session session, Realm realm, Supplier<Instant> clock) {
        this.session = session;
        this.realm = realm;
        this.clock = clock;
        lastUse = clock.get();
        session.stage().addListener((unused, old, now) -> lastUse = clock.get());
        session.journalRevision().addListener((unused, old, now) -> lastUse = clock.get());
    }

    void set(boolean locked) {
        lastUse = clock.get();
        session.change(
                workspace -> {
                    realm.setLocked(locked);
                    return realm;
                },
                unused -> {});
    }

    /** Locks it if it has been idle. Work that is under way, and a held push that waits for its player, count as use. */
    void tick() {
        if (!session.tasks().jobs().isEmpty() || !session.stage().get().held().isEmpty()) {
            lastUse = clock.get();
        } else if (!session.locked().get() && clock.get().isAfter(lastUse.plus(IDLE))) {
            set(true);
            session.notices()
                    .show(
                            Tone.WARNING,
                            realm.connection().name() + " is locked again, after " + IDLE.toMinutes()
                                    + " minutes without a change. Your staged changes are kept.");
        }
    }
}
