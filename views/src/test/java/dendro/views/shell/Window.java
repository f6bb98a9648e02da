package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableRow;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** The real window on a copy of the sample, and a user's ways of working it. */
abstract class Window extends ApplicationTest {
    @TempDir
    Path temp;

    Game game;
    Shell shell;
    Stage stage;
    volatile boolean closed;

    @Override
    public void start(Stage unused) {
        game = makeGame();
        Settings.in(game.home()).setSafety("", Duration.ofDays(90), Duration.ofSeconds(2));
        show();
    }

    /** The game that the button for the sample opens. */
    Game makeGame() {
        Game sample = new Game(temp);
        Fixtures.sample(sample.root());
        return sample;
    }

    void show() {
        closed = false;
        stage = new Stage();
        shell = new Shell(
                stage,
                new Launch(
                        "Dendro", Settings.in(game.home()), Passwords.none(), null, null, game::root, this::startDemo),
                () -> closed = true);
        shell.show();
        stage.setX(0);
        stage.setY(0);
    }

    /** The demo realm lives in the app, whose tests give it. */
    Launch.Demo startDemo(Consumer<String> news) {
        throw new UnsupportedOperationException("There is no demo realm here");
    }

    @AfterEach
    void quitWithNoUnexpectedFailure() {
        assertThat(texts("#toasts")).doesNotContain("unexpected");
        press(KeyCode.ESCAPE).release(KeyCode.ESCAPE);
        if (!closed) {
            interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        }
        await("the window to close", () -> {
            lookup("#dialog .button").queryAllAs(Button.class).stream()
                    .filter(button -> button.getText().matches("Discard|Discard the edits"))
                    .forEach(Button::fire);
            return closed;
        });
    }

    void openSample() {
        clickOn("#try-sample");
        sees("#overview-headline", "saves");
        clickOn("#go-saves");
        sees("#tally", "saves");
        sees("#save-name", "");
        awaitIdle();
    }

    <T> T ask(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(30_000, question);
    }

    void await(String what, Callable<Boolean> condition) {
        Fixtures.await(what, () -> ask(condition));
    }

    /** Waits until all background work has arrived and been laid out. */
    void awaitIdle() {
        for (int round = 0; round < 2; round++) {
            await(
                    "background work",
                    () -> shell.session() == null || shell.session().tasks().isIdle());
            ask(this::layOut);
        }
    }

    private Parent layOut() {
        Parent root = stage.getScene().getRoot();
        root.applyCss();
        root.layout();
        return root;
    }

    /** All the text that shows inside the nodes that a query finds. */
    String texts(String query) {
        return ask(() -> stage.getScene().getRoot().lookupAll(query).stream()
                .filter(Window::shows)
                .map(Window::text)
                .collect(Collectors.joining("\n")));
    }

    void sees(String query, String text) {
        try {
            Fixtures.await(text, () -> !texts(query).isEmpty() && texts(query).contains(text));
        } catch (AssertionError timedOut) {
            assertThat(texts(query))
                    .as("%s, with the toasts: %s", query, texts("#toasts"))
                    .isNotEmpty()
                    .contains(text);
        }
    }

    /** The node that shows exactly this text, inside those that a query finds. */
    private Node lookUp(String query, String text) {
        return stage.getScene().getRoot().lookupAll(query).stream()
                .flatMap(Window::within)
                .filter(node -> node instanceof Labeled labeled && text.equals(labeled.getText()))
                .findFirst()
                .orElseThrow();
    }

    /** Where that node is. A reload may replace the node itself at any moment. */
    Point2D find(String query, String text) {
        sees(query, text);
        awaitIdle();
        return ask(() -> centre(() -> lookUp(query, text)));
    }

    private Point2D centre(Supplier<Node> node) {
        layOut();
        Bounds bounds = node.get().localToScreen(node.get().getLayoutBounds());
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }

    void click(String query, String text) {
        clickOn(find(query, text));
        awaitIdle();
    }

    void click(String query) {
        awaitIdle();
        await(query, () -> stage.getScene().getRoot().lookupAll(query).stream().anyMatch(Window::shows));
        clickOn(ask(() -> centre(() -> stage.getScene().getRoot().lookupAll(query).stream()
                .filter(Window::shows)
                .findFirst()
                .orElseThrow())));
        awaitIdle();
    }

    void select(String name) {
        click("#navigator", name);
        sees("#save-name", name);
    }

    void tab(String title) {
        click(".tab", title);
    }

    void keys(KeyCode... combination) {
        push(combination);
        awaitIdle();
    }

    /** Replaces what the focused field holds. */
    void enter(String text) {
        push(KeyCode.CONTROL, KeyCode.A);
        write(text, 0);
        awaitIdle();
    }

    void edit(String name, String value) {
        click("#tree", name);
        keys(KeyCode.ENTER);
        enter(value);
        keys(KeyCode.ENTER);
    }

    /** What the tree's row for a member shows. */
    String row(String name) {
        find("#tree", name);
        return ask(() -> text(Stream.iterate(lookUp("#tree", name), Node::getParent)
                .filter(TableRow.class::isInstance)
                .findFirst()
                .orElseThrow()));
    }

    void pushAll() {
        click("#review");
        click("#push");
        sees("#review", "No changes");
    }

    String stored(String id, String path) {
        return game.stored(game.characterFile(id), path);
    }

    private static boolean shows(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    private static Stream<Node> within(Node node) {
        boolean opaque = node instanceof CodeArea || node instanceof TextInputControl;
        return !shows(node)
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(node),
                        node instanceof Parent parent && !opaque
                                ? parent.getChildrenUnmodifiable().stream().flatMap(Window::within)
                                : Stream.empty());
    }

    private static String text(Node root) {
        return within(root)
                .map(node -> node instanceof Labeled labeled
                        ? labeled.getText()
                        : node instanceof CodeArea code
                                ? code.getText()
                                : node instanceof TextInputControl input ? input.getText() : null)
                .filter(text -> text != null && !text.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
