package io.github.snakeengine.core.arena;

/** Why a snake died. A later release may add constants. */
public enum DeathCause {
    /** Its head touched another snake. */
    SNAKE,
    /** Its head touched its own body, past the neck. */
    SELF,
    /** Its head touched the rim, and no body. */
    RIM,
    /** It was parked, and nobody resumed it in time. */
    ABANDONED,
    /** The host's own rules killed it, through {@link Arena#kill}. */
    HOST
}
