package dendro.app.benchmark;

import static dendro.app.benchmark.Case.ANY;
import static dendro.app.benchmark.Case.HAS_POSTGRES;
import static dendro.app.benchmark.Case.dendro;
import static dendro.app.benchmark.Case.inSmallHeap;

import dendro.model.fixtures.Rows;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** The cases on {@link GeneratedSaves}. Each prepares its own source, so any of them can be run alone. */
final class GeneratedCases {
    static final String UPDATE = "push: SQL UPDATE";
    static final String MIGRATE = "push: migrate --apply";
    static final String REVERT = "push: revert";
    static final String IN_TEAM = ", in a team";
    static final String PREVIEW_FILES = "preview: files";
    static final String PREVIEW_ROWS = "preview: PostgreSQL";

    private static final String SNAPSHOT = "start";

    private GeneratedCases() {}

    static List<Case> pushes() {
        if (!HAS_POSTGRES) {
            return List.of();
        }
        return List.of(
                new Case(UPDATE, ANY, data -> Case.plainUpdate(freshRealm(data))),
                new Case(MIGRATE, ANY, data -> migrate(freshRealm(data))),
                new Case(REVERT, ANY, data -> revertOfMigration(data.generated().freshRealm(), data)),
                new Case(MIGRATE + IN_TEAM, ANY, data -> migrate(freshTeam(data).address())),
                new Case(REVERT + IN_TEAM, ANY, data -> revertOfMigration(freshTeam(data), data)));
    }

    private static List<String> revertOfMigration(Rows rows, Sources data) {
        Processes.seconds(migrate(rows.address()), data);
        return revert(GeneratedSaves.rested(rows).address(), data);
    }

    private static Rows freshTeam(Sources data) {
        Rows rows = data.generated().freshRealmForTeam();
        Processes.seconds(dendro("team", "init", rows.address(), "--apply"), data);
        return rows;
    }

    static List<Case> previews() {
        if (!HAS_POSTGRES) {
            return List.of();
        }
        return List.of(
                new Case(
                        PREVIEW_FILES,
                        ANY,
                        data -> withProject("migrate", data.generated().folder())),
                new Case(
                        PREVIEW_ROWS,
                        ANY,
                        data -> withProject("migrate", data.generated().realm().address())));
    }

    /** What prepares a case has the usual heap, so that one command's failure doesn't hide how the next one does. */
    static List<Case> inLittleMemory() {
        return List.of(
                limited("migrate --apply", data -> migrate(data.generated().freshFolder())),
                limited("add --where", data -> add(data.generated().freshFolder())),
                limited("revert", data -> {
                    Path folder = data.generated().freshFolder();
                    Processes.seconds(add(folder), data);
                    return revert(folder, data);
                }),
                limited("snapshot", data -> dendro("snapshot", data.generated().freshFolder(), SNAPSHOT)),
                limited("reset", data -> {
                    Path folder = data.generated().freshFolder();
                    Processes.seconds(dendro("snapshot", folder, SNAPSHOT), data);
                    Processes.seconds(migrate(folder), data);
                    return dendro("reset", folder, SNAPSHOT, "--apply");
                }));
    }

    private static Case limited(String name, Function<Sources, List<String>> command) {
        return new Case("512 MiB: " + name, ANY, data -> inSmallHeap(command.apply(data)));
    }

    private static String freshRealm(Sources data) {
        return data.generated().freshRealm().address();
    }

    private static List<String> migrate(Object source) {
        return withProject("migrate", source, "--apply");
    }

    private static List<String> add(Path folder) {
        return dendro("add", folder, "--where", "metadata.gold >= 0", "metadata.gold", 5, "--migrate", "--apply");
    }

    /** Of the latest push. */
    private static List<String> revert(Object source, Sources data) {
        String pushes = Processes.output(withProject("history", source, "--json"), data);
        JsonObject latest = (JsonObject) Json.parse(pushes.lines().findFirst().orElseThrow());
        return withProject("revert", source, latest.string("id"), "--apply");
    }

    private static List<String> withProject(Object... arguments) {
        List<String> command = dendro(arguments);
        command.addAll(List.of("--project", GeneratedSaves.project().toString()));
        return command;
    }
}
