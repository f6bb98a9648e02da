package dendro.app.cli;

import dendro.model.Words;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.realm.Account;
import dendro.model.realm.LastSave;
import dendro.model.realm.PlayerActivity;
import dendro.model.realm.PlayerStatus;
import dendro.model.realm.Presence;
import dendro.model.save.Save;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Workspace;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "players",
        description =
                "Finds players on a realm, with their characters and where they play. With no text, lists who seems to be playing, and how Dendro can tell.",
        footer = {"%nExample:", "  dendro players @demo gull"})
final class Players extends SourceCommand {
    @Parameters(index = "1", arity = "0..1", paramLabel = "TEXT", description = "A player's id, or part of a nickname.")
    private @Nullable String text;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        Realm realm = workspace.realm();
        if (realm == null) {
            throw new Unusable(
                    "A folder has no players. Give a realm: its database, its Director, or a saved connection");
        }
        PlayerActivity found = Unusable.unless(() -> text == null ? realm.whoPlays() : realm.attendance(text));
        found.players().forEach(player -> print(player, realm.characters(player.account()), terminal));
        if (text == null) {
            terminal.note(found.summary());
        } else {
            terminal.note(Words.count(found.players().size(), "player") + " found."
                    + (found.players().isEmpty() ? " Accents must match." : ""));
        }
        return Dendro.OK;
    }

    private static void print(PlayerStatus status, List<Save> characters, Terminal terminal) {
        Account player = status.account();
        LastSave last = status.save();
        String state = status.phrase(Instant.now());
        Presence where = player.playing();
        if (terminal.json()) {
            terminal.line(JsonObject.builder()
                    .add("playerId", player.id())
                    .add("nickname", player.nickname())
                    .add("online", status.seemsOnline())
                    .add(
                            "playing",
                            where == null
                                    ? JsonNull.NULL
                                    : JsonObject.builder()
                                            .add("proxy", where.proxy())
                                            .add("zone", where.zone())
                                            .add("shard", where.shard())
                                            .add("characterId", where.characterId())
                                            .build())
                    .add(
                            "characters",
                            JsonArray.of(characters.stream()
                                    .map(save -> new JsonString(save.key().toString()))
                                    .toList()))
                    .add("evidence", status.evidence().toString())
                    .add(
                            "savedAt",
                            last == null
                                    ? JsonNull.NULL
                                    : new JsonString(last.time().toString()))
                    .add("state", state)
                    .build());
            return;
        }
        terminal.line(Terminal.column(player.nickname(), 24) + Terminal.column(player.id(), 38) + state);
        characters.forEach(save -> terminal.line("    " + Terminal.column(save.key(), 40) + save.name()
                + (characters.size() > 1 && status.seemsToPlay(save.key()) ? "  (this one)" : "")));
    }
}
