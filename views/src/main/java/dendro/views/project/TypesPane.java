package dendro.views.project;

import dendro.model.edit.ValueWords;
import dendro.model.infer.DeclaredType;
import dendro.model.json.Json;
import dendro.model.lint.GameReport;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.SourceState;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The game's structs and enums, beside the members of the selected one. */
final class TypesPane extends StackPane {
    private final ListView<DeclaredType> list = Lists.of(
            "types",
            "Structs and enums",
            type -> Lists.twoLines(type.name(), type.origin().toString(), Controls.badge(type.kind(), Tone.QUIET)));
    private final VBox detail = Controls.styled(Controls.named("type-detail", Controls.column()), "project-page");

    TypesPane(SourceState source) {
        TextField filter = Controls.searchField("Filter by name or file");
        Node nothing = Controls.empty(
                Feather.CODE,
                "No structs or enums were found",
                "Open the game's .uproject, or saves that lie inside its folder. Dendro then reads its C++ and Blueprints.");
        Node content = Controls.split(
                List.of(new VBox(Controls.bar(Controls.grow(filter)), Controls.grow(list)), Controls.scrolling(detail)),
                0.34);
        getChildren().addAll(content, nothing);
        list.setPlaceholder(Controls.label("No type matches.", "muted"));
        list.getSelectionModel().selectedItemProperty().addListener((unused, old, type) -> show(type));
        Runnable fill = () -> {
            GameReport game = source.game().get();
            List<DeclaredType> types = game == null ? List.of() : game.code().ownTypes();
            String wanted = filter.getText().strip().toLowerCase(Locale.ROOT);
            Lists.update(
                    list,
                    types.stream()
                            .filter(type -> (type.name() + " " + type.origin())
                                    .toLowerCase(Locale.ROOT)
                                    .contains(wanted))
                            .toList(),
                    DeclaredType::name);
            content.setVisible(!types.isEmpty());
            nothing.setVisible(types.isEmpty());
        };
        filter.textProperty().addListener((unused, old, now) -> fill.run());
        Controls.follow(source.game(), game -> fill.run());
    }

    private void show(@Nullable DeclaredType type) {
        detail.getChildren().clear();
        if (type == null) {
            return;
        }
        GridPane grid = Controls.styled(new GridPane(), "project-grid");
        if (type.isEnum()) {
            grid.addRow(0, Controls.label("Value, as a save has it", "muted", "fine"));
            type.values().forEach(value -> grid.addRow(grid.getRowCount(), Controls.oneLine(value, "mono")));
        } else {
            grid.addRow(
                    0,
                    Stream.of("Member", "Type", "Default")
                            .map(title -> Controls.label(title, "muted", "fine"))
                            .toArray(Node[]::new));
            for (DeclaredType.Part member : type.members()) {
                Json initial = member.initial();
                grid.addRow(
                        grid.getRowCount(),
                        Controls.rigid(Controls.oneLine(member.name())),
                        Controls.rigid(Controls.label(member.type(), "muted")),
                        Controls.wrapped(
                                initial == null ? "Dendro can't evaluate it" : ValueWords.of(initial), "mono"));
            }
        }
        detail.getChildren()
                .addAll(
                        Controls.label(type.name(), "heading"),
                        Controls.wrapped(
                                type.origin()
                                        + (type.whole() ? "" : ". It may have members that Dendro couldn't read."),
                                "muted"),
                        grid);
    }
}
