package io.github.snakeengine.examples.daily;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Puts the parts together behind the JDK's HTTP server.
 *
 * <p>That server reads a request on the thread that will answer it, so a few stalled clients would use up a fixed
 * pool. Here each request has a thread of its own, and what is limited is the connections and their time.
 */
final class DailyServer implements AutoCloseable {
    static final int MAX_REQUESTS_A_MINUTE = 1_200;

    private static final int MAX_CONNECTIONS = 1_000;

    static {
        // The JDK reads these once, and a -D on the command line wins. The times are seconds, whatever its docs say.
        Map.of(
                        "jdk.httpserver.maxConnections", Integer.toString(MAX_CONNECTIONS),
                        "sun.net.httpserver.maxReqHeaderSize", "16384",
                        "sun.net.httpserver.maxReqTime", "10",
                        "sun.net.httpserver.maxRspTime", "10",
                        "sun.net.httpserver.nodelay", "true")
                .forEach(System.getProperties()::putIfAbsent);
    }

    private final HttpServer http;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Scores scores;

    private DailyServer(HttpServer http, Scores scores) {
        this.http = http;
        this.scores = scores;
        http.setExecutor(threads);
        http.start();
    }

    static DailyServer start(InetSocketAddress address, Path data, Clock clock) throws IOException, SQLException {
        DataFolder folder = DataFolder.open(data, clock);
        Scores scores = folder.scores();
        try {
            Router router = routes(folder.schedule(), scores, new RateLimit(MAX_REQUESTS_A_MINUTE, clock));
            HttpServer http = HttpServer.create(address, MAX_CONNECTIONS);
            http.createContext("/", router);
            return new DailyServer(http, scores);
        } catch (IOException e) {
            scores.close();
            throw e;
        }
    }

    private static Router routes(Schedule schedule, Scores scores, RateLimit rate) {
        Api api = new Api(schedule, scores);
        Assets assets = new Assets();
        Page page = new Page(schedule, scores, assets);
        Router router = new Router(rate, page);
        assets.serveOn(router);
        return router.on("GET", "/", page::render)
                .on("GET", "/api/challenge", api::challenge)
                .on("POST", "/api/runs", api::submit)
                .on("GET", "/api/leaderboard", api::leaderboard)
                .on("GET", "/api/player", api::player)
                .on("GET", "/api/replay", api::replay);
    }

    /** Where a client on this machine finds it. */
    URI address() {
        InetSocketAddress bound = http.getAddress();
        String host = bound.getAddress().isAnyLocalAddress()
                ? "localhost"
                : bound.getAddress().getHostAddress();
        return URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + bound.getPort());
    }

    /** A run that is cut off here was not acknowledged, and sending it again is safe. */
    @Override
    public void close() {
        http.stop(0);
        threads.shutdown();
        try {
            scores.close();
        } catch (SQLException e) {
            throw new IllegalStateException("could not close the scores", e);
        }
    }
}
