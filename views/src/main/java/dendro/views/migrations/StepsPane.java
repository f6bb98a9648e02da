package dendro.views.migrations;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.check.Report;
import dendro.model.check.VersionCounts;
import dendro.model.edit.ProjectDraft;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Mistake;
import dendro.model.schema.Project;
import dendro.model.schema.StructPlaces;
import dendro.model.schema.WorldStep;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The Steps tab: the fields, the selected field's chain, and a save whose diff follows every keystroke. */
final class StepsPane extends StackPane {
    private static final int MOST_EXAMPLES = 200;

    private final Session session;
    private final DraftModel model;
    private final Tasks.Lane lane;
    private final ListView<Chain> chains = Lists.of("chains", "Fields", StepsPane::render);
    private final ChainPane chain;
    private final ComboBox<Example> example = Controls.named("example", Controls.grow(new ComboBox<>()));
    private final MenuButton addStruct = Controls.named(
            "add-struct",
            Controls.styled(
                    new MenuButton("Steps of a struct", new FontIcon(Feather.PLUS)), Styles.FLAT, Styles.SMALL));
    private final PlanPane plan;
    private final Node content;
    private final Node broken =
            Controls.empty(Feather.FILE_TEXT, "dendro.json is not valid JSON", "Repair it on the dendro.json tab.");
    private String shownChain = "";
    private int shownDraft = -1;

    private record Chain(String name, int latest, int steps, List<Mistake> mistakes) {}

    private record Example(Key key, String label) {
        @Override
        public String toString() {
            return label;
        }
    }

    StepsPane(Session session, DraftModel model, ObservableValue<Boolean> shown) {
        this.session = session;
        this.model = model;
        lane = session.tasks().lane();
        chain = new ChainPane(model);
        plan = new PlanPane(session);
        example.setMaxWidth(Double.MAX_VALUE);
        example.setPrefWidth(100);
        example.setAccessibleText("The save to preview");
        example.valueProperty().addListener((unused, old, now) -> preview());
        chains.getSelectionModel().selectedItemProperty().addListener((unused, old, now) -> {
            if (now != null && !now.name.equals(shownChain)) {
                showChain(now.name);
            }
        });
        content = Controls.split(
                List.of(
                        new VBox(Controls.grow(chains), Controls.bar(addStruct)),
                        chain,
                        new VBox(
                                Controls.bar(Controls.rigid(Controls.label("Preview on")), example),
                                Controls.grow(plan))),
                0.165,
                0.53);
        getChildren().addAll(content, broken);
        Controls.whileShown(
                shown,
                this::show,
                model.checked(),
                model.replaced(),
                session.source().sourceRevision());
    }

    private void show() {
        ProjectDraft draft = model.draft().get();
        List<String> names = draft == null ? List.of() : draft.chains();
        content.setVisible(!names.isEmpty());
        broken.setVisible(names.isEmpty());
        if (draft == null || names.isEmpty()) {
            return;
        }
        List<Chain> listed = names.stream()
                .map(name -> new Chain(
                        name,
                        draft.latest(name),
                        draft.steps(name).size(),
                        model.errorsAt(ProjectDraft.stepsPath(name))))
                .toList();
        addStruct
                .getItems()
                .setAll(draft.structsWithoutSteps().stream()
                        .map(struct -> new Action(struct, null, () -> {
                                    model.wanted().set(ProjectDraft.structChain(struct));
                                    model.edit(edited -> edited.withSteps(ProjectDraft.structChain(struct), List.of()));
                                })
                                .menuItem())
                        .toList());
        boolean hasNewStep = names.contains(model.wanted().get());
        String asked = hasNewStep ? model.wanted().get() : shownChain;
        model.wanted().set("");
        String wanted = names.contains(asked)
                ? asked
                : Collections.min(
                                listed,
                                Comparator.comparing((Chain each) -> each.steps == 0)
                                        .thenComparing(each -> each.latest == 0))
                        .name;
        Lists.replace(chains.getItems(), listed, Chain::name);
        Lists.select(chains, new int[] {names.indexOf(wanted)});
        showChain(wanted);
        if (hasNewStep) {
            chain.selectLastStep();
        }
    }

