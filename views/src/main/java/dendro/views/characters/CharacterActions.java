package dendro.views.characters;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.workspace.Characters;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The commands of the Character menu. */
public final class CharacterActions {
    private final Session session;
    private final Dialogs dialogs;

    public CharacterActions(Session session, Dialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
    }

    public Action create() {
        Realm realm = session.realm();
        boolean possible = realm == null || realm.hasDirector();
        return new Action(possible ? "New character…" : "New character (add the Director)", Feather.USER_PLUS, () -> {
                    String release = release();
                    askName(
                            "New character",
                            (session.realm() != null
                                            ? "The Realm creates it for the login, with"
                                            : "It gets the next free file and")
                                    + " empty fields, so the game runs its creation functions.",
                            "",
                            name -> characters -> characters.create(release, name));
                })
                .on("Shortcut+N")
                .when(() -> possible && !session.locked().get(), session.locked());
    }

    /** The commands on the selected characters. */
    public List<Action> onSelected() {
        String archiving = session.realm() == null ? "Archive" : "Archive and delete…";
        Action rename = onOne("Rename…", Feather.EDIT_2, this::rename);
        Action archive = onEach("Archive", Feather.ARCHIVE, this::archive);
        archive.text()
                .bind(session.inspection()
                        .map(seen ->
                                seen != null && Characters.isArchived(seen.save()) ? "Restore from archive" : archiving)
                        .orElse(archiving));
        Realm realm = session.realm();
        Action clone = onOne(
                "Clone…",
                Feather.USERS,
                seen -> askName(
                        "Clone " + seen.report().name(),
                        realm != null
                                ? "The copy is a new character of the same player."
                                : "The copy gets the next free file, and an id to match.",
                        seen.report().name() + " copy",
                        name -> characters -> characters.copy(seen.key(), name)));
        if (realm == null) {
            return List.of(
                    rename,
                    clone,
                    onOne("Move to editor slot…", Feather.SHUFFLE, this::move),
                    archive,
                    onEach("Delete…", Feather.USER_X, this::delete));
        }
        return List.of(
                rename,
                realm.hasTable(Kind.CHARACTER)
                        ? clone
                        : new Action("Clone (add the realm's database)", Feather.USERS, () -> {}).when(() -> false),
                archive,
                restore(realm));
    }

    public Action closeGaps() {
        return new Action("Close gaps in the numbering", Feather.TOOL, () -> {
                    String release = release();
                    session.change(
                            workspace -> workspace.characters().closeGaps(release),
                            moved -> session.notices()
                                    .show(
                                            Tone.GOOD,
                                            moved == 0
                                                    ? "The numbering has no gaps."
                                                    : "Staged: " + Words.count(moved, "character") + " renumbered."));
                })
                .when(() -> session.realm() == null);
    }

    /** Deleting an item is what marks it destroyed. */
    private Action restore(Realm realm) {
        Supplier<Stream<Inspection>> destroyed =
                () -> Stream.ofNullable(session.inspection().get()).filter(seen -> Realm.isDestroyed(seen.save()));
        return new Action(
                        "Restore the destroyed item",
                        Feather.ROTATE_CCW,
                        () -> destroyed
                                .get()
                                .forEach(seen -> session.change(
                                        workspace -> {
                                            realm.setDestroyed(seen.key(), false);
                                            return seen;
                                        },
                                        unused -> {})))
                .when(
                        () -> destroyed.get().anyMatch(seen -> session.readOnly(seen, "destroyed") == null),
                        session.inspection(),
                        session.locked());
    }

    private void askName(
            String title,
            String explanation,
            String suggestion,
            Function<String, Function<Characters, Key>> operation) {
        Form form = new Form(dialogs, explanation);
        TextField name = form.text("Name", suggestion);
        form.show(title, "Stage", () -> stage(form, operation.apply(name.getText())));
    }

    private void move(Inspection seen) {
        Form form = new Form(
                dialogs,
                "Editor client N plays the character in slot N, counting from 0. This one trades files with the character that is there.");
        TextField slot = form.text("Slot", "0");
        form.show("Move " + seen.report().name(), "Stage", () -> {
            int wanted = Form.wholeNumber(slot);
            stage(form, characters -> characters.moveToSlot(seen.key(), wanted));
        });
    }

