package io.github.snakeengine.examples.daily;

import io.github.snakeengine.examples.names.PlayerName;

/** A name that a client sent, once it has passed the rule for names. */
record Name(String text) {
    Name {
        try {
            text = PlayerName.tidy(text);
        } catch (IllegalArgumentException e) {
            throw new Refusal(400, String.valueOf(e.getMessage()));
        }
    }
}
