package dendro.views.inventory;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.game.Container;
import dendro.model.game.InventoryChange;
import dendro.model.game.Stack;
import dendro.model.game.StackMoves;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.schema.ItemCatalog;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Picker;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What can be done at the cursor. */
final class SlotActions {
    private final Session session;
    private final Dialogs dialogs;
    private final InventoryModel model;

    SlotActions(Session session, Dialogs dialogs, InventoryModel model) {
        this.session = session;
        this.dialogs = dialogs;
        this.model = model;
    }

    List<Action> carrying() {
        return List.of(
                action(
                                "Pick up or put down",
                                Feather.MOVE,
                                slot -> isCarrying() || slot.stack() != null,
                                slot -> carry(slot, count -> count))
                        .on("Space"),
                action(
                                "Pick up half",
                                null,
                                slot -> !isCarrying() && count(slot) > 1,
                                slot -> carry(slot, count -> (count + 1) / 2))
                        .on("Shift+Space"),
                action("Put back", null, slot -> isCarrying(), slot -> model.putBack())
                        .on("Esc"));
    }

    List<Action> changing() {
        Predicate<Slot> open = slot -> slot.bag().lock() == null && !isCarrying();
        Predicate<Slot> filled = open.and(slot -> slot.stack() != null);
        return List.of(
                action("Add an item…", Feather.PLUS, open, this::add).on("Insert"),
                action("Set the count…", Feather.HASH, filled, this::recount).on("F2"),
                action("Split…", Feather.SCISSORS, filled.and(slot -> count(slot) > 1), this::split)
                        .on("Shortcut+D"),
                action("Send across", Feather.REPEAT, filled, this::send).on("Shortcut+Shift+I"),
                action(
                                "Remove the stack",
                                Feather.TRASH_2,
                                filled,
                                slot -> session.edits()
                                        .change(
                                                workspace -> workspace
                                                        .inventories()
                                                        .recount(slot.bag().address(), requireNonNull(slot.stack()), 0),
                                                unused -> {}))
                        .on("Delete"));
    }

    List<Action> looking(Consumer<JsonPath> showInTree) {
        return List.of(
                action(
                                "Copy the instance id",
                                Feather.COPY,
                                slot -> slot.stack() != null,
                                slot -> Controls.copy(
                                        requireNonNull(slot.stack()).instance()))
                        .on("Shortcut+C"),
                action(
                        "Show in the tree",
                        null,
                        slot -> slot.bag()
                                .address()
                                .key()
                                .equals(session.selection().selected().get()),
                        slot -> showInTree.accept(
                                slot.stack() == null
                                        ? slot.bag().container().path()
                                        : slot.bag().container().instancePathOf(requireNonNull(slot.stack())))));
    }

    /** Enter and a double click: puts down, or else edits the slot. */
    void activate() {
        Slot slot = model.cursor().get();
        if (slot != null && isCarrying()) {
            model.putDown(slot);
        } else if (slot != null) {
            changing().get(slot.stack() == null ? 0 : 1).run();
        }
    }

    void chooseOther() {
        Key own = session.selection().selected().get();
        Form form = new Form(dialogs, "Items that move between two saves are pushed together, or not at all.");
        Picker<Key> picker = form.add(
                "Character or item",
                new Picker<>(
                        session.tasks(),
                        "Find by name or key",
                        () -> session.workspace().links().graph().markers().stream()
                                .filter(pin -> pin.summary().hasContainers()
                                        && !pin.key().equals(own))
                                .map(pin -> new Picker.Choice<>(
                                        pin.key(), pin.name(), pin.key().toString(), null))
                                .toList(),
                        text -> Stream.ofNullable(session.realm())
                                .filter(realm -> !realm.partial().isEmpty())
                                .flatMap(realm -> realm.search(text).stream())
                                .filter(save -> !save.key().equals(own))
                                .map(save -> new Picker.Choice<>(
                                        save.key(), save.name(), save.key().toString(), null))
                                .toList()));
        form.show(
                "Open another save beside this one",
                "Open",
                () -> picker.choose(form, key -> {
                    form.close();
                    model.openBeside(key);
                }));
    }

    private void carry(Slot slot, LongUnaryOperator amount) {
        if (isCarrying()) {
            model.putDown(slot);
        } else {
            model.pickUp(slot, amount);
        }
    }

