package dendro.views.tree;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.binary.SaveGame;
import dendro.model.edit.Edit;
import dendro.model.edit.OutlineNode;
import dendro.model.edit.ProjectDraft;
import dendro.model.edit.ValueInput;
import dendro.model.game.StackMoves;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.live.Inspection;
import dendro.model.save.Kind;
import dendro.model.schema.Member;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.StructType;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.session.RefLinks;
import dendro.views.session.Session;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What can be done to the selected row. */
final class TreeActions {
    private static final String PIN = "Pin this value above every character";

    private final Session session;
    private final Dialogs dialogs;
    private final TreeModel model;
    private final Observable[] dependencies;

    TreeActions(Session session, Dialogs dialogs, TreeModel model) {
        this.session = session;
        this.dialogs = dialogs;
        this.model = model;
        dependencies = new Observable[] {
            session.source().locked(),
            model.selected(),
            model.selected().flatMap(row -> requireNonNull(row).state())
        };
    }

    List<Action> copying() {
        return List.of(
                onRow("Copy value", Feather.COPY, node -> true, (seen, node) -> Controls.copy(node.copyText()))
                        .on("Shortcut+C"),
                onRow(
                                "Copy path",
                                null,
                                node -> true,
                                (seen, node) -> Controls.copy(node.path().toString()))
                        .on("Shortcut+Shift+C"),
                onRow(
                                "Copy with its name",
                                null,
                                node -> node.path().lastName() != null,
                                (seen, node) -> Controls.copy(new JsonString(
                                                requireNonNull(node.path().lastName())) + ": " + node.copyText()))
                        .on("Shortcut+Alt+C"),
                onRow(
                                "Go to the item",
                                Feather.LINK,
                                node -> !node.target().isEmpty(),
                                (seen, node) -> new RefLinks(session, dialogs).follow(seen.key(), node.target()))
                        .on("F12"));
    }

    /** Pins go into the project file, so that the whole team sees them. */
    Action pin() {
        Action pin = onRow(
                        "",
                        Feather.STAR,
                        node -> model.shown() != null
                                && requireNonNull(model.shown()).key().kind() == Kind.CHARACTER,
                        (seen, node) -> {
                            boolean pinned = !isPinned(node);
                            session.edits().run(workspace -> {
                                ProjectFile file = workspace.projectFile();
                                if (file == null) {
                                    throw new DendroException(
                                            "Pinned values are kept in dendro.json. Create that file first");
                                }
                                workspace.saveProject(ProjectDraft.of(file).withPin(node.path(), pinned));
                            });
                        })
                .on("Shortcut+P");
        pin.text()
                .bind(model.selected()
                        .flatMap(row -> requireNonNull(row).state())
                        .map(state -> isPinned(state.node()) ? "Unpin this value" : PIN)
                        .orElse(PIN));
        return pin;
    }

    private boolean isPinned(OutlineNode node) {
        Inspection seen = model.shown();
        return seen != null && seen.game().pinned().contains(node.path());
    }

    List<Action> pasting() {
        return List.of(
                writing("Paste over this value", Feather.CLIPBOARD, node -> true, this::pasteOver)
                        .on("Shortcut+V"),
                writing(
                                "Paste members into it",
                                null,
                                node -> true,
                                (seen, node) ->
                                        session.edits().edit(seen, Edit.pasteInto(container(node), clipboard())))
                        .on("Shortcut+Shift+V"));
    }

    List<Action> values() {
        return List.of(
                writing(
                                "Add to this number…",
                                Feather.PLUS_CIRCLE,
                                node -> node.value() instanceof JsonNumber,
                                this::addAmount)
                        .on("Shortcut+Shift+A"),
                writing("Edit as JSON…", Feather.CODE, node -> true, this::editJson)
                        .on("Shift+Enter"),
                writing(
                        "Set to a new GUID",
                        null,
                        node -> node.type().equals("guid"),
                        (seen, node) -> session.edits()
                                .edit(seen, Edit.set(node.path(), new JsonString(StackMoves.freshId())))),
                writing(
                        "Reset to default",
                        null,
                        node -> node.member() != null
                                && requireNonNull(node.member()).hasKnownDefault()
                                && node.path().size() > 1
                                && !SchemaVersion.KEY.equals(node.name()),
                        (seen, node) -> session.edits()
                                .edit(
                                        seen,
                                        Edit.set(
                                                node.path(),
                                                requireNonNull(node.member()).defaultValue()))));
    }

    List<Action> structure() {
        Predicate<OutlineNode> stored = node -> node.presence() == OutlineNode.Presence.STORED;
        return List.of(
                writing("Add…", Feather.PLUS, node -> true, this::add).on("Insert"),
                writing(
                                "Rename this key…",
                                Feather.TYPE,
                                stored.and(node -> node.path().lastName() != null && !isSavesOwn(node)),
                                this::rename)
                        .on("F2"),
                editing("Duplicate", Feather.LAYERS, stored, Edit::duplicate).on("Shortcut+D"),
                editing("Move up", Feather.ARROW_UP, stored, path -> Edit.move(path, -1))
                        .on("Alt+Up"),
                editing("Move down", Feather.ARROW_DOWN, stored, path -> Edit.move(path, 1))
                        .on("Alt+Down"),
                editing("Remove", Feather.TRASH_2, stored, Edit::remove).on("Delete"));
    }

