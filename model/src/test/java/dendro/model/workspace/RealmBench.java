package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.change.Change;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Rows;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Short ways to open a realm, and to edit and push its saves. What a test opens is closed after it. */
abstract class RealmBench {
    static final String ASH =
            "{'id':'000','name':'Ash','playerId':'p','metadata':{'schemaVersion':0,'gold':100,'level':1}}";

    @TempDir
    Path temp;

    final Passwords passwords = Passwords.none();
    final Deque<AutoCloseable> opened = new ArrayDeque<>();
    Workspace workspace;

    @AfterEach
    void closeAll() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
    }

    <T extends AutoCloseable> T kept(T resource) {
        opened.push(resource);
        return resource;
    }

    /** A database with one character. */
    Rows rows(Rows.Engine engine) {
        return kept(new Rows(engine, temp.resolve("game"))).withTables().insert("PlayerCharacter", ASH);
    }

    Settings settings() {
        return Settings.in(temp.resolve("home"));
    }

    /** Shortens the limit for a test that waits it out. */
    void setPatience(int seconds) {
        Fixtures.write(temp.resolve("home/settings.json"), "{\"patienceSeconds\":" + seconds + ",\"quietSeconds\":1}");
    }

    /** @param parts each part, followed by its text */
    Connection connection(Object... parts) {
        Path project = temp.resolve("game/dendro.json");
        Connection connection =
                Connection.EMPTY.with(Connection.Part.PROJECT, Files.exists(project) ? project.toString() : "");
        for (int i = 0; i < parts.length; i += 2) {
            connection = passwords.taking(connection, (Connection.Part) parts[i], parts[i + 1].toString());
        }
        return connection;
    }

    Workspace open(Object... parts) {
        workspace = kept(Workspace.open(new Source.OfRealm(connection(parts)), null, settings(), passwords));
        return workspace;
    }

    Change change(String key, Edit edit) {
        return edit.applyTo(Change.of(workspace.find(key).get(0)), workspace.checker())
                .change();
    }

    Receipt push(String key, Edit edit, PushOptions options) {
        return workspace
                .pushing()
                .push(List.of(change(key, edit)), options, Progress.NONE)
                .get(0);
    }

    Receipt push(String key, Edit edit) {
        return push(key, edit, PushOptions.APPLY);
    }

    void stage(String key, Edit edit) {
        workspace.staging().edit(workspace.find(key).get(0).key(), edit);
    }

    List<Receipt> pushStaged() {
        return Bench.push(workspace, PushOptions.APPLY);
    }

    String value(String key, String path) {
        return workspace.find(key).get(0).value(JsonPath.parse(path)).toString().replace('"', '\'');
    }

    List<Receipt> migrate(PushOptions options) {
        List<Receipt> receipts = new ArrayList<>();
        workspace.migrations().run(options, receipts::add, Progress.NONE);
        return receipts;
    }

    List<Outcome> revertLast() {
        List<Receipt> receipts = new ArrayList<>();
        workspace
                .history()
                .revert(
                        workspace.history().pushes().get(0).id(),
                        List.of(),
                        PushOptions.APPLY.withForce(true),
                        receipts::add,
                        Progress.NONE);
        return Bench.outcomes(receipts);
    }

    List<String> keys() {
        List<String> keys = new ArrayList<>();
        workspace.scan(save -> save.key().toString(), keys::add, Progress.NONE);
        return keys;
    }

    static void assertReceipt(Receipt receipt, Outcome outcome, String message) {
        assertThat(receipt.outcome() + ": " + receipt.message())
                .startsWith(outcome + ": ")
                .contains(message);
    }
}