    private void send(Slot slot) {
        model.pickUp(slot, count -> count);
        Slot destination = model.destination();
        if (destination == null) {
            model.putBack();
            session.notices().show(Tone.WARNING, "No other container has a free slot that takes it.");
        } else {
            model.putDown(destination);
            model.cursor().set(slot);
        }
    }

    private void add(Slot slot) {
        Container container = slot.bag().container();
        Container.Cell cell = slot.stack() == null ? slot.cell() : container.firstFree();
        if (cell == null) {
            session.notices().show(Tone.WARNING, container.title() + " is full.");
            return;
        }
        ItemCatalog catalog = model.catalog();
        StackMoves rules = new StackMoves(catalog);
        Form form = new Form(
                dialogs,
                catalog.rows().isEmpty()
                        ? "There is no catalog in dendro.json, so type the item's id. It gets a new instance id."
                        : "It gets a new instance id.");
        Picker<String> picker = form.add(
                "Item",
                new Picker<>(
                        session.tasks(),
                        "Find by name, id or tag",
                        () -> catalog.rows().stream()
                                .map(item -> new Picker.Choice<>(
                                        item.id(),
                                        item.label(),
                                        detail(item),
                                        rules.add(container, cell, item.id(), 1)
                                                        instanceof InventoryChange.Refused refused
                                                ? refused.reason()
                                                : null))
                                .sorted(Comparator.comparing(choice -> choice.refusal() != null))
                                .toList(),
                        text -> catalog.find(text) != null
                                ? List.of()
                                : List.of(new Picker.Choice<>(
                                        text, text, "as typed: the catalog has no such id", null))));
        TextField count = Controls.named("count", form.text("Count", "1"));
        form.show("Add to " + new Slot(slot.bag(), 0, cell).place(), "Add", () -> {
            int amount = Form.wholeNumber(count);
            picker.choose(
                    form,
                    item -> session.edits()
                            .change(
                                    workspace -> workspace
                                            .inventories()
                                            .add(slot.bag().address(), cell, item, amount),
                                    unused -> form.close(),
                                    form::fail));
        });
    }

    private void recount(Slot slot) {
        Stack stack = requireNonNull(slot.stack());
        Form form = new Form(dialogs, "0 removes the stack.");
        TextField count = form.text("Count", Long.toString(stack.count()));
        form.show(model.describe(stack, 1) + " in " + slot.place(), "Set", () -> {
            int amount = Form.wholeNumber(count);
            session.edits()
                    .change(
                            workspace ->
                                    workspace.inventories().recount(slot.bag().address(), stack, amount),
                            unused -> form.close(),
                            form::fail);
        });
    }

    private void split(Slot slot) {
        long all = count(slot);
        Form form = new Form(
                dialogs, "Then click the slot to put them in, or choose it with the arrow keys and press Space.");
        TextField count = form.text("How many to take", Long.toString(all / 2));
        form.show("Split " + model.describe(requireNonNull(slot.stack()), all), "Pick up", () -> {
            int amount = Form.wholeNumber(count);
            if (amount < 1 || amount >= all) {
                throw new DendroException("Take from 1 to " + Words.number(all - 1));
            }
            form.close();
            Slot now = model.cursor().get();
            model.pickUp(now != null && Objects.equals(now.stack(), slot.stack()) ? now : slot, unused -> amount);
        });
    }

    private static String detail(ItemCatalog.Row item) {
        return Stream.concat(Stream.of(item.id()), requireNonNullElse(item.tags(), List.<String>of()).stream())
                        .collect(Collectors.joining(" · "))
                + (item.maxStack() > 1 ? " · stacks to " + item.maxStack() : "");
    }

    private boolean isCarrying() {
        return model.carried().get() != null;
    }

    private static long count(Slot slot) {
        Stack stack = slot.stack();
        return stack == null ? 0 : stack.count();
    }

    private Action action(String text, @Nullable Ikon icon, Predicate<Slot> applies, Consumer<Slot> handler) {
        return new Action(
                        text,
                        icon,
                        () -> handler.accept(requireNonNull(model.cursor().get())))
                .when(() -> Stream.ofNullable(model.cursor().get()).anyMatch(applies), model.cursor(), model.carried());
    }
}