    /** These act on the field that the row lies in. */
    List<Action> dirtiness() {
        return List.of(
                editing(
                                "Mark field dirty",
                                Feather.FLAG,
                                node -> model.shown() != null
                                        && !requireNonNull(model.shown())
                                                .key()
                                                .kind()
                                                .isBytes()
                                        && requireNonNull(model.shown())
                                                        .report()
                                                        .field(top(node.path()))
                                                != null
                                        && !isDirty(node),
                                path -> Edit.markDirty(top(path)))
                        .on("Shortcut+M"),
                editing("Discard field's changes", Feather.ROTATE_CCW, this::isDirty, path -> Edit.discard(top(path)))
                        .on("Shortcut+Shift+M"));
    }

    /** Redwood names the members at the top of a save. F2 on one of them edits its value. */
    static boolean isSavesOwn(OutlineNode node) {
        return node.path().size() == 1 && Set.of("id", "name", "playerId").contains(node.name());
    }

    private boolean isDirty(OutlineNode node) {
        Inspection seen = model.shown();
        return seen != null && seen.change().dirtyMembers().contains(top(node.path()));
    }

    private void pasteOver(Inspection seen, OutlineNode node) {
        String text = clipboard().strip();
        if (text.matches("(?s)\"[^\"]*\"\\s*:.*")) {
            session.edits().edit(seen, Edit.pasteInto(container(node), text));
            return;
        }
        try {
            boolean typed = (!node.isContainer() || node.editor() == OutlineNode.Editor.TEXT)
                    && !text.startsWith("\"")
                    && !text.startsWith("{")
                    && !text.startsWith("[");
            session.edits().edit(seen, Edit.set(node.path(), typed ? node.parse(text) : ValueInput.json(text)));
        } catch (DendroException e) {
            session.notices().error("Can't paste over " + node.path() + ". " + e.getMessage());
        }
    }

    private void addAmount(Inspection seen, OutlineNode node) {
        Form form = new Form(
                dialogs,
                "It is " + node.display()
                        + " now. If the game changes it before the push, the amount is added to the new value.");
        TextField amount = form.text("Amount, negative to subtract", "");
        form.show(
                "Add to " + node.path(),
                "Add",
                () -> submit(
                        form,
                        seen,
                        Edit.add(
                                node.path(), ValueInput.number(amount.getText()).decimal())));
    }

    private void editJson(Inspection seen, OutlineNode node) {
        Form form = new Form(
                dialogs,
                SaveGame.of(seen.save().document()) != null
                        ? "The value must fit the property's type, " + node.type() + "."
                        : "Any JSON value. It can have a different type than the current value.");
        TextInputControl json = form.add(
                "Value",
                Controls.styled(
                        node.isContainer() ? new TextArea(node.copyText()) : new TextField(node.copyText()), "mono"));
        form.show(
                "Edit " + node.path(),
                "Set",
                () -> submit(form, seen, Edit.set(node.path(), ValueInput.json(json.getText()))));
    }

    private void add(Inspection seen, OutlineNode node) {
        JsonPath parent = container(node);
        OutlineNode owner = requireNonNull(seen.outline().node(parent));
        Member declared = owner.member();
        Member element = declared == null ? null : declared.type().child(new JsonPath.Wildcard(true));
        boolean array = owner.value() instanceof JsonArray;
        Json fresh = owner.newElement();
        if (fresh != null) {
            session.edits().edit(seen, Edit.insert(parent, null, fresh));
            return;
        }
        Form form = new Form(
                dialogs,
                declared != null && declared.type() instanceof StructType struct
                        ? "The game drops a member that " + struct
                                + " doesn't have. A member that is missing from the save shows with its default value. Edit it to add it."
                        : "");
        TextField name = array ? null : form.text("Name", "");
        TextField value = Controls.styled(
                form.text(
                        "Value, as JSON",
                        element == null ? "0" : element.defaultValue().toString()),
                "mono");
        form.show(
                "Add to " + (parent.isRoot() ? "the save" : parent),
                "Add",
                () -> submit(
                        form,
                        seen,
                        Edit.insert(parent, name == null ? null : name.getText(), ValueInput.json(value.getText()))));
    }

    private void rename(Inspection seen, OutlineNode node) {
        Form form = new Form(dialogs, "");
        TextField name = form.text(
                "New name of the key. Its value stays as it is",
                requireNonNull(node.path().lastName()));
        form.show(
                "Rename the key " + node.path(),
                "Rename",
                () -> submit(form, seen, Edit.rename(node.path(), name.getText())));
    }

    private void submit(Form form, Inspection seen, Edit edit) {
        session.edits().edit(seen, edit, form::close, form::fail);
    }

    private Action editing(String text, Ikon icon, Predicate<OutlineNode> applies, Function<JsonPath, Edit> edit) {
        return writing(text, icon, applies, (seen, node) -> session.edits().edit(seen, edit.apply(node.path())));
    }

    /** Switched off where the source would refuse the edit. */
    private Action writing(
            String text,
            @Nullable Ikon icon,
            Predicate<OutlineNode> applies,
            BiConsumer<Inspection, OutlineNode> handler) {
        return onRow(
                text,
                icon,
                applies.and(node -> Stream.ofNullable(model.shown())
                        .allMatch(seen -> session.source().obstacle(seen, node.path()) == null)),
                handler);
    }

    Action onRow(
            String text,
            @Nullable Ikon icon,
            Predicate<OutlineNode> applies,
            BiConsumer<Inspection, OutlineNode> handler) {
        return new Action(
                        text,
                        icon,
                        () -> handler.accept(requireNonNull(model.shown()), requireNonNull(model.selectedNode())))
                .when(() -> Stream.ofNullable(model.selectedNode()).anyMatch(applies), dependencies);
    }

    private static JsonPath container(OutlineNode node) {
        return node.isContainer() ? node.path() : node.path().parent();
    }

    private static String top(JsonPath path) {
        return Objects.requireNonNullElse(path.head(1).lastName(), "");
    }

    private static String clipboard() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }
}
