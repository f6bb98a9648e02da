package dendro.model.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.DendroException;
import dendro.model.fixtures.AssetWriter;
import dendro.model.fixtures.Fixtures;
import dendro.model.infer.GameReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedAssetsTest {
    private static final int[] ABSURD = {Integer.MAX_VALUE, Integer.MIN_VALUE, -1, 1 << 28, -(1 << 28)};

    @TempDir
    Path temp;

    @Test
    void randomDamageIsRefusedOrReadAndNeverCrashes() throws IOException {
        Random random = new Random(15);
        int refused = 0;
        for (Path asset : Walker.publicAssets()) {
            byte[] whole = Files.readAllBytes(asset);
            for (int round = 0; round < 60 * Integer.getInteger("dendro.fuzz", 1); round++) {
                byte[] damaged =
                        Arrays.copyOf(whole, round % 10 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
                for (int hits = 1 + random.nextInt(6); hits > 0; hits--) {
                    damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
                }
                Path file = Files.write(temp.resolve("Damaged.uasset"), damaged);
                refused += isRefused(file) ? 1 : 0;
                assertThat(new GameReader(file).code().unread()).hasSizeLessThan(2);
            }
        }
        assertThat(refused).isGreaterThan(300);
    }

    @Test
    void anAbsurdNumberInAnyPlaceIsRefusedWithinSixteenMegabytes() throws Exception {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Process capped = new ProcessBuilder(
                        java.toString(),
                        "-Xmx16m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        DamagedAssetsTest.class.getName(),
                        temp.resolve("S_Hero.uasset").toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(capped.getInputStream().readAllBytes(), UTF_8);

        assertThat(capped.waitFor()).withFailMessage(output).isZero();
        assertThat(Integer.parseInt(output.strip())).isGreaterThan(1_000);
    }

    @Test
    void whatIsNoEditorAssetIsNamed() {
        assertThatThrownBy(() -> read("version https://git-lfs.github.com/spec/v1\noid sha256:0\n".getBytes(UTF_8)))
                .hasMessageContaining("Git LFS pointer");
        assertThatThrownBy(() -> read(with(struct(), 12, 0))).hasMessageContaining("cooked");
        assertThatThrownBy(() -> read(with(struct(), 16, 1040))).hasMessageContaining("unknown object version 1040");
        assertThatThrownBy(() -> read(new byte[0])).hasMessageContaining("not an Unreal asset");
    }

    /** Puts each absurd number at each place of an asset, and prints how many were refused. */
    public static void main(String[] arguments) throws IOException {
        byte[] whole = struct();
        int refused = 0;
        for (int at = 0; at + 4 <= whole.length; at++) {
            for (int number : ABSURD) {
                refused += isRefused(Files.write(Path.of(arguments[0]), with(whole, at, number))) ? 1 : 0;
            }
        }
        System.out.println(refused);
    }

    private static boolean isRefused(Path file) {
        try {
            if (AssetReader.read(file) instanceof Asset.Table) {
                AssetReader.table(file);
            }
            return false;
        } catch (DendroException refusal) {
            return true;
        }
    }

    private Asset read(byte[] bytes) {
        return AssetReader.read(Fixtures.write(temp.resolve("Odd.uasset"), bytes));
    }

    private static byte[] struct() {
        AssetWriter hero = new AssetWriter("S_Hero");
        return hero.struct(
                List.of(hero.member("Gold", "int", ""), hero.member("Title", "string", "")),
                hero.text(AssetWriter.stored("Title"), "Squire"));
    }

    private static byte[] with(byte[] bytes, int at, int number) {
        return ByteBuffer.wrap(bytes.clone())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(at, number)
                .array();
    }
}
