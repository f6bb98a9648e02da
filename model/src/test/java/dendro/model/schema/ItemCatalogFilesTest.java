package dendro.model.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ItemCatalogFilesTest {
    @TempDir
    Path temp;

    @Test
    void aCsvExportWithStructsAndTextsInUnrealsFormIsRead() {
        ItemCatalog catalog = catalog("DT.csv", "'label':'Title','maxStack':'MaxStack','tag':'Kind'", "\uFEFF" + """
                ---,Title,MaxStack,Kind\r
                flint,"INVTEXT(""Flint, sharp"")","5","(TagName=""Item.Tool"")"\r
                pear,"LOCTABLE(""/Game/ST.ST"", ""Pear"")","9","(GameplayTags=((TagName=""A""),(TagName=""B"")))"\r
                """);

        assertThat(catalog.rows())
                .containsExactly(
                        new ItemCatalog.Row("flint", "Flint, sharp", 5, List.of("Item.Tool")),
                        new ItemCatalog.Row("pear", "Pear", 9, List.of("A", "B")));
        assertThat(catalog.failure()).isNull();
        assertThat(DataTable.read(temp.resolve("game/DT.csv")).suggestedColumns())
                .isEqualTo(Map.of("label", "Title", "maxStack", "MaxStack", "tag", "Kind"));
    }

    @Test
    void aPathLeadsIntoAStructThatIsText() {
        assertThat(catalog(
                                "DT.json",
                                "'tag':'Kind.TagName'",
                                "[{\"Name\":\"flint\",\"Kind\":\"(TagName=\\\"Item.Tool\\\")\"}]")
                        .find("flint")
                        .tags())
                .containsExactly("Item.Tool");
    }

    @Test
    void aColumnThatNoRowHasIsNamed() {
        assertThat(catalog("DT.csv", "'maxStack':'StackSize'", "---,MaxStack\nflint,5\n")
                        .failure())
                .contains("StackSize", "stack sizes are not checked", "MaxStack");
    }

    @Test
    void aBrokenCsvSaysWhereAndReportsNoItem() {
        ItemCatalog catalog = catalog("DT.csv", "'label':'Title'", "---,Title\nflint,\"Flint\n");

        assertThat(catalog.failure()).contains("DT.csv", "line 2");
        assertThat(catalog.rows()).isEmpty();
    }

    private ItemCatalog catalog(String name, String columns, String text) {
        Game game = new Game(temp).file(name, text).project("{'catalog':{'file':'" + name + "'," + columns + "}}");
        return ProjectFile.read(game.root().resolve("dendro.json"))
                .project()
                .game()
                .catalog();
    }
}