    /** Only a backend deletes what is archived. */
    private void archive(Inspection seen) {
        List<Key> keys = characters();
        boolean archives = !Characters.isArchived(seen.save());
        Action stage = new Action(
                "Stage archiving",
                null,
                () -> session.change(
                        workspace -> {
                            for (Key key : keys) {
                                if (Characters.isArchived(requireNonNull(
                                                        workspace.staging().inspect(key))
                                                .save())
                                        != archives) {
                                    workspace.characters().setArchived(key, archives);
                                }
                            }
                            return keys;
                        },
                        unused -> {}));
        Realm realm = session.realm();
        if (realm == null || !archives) {
            stage.run();
            return;
        }
        String fate = realm.connection().archiving().fate(null);
        dialogs.ask(
                "Archive and delete " + names(seen, keys) + "?",
                "Archiving is deletion" + (keys.size() == 1 ? ": " : ". For each of them, ") + fate
                        + ".\n\nNothing is written until you push. The push keeps a full copy for good. To bring a character back, even after it is deleted, revert that push in History"
                        + (realm.hasTable(Kind.CHARACTER) ? "." : ", with the realm's database in the connection."),
                stage);
    }

    private void delete(Inspection seen) {
        List<Key> keys = characters();
        dialogs.ask(
                "Delete " + names(seen, keys) + "?",
                "The characters with the highest numbers take over the freed files, so that no gap is left. Nothing is written until you push, and the push can be reverted.",
                new Action(
                        "Stage deletion",
                        null,
                        () -> session.change(
                                workspace -> {
                                    workspace.characters().delete(keys);
                                    return keys;
                                },
                                unused -> {})));
    }

    /** A name that is taken is staged only when it is submitted a second time. */
    private void rename(Inspection seen) {
        Form form = new Form(dialogs, "");
        TextField name = form.text("Name", seen.report().name());
        Set<String> warned = new HashSet<>();
        form.show("Rename " + seen.report().name(), "Rename", () -> {
            String wanted = name.getText().strip();
            boolean insists = !warned.add(wanted);
            session.change(
                    workspace -> {
                        Key other = insists
                                ? null
                                : workspace
                                        .characters()
                                        .namesake(
                                                seen.key(),
                                                wanted,
                                                session.catalog().reports());
                        if (other != null) {
                            throw new DendroException(other
                                    + " already has that name. Choose another, or press Rename again to use it anyway");
                        }
                        workspace.characters().rename(seen.key(), wanted);
                        return seen;
                    },
                    unused -> form.close(),
                    form::fail);
        });
    }

    private List<Key> characters() {
        return session.chosen().stream()
                .filter(key -> key.kind() == Kind.CHARACTER)
                .toList();
    }

    private static String names(Inspection seen, List<Key> keys) {
        return keys.equals(List.of(seen.key())) ? seen.report().name() : Words.count(keys.size(), "character");
    }

    private void stage(Form form, Function<Characters, Key> operation) {
        session.change(
                workspace -> operation.apply(workspace.characters()),
                key -> {
                    form.close();
                    session.show(key);
                },
                form::fail);
    }

    /** A command that makes sense for one character only, and is off while several are selected. */
    private Action onOne(String text, Ikon icon, Consumer<Inspection> handler) {
        return onCharacters(text, icon, 1, handler);
    }

    private Action onEach(String text, Ikon icon, Consumer<Inspection> handler) {
        return onCharacters(text, icon, Integer.MAX_VALUE, handler);
    }

    private Action onCharacters(String text, Ikon icon, int most, Consumer<Inspection> handler) {
        return new Action(
                        text,
                        icon,
                        () -> handler.accept(requireNonNull(session.inspection().get())))
                .when(
                        () -> Stream.ofNullable(session.inspection().get())
                                .anyMatch(seen -> seen.key().kind() == Kind.CHARACTER
                                        && session.chosen().size() <= most
                                        && seen.change().after() != null
                                        && session.readOnly(seen, null) == null),
                        session.highlighted(),
                        session.inspection(),
                        session.locked());
    }

    private String release() {
        Key selected = session.selected().get();
        return selected == null ? "" : selected.release();
    }
}
