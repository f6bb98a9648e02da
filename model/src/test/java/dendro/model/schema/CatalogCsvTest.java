package dendro.model.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogCsvTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "---,Title\nsword,\"A; b, c\"\n",
                "---;Title\r\nsword;\"A; b, c\"\r\n",
                "Name\tTitle\nsword\tA; b, c\n",
                "sep=;\n---;Title\nsword;\"A; b, c\"\n"
            })
    void aCatalogIsReadWithEachSeparatorThatExcelWrites(String text, @TempDir Path temp) {
        assertThat(DataTable.read(Fixtures.write(temp.resolve("items.csv"), text))
                        .rows())
                .containsExactly(Map.entry("sword", JsonObject.EMPTY.with("Title", new JsonString("A; b, c"))));
    }
}
