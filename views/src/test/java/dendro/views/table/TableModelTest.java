package dendro.views.table;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.query.Match;
import dendro.views.session.SampleSession;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TableModelTest extends SampleSession {
    private final List<String> refusals = new ArrayList<>();
    private TableModel table;
    private CellEdits cells;

    @BeforeEach
    void search() {
        table = new TableModel(source, notices);
        cells = new CellEdits(source, edits, notices, table);
        after(() -> table.load("metadata.purse = 1038 or metadata.purse = 496", List.of()));
    }

    @Test
    void whatTheFilterComparesBecomesAColumnWithItsMedian() {
        assertThat(table.rows()).extracting(Match::key).containsExactlyInAnyOrder(MAREN, OSRIC);
        assertThat(table.query().get().columns()).containsExactly("metadata.purse");
        assertThat(table.distributions().get().get(0).median()).isEqualTo(767);
    }

    @Test
    void aCellShowsItsStagedValueAndTheRowsFollowThePush() {
        after(() -> cells.set(MAREN, 0, "77", () -> {}, refusals::add));
        after(cells::reload);
        Match maren = table.rows().stream()
                .filter(row -> row.key().equals(MAREN))
                .findFirst()
                .orElseThrow();
        assertThat(cells.text(maren, 0)).isEqualTo("77");
        assertThat(stored(MAREN, "metadata.purse")).isEqualTo("1038");

        pushAll();
        after(table::renew);
        assertThat(table.rows()).extracting(Match::key).containsExactly(OSRIC);
    }

    @Test
    void aCellRefusesTextForANumberAndAnyEditOfAnOutdatedField() {
        after(() -> cells.set(MAREN, 0, "lots", () -> {}, refusals::add));
        after(() -> cells.set(OSRIC, 0, "5", () -> {}, refusals::add));

        assertThat(refusals).hasSize(2).last().asString().contains("outdated");
        assertThat(stagedKeys()).isEmpty();
    }
}
