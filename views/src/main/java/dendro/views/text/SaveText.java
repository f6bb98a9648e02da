package dendro.views.text;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import dendro.model.DendroException;
import dendro.model.json.Document;
import dendro.model.json.JsonPath;
import dendro.model.json.Position;
import dendro.model.live.Inspection;
import dendro.views.feature.SaveTab;
import dendro.views.kit.Action;
import dendro.views.kit.CodeEditor;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Debouncer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.util.UndoUtils;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The Text tab. What is typed is staged as it is, valid or not, and shares its undo history with the tree. */
public final class SaveText extends VBox implements SaveTab.Searchable {
    private final Session session;
    private final TextModel model;
    private final Debouncer typing;
    private final CodeEditor editor;
    private final TextField search = Controls.named("find-text", Controls.searchField("Find in the text"));
    private final Label state = Controls.named("text-state", Controls.label("", "fine"));
    private final Label place = Controls.rigid(Controls.label("", "muted", "fine"));
    private final HBox paging = Controls.styled(Controls.row(), "tight");

    public SaveText(Session session, ObservableValue<Boolean> shown) {
        this.session = session;
        model = new TextModel(session.source(), session.edits(), session.notices());
        typing = new Debouncer(session.tasks(), this::send);
        editor = new CodeEditor("text", "The save's text", typing::restart);
        CodeArea area = editor.area();
        area.setUndoManager(UndoUtils.noOpUndoManager());
        area.addEventFilter(KeyEvent.KEY_PRESSED, Action.historyKeys(session.edits()::undo, session.edits()::redo));
        area.caretPositionProperty().addListener((unused, old, now) -> showPlace());
        search.setPrefWidth(200);
        search.setOnAction(event -> find(area.getSelection().getEnd()));
        search.textProperty()
                .addListener((unused, old, text) -> find(area.getSelection().getStart()));
        state.setOnMouseClicked(event -> goToProblem());
        session.edits().beforeLeaving(typing::flush);
        shown.addListener((unused, was, is) -> typing.flush());
        Controls.whileShown(
                shown,
                this::load,
                session.selection().inspection(),
                session.source().locked());
        session.selection().onReveal(path -> {
            TextModel.Page page = model.page();
            if (shown.getValue() && page != null) {
                Document document = page.seen().save().document();
                session.tasks()
                        .inOrder(
                                () -> document.root() == null ? List.<Position>of() : document.locate(List.of(path)),
                                found -> found.stream().findFirst().ifPresentOrElse(this::goTo, this::goToProblem));
            }
        });
        getChildren().addAll(Controls.bar(search, state, Controls.spacer(), paging, place), Controls.grow(editor));
    }

    @Override
    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    private void send() {
        model.send(editor.text());
    }

    private void load() {
        Inspection seen = session.selection().inspection().get();
        TextModel.Page page = model.page();
        if (seen != null) {
            // Until another save's text is there, typing would go into the wrong one.
            editor.area()
                    .setEditable(editor.area().isEditable()
                            && page != null
                            && page.seen().key().equals(seen.key()));
            model.load(seen, typing::isWaiting, this::show);
        }
    }

    private void show(TextModel.Page page) {
        String text = page.text();
        Document document = page.seen().save().document();
        if (text != null && page.fresh()) {
            editor.load(text);
            editor.numberFrom(page.page().firstLine());
        } else if (text != null) {
            editor.update(text);
        }
        String obstacle = session.source().obstacle(page.seen(), JsonPath.ROOT);
        editor.area()
                .setEditable(obstacle == null
                        && document.hasText()
                        && page.seen().change().after() != null);
        editor.mark(page.marks().stream()
                .map(mark -> new CodeEditor.Mark(page.page().local(mark.position()), mark.tone()))
                .toList());
        DendroException error = document.error();
        Tone tone = error != null ? Tone.DANGER : obstacle != null ? Tone.QUIET : Tone.GOOD;
        tone.on(state).setText(error != null ? error.getMessage() : requireNonNullElse(obstacle, "Valid JSON"));
        state.setGraphic(Controls.icon(tone));
        paging.getChildren()
                .setAll(
                        page.count() == 1
                                ? List.of()
                                : List.of(
                                        turn("Previous page", Feather.CHEVRON_LEFT, page, -1),
                                        Controls.rigid(Controls.label(
                                                "Page " + (page.index() + 1) + " of " + page.count(), "fine")),
                                        turn("Next page", Feather.CHEVRON_RIGHT, page, 1)));
        if (page.fresh() && error != null) {
            page.marks().forEach(mark -> editor.goTo(page.page().local(mark.position())));
        }
        showPlace();
    }

    private Button turn(String text, Ikon icon, TextModel.Page page, int direction) {
        int index = page.index() + direction;
        return new Action(text, icon, () -> {
                    typing.flush();
                    model.turnTo(index);
                    load();
                })
                .when(() -> index >= 0 && index < page.count())
                .iconButton();
    }

    private void showPlace() {
        TextModel.Page page = model.page();
        if (page != null) {
            Document document = page.seen().save().document();
            place.setText("Ln " + (page.page().firstLine() + editor.area().getCurrentParagraph()) + ", Col "
                    + (editor.area().getCaretColumn() + 1) + "   "
                    + (document.codec() != null
                            ? "binary"
                            : document.hasBytes()
                                    ? document.encoding()
                                    : page.seen().save().origin().onRealm() ? "from the realm" : "part of a map"));
        }
    }

    private void goToProblem() {
        Stream.ofNullable(model.page())
                .flatMap(page -> page.marks().stream())
                .findFirst()
                .ifPresent(mark -> goTo(mark.position()));
    }

    private void goTo(Position position) {
        TextModel.Page page = model.page();
        if (page != null) {
            editor.goTo(page.page().local(position));
        }
        editor.area().requestFocus();
    }

    private void find(int from) {
        Matcher match = Pattern.compile(
                        Pattern.quote(search.getText()), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                .matcher(editor.text());
        boolean found = match.find(from) || match.find(0);
        search.pseudoClassStateChanged(Styles.STATE_DANGER, !found);
        if (found) {
            editor.area().selectRange(match.start(), match.end());
            editor.area().requestFollowCaret();
        }
    }
}
