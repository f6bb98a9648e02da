package dendro.views.characters;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.workspace.Characters;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.session.Selection;
import dendro.views.session.Session;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The commands of the Character menu. */
final class CharacterActions {
    private final Session session;
    private final Dialogs dialogs;
    private final CharactersModel model;

    CharacterActions(Session session, Dialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
        model = new CharactersModel(
                session.source(), session.selection(), session.edits(), session.navigation(), session.notices());
    }

    Action create() {
        Realm realm = session.realm();
        boolean possible = realm == null || realm.hasDirector();
        return new Action(possible ? "New character…" : "New character (needs a Director)", Feather.USER_PLUS, () -> {
                    String release = model.release();
                    askName(
                            "New character",
                            (session.realm() != null
                                            ? "The realm creates the character for the account that you are logged in with. It has"
                                            : "The character gets the next free file and")
                                    + " empty fields, so the game runs its creation functions.",
                            "",
                            name -> characters -> characters.create(release, name));
                })
                .on("Shortcut+N")
                .when(
                        () -> possible && !session.source().locked().get(),
                        session.source().locked());
    }

    /** The commands on the selected characters. */
    List<Action> onSelected() {
        String archiving = session.realm() == null ? "Archive" : "Archive and delete…";
        Action rename = onOne("Rename…", Feather.EDIT_2, this::rename);
        Action archive = onEach("Archive", Feather.ARCHIVE, this::archive);
        archive.text()
                .bind(session.selection()
                        .inspection()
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
                        : new Action("Clone (needs the realm's database)", Feather.USERS, () -> {}).when(() -> false),
                archive,
                restore(realm));
    }

    Action closeGaps() {
        return new Action("Close gaps in the numbering", Feather.TOOL, model::closeGaps)
                .when(() -> session.realm() == null);
    }

    /** Deleting an item is what marks it destroyed. */
    private Action restore(Realm realm) {
        ReadOnlyObjectProperty<@Nullable Inspection> shown = session.selection().inspection();
        return new Action("Restore the destroyed item", Feather.ROTATE_CCW, () -> {
                    Key key = requireNonNull(shown.get()).key();
                    session.edits().run(workspace -> realm.setDestroyed(key, false));
                })
                .when(
                        () -> {
                            Inspection seen = shown.get();
                            return seen != null
                                    && Realm.isDestroyed(seen.save())
                                    && session.source().obstacle(seen, JsonPath.of("destroyed")) == null;
                        },
                        shown,
                        session.source().locked());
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
                "When you play in the editor, the first client gets slot 0, the second slot 1, and so on. This character swaps files with the character that is in the slot now.");
        TextField slot = form.text("Slot", "0");
        form.show("Move " + seen.report().name(), "Stage", () -> {
            int wanted = Form.wholeNumber(slot);
            stage(form, characters -> characters.moveToSlot(seen.key(), wanted));
        });
    }

    /** Only a backend deletes what is archived. */
    private void archive(Inspection seen) {
        List<Key> keys = model.chosen();
        boolean archives = !Characters.isArchived(seen.save());
        Action stage = new Action("Stage archiving", null, () -> model.setArchived(keys, archives));
        Realm realm = session.realm();
        if (realm == null || !archives) {
            stage.run();
            return;
        }
        String fate = realm.connection().archiving().fate(null);
        dialogs.ask(
                "Archive and delete " + names(seen, keys) + "?",
                "Archiving is deletion" + (keys.size() == 1 ? ": " : ". For each of them, ") + fate
                        + ".\n\nNothing is written until you push. The push keeps a full copy permanently. To bring a character back, even after it is deleted, revert that push in History"
                        + (realm.hasTable(Kind.CHARACTER) ? "." : ", with the realm's database in the connection."),
                stage);
    }

    private void delete(Inspection seen) {
        List<Key> keys = model.chosen();
        dialogs.ask(
                "Delete " + names(seen, keys) + "?",
                (keys.size() > 1 ? model.names(keys) + ".\n\n" : "")
                        + "The characters with the highest numbers take over the freed files, so that no gap is left. Nothing is written until you push, and the push can be reverted.",
                new Action("Stage deletion", null, () -> model.delete(keys)));
    }

    private void rename(Inspection seen) {
        Form form = new Form(dialogs, "");
        TextField name = form.text("Name", seen.report().name());
        form.show(
                "Rename " + seen.report().name(),
                "Rename",
                () -> model.rename(seen.key(), name.getText().strip(), form::close, form::fail));
    }

    private static String names(Inspection seen, List<Key> keys) {
        return keys.equals(List.of(seen.key())) ? seen.report().name() : Words.count(keys.size(), "character");
    }

    private void stage(Form form, Function<Characters, Key> operation) {
        model.stage(operation, form::close, form::fail);
    }

    /** A command that makes sense for one character only, and is off while several are selected. */
    private Action onOne(String text, Ikon icon, Consumer<Inspection> handler) {
        return onCharacters(text, icon, 1, handler);
    }

    private Action onEach(String text, Ikon icon, Consumer<Inspection> handler) {
        return onCharacters(text, icon, Integer.MAX_VALUE, handler);
    }

    private Action onCharacters(String text, Ikon icon, int most, Consumer<Inspection> handler) {
        Selection selection = session.selection();
        return new Action(
                        text,
                        icon,
                        () -> handler.accept(
                                requireNonNull(selection.inspection().get())))
                .when(
                        () -> model.canActOn(most),
                        selection.highlighted(),
                        selection.inspection(),
                        session.source().locked());
    }
}
