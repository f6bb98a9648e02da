package dendro.app.demo;

import com.corundumstudio.socketio.Configuration;
import com.corundumstudio.socketio.SocketIOClient;
import com.corundumstudio.socketio.SocketIOServer;
import com.corundumstudio.socketio.Transport;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dendro.model.DendroException;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.stored.StoredJson;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.function.BiFunction;

/** One Socket.IO server on loopback. A handler refuses a request by throwing a {@link DendroException}. */
final class Listener implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final int LARGEST_MESSAGE = 64 << 20;

    private final ObjectMapper mapper = new ObjectMapper();
    private final SocketIOServer server;
    private final int port;

    /** Gives the answer, without its {@code error}. */
    interface Handler extends BiFunction<SocketIOClient, JsonObject, JsonObject> {}

    /** @param wanted 0 for a free port */
    Listener(int wanted) {
        try (ServerSocket probe = new ServerSocket(wanted, 1, InetAddress.getLoopbackAddress())) {
            port = probe.getLocalPort();
        } catch (IOException | IllegalArgumentException e) {
            throw new DendroException("The demo realm can't listen on port " + wanted + ": " + e.getMessage(), e);
        }
        Configuration settings = new Configuration();
        settings.setHostname(HOST);
        settings.setPort(port);
        settings.setTransports(Transport.WEBSOCKET);
        settings.setBossThreads(1);
        settings.setWorkerThreads(1);
        settings.setMaxFramePayloadLength(LARGEST_MESSAGE);
        settings.getSocketConfig().setReuseAddress(true);
        settings.getSocketConfig().setTcpNoDelay(true);
        server = new SocketIOServer(settings);
    }

    String address() {
        return "ws://" + HOST + ":" + port;
    }

    void on(String event, Handler handler) {
        server.addEventListener(event, JsonNode.class, (client, request, acknowledgement) -> {
            JsonObject answer;
            try {
                JsonObject given =
                        Json.parse(String.valueOf(request)) instanceof JsonObject object ? object : JsonObject.EMPTY;
                answer = handler.apply(client, given).with("error", new JsonString(""));
            } catch (DendroException refusal) {
                answer = JsonObject.builder()
                        .add("error", String.valueOf(refusal.getMessage()))
                        .build();
            }
            acknowledgement.sendAckData(node(answer));
        });
    }

    void tellOthers(SocketIOClient sender, String event, JsonObject payload) {
        server.getBroadcastOperations().sendEvent(event, sender, node(payload));
    }

    void start() {
        server.start();
    }

    /** A member that a request must have. */
    static String need(JsonObject request, String member) {
        String text = request.string(member);
        if (text == null) {
            throw new DendroException(member + " is required");
        }
        return text;
    }

    static List<JsonObject> objects(JsonObject request, String member) {
        return StoredJson.elements(request, member, JsonObject.class);
    }

    private JsonNode node(JsonObject value) {
        try {
            return mapper.readTree(value.toString());
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        // It closes its sockets at once, and then idles for seconds.
        new Thread(server::stop, "dendro-demo-stop").start();
    }
}
