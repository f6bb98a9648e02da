package dendro.model.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.home.StoredSnapshots;
import dendro.model.journal.Erasure;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushHeader;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.push.BrokenPush;
import dendro.model.push.Role;
import dendro.model.push.TeamRules;
import dendro.model.realm.RealmShape;
import dendro.model.save.BlobKeys;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Origin;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import dendro.model.scan.Scan;
import dendro.model.transfer.BundleWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that a source and Dendro have of one player: to export it, or to erase it from Dendro's own records. */
@Internal
public final class PlayerData {
    private static final int SHORTEST_NAME = 3;

    private final Wiring wiring;

    /**
     * What forgetting a player erases.
     *
     * @param keys their saves, also those that only the history or a snapshot still has
     * @param remaining those that the source itself has, and keeps
     * @param accountUnknown whether the account is gone from the realm, and its nickname and email address with it
     */
    public record Traces(
            String player,
            Set<Key> keys,
            Set<String> names,
            int pushes,
            int snapshots,
            List<Key> remaining,
            boolean accountUnknown) {
        /** As in "2 saves, in 5 pushes and 3 snapshots". */
        public String summary() {
            return Words.count(keys.size(), "save") + ", in " + Words.count(pushes, "push") + " and "
                    + Words.count(snapshots, "snapshot");
        }

        /** What is left afterwards, a sentence each. */
        public List<String> leftOver() {
            return List.of(
                    remaining.isEmpty()
                            ? "The source itself has no save of this player."
                                    + (accountUnknown
                                            ? " Warning: without the account, Dendro doesn't know the nickname or the email address. They stay in the messages for good, unless the command that erases is given them with --name."
                                            : "")
                            : "The source itself keeps "
                                    + remaining.stream().map(Key::toString).collect(Collectors.joining(", "))
                                    + ". Delete them with the game's backend. Until then, the next snapshot will have them again, and a payout that is run again will pay them again, since their labels are erased too.",
                    "In a team, the held changes to these saves are dropped, and a pending proposal that has one of them is rejected for all its players.",
                    "Not erased: the messages of pushes to other players, the account's other tables, database backups, bundles and other exports, and colleagues' home folders.");
        }
    }

    PlayerData(Wiring wiring) {
        this.wiring = wiring;
    }

    /** A player's account, if the source has it, and their characters. */
    public List<Save> savesOf(String player) {
        List<Save> saves = new ArrayList<>();
        Store store = wiring.source().store();
        if (store.can(Capability.ROW_SHAPE) && store.serves(Kind.PLAYER)) {
            saves.addAll(
                    store.read(List.of(new Key("", Kind.PLAYER, "", player, 0))).values());
        }
        store.having(Kind.CHARACTER, "playerId", Set.of(player), saves::add);
        return saves;
    }

    /**
     * Writes a bundle. A player's key stands for the account and all their characters.
     *
     * @return the keys of the saves in it
     */
    public List<String> export(Collection<Key> keys, String note, boolean anonymous, Path file, boolean replace) {
        BundleWriter bundle = new BundleWriter(wiring.source());
        List<Key> exported = new ArrayList<>();
        for (Key key : keys) {
            List<Save> saves = key.kind() == Kind.PLAYER
                    ? savesOf(key.id())
                    : List.copyOf(wiring.source().store().read(List.of(key)).values());
            if (saves.isEmpty()) {
                throw new DendroException("There is no stored save " + (key.kind() == Kind.PLAYER ? "of " : "") + key);
            }
            for (Save save : saves) {
                if (!(anonymous && save.key().kind() == Kind.PLAYER) && !exported.contains(save.key())) {
                    bundle.add(save, anonymous);
                    exported.add(save.key());
                }
            }
        }
        bundle.write(file, note.isBlank() ? "Exported by Dendro on " + Words.time(Instant.now()) + "." : note, replace);
        return bundle.saves();
    }

