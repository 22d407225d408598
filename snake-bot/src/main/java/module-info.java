/** Bots for the snake engine. They use only its exported API, so yours can be as fast. */
module io.github.snakeengine.bot {
    requires transitive io.github.snakeengine.core;
    requires static org.jspecify;

    exports io.github.snakeengine.bot;
    exports io.github.snakeengine.bot.arena;
    exports io.github.snakeengine.bot.match;
    exports io.github.snakeengine.bot.strategy;
}
