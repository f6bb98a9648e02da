package dendro.app.cli;

import dendro.model.DendroException;
import dendro.model.json.JsonObject;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.stored.StoredJson;
import dendro.model.workspace.PlayerData;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "forget",
        description =
                "Erases a player from Dendro's history and snapshots, and says what remains in the realm. It can't be undone. With no player, lists the erasures.",
        footer = {"%nExample:", "  dendro forget @live player/7f3a --confirm live --apply"})
final class Forget extends SourceCommand {
    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "PLAYER",
            description = "The player's id, or the key of one of their characters.")
    private @Nullable String player;

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description =
                    "Also erases this text from the messages, such as the nickname of an account that is deleted already. May be given several times.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--apply", description = "Erases the player. Without --apply, only says what would be erased.")
    private boolean apply;

    @Option(names = "--confirm", paramLabel = "NAME", description = "The connection's name, which production needs.")
    private String confirmation = "";

    @Option(
            names = {"-m", "--message"},
            paramLabel = "TEXT",
            description = "Has no effect: the record has no text that could name the player.")
    String message = "";

    @Override
    int run(Workspace workspace, Terminal terminal) {
        PlayerData data = workspace.playerData();
        if (player == null) {
            data.erasures().forEach(line -> {
                if (terminal.json()) {
                    terminal.line(JsonObject.builder().add("record", line).build());
                } else {
                    terminal.line(line);
                }
            });
            return Dendro.OK;
        }
        Realm realm = workspace.realm();
        if (apply
                && realm != null
                && realm.connection().isProduction()
                && !realm.connection().name().equals(confirmation.strip())) {
            throw new DendroException(
                    realm.connection().name() + " is production, and an erasure can't be undone. Add --confirm \""
                            + realm.connection().name() + "\"");
        }
        PlayerData.Traces traces = data.trace(idOf(workspace, player), names);
        if (traces.keys().isEmpty()) {
            throw new DendroException("Neither the source nor its history has a save of the player " + traces.player()
                    + ". Give the player's id, and not their nickname");
        }
        if (apply) {
            data.forget(traces);
        }
        if (terminal.json()) {
            terminal.line(JsonObject.builder()
                    .add("player", traces.player())
                    .add("saves", StoredJson.array(traces.keys()))
                    .add("pushes", traces.pushes())
                    .add("snapshots", traces.snapshots())
                    .add("remaining", StoredJson.array(traces.remaining()))
                    .add("erased", apply)
                    .build());
        }
        terminal.summary((apply ? "Erased " : "This would erase ") + traces.summary() + ": "
                + traces.keys().stream().map(Key::toString).collect(Collectors.joining(", ")) + ".");
        traces.leftOver().forEach(terminal::summary);
        terminal.note(
                apply
                        ? "The erasure is recorded under the digest " + PlayerData.digest(traces.player()) + "."
                        : "This was a preview: add --apply to erase. The pushes to these saves can then no longer be reverted for them.");
        return Dendro.OK;
    }

    private static String idOf(Workspace workspace, String typed) {
        if (!typed.matches("(?s)(.*/)?character/.*")) {
            return typed.replaceFirst("^player/", "");
        }
        String id = RealmShape.root(workspace.find(typed).get(0).document()).string("playerId");
        if (id == null || id.isEmpty()) {
            throw new DendroException(typed + " has no playerId");
        }
        return id;
    }
}
