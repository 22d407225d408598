package io.github.snakeengine.examples.daily;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** Sends each request to its endpoint, and turns whatever goes wrong into an answer. */
final class Router implements HttpHandler {
    private static final System.Logger LOG = System.getLogger("daily");

    interface Endpoint {
        Answer answer(Request request) throws IOException, SQLException;
    }

    private record Route(String method, Endpoint endpoint, boolean isCounted) {}

    private final Map<String, Route> routes = new HashMap<>();
    private final RateLimit rate;
    private final Page page;

    Router(RateLimit rate, Page page) {
        this.rate = rate;
        this.page = page;
    }

    Router on(String method, String path, Endpoint endpoint) {
        routes.put(path, new Route(method, endpoint, true));
        return this;
    }

    /** A file costs nothing to serve and a first visit asks for many, so they do not count toward the rate. */
    Router file(String path, Answer file) {
        routes.put(path, new Route("GET", request -> file, false));
        return this;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            answer(exchange).sendTo(exchange);
        }
    }

    private Answer answer(HttpExchange exchange) throws IOException {
        try {
            return endpointFor(exchange).answer(new Request(exchange));
        } catch (Refusal refusal) {
            return refuse(refusal, exchange);
        } catch (SQLException | RuntimeException e) {
            LOG.log(Level.ERROR, "A request failed", e);
            return refuse(new Refusal(500, "the server failed; try again later"), exchange);
        }
    }

    /** Programs get JSON, and people a page. */
    private Answer refuse(Refusal refusal, HttpExchange exchange) {
        String path = exchange.getRequestURI().getRawPath();
        return path.startsWith("/api/") ? Answer.error(refusal.status(), refusal.reason()) : page.refuse(refusal, path);
    }

    private Endpoint endpointFor(HttpExchange exchange) {
        Route route = routes.get(exchange.getRequestURI().getPath());
        if (route == null || route.isCounted()) {
            rate.count(exchange.getRemoteAddress().getAddress());
        }
        if (route == null) {
            throw new Refusal(404, "there is nothing at this path");
        }
        String method = exchange.getRequestMethod();
        if (!route.method().equals(method.equals("HEAD") ? "GET" : method)) {
            exchange.getResponseHeaders().set("Allow", route.method());
            throw new Refusal(405, "this path takes " + route.method());
        }
        return route.endpoint();
    }
}
