package dendro.model.store.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.realm.ServerAddress;
import dendro.model.save.Unreachable;
import io.socket.engineio.client.Socket;
import io.socket.engineio.client.transports.WebSocket;
import java.net.ConnectException;
import java.net.ProtocolException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import okhttp3.Dns;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/**
 * One Socket.IO connection. Once lost it stays closed, so nothing is ever buffered and replayed. A request that gets
 * no answer closes it too, so that the request can't arrive later.
 */
public final class Channel implements AutoCloseable {
    private static final int IN_FLIGHT = 64;

    private final String name;
    private final Duration patience;
    private final BiConsumer<String, JsonObject> events;
    private final OkHttpClient http;
    private final Socket socket;
    private final MessageLimit inflow;
    private final PacketAssembler assembler = new PacketAssembler(this::dispatch);
    private final CompletableFuture<Message> joined = new CompletableFuture<>();
    private final Map<Long, CompletableFuture<Message>> waiting = new ConcurrentHashMap<>();
    private final AtomicLong ids = new AtomicLong();
    private final AtomicReference<@Nullable String> lost = new AtomicReference<>();

    private Channel(String name, ServerAddress address, Duration patience, BiConsumer<String, JsonObject> events) {
        this.name = name + " at " + address.endpoint();
        this.patience = patience;
        this.events = events;
        inflow = new MessageLimit(Document.mostInMemory());
        http = new OkHttpClient.Builder()
                .socketFactory(inflow)
                // Redwood's development hosts end in .localhost, which Windows and some Linux systems don't resolve.
                .dns(host -> Dns.SYSTEM.lookup(address.url().reachableHost()))
                .connectTimeout(patience)
                .readTimeout(Duration.ZERO)
                .followRedirects(false)
                .build();
        Socket.Options options = new Socket.Options();
        options.host = address.url().host();
        options.secure = address.isEncrypted();
        options.port = address.url().port();
        options.path =
                (address.url().path().isEmpty() ? "" : "/" + address.url().path()) + "/socket.io";
        options.transports = new String[] {WebSocket.NAME};
        options.webSocketFactory = (request, listener) -> http.newWebSocket(request, inflow.restarting(listener));
        options.callFactory = http;
        socket = new Socket(options);
    }

    /**
     * @param name as in "The Director"
     * @param events hears what the server sends unasked, on a thread that must not block
     * @throws Unreachable if there is no answer within {@code patience}
     */
    public static Channel open(
            String name, ServerAddress address, Duration patience, BiConsumer<String, JsonObject> events) {
        Channel channel = new Channel(name, address, patience, events);
        channel.connect();
        return channel;
    }

    private void connect() {
        socket.on(
                Socket.EVENT_OPEN, unused -> socket.send(new Packet(Packet.CONNECT, -1, JsonNull.NULL, 0).toString()));
        socket.on(Socket.EVENT_MESSAGE, message -> receive(message[0]));
        socket.on(Socket.EVENT_ERROR, failure -> lose(describe(failure.length > 0 ? failure[0] : null)));
        socket.on(Socket.EVENT_CLOSE, unused -> lose("closed the connection"));
        socket.open();
        await(joined, "");
    }

    /** Why it is closed, as a sentence; null while it is open. */
    public @Nullable String failure() {
        return lost.get();
    }

    /**
     * @throws Refusal if the answer has an error, or the request is too large to send
     * @throws Unreachable if there is no answer, in which case the request may have been carried out
     */
    public JsonObject ask(String event, JsonObject request) {
        return ask(event, Message.of(request)).body();
    }

    /** As the other {@code ask}, with binary attachments both ways. */
    public Message ask(String event, Message request) {
        Message answer = await(post(event, request), event);
        accepted(event, request.body(), answer.body());
        return answer;
    }

    /** The most bytes that a message may have. The server hangs up on a larger one. */
    public long maxPayload() {
        return inflow.maxPayload();
    }

    /** Sends many requests without waiting for each. An answer may have an {@code error}: see {@link #accepted}. */
    public List<JsonObject> askEach(String event, List<JsonObject> requests) {
        List<JsonObject> answers = new ArrayList<>();
        Deque<CompletableFuture<Message>> sent = new ArrayDeque<>();
        while (answers.size() < requests.size()) {
            while (sent.size() < IN_FLIGHT && answers.size() + sent.size() < requests.size()) {
                sent.add(post(event, Message.of(requests.get(answers.size() + sent.size()))));
            }
            answers.add(await(sent.remove(), event).body());
        }
        return answers;
    }

