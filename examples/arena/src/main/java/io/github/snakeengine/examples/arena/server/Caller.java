package io.github.snakeengine.examples.arena.server;

import java.net.InetAddress;

/**
 * Who is at the far end of a connection.
 *
 * @param address what its limits are counted against
 * @param proxied whether a proxy is known to stand between, which reads on its behalf
 */
record Caller(InetAddress address, boolean proxied) {}
