package dendro.model.push;

import static java.util.Objects.requireNonNullElse;

import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.realm.RealmShape;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Warns of a character's new name or player that the game may trip over. Safe for several threads. */
final class IdentityCautions {
    /** Each costs a question to a realm. Past this many in one push, Dendro says that it didn't ask. */
    private static final int MOST_LOOKUPS = 100;

    /** A folder has no index, so all its characters are read. */
    private static final int MOST_FILES = 5_000;

    private final Store store;
    private final AtomicInteger lookups = new AtomicInteger();
    private @Nullable List<Identity> files;

    private record Identity(Key key, String name, String player) {
        static Identity of(Save save) {
            JsonObject root = RealmShape.root(save.document());
            return new Identity(
                    save.key(),
                    requireNonNullElse(root.string("name"), ""),
                    requireNonNullElse(root.string("playerId"), ""));
        }
    }

    IdentityCautions(Store store) {
        this.store = store;
    }

    /** Empty if there is nothing to say. */
    String of(Change change) {
        Save before = change.before();
        Intent intent = change.intent();
        if (change.key().kind() != Kind.CHARACTER
                || before == null
                || change.deletes()
                || intent.purpose() != Intent.Purpose.EDIT
                || intent.group() != null
                || before.root() == null
                || change.save().root() == null) {
            return "";
        }
        Identity was = Identity.of(before);
        Identity is = Identity.of(change.save());
        return Stream.of(is.name.equals(was.name) ? "" : ofName(is), is.player.equals(was.player) ? "" : ofPlayer(is))
                .filter(caution -> !caution.isEmpty())
                .collect(Collectors.joining(". "));
    }

    private String ofName(Identity is) {
        if (is.name.isBlank()) {
            return "The character's name is empty";
        }
        List<Identity> others = others(is, is.name);
        if (others == null) {
            return "Dendro didn't check whether another character has the new name";
        }
        return others.stream()
                .filter(other -> other.name.equalsIgnoreCase(is.name))
                .findFirst()
                .map(other -> other.key + " already has the name " + new JsonString(other.name))
                .orElse("");
    }

    private String ofPlayer(Identity is) {
        if (is.player.isBlank()) {
            return "The playerId is empty, so no player owns the character";
        }
        List<Identity> others = others(is, is.player);
        if (others == null) {
            return "Dendro didn't check whether a player has the new playerId";
        }
        if (others.stream().anyMatch(other -> other.player.equals(is.player))) {
            return "";
        }
        if (store.can(Capability.ROW_SHAPE) && store.serves(Kind.PLAYER)) {
            return store.read(List.of(new Key("", Kind.PLAYER, "", is.player, 0)))
                            .isEmpty()
                    ? "No player has the id " + new JsonString(is.player) + ", so nobody could play this character"
                    : "";
        }
        return "No other character has the playerId " + new JsonString(is.player) + ". Check that this player exists";
    }

    /** The other characters that may have a name or a player; null if it would take too long to find out. */
    private @Nullable List<Identity> others(Identity is, String text) {
        List<Identity> found;
        if (!store.can(Capability.ROW_SHAPE)) {
            found = files();
        } else {
            found = lookups.incrementAndGet() > MOST_LOOKUPS
                    ? null
                    : store.search(text).stream().map(Identity::of).toList();
        }
        return found == null
                ? null
                : found.stream()
                        .filter(other -> other.key.kind() == Kind.CHARACTER
                                && other.key.release().equals(is.key.release())
                                && !other.key.equals(is.key))
                        .toList();
    }

    private synchronized @Nullable List<Identity> files() {
        if (lookups.getAndSet(1) == 0) {
            List<Store.Bundle> characters = store.list().stream()
                    .filter(bundle -> bundle.key().kind() == Kind.CHARACTER)
                    .toList();
            files = characters.size() > MOST_FILES
                    ? null
                    : characters.stream()
                            .flatMap(bundle -> bundle.read().stream())
                            .map(Identity::of)
                            .toList();
        }
        return files;
    }
}