    /** Stages a copy of each character of an open bundle, with its SaveGames, into this source's next free slots. Returns the new keys. */
    List<Key> stageImport(OpenSource bundle, String title) {
        Copying copying = new Copying(wiring.copier());
        List<Save> characters = new ArrayList<>();
        Scan.<Save>saves(bundle.store().walk(ScanHint.VERDICTS), save -> save, characters::addAll, Progress.NONE);
        if (characters.stream()
                .anyMatch(save -> save.key().kind() == Kind.ITEM || save.key().kind() == Kind.SAVEGAME)) {
            wiring.source()
                    .warnings()
                    .accept("Only characters and their own blobs are imported. To get another save, open " + title
                            + " and copy the save.");
        }
        characters.removeIf(save -> save.key().kind() != Kind.CHARACTER);
        if (characters.isEmpty()) {
            throw new DendroException(title + " has no character to import. Open it, and copy its saves one by one");
        }
        List<Key> keys = new ArrayList<>();
        wiring.source().stage().asOneStep("Import " + title, () -> {
            for (Save character : characters) {
                List<Change> changes = new ArrayList<>(List.of(copying.of(character)));
                for (Key blob : bundle.store().blobsOf(character.key(), true)) {
                    Change along = copying.blobOf(requireNonNull(bundle.read(blob)), character.key(), changes.get(0));
                    if (along == null) {
                        wiring.source()
                                .warnings()
                                .accept(blob + " has no place in this source, so it is not imported.");
                    } else {
                        changes.add(along);
                    }
                }
                warnIfStillHere(character);
                wiring.source().stage().putOnClean("Import", changes);
                changes.forEach(change -> keys.add(change.key()));
            }
        });
        return keys;
    }

    private void warnIfStillHere(Save character) {
        wiring.source()
                .store()
                .having(
                        Kind.CHARACTER,
                        "name",
                        Set.of(character.name()),
                        same -> wiring.source()
                                .warnings()
                                .accept(
                                        "Warning: " + same.key() + " is also called " + same.name()
                                                + ". If the bundle was made from it, the import duplicates the character and its items."));
    }

    /** Reads every snapshot, to find also the characters that have been deleted since. */
    public Traces trace(String player) {
        return trace(player, List.of());
    }

    /** @param otherNames more texts to erase from the messages, such as the email address of an account that is gone */
    public Traces trace(String player, Collection<String> otherNames) {
        Store store = wiring.source().store();
        Set<Key> keys = new TreeSet<>();
        Set<String> names = new HashSet<>(Set.of(player));
        Consumer<Save> note = save -> {
            if (save.key().kind() == Kind.PLAYER
                    ? save.key().id().equals(player)
                    : player.equals(RealmShape.root(save.document()).string("playerId"))) {
                keys.add(save.key());
                names.addAll(List.of(save.key().id(), save.name()));
                RealmShape.root(save.document()).toMap().values().forEach(value -> {
                    if (value instanceof JsonString text && text.value().matches("\\S+@\\S+")) {
                        names.add(text.value());
                    }
                });
            }
        };
        savesOf(player).forEach(note);
        List<Key> remaining = new ArrayList<>(keys);
        List.copyOf(remaining).stream()
                .filter(key -> key.kind() == Kind.CHARACTER)
                .forEach(key -> remaining.addAll(store.blobsOf(key, true)));
        Set<Key> blobs = new HashSet<>();
        wiring.snapshots().readAll(save -> {
            if (save.key().kind() == Kind.BLOB) {
                blobs.add(save.key());
            } else if (!save.deletes() && !save.key().kind().isBytes()) {
                note.accept(save.save());
            }
        });
        Journal journal = wiring.journal();
        Set<Key> pushed = journal.keys();
        pushed.stream().filter(key -> key.kind() == Kind.BLOB).forEach(blobs::add);
        formerSaves(pushed, keys).forEach(note);
        List<Key> owners = List.copyOf(keys);
        blobs.stream()
                .filter(blob -> owners.stream().anyMatch(owner -> BlobKeys.belongsTo(blob, owner)))
                .forEach(keys::add);
        keys.addAll(remaining);
        Key account = new Key("", Kind.PLAYER, "", player, 0);
        if (pushed.contains(account)) {
            keys.add(account);
        }
        names.addAll(otherNames);
        names.removeIf(name -> name.length() < SHORTEST_NAME);
        int pushes = (int)
                entriesOf(keys).stream().map(JournalEntry::pushId).distinct().count();
        int snapshots = (int) keys.stream()
                .flatMap(key -> wiring.snapshots().statesOf(key).stream())
                .map(StoredSnapshots.State::snapshot)
                .distinct()
                .count();
        return new Traces(
                player,
                keys,
                names,
                pushes,
                snapshots,
                remaining,
                store.can(Capability.ROW_SHAPE) && !remaining.contains(account) && otherNames.isEmpty());
    }

