package dendro.views.characters;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.workspace.Characters;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Session;
import dendro.views.kit.Tone;
import java.util.List;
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

    /** The commands on the selected character. */
    public List<Action> onSelected() {
        String archiving = session.realm() == null ? "Archive" : "Archive and delete…";
        Action archive = onCharacter("Archive", Feather.ARCHIVE, this::archive);
        archive.text()
                .bind(session.inspection()
                        .map(seen ->
                                seen != null && Characters.isArchived(seen.save()) ? "Restore from archive" : archiving)
                        .orElse(archiving));
        Realm realm = session.realm();
        Action clone = onCharacter(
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
                    clone,
                    onCharacter("Move to editor slot…", Feather.SHUFFLE, this::move),
                    archive,
                    onCharacter("Delete…", Feather.USER_X, this::delete));
        }
        return List.of(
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
        boolean archives = !Characters.isArchived(seen.save());
        Action stage = new Action(
                "Stage archiving",
                null,
                () -> session.change(
                        workspace -> {
                            workspace.characters().setArchived(seen.key(), archives);
                            return seen;
                        },
                        unused -> {}));
        Realm realm = session.realm();
        if (realm == null || !archives) {
            stage.run();
            return;
        }
        dialogs.ask(
                "Archive and delete " + seen.report().name() + "?",
                "Archiving is deletion: " + realm.connection().archiving().fate(null)
                        + ".\n\nNothing is written until you push. The push keeps a full copy for good. To bring the character back, even after it is deleted, revert that push in History"
                        + (realm.hasTable(Kind.CHARACTER) ? "." : ", with the realm's database in the connection."),
                stage);
    }

    private void delete(Inspection seen) {
        dialogs.ask(
                "Delete " + seen.report().name() + "?",
                "The character with the highest number takes over its file, so that no gap is left. Nothing is written until you push, and the push can be reverted.",
                new Action(
                        "Stage deletion",
                        null,
                        () -> session.change(
                                workspace -> {
                                    workspace.characters().delete(seen.key());
                                    return seen;
                                },
                                unused -> {})));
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

    private Action onCharacter(String text, Ikon icon, Consumer<Inspection> handler) {
        return new Action(
                        text,
                        icon,
                        () -> handler.accept(requireNonNull(session.inspection().get())))
                .when(
                        () -> Stream.ofNullable(session.inspection().get())
                                .anyMatch(seen -> seen.key().kind() == Kind.CHARACTER
                                        && seen.change().after() != null
                                        && session.readOnly(seen, null) == null),
                        session.inspection(),
                        session.locked());
    }

    private String release() {
        Key selected = session.selected().get();
        return selected == null ? "" : selected.release();
    }
}