    /** @throws Refusal if the answer has an error */
    public JsonObject accepted(String event, JsonObject request, JsonObject answer) {
        Json error = answer.get("error");
        String reason = error instanceof JsonString text
                ? text.value()
                : error == null || error == JsonNull.NULL ? "" : error.toString();
        if (reason.isEmpty()) {
            return answer;
        }
        for (String member : List.of("secret", "token")) {
            String secret = request.string(member);
            // A validator may quote the request.
            reason = secret == null || secret.isEmpty()
                    ? reason
                    : reason.replaceAll("(?<![\\p{L}\\p{N}])" + Pattern.quote(secret) + "(?![\\p{L}\\p{N}])", "***");
        }
        throw new Refusal(name, event, reason);
    }

    /** Sends an event that has no answer. */
    public void send(String event, JsonObject payload) {
        emit(-1, event, Message.of(payload));
    }

    @Override
    public void close() {
        lose("was disconnected");
    }

    private CompletableFuture<Message> post(String event, Message request) {
        long id = ids.incrementAndGet();
        CompletableFuture<Message> answer = new CompletableFuture<>();
        waiting.put(id, answer);
        try {
            emit(id, event, request);
        } catch (DendroException e) {
            waiting.remove(id);
            throw e;
        }
        return answer;
    }

    /** No other packet may come between one and its attachments. */
    private synchronized void emit(long id, String event, Message message) {
        requireOpen();
        String text = Packet.event(id, event, message).toString();
        // Engine.IO puts one byte before a text.
        long largest = 1L + text.getBytes(UTF_8).length;
        for (byte[] attachment : message.attachments()) {
            largest = Math.max(largest, attachment.length);
        }
        if (largest > maxPayload()) {
            throw new Refusal(
                    name,
                    event,
                    "it accepts messages of up to " + Words.number(maxPayload()) + " bytes, and this message has "
                            + Words.number(largest) + ", so it wasn't sent");
        }
        socket.send(text);
        message.attachments().forEach(socket::send);
    }

    private void requireOpen() {
        String failure = lost.get();
        if (failure != null) {
            throw new Unreachable(failure);
        }
    }

    private Message await(CompletableFuture<Message> answer, String event) {
        try {
            return answer.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException | ExecutionException e) {
            lose("didn't answer " + (event.isEmpty() ? "" : event + " ") + "within " + patience.toSeconds() + " s");
            throw new Unreachable(requireNonNull(lost.get()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private void receive(Object message) {
        try {
            assembler.accept(message);
        } catch (DendroException e) {
            lose("can't be understood: " + e.getMessage());
        }
    }

    private void dispatch(Packet packet, List<byte[]> attachments) {
        switch (packet.type()) {
            case Packet.CONNECT -> joined.complete(Message.of(JsonObject.EMPTY));
            case Packet.ACK -> {
                CompletableFuture<Message> answer = waiting.remove(packet.id());
                if (answer != null) {
                    answer.complete(new Message(
                            packet.argument(0) instanceof JsonObject object ? object : JsonObject.EMPTY, attachments));
                }
            }
            case Packet.EVENT -> {
                if (packet.argument(0) instanceof JsonString event
                        && packet.argument(1) instanceof JsonObject payload) {
                    events.accept(event.value(), payload);
                }
            }
            case Packet.CONNECT_ERROR ->
                lose("refused the connection: " + packet.payload().brief());
            default -> lose("closed the connection");
        }
    }

    private void lose(String how) {
        if (lost.compareAndSet(null, name + " " + how)) {
            Unreachable failure = new Unreachable(name + " " + how);
            joined.completeExceptionally(failure);
            waiting.values().forEach(answer -> answer.completeExceptionally(failure));
            waiting.clear();
            socket.close();
            http.dispatcher().cancelAll();
            http.dispatcher().executorService().shutdown();
        }
    }

    private String describe(@Nullable Object failure) {
        Throwable last = failure instanceof Throwable first ? first : null;
        for (Throwable cause = last; cause != null; cause = cause.getCause()) {
            last = cause;
            if (cause instanceof MessageLimit.TooLarge) {
                return String.valueOf(cause.getMessage());
            } else if (cause instanceof SSLException && !joined.isDone()) {
                return "has no TLS certificate that this machine trusts ("
                        + String.valueOf(cause.getMessage()).lines().findFirst().orElse("")
                        + "). If the server doesn't use TLS, start its address with ws://";
            } else if (cause instanceof ConnectException) {
                return "can't be reached: nothing is listening at that address";
            } else if (cause instanceof UnknownHostException) {
                return "can't be reached: there is no such host";
            } else if (cause instanceof ProtocolException) {
                return "is not a Socket.IO server (" + cause.getMessage() + ")";
            }
        }
        return joined.isDone() || last == null || last.getMessage() == null
                ? "closed the connection"
                : "can't be reached: " + last.getMessage();
    }
}