    private void showChain(String name) {
        boolean other = !name.equals(shownChain);
        shownChain = name;
        chain.show(name, other || shownDraft != model.replaced().get());
        shownDraft = model.replaced().get();
        Project draft = model.project();
        lane.run(
                () -> {
                    List<Report> reports = session.source().catalog().reports();
                    Project project = draft != null
                            ? draft
                            : session.workspace().checker().project();
                    VersionCounts census = VersionCounts.of(fieldOf(name, project), project, reports);
                    return Map.entry(
                            census,
                            name.equals(ProjectDraft.WORLD)
                                    ? worldExamples(project, reports)
                                    : examples(census, reports));
                },
                found -> {
                    chain.show(
                            found.getKey(),
                            !session.workspace().links().unlisted().isEmpty());
                    boolean otherFirst = !found.getValue().stream()
                            .findFirst()
                            .equals(example.getItems().stream().findFirst());
                    Example chosen =
                            other || (otherFirst && name.equals(ProjectDraft.WORLD)) ? null : example.getValue();
                    if (!found.getValue().equals(example.getItems())) {
                        example.getItems().setAll(found.getValue());
                    }
                    example.setValue(found.getValue().stream()
                            .filter(each -> chosen == null || each.key.equals(chosen.key))
                            .findFirst()
                            .orElse(
                                    found.getValue().isEmpty()
                                            ? null
                                            : found.getValue().get(0)));
                    preview();
                });
    }

    /** A struct's steps are previewed on the first field that uses it. */
    private static String fieldOf(String chain, Project project) {
        return !ProjectDraft.isStructChain(chain)
                ? chain
                : project.fields().stream()
                        .filter(field -> !StructPlaces.of(ProjectDraft.structOf(chain), field.type())
                                .isEmpty())
                        .map(FieldSpec::name)
                        .findFirst()
                        .orElse(chain);
    }

    /** First what the last step retires, since that is the one being written. */
    private static List<Example> worldExamples(Project project, List<Report> reports) {
        ToIntFunction<Report> lastStep = report -> project.worldSteps().stream()
                .filter(step -> step.retires(report.key(), report.typeId()))
                .mapToInt(WorldStep::index)
                .max()
                .orElse(-1);
        return reports.stream()
                .sorted(Comparator.comparingInt(lastStep).reversed())
                .limit(MOST_EXAMPLES)
                .map(report -> new Example(report.key(), report.key().toString()))
                .toList();
    }

    /** The oldest saves first, since they go through the most steps. */
    private static List<Example> examples(VersionCounts census, List<Report> reports) {
        Map<Key, String> names = reports.stream()
                .filter(report -> report.key().kind() == Kind.CHARACTER)
                .collect(Collectors.toMap(Report::key, report -> "  " + report.name()));
        List<Example> examples = new ArrayList<>();
        census.versions()
                .forEach((version, keys) -> keys.stream()
                        .limit(MOST_EXAMPLES / census.versions().size() + 1)
                        .forEach(key -> examples.add(
                                new Example(key, "v" + version + "  " + key + names.getOrDefault(key, "")))));
        return examples;
    }

    private void preview() {
        Project project = model.project();
        Example chosen = example.getValue();
        if (project == null || chosen == null) {
            plan.clear(
                    project == null
                            ? "The preview waits until the errors in dendro.json are fixed."
                            : "No save has this field.");
        } else {
            plan.show(
                    chosen.key, project, shownChain.startsWith("character.") ? FieldSpec.shortName(shownChain) : null);
        }
    }

    private static Node render(Chain chain) {
        String title = chain.name.equals(ProjectDraft.WORLD)
                ? "World migrations"
                : chain.name.substring(chain.name.indexOf('.') + 1);
        String owner =
                chain.name.startsWith("character.") ? "character · " : chain.name.startsWith("items.") ? "item · " : "";
        Node[] mark = chain.mistakes.isEmpty()
                ? new Node[0]
                : new Node[] {
                    Controls.icon(chain.mistakes.stream().anyMatch(Mistake::blocking) ? Tone.DANGER : Tone.WARNING)
                };
        return Lists.twoLines(
                title,
                (ProjectDraft.isStructChain(chain.name) ? "struct" : owner + "v" + chain.latest)
                        + (chain.steps == 0 ? "" : " · " + Words.count(chain.steps, "step")),
                mark);
    }
}
