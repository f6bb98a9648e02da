package dendro.model.store.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Game;
import dendro.model.fixtures.Standin;
import dendro.model.json.JsonObject;
import dendro.model.realm.ServerAddress;
import dendro.model.realm.SidecarAddress;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import okio.ByteString;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against the official Socket.IO server. */
class ChannelTest {
    private static final String PUT = "realm:blobs:put";

    private Standin standin;
    private Channel channel;

    @BeforeEach
    void connect(@TempDir Path temp) throws Exception {
        Game game = new Game(temp).character("000", "{'id':'000'}").map("Town", "{'data':{},'persistentItems':[]}");
        standin = new Standin(game.root().resolve("Saved/Persistence"));
        channel = Channel.open(
                "The sidecar",
                SidecarAddress.parse(standin.sidecar()).server(),
                Duration.ofSeconds(30),
                (event, payload) -> {});
    }

    @AfterEach
    void close() {
        // Without Node, the test was skipped before it had either.
        if (channel != null) {
            channel.close();
            standin.close();
        }
    }

    private static Message about(String key) {
        return Message.of(
                JsonObject.builder().add("id", "game-server").add("key", key).build());
    }

    @Test
    void binaryAttachmentsTravelBothWays() {
        byte[] blob = new byte[300_000];
        new Random(1).nextBytes(blob);
        channel.ask(PUT, about("a.sav").with("blob", blob));

        assertThat(channel.ask("realm:blobs:get", about("a.sav")).bytes("blob")).isEqualTo(blob);
    }

    @Test
    void aMessageAboveMaxPayloadIsRefusedHereAndTheConnectionStays() {
        assertThat(channel.maxPayload()).isEqualTo(1_000_000);
        assertThatThrownBy(() -> channel.ask(PUT, about("a").with("blob", new byte[1_000_001])))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("1,000,000 bytes");
        assertThatThrownBy(
                        () -> channel.send(PUT, about("\u00e9".repeat(500_000)).body()))
                .isInstanceOf(Refusal.class);

        channel.ask(PUT, about("a").with("blob", new byte[1_000_000]));
        assertThat(channel.failure()).isNull();
    }

    @Test
    void aServerThatSaysGoodbyeAndKeepsTheSocketOpenHasClosed() throws Exception {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            CompletableFuture<Channel> opening = CompletableFuture.supplyAsync(() -> Channel.open(
                    "It",
                    ServerAddress.parse("ws://127.0.0.1:" + server.getLocalPort()),
                    Duration.ofSeconds(30),
                    (event, payload) -> {}));
            try (Socket peer = server.accept()) {
                String key = new BufferedReader(new InputStreamReader(peer.getInputStream(), StandardCharsets.UTF_8))
                        .lines()
                        .takeWhile(line -> !line.isEmpty())
                        .filter(line -> line.startsWith("Sec-WebSocket-Key"))
                        .toList()
                        .get(0)
                        .split(" ", -1)[1];
                OutputStream out = peer.getOutputStream();
                out.write(("HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: "
                                + ByteString.encodeUtf8(key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11")
                                        .sha1()
                                        .base64() + "\r\n\r\n")
                        .getBytes(StandardCharsets.UTF_8));
                for (String text : List.of(
                        "0{\"sid\":\"a\",\"upgrades\":[],\"pingInterval\":900000,\"pingTimeout\":900000}", "40{}")) {
                    out.write(new byte[] {(byte) 0x81, (byte) text.length()});
                    out.write(text.getBytes(StandardCharsets.UTF_8));
                }
                try (Channel open = opening.get()) {
                    out.write(new byte[] {(byte) 0x88, 0});
                    assertThatThrownBy(() -> open.ask("ping", JsonObject.EMPTY))
                            .hasMessageContaining("closed the connection");
                }
            }
        }
    }
}