    /**
     * Erases a player from the journal, the snapshots and the stage, and records that. It can't be undone.
     *
     * @throws DendroException if an unfinished push has one of the saves
     */
    @SuppressWarnings("try")
    public void forget(Traces traces) {
        TeamRules team = wiring.teamRules();
        if (team != null) {
            team.require(Role.ADMIN, "erase a player");
        }
        wiring.recovery().broken();
        Erasure erasure = new Erasure(
                traces.keys,
                traces.names,
                "Erased the player whose id has the digest " + digest(traces.player) + ": " + traces.summary());
        Journal journal = wiring.journal();
        try (Journal.Turn turn = journal.lock()) {
            for (PushHeader push : journal.unfinished()) {
                if (!Collections.disjoint(BrokenPush.read(journal, push).keys(), traces.keys)) {
                    throw new DendroException("Nothing was erased, because push " + push.id()
                            + " is unfinished and has one of these saves. Resume or abandon it first");
                }
            }
            wiring.source().stage().discard("Forget a player", traces.keys);
            wiring.personalSnapshots()
                    .erase(traces.keys, !wiring.source().store().can(Capability.ROW_SHAPE));
            journal.erase(erasure);
        }
        if (journal.isInRealm() && !wiring.personalJournal().pushes().isEmpty()) {
            wiring.personalJournal().erase(erasure);
        }
    }

    /** The record of each erasure, oldest first. */
    public List<String> erasures() {
        return wiring.journal().erasures();
    }

    /** A realm's key always means one character, so only those that are gone need a look. A file may have held several. */
    private List<Save> formerSaves(Set<Key> pushed, Set<Key> known) {
        Store store = wiring.source().store();
        List<Key> doubted = new ArrayList<>();
        Scan.chunks(
                        pushed.stream()
                                .filter(key -> key.kind() == Kind.CHARACTER
                                        && !known.contains(key)
                                        && !key.equals(Erasure.PLACEHOLDER))
                                .iterator(),
                        1_000)
                .forEachRemaining(some -> {
                    Set<Key> present =
                            store.can(Capability.ROW_SHAPE) ? store.stamps(some).keySet() : Set.of();
                    some.stream().filter(key -> !present.contains(key)).forEach(doubted::add);
                });
        Journal journal = wiring.journal();
        List<Save> saves = new ArrayList<>();
        Map<List<Object>, List<JournalEntry>> batches = doubted.isEmpty()
                ? Map.of()
                : entriesOf(doubted).stream()
                        .collect(Collectors.groupingBy(entry -> List.of(entry.pushId(), entry.batch())));
        for (List<JournalEntry> batch : batches.values()) {
            for (Change change : journal.changes(batch)) {
                Stream.of(change.before(), change.deletes() ? null : change.save())
                        .filter(Objects::nonNull)
                        .forEach(save -> saves.add(identity(save)));
            }
        }
        return saves;
    }

    private List<JournalEntry> entriesOf(Collection<Key> keys) {
        Journal journal = wiring.journal();
        return journal.timeline(
                keys, journal.pushesTo(keys).stream().map(PushHeader::id).toList());
    }

    /** Only what tells whose save it is, so that many fit in memory. */
    private static Save identity(Save save) {
        JsonObject root = JsonObject.builder()
                .add("name", save.name())
                .add("playerId", RealmShape.value(RealmShape.root(save.document()), "playerId"))
                .build();
        return new Save(save.key(), Document.of(root), Origin.NOWHERE);
    }

    /** Lets whoever knows the id find the record, which doesn't name the player. */
    public static String digest(String player) {
        return UUID.nameUUIDFromBytes(player.getBytes(UTF_8)).toString().substring(0, 8);
    }
}
