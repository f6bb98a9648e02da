package dendro.model.push;

import dendro.model.Internal;
import dendro.model.binary.SaveGame;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.json.JsonPath;
import dendro.model.migration.PathReplacement;
import dendro.model.realm.Connection;
import dendro.model.realm.RealmShape;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.SaveGameSpecs;
import java.nio.file.Path;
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
public record ProductionRules(
        @Nullable String production,
        boolean hasDirector,
        boolean statesInterval,
        @Nullable Checker deployed) {
    public static final ProductionRules NONE = new ProductionRules(null, false, false, null);

    /** The deployed project file is read each time, since a deployment changes it. */
    public static ProductionRules of(Connection connection) {
        Path deployed = connection.file(Connection.Part.DEPLOYED_PROJECT);
        return new ProductionRules(
                connection.isProduction() ? connection.name() : null,
                connection.director() != null,
                connection.saving().isStated(),
                deployed == null ? null : new Checker(ProjectFile.read(deployed).project()));
    }

    /** Whether the connection has more to go by than a guess at the save interval. */
    boolean tellsWhoPlays() {
        return hasDirector || statesInterval;
    }

    /** What a push with these options lacks; null if nothing. */
    @Nullable
    String unconfirmed(PushOptions options) {
        if (production == null || !options.applies()) {
            return null;
        }
        List<String> missing = new ArrayList<>();
        if (!options.hasOwnMessage()) {
            missing.add("a message");
        }
        if (!production.equals(options.confirmation())) {
            missing.add("the connection's name");
        }
        if (!tellsWhoPlays() && !options.serversStopped()) {
            missing.add("a Director, the game's save interval, or confirmation that the servers are stopped");
        }
        return missing.isEmpty()
                ? null
                : production + " is production, so a push needs " + String.join(", and ", missing);
    }

    /**
     * As {@link LoadGuard#judge}, by the deployed build's rules if they are known. Force doesn't raise a version.
     *
     * @param faultless whether the current rules are known to find no problem in the changed save
     */
    Receipt judge(Checker current, Change change, boolean forced, boolean faultless) {
        String ahead = aheadOfDeployed(change);
        String steps = deployed == null && production == null ? null : stepsBeyond(deployed, current, change);
        ahead = ahead == null && deployed != null ? steps : ahead;
        if (ahead != null) {
            return new Receipt(
                    change.key(),
                    Outcome.REFUSED,
                    change.differences(),
                    List.of(),
                    "Deploy the build with " + ahead + " first. The deployed build can't load this version",
                    Reason.ABOVE_DEPLOYED);
        }
        LoadGuard guard = new LoadGuard(deployed != null ? deployed : current);
        Receipt receipt = faultless && deployed == null ? guard.judgeFaultless(change) : guard.judge(change, forced);
        if (deployed != null && receipt.outcome() == Outcome.REFUSED) {
            return receipt.withMessage("According to dendro.json of the deployed build: " + receipt.message());
        }
        List<String> raised = production == null
                        || deployed != null
                        || RealmShape.root(change.beforeDocument()).size() == 0
                ? List.of()
                : steps != null ? List.of(steps) : FieldVersions.raised(change);
        if (raised.isEmpty()) {
            return receipt;
        }
        return receipt.with(
                Outcome.REFUSED,
                Reason.DEPLOYED_UNKNOWN,
                "This raises the version of " + raised.get(0)
                        + " in production, and the save won't load if the deployed build is older."
                        + " Edit the connection, and add the deployed build's dendro.json");
    }

    /** The first field that a project migrates with other steps than the deployed build does; null if none is known to. */
    public @Nullable String otherStepsThanDeployed(@Nullable Project project) {
        return deployed == null || project == null ? null : DeployedSteps.firstDifference(project, deployed.project());
    }

    /** The field that a change raises above the deployed build's version, as in "metadata v3"; null if there is none. */
    public @Nullable String aheadOfDeployed(Change change) {
        if (deployed == null || change.deletes()) {
            return null;
        }
        for (String field : FieldVersions.raised(change)) {
            int version = FieldVersions.of(change.after(), field);
            FieldSpec spec = deployed.project().spec(change.save(), field);
            if (spec.enabled() && version > spec.latestFor(version)) {
                return (change.key().kind() == Kind.CHARACTER ? field : spec.name()) + " v" + version;
            }
        }
        return null;
    }

    /** What a migration brings that a build lacks and that no field's version shows, as in "saveGames.BP_Save v2"; otherwise null. */
    private static @Nullable String stepsBeyond(@Nullable Checker build, Checker current, Change change) {
        Save before = change.before();
        if (!change.intent().migrates() || before == null || before.root() == null) {
            return null;
        }
        SaveGameSpecs specs = current.project().saveGames();
        SaveGame game = SaveGame.of(change.after());
        int latest = game == null ? 0 : specs.rules(game).latestFor(null);
        if (game != null
                && latest
                        > (build == null
                                ? 0
                                : build.project().saveGames().rules(game).latestFor(null))) {
            return specs.rules(game).name() + " v" + latest;
        }
        return specs.pathSteps().stream()
                .filter(step -> step.to() > (build == null ? 0 : build.project().gameDataVersion()))
                .filter(step -> !PathReplacement.apply(step, before.value(JsonPath.ROOT))
                        .equals(before.root()))
                .map(step -> "gameDataVersion " + step.to())
                .findFirst()
                .orElse(null);
    }
}
