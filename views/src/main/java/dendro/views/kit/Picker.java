package dendro.views.kit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.Words;
import dendro.views.task.Tasks;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A search field above a list, to choose one of many things inside a {@link Form}. */
public final class Picker<T> extends VBox {
    private static final int MOST_SHOWN = 300;

    private final TextField search;
    private final ListView<Choice<T>> list;
    private final Label more = Controls.label("", "muted", "fine");
    private final Tasks.Lane lane;
    private final Supplier<List<Choice<T>>> source;
    private final Function<String, List<Choice<T>>> asTyped;
    private @Nullable List<Choice<T>> all;
    private boolean searching;
    private @Nullable Runnable waiting;

    /** @param refusal why it can't be chosen; null if it can */
    public record Choice<T>(
            T value, String title, String detail, @Nullable String refusal) {}

    /**
     * @param source called once, off the JavaFX thread
     * @param asTyped what else to offer, likewise off that thread, for a text that is no choice's title
     */
    public Picker(
            Tasks tasks, String prompt, Supplier<List<Choice<T>>> source, Function<String, List<Choice<T>>> asTyped) {
        this.source = source;
        this.asTyped = asTyped;
        lane = tasks.lane();
        search = Controls.named("picker-search", Controls.searchField(prompt));
        list = Controls.styled(Lists.of("picker", prompt, Picker::render), "dense-list");
        list.setFocusTraversable(false);
        list.setPlaceholder(Controls.wrapped("Nothing matches.", "muted"));
        list.setOnMouseClicked(event -> {
            search.requestFocus();
            if (event.getClickCount() == 2 && getScene().lookup("#submit") instanceof Button submit) {
                submit.fire();
            }
        });
        search.textProperty().addListener((unused, old, text) -> find());
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
                int next = Math.max(
                        0,
                        Math.min(
                                list.getItems().size() - 1,
                                list.getSelectionModel().getSelectedIndex()
                                        + (event.getCode() == KeyCode.UP ? -1 : 1)));
                list.getSelectionModel().select(next);
                Lists.bringIntoView(list, next);
                event.consume();
            }
        });
        getStyleClass().add("picker");
        getChildren().addAll(search, list, more);
        find();
    }

    /** Hands over the selected choice, once the list shows what was typed; or else tells the form why not. */
    public void choose(Form form, Consumer<T> chosen) {
        Choice<T> choice = list.getSelectionModel().getSelectedItem();
        if (searching) {
            waiting = () -> choose(form, chosen);
        } else if (choice == null || choice.refusal != null) {
            form.fail(choice == null ? "Choose one from the list" : requireNonNull(choice.refusal));
        } else {
            chosen.accept(choice.value);
        }
    }

    private void find() {
        String text = search.getText().strip();
        searching = true;
        lane.run(
                () -> matches(text),
                found -> {
                    list.getItems().setAll(found.subList(0, Math.min(MOST_SHOWN, found.size())));
                    list.getSelectionModel().selectFirst();
                    list.scrollTo(0);
                    more.setText(
                            found.size() > MOST_SHOWN
                                    ? "The first " + MOST_SHOWN + " of " + Words.number(found.size())
                                            + ". Type to narrow them."
                                    : "");
                    searching = false;
                    Runnable chosen = waiting;
                    waiting = null;
                    Runnable action = chosen;
                    if (action != null) {
                        action.run();
                    }
                },
                failure -> {
                    searching = false;
                    waiting = null;
                    list.getItems().clear();
                    more.setText(failure);
                });
    }

    private synchronized List<Choice<T>> matches(String text) {
        if (all == null) {
            all = source.get();
        }
        List<String> words = List.of(text.toLowerCase(Locale.ROOT).split("\\s+", -1));
        List<Choice<T>> found = all.stream()
                .filter(choice -> words.stream()
                        .allMatch((choice.title + " " + choice.detail).toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing(choice -> !choice.title.equalsIgnoreCase(text)))
                .toList();
        return text.isEmpty() || (!found.isEmpty() && found.get(0).title.equalsIgnoreCase(text))
                ? found
                : Stream.concat(found.stream(), asTyped.apply(text).stream())
                        .distinct()
                        .toList();
    }

    private static Node render(Choice<?> choice) {
        return Controls.row(
                Controls.rigid(Controls.oneLine(choice.title, choice.refusal == null ? "strong" : "presence-default")),
                Controls.oneLine(requireNonNullElse(choice.refusal, choice.detail), "muted", "fine"));
    }
}
