package dendro.model.asset;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.DataTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PublicAssetsTest {
    @Test
    void everyPublicAssetReadsAsTheIndependentReaderHasIt() throws Exception {
        List<Path> assets = Walker.publicAssets();
        assertThat(assets).hasSizeGreaterThan(50);
        for (Path file : assets) {
            JsonObject expected = Walker.read(file);
            Asset asset = AssetReader.read(file);
            if (asset instanceof Asset.Struct struct) {
                assertThat(struct.members().stream()
                                .map(member -> member.shown() + " " + member.stored() + " " + described(member) + " "
                                        + scalar(struct.defaults().get(member.stored()))))
                        .as("%s", file)
                        .containsExactlyElementsOf(objects(expected, "struct.members")
                                .map(member -> member.string("name") + " " + member.string("stored") + " "
                                        + described(member) + " " + scalar(member.get("defaultValue")))
                                .toList());
                assertThat(struct.defaults().toMap().values()).as("%s", file).doesNotContain(JsonNull.NULL);
            } else if (asset instanceof Asset.Enumeration values) {
                assertThat(values.values().stream()
                                .map(value -> values.name() + "::" + value.name() + " " + value.number() + " "
                                        + value.displayName()))
                        .as("%s", file)
                        .containsExactlyElementsOf(objects(expected, "enum.entries")
                                .map(entry -> entry.string("stored") + " " + entry.get("value") + " "
                                        + entry.string("display"))
                                .toList());
            } else if (asset instanceof Asset.Blueprint blueprint) {
                assertThat(new JsonString(blueprint.parent()))
                        .isEqualTo(JsonPath.parse("blueprint.parent").get(expected));
                assertThat(blueprint.variables().stream()
                                .map(variable -> variable.stored() + " " + described(variable)))
                        .as("%s", file)
                        .containsExactlyElementsOf(objects(expected, "blueprint.variables")
                                .map(variable -> variable.string("name") + " " + described(variable))
                                .toList());
            } else {
                assertThat(rows(AssetReader.table(file).rows())).as("%s", file).isEqualTo(rows((JsonObject)
                        JsonPath.parse("table.rows").get(expected)));
            }
        }
    }

    @Test
    void aDataTableAssetIsACatalogWithItsColumnsSuggested() {
        DataTable table = DataTable.read(Fixtures.shared(
                "data/unreal-binary/OtusProjectLessons/Content/Blueprints/DataTables/DT_ItemsData.uasset"));

        assertThat(table.rows().keySet()).startsWith("Axe", "Sword", "Shield");
        assertThat(table.suggestedColumns()).containsExactly(Map.entry("label", "itemName"));
    }

    private static List<String> rows(JsonObject rows) {
        List<String> cells = new ArrayList<>();
        rows.toMap()
                .forEach((name, row) -> ((JsonObject) row)
                        .toMap()
                        .forEach((column, cell) -> cells.add(name + "." + column + " " + scalar(cell))));
        return cells;
    }

    /** The two readers write containers differently, and only the walker keeps a text's key. */
    private static String scalar(Json value) {
        if (value instanceof JsonObject text && text.get("history") != null) {
            return Objects.requireNonNullElse(text.string(text.get("table") != null ? "key" : "text"), "");
        }
        if (value instanceof JsonObject bytes && bytes.get("$bytes") != null) {
            return Base64.getEncoder().encodeToString(HexFormat.of().parseHex(bytes.string("$bytes")));
        }
        if (value instanceof JsonNumber number) {
            return String.valueOf((float) number.doubleValue());
        }
        if (value instanceof JsonString text) {
            return text.value();
        }
        return value != null && value.isContainer() ? "…" : String.valueOf(value);
    }

    private static Stream<JsonObject> objects(JsonObject root, String path) {
        return ((JsonArray) JsonPath.parse(path).get(root)).elements().stream().map(JsonObject.class::cast);
    }

    private static String described(JsonObject member) {
        return member.string("container").toUpperCase(Locale.ROOT) + " " + member.string("type") + " "
                + member.string("valueType");
    }

    private static String described(Variable variable) {
        return variable.container() + " " + described(variable.element()) + " " + described(variable.value());
    }

    private static String described(Variable.Pin pin) {
        if (pin == null) {
            return null;
        }
        String kind =
                pin.category().equals("real") && !pin.subCategory().equals("None") ? pin.subCategory() : pin.category();
        return pin.object().equals("None") ? kind : kind + ":" + pin.object();
    }
}
