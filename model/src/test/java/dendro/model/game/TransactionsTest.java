package dendro.model.game;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Game;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Problem;
import dendro.model.schema.ContainerSpec;
import dendro.model.schema.GameSpec;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.Scalar;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TransactionsTest {
    private GameSpec game;
    private StackMoves rules;

    @BeforeEach
    void readCatalog(@TempDir Path temp) {
        Game files = new Game(temp)
                .project("{'catalog':{'file':'items.json','label':'Title','maxStack':'Max','tag':'Kind.TagName'}}")
                .file("items.json", """
                [{"Name":"cod","Title":"NSLOCTEXT(\\"a\\", \\"b\\", \\"Salt Cod\\")","Max":20,"Kind":{"TagName":"Item.Food.Fish"}},
                 {"Name":"hook","Title":"Hook","Max":1,"Kind":{"TagName":"Item.Tool"}},
                 {"Name":"stool","Title":"Stool","Max":1,"Kind":{"TagName":"Item.Tools"}}]""");
        game = ProjectFile.read(files.root().resolve("dendro.json")).project().game();
        rules = new StackMoves(game.catalog());
    }

    /** @param stacks each as "item count slot" */
    private Container bag(int slots, String allowed, String... stacks) {
        String entries = Stream.of(stacks)
                .map(stack -> stack.split(" ", -1))
                .map(parts -> "{'instanceId':'" + String.join("", parts) + "','itemId':'" + parts[0] + "','count':"
                        + parts[1] + ",'slot':" + parts[2] + ",'wear':0.50}")
                .collect(Collectors.joining(","));
        return only("{'containerType':{'tagName':'Container.Bag'},'maxSlots':" + slots
                + ",'layoutConfig':{'columns':2},'rules':{'allowedTags':{'gameplayTags':["
                + (allowed.isEmpty() ? "" : "{'tagName':'" + allowed + "'}") + "]}},'entryArray':[" + entries + "]}");
    }

    private Container only(String text) {
        Contents found = Contents.empty();
        new ContainerFinder(game).find(json(text), Scalar.ANY, JsonPath.of("data"), found);
        assertThat(found.containers()).hasSize(1);
        return found.containers().get(0);
    }

    private InventoryChange move(Container from, int index, long amount, Container to, int cell) {
        return rules.move(from, from.stacks().get(index), amount, to, to.cells().get(cell));
    }

    private static List<String> stacks(JsonArray entries) {
        return entries.elements().stream()
                .map(entry -> Stack.of(0, entry, ContainerSpec.USUAL))
                .map(stack -> stack.item() + " " + stack.count() + " " + stack.slot())
                .toList();
    }

    private static String reason(InventoryChange transaction) {
        return ((InventoryChange.Refused) transaction).reason();
    }

    @Test
    void aMoveKeepsTheInstanceAndEveryOtherMemberAsItIsSpelled() {
        InventoryChange.Accepted done =
                move(bag(4, "", "cod 9 0"), 0, 9, bag(4, ""), 3).require();

        assertThat(done.source()).isEmpty();
        assertThat(done.target())
                .containsExactly(json("{'instanceId':'cod90','itemId':'cod','count':9,'slot':3,'wear':0.50}"));
    }

    @Test
    void aSplitMakesAFreshInstance() {
        Container bag = bag(4, "", "cod 9 0");

        JsonArray entries = move(bag, 0, 4, bag, 2).require().target();

        assertThat(stacks(entries)).containsExactly("cod 5 0", "cod 4 2");
        assertThat(((JsonObject) entries.get(1)).string("instanceId")).matches("[0-9A-F]{32}");
    }

    @Test
    void aMergeFillsTheStackAndLeavesTheRest() {
        Container bag = bag(4, "", "cod 9 0", "cod 14 1", "cod 2 2");

        assertThat(stacks(move(bag, 0, 9, bag, 1).require().target()))
                .containsExactly("cod 3 0", "cod 20 1", "cod 2 2");
        assertThat(stacks(move(bag, 0, 9, bag, 2).require().target())).containsExactly("cod 14 1", "cod 11 2");
    }

    @Test
    void aSwapMustSuitBothContainers() {
        Container belt = bag(2, "Item.Tool", "hook 1 0");
        InventoryChange.Accepted done =
                move(bag(2, "", "cod 9 1"), 0, 9, bag(1, "", "hook 1 0"), 0).require();

        assertThat(stacks(done.source())).containsExactly("hook 1 1");
        assertThat(stacks(done.target())).containsExactly("cod 9 0");
        assertThat(reason(move(belt, 0, 1, bag(2, "", "cod 9 0"), 0)))
                .isEqualTo("The items can't be swapped: Bag takes only Item.Tool, and Salt Cod is Item.Food.Fish");
    }

    @Test
    void tagsMatchByWholeParts() {
        Container from = bag(4, "", "cod 1 0", "stool 1 1", "mystery 1 2");

        assertThat(move(from, 0, 1, bag(1, "item.food"), 0)).isInstanceOf(InventoryChange.Accepted.class);
        assertThat(move(from, 1, 1, bag(1, "Item.Tool"), 0)).isInstanceOf(InventoryChange.Refused.class);
        assertThat(move(from, 2, 1, bag(1, "Item.Tool"), 0))
                .as("an item that the catalog lacks")
                .isInstanceOf(InventoryChange.Accepted.class);
    }

    @Test
    void whatWouldBreakARuleIsRefusedWithItsReason() {
        Container bag = bag(4, "", "cod 9 0", "hook 1 1", "cod 20 2");
        Container crowded = bag(2, "", "cod 1 0", "cod 1 0");

        assertThat(Stream.of(
                                move(bag, 0, 4, bag, 1),
                                move(bag, 0, 4, bag, 2),
                                move(bag, 0, 10, bag, 3),
                                move(bag, 0, 9, crowded, 1),
                                rules.add(bag, bag.cells().get(3), "cod", 21),
                                rules.add(bag, bag.cells().get(0), "COD", 12),
                                rules.add(bag, bag.cells().get(3), " ", 1),
                                rules.recount(bag, bag.stacks().get(1), 2))
                        .map(TransactionsTest::reason))
                .containsExactly(
                        "That slot holds Hook",
                        "That stack is full",
                        "Take from 1 to 9",
                        "Bag is full",
                        "Salt Cod stacks to 20, not 21",
                        "Salt Cod stacks to 20, not 21",
                        "Name an item",
                        "Hook stacks to 1, not 2");
    }

    @Test
    void eachBrokenRuleIsOneProblemAndAStrayStackCanBeMovedToAFreeSlot() {
        Container bag = bag(4, "Item.Food", "cod 21 0", "cod 1 0", "hook 1 1", "cod 1 7");

        assertThat(ContainerRules.problems(bag, game.catalog(), Map.of()))
                .extracting(Problem::cause)
                .containsExactly(
                        "Salt Cod stacks to 20, not 21",
                        "two entries are in slot 0 of Bag",
                        "Bag takes only Item.Food, and Hook is Item.Tool",
                        "slot 7 is beyond the 4 slots of Bag");
        assertThat(ContainerRules.problems(bag(1, "", "cod 1 0", "cod 1 1"), game.catalog(), Map.of()))
                .extracting(Problem::cause)
                .containsExactly("Bag has 2 entries in 1 slot");
        assertThat(bag.cells())
                .extracting(Container.Cell::stray)
                .containsExactly(false, false, false, false, true, true);
        assertThat(stacks(move(bag, 1, 1, bag, 2).require().target())).contains("cod 1 2");
    }

    @Test
    void anUndeclaredListWithOtherNamesAndNoSlotsKeepsItsOwnShape() {
        Container list =
                only("{'containerType':'Loot','maxSlots':0,'things':[{'instanceId':'A','itemId':'hook','qty':1}]}");

        JsonArray entries = move(bag(4, "", "cod 9 0"), 0, 9, list, 1).require().target();

        assertThat(entries.get(1)).isEqualTo(json("{'instanceId':'cod90','itemId':'cod','wear':0.50,'qty':9}"));
    }

    @Test
    void noTransactionMakesOrLosesAnItemOrBreaksARule() {
        Container one = bag(4, "", "cod 9 0", "hook 1 1", "cod 20 3");
        Container two = bag(3, "Item.Food", "cod 15 1");
        int accepted = 0;
        for (Container from : List.of(one, two)) {
            for (Container to : List.of(one, two)) {
                for (Stack stack : from.stacks()) {
                    for (Container.Cell cell : to.cells()) {
                        for (long amount = 0; amount <= 21; amount++) {
                            if (rules.move(from, stack, amount, to, cell) instanceof InventoryChange.Accepted done) {
                                accepted++;
                                assertThat(total(done.source()) + total(done.target()))
                                        .isEqualTo(total(from.entries()) + total(to.entries()));
                                assertThat(ContainerRules.problems(
                                                bag(
                                                        to.capacity(),
                                                        String.join("", to.allowedTags()),
                                                        stacks(done.target()).toArray(String[]::new)),
                                                game.catalog(),
                                                Map.of()))
                                        .isEmpty();
                            }
                        }
                    }
                }
            }
        }
        assertThat(accepted).isGreaterThan(100);
    }

    private static long total(JsonArray entries) {
        return entries.elements().stream()
                .mapToLong(entry -> Stack.of(0, entry, ContainerSpec.USUAL).count())
                .sum();
    }
}
