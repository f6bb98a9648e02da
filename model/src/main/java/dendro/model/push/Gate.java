package dendro.model.push;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.json.JsonObject;
import dendro.model.realm.RealmShape;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.schema.SchemaVersion;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The extra care that a connection asks for.
 *
 * @param production the connection's name if it is production; otherwise null
 * @param deployed the rules of the build that the realm runs, if the connection names them
 */
@Internal
public record Gate(
        @Nullable String production,
        boolean hasDirector,
        @Nullable Checker deployed) {
    public static final Gate NONE = new Gate(null, false, null);

    /** Why nothing may be written with these options; null if it may. */
    public @Nullable String objection(PushOptions options) {
        if (production == null || !options.applies()) {
            return null;
        }
        List<String> missing = new ArrayList<>();
        if (!options.hasOwnMessage()) {
            missing.add("a message (--message)");
        }
        if (!production.equals(options.confirmation())) {
            missing.add("the connection's name (--confirm "
                    + (production.contains(" ") ? '"' + production + '"' : production) + ")");
        }
        if (!hasDirector && !options.serversStopped()) {
            missing.add(
                    "either a Director to say who is playing, or your word that the servers are stopped (--servers-stopped)");
        }
        return missing.isEmpty()
                ? null
                : production + " is production, so a push needs " + String.join(", and ", missing);
    }

    /** For a push to many saves, which would otherwise read them all to refuse each. */
    public void require(PushOptions options) {
        String objection = objection(options);
        if (objection != null) {
            throw new DendroException("The push is refused. " + objection);
        }
    }

    /**
     * As {@link Guard#judge}, by the deployed build's rules if they are known.
     *
     * @param faultless whether the current rules are known to find no problem in the changed save
     */
    public Receipt judge(Checker current, Change change, boolean forced, boolean faultless) {
        Guard guard = new Guard(deployed != null ? deployed : current);
        Receipt receipt = faultless && deployed == null ? guard.judgeFaultless(change) : guard.judge(change, forced);
        if (deployed != null && receipt.outcome() == Outcome.REFUSED) {
            return receipt.with(Outcome.REFUSED, "By the deployed build's project file: " + receipt.message());
        }
        String raised = production == null || deployed != null ? null : raisedField(change);
        return raised == null
                ? receipt
                : receipt.with(
                        Outcome.REFUSED,
                        "This raises the version of " + raised
                                + " in production, which kicks the player if the deployed build is older. Name that build's project file in the connection (--deployed FILE)");
    }

    private static @Nullable String raisedField(Change change) {
        JsonObject before = RealmShape.root(change.beforeDocument());
        JsonObject after = RealmShape.root(change.after());
        return change.key().kind().fields().stream()
                .filter(field -> before.size() > 0
                        && change.key().kind() != Kind.GLOBAL
                        && version(after, field) > version(before, field))
                .findFirst()
                .orElse(null);
    }

    private static int version(JsonObject root, String field) {
        return Math.max(0, requireNonNullElse(SchemaVersion.of(root.loaded(field)), 0));
    }
}
