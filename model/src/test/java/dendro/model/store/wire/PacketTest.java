package dendro.model.store.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dendro.model.DendroException;
import dendro.model.fixtures.Fuzz;
import java.util.List;
import org.junit.jupiter.api.Test;

class PacketTest {
    private static final List<String> GOOD = List.of(
            "0{\"sid\":\"a\"}", "1", "2/,[\"realm:event\",{\"n\":2.0}]", "317[{\"error\":\"\",\"token\":\"hunter2\"}]");

    @Test
    void aDamagedPacketReadsBackTheSameOrIsExplainedWithoutItsToken() {
        Fuzz.run(3000, random -> {
            // A message comes as UTF-8, which has no lone surrogate.
            String text = Fuzz.text(Fuzz.oneOf(GOOD, random), random).replace("\ud800", "");
            Throwable failure = catchThrowable(() -> Packet.parse(text));
            if (failure != null) {
                assertThat(failure)
                        .isInstanceOf(DendroException.class)
                        .hasNoCause()
                        .hasMessageNotContaining("hunter");
                return;
            }
            Packet packet = Packet.parse(text);
            assertThat(Packet.parse(packet.toString()).argument(0)).isEqualTo(packet.argument(0));
        });
    }

    @Test
    void aPacketNestsUpToTheLimitAndBeyondThatNamesIt() {
        assertThat(Packet.parse("31" + "[".repeat(256) + "]".repeat(256)).argument(0))
                .hasToString("[".repeat(255) + "]".repeat(255));
        for (int depth : List.of(257, 1_000_000)) {
            assertThatThrownBy(() -> Packet.parse("31" + "[".repeat(depth) + "]".repeat(depth)))
                    .hasMessageContaining("limit of 256 levels");
        }
    }
}
