package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.edit.ChangeLine;
import dendro.model.edit.Edit;
import dendro.model.game.Container;
import dendro.model.game.Stack;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.push.PushOptions;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChangeLinesTest extends Harbor {
    private List<ChangeLine> lines() {
        return workspace
                .staging()
                .describe(workspace.staging().inspect(ASH).change())
                .lines();
    }

    @Test
    void valuesAndItemsReadInTheGamesTermsAndEachLineCanBeDiscarded() {
        Container bag = workspace.staging().inspect(ASH).contents().containers().stream()
                .filter(container -> container.stacks().size() > 1)
                .findFirst()
                .orElseThrow();
        String first = workspace
                .checker()
                .project()
                .game()
                .catalog()
                .describe(bag.stacks().get(0).item())
                .label();
        workspace.staging().edit(ASH, set("metadata.level", "74"));
        workspace.staging().edit(ASH, set("abilitySystem.attributeSets[0].attributes[0].base", "41.700000762939453"));
        workspace.staging().edit(ASH, Edit.remove(bag.pathOf(bag.stacks().get(0))));

        assertThat(lines())
                .extracting(ChangeLine::toString)
                .containsExactly(
                        "metadata: level 14 to 74 (+60)",
                        "abilitySystem.attributeSets[SailorAttributeSet].attributes[Breath]: base 30 to 41.7 (+11.7)",
                        bag.title() + ": " + first + " x" + bag.stacks().get(0).count() + " left the " + bag.title());

        workspace.staging().discardLine(ASH, lines().get(2));
        workspace.staging().discardLine(ASH, lines().get(0));
        assertThat(lines()).singleElement().asString().contains("41.7");
        workspace.staging().discardLine(ASH, lines().get(0));
        assertThat(lines()).isEmpty();
    }

    @Test
    void halfOfASplitStackCannotBeDiscarded() {
        Container bag = workspace.staging().inspect(ASH).contents().containers().stream()
                .filter(container -> container.stacks().size() > 1)
                .findFirst()
                .orElseThrow();
        Stack first = bag.stacks().get(0);
        Stack second = bag.stacks().get(1);
        workspace.staging().edit(ASH, set(bag.pathOf(first) + ".count", "77"));
        assertThat(lines()).singleElement().extracting(ChangeLine::undo).isNotNull();

        workspace
                .staging()
                .edit(
                        ASH,
                        Edit.set(
                                bag.pathOf(second),
                                ((JsonObject) first.json())
                                        .with("instanceId", new JsonString("0123456789ABCDEF0123456789ABCDEF"))));

        assertThat(lines())
                .filteredOn(line -> line.text().matches(".*(count|came into).*"))
                .hasSize(2)
                .allMatch(line -> line.undo() == null);
    }

    @Test
    void aFieldThatStopsLoadingLosesNoItemsInTheList() {
        JsonPath field = workspace
                .staging()
                .inspect(ASH)
                .contents()
                .containers()
                .get(0)
                .path()
                .head(1);
        workspace.staging().edit(ASH, Edit.set(field.key("schemaVersion"), JsonNumber.of(99)));

        assertThat(lines()).singleElement().asString().contains("schemaVersion");
    }

    @Test
    void aRenamedMemberIsOneLine() {
        workspace.staging().edit(ASH, Edit.rename(JsonPath.parse("metadata.purse"), "wallet"));

        assertThat(lines()).singleElement().hasToString("metadata: purse is renamed to wallet (1038)");
    }

    @Test
    void aSlotSwapIsNotComparedWithTheOtherCharacter() {
        workspace.characters().moveToSlot(ASH, 1);

        assertThat(lines())
                .singleElement()
                .hasToString("Osric Vane moves from file 001 to 000, in place of Maren Tidewell");
    }

    @Test
    void aCharacterIsFollowedAcrossASlotSwapInReviewAndInHistory() {
        Json level = workspace.read(Key.character("", "001")).value(JsonPath.parse("metadata.level"));
        workspace.characters().moveToSlot(ASH, 1);
        workspace.staging().edit(ASH, Edit.add(JsonPath.parse("metadata.level"), BigDecimal.valueOf(2)));
        workspace.staging().edit(ASH, set("name", "'Osric the Bold'"));
        List<String> expected = List.of(
                "Osric the Bold moves from file 001 to 000, in place of Maren Tidewell",
                "metadata: level " + level + " to " + (Integer.parseInt(level.toString()) + 2) + " (+2)",
                "name \"Osric Vane\" to \"Osric the Bold\"");
        assertThat(lines()).extracting(ChangeLine::toString).isEqualTo(expected);

        push();

        PushedSave pushed = workspace.history().timeline(ASH).get(0);
        assertThat(workspace
                        .history()
                        .describe(pushed, workspace.history().detail(pushed).change())
                        .lines())
                .extracting(ChangeLine::toString)
                .isEqualTo(expected);
    }

    @Test
    void anEmptyOrTakenNameAndAnUnknownPlayerAreWarnedOfBeforeThePush() {
        Map<Edit, String> cautions = Map.of(
                set("name", "' '"), "name is empty",
                set("name", "'osric vane'"), "character/001 already has the name",
                set("playerId", "'nobody'"), "No other character has the playerId \"nobody\"");
        cautions.forEach((edit, caution) -> {
            workspace.staging().edit(ASH, edit);
            assertThat(workspace
                            .pushing()
                            .newReview()
                            .detail(ASH, false)
                            .assessment()
                            .receipt()
                            .message())
                    .contains(caution);
            workspace.staging().discard(List.of(ASH));
        });
        workspace.staging().edit(ASH, set("name", "'Maren the Bold'"));
        assertThat(workspace
                        .pushing()
                        .newReview()
                        .detail(ASH, false)
                        .assessment()
                        .receipt()
                        .message())
                .isEmpty();
    }

    @Test
    void severalCharactersAreDeletedWithoutAGapOrAWrongVictim() {
        List<Key> roster = workspace.characters().roster("");
        List<Key> victims = List.of(roster.get(0), roster.get(1), roster.get(roster.size() - 1));
        List<String> survivors = roster.stream()
                .filter(key -> !victims.contains(key))
                .map(key -> workspace.read(key).name())
                .filter(name -> !name.matches("\\d+"))
                .toList();

        workspace.characters().delete(victims);
        push();

        List<Key> left = workspace.characters().roster("");
        assertThat(left).hasSize(roster.size() - 3);
        assertThat(left.stream().map(key -> workspace.read(key).name()).filter(name -> !name.matches("\\d+")))
                .containsExactlyInAnyOrderElementsOf(survivors);
    }

    @Test
    void aDeletionSaysWhoIsDeletedAndItsRevertWhoIsRestored() {
        workspace.characters().delete(ASH);
        assertThat(lines())
                .extracting(ChangeLine::text)
                .containsExactly(
                        "Maren Tidewell is deleted",
                        "Halla Brine moves from file 011 to 000, in place of Maren Tidewell");
        workspace.pushing().pushStaged(List.of(ASH), PushOptions.APPLY, Progress.NONE);
        PushRecord push = workspace.history().pushes().get(0);
        assertThat(push.message()).isEqualTo("Delete 1 character");

        workspace.history().stageRevert(push.id(), List.of(), Progress.NONE);

        assertThat(lines()).extracting(ChangeLine::text).containsExactly("Maren Tidewell is restored");
    }
}
