package dendro.views.migrations;

import dendro.model.edit.ProjectDraft;
import dendro.model.json.Document;
import dendro.model.json.JsonPath;
import dendro.model.json.TextPage;
import dendro.model.schema.Mistake;
import dendro.views.kit.CodeEditor;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The project file as text, with every error marked on its line and listed beneath. */
final class ProjectText extends VBox {
    private final DraftModel model;
    private final CodeEditor editor = new CodeEditor("project-text", "dendro.json", this::typed);
    private final ListView<Mistake> mistakes = Lists.of(
            "mistakes",
            "Errors",
            mistake -> Controls.row(
                    Controls.icon(tone(mistake)),
                    Controls.grow(Lists.twoLines(
                            mistake.message(),
                            mistake.position() + (mistake.path().isRoot() ? "" : " · " + mistake.path())))));
    private @Nullable Document shown;
    private List<TextPage> pages = List.of();

    ProjectText(DraftModel model, ObservableValue<Boolean> visible) {
        this.model = model;
        mistakes.setMinHeight(140);
        mistakes.setMaxHeight(140);
        mistakes.getSelectionModel().selectedItemProperty().addListener((unused, old, mistake) -> {
            if (mistake != null) {
                editor.goTo(mistake.position());
            }
        });
        getChildren().addAll(Controls.grow(editor), Controls.styled(mistakes, "ruled"));
        Controls.whileShown(visible, this::show, model.checked());
    }

    private void show() {
        ProjectDraft draft = model.draft().get();
        if (draft == null) {
            return;
        }
        if (shown == null || !draft.document().sameAs(shown)) {
            pages = TextPage.of(draft.document());
            String text = pages.stream().map(TextPage::text).collect(Collectors.joining());
            if (shown == null) {
                editor.load(text);
            } else {
                editor.update(text);
            }
            editor.area().getUndoManager().forgetHistory();
            editor.area().setEditable(pages.size() == 1 && draft.document().hasText());
            shown = draft.document();
        }
        List<Mistake> found = model.errorsAt(JsonPath.ROOT);
        editor.mark(found.stream()
                .map(mistake -> new CodeEditor.Mark(mistake.position(), tone(mistake)))
                .toList());
        mistakes.getItems().setAll(found);
        Controls.show(mistakes, !found.isEmpty());
    }

    private void typed() {
        Document document = pages.get(0).withText(editor.text());
        shown = document;
        model.edit(draft -> draft.withDocument(document));
    }

    private static Tone tone(Mistake mistake) {
        return mistake.blocking() ? Tone.DANGER : Tone.WARNING;
    }
}
